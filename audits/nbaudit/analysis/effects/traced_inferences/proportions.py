"""An inference from one count of successes, traced back to the rows that were counted."""

from typing import Any

import numpy as np
import pandas as pd

from nbaudit.analysis.arrays import as_floats
from nbaudit.analysis.case import Case
from nbaudit.analysis.effects.inference import Inference, label
from nbaudit.analysis.effects.traced_inferences.building import build
from nbaudit.analysis.effects.traced_inferences.placing import Place, Placer
from nbaudit.analysis.effects.traced_inferences.rows import row_fields
from nbaudit.analysis.models.evaluation import Evaluation
from nbaudit.evidence.events import Event
from nbaudit.refits.refitting import as_written


def from_count(event: Event, hits: int, rows: int, case: Case, placer: Placer) -> Inference:
    found = _correct_predictions(hits, rows, case) or _flags(hits, rows, event, case, placer)
    if found is None:
        outcome = pd.Series(np.arange(rows) < hits, dtype=float)
        found = {"outcome": outcome, **row_fields([None], [rows], [])}
    return build(event, "proportion", hits / rows, statistic=None, **found)


def _correct_predictions(hits: int, rows: int, case: Case) -> dict[str, Any] | None:
    for evaluation in reversed(case.of_type(Evaluation)):
        trial = evaluation.trial
        if evaluation.metric.name != "accuracy" or len(trial.tested) != rows:
            continue
        if abs((evaluation.value or 0) * rows - hits) > 2:
            continue
        scored = as_written(trial, evaluation.metric)
        if scored is not None and len(scored.rows) == rows:
            correct = scored.outcome == scored.output
            return {
                "outcome": pd.Series(correct, dtype=float, name="correct predictions"),
                "context": trial.pool.context.take(scored.rows).reset_index(drop=True),
            }
    return None


def _flags(hits: int, rows: int, event: Event, case: Case, placer: Placer) -> dict[str, Any] | None:
    """A 0/1 variable or a column, of this length, with this many of one value."""
    for vector in reversed(case.lineage.vectors(rows)):
        values = as_floats(vector.column())
        if np.isin(values, (0, 1)).all() and values.sum() == hits:
            name = vector.column().name or case.lineage.name(vector.id)
            place = placer.place_rows(vector, event.number)
            return {"outcome": pd.Series(values, name=name), **row_fields([place], [rows], [])}
    for table in placer.recent(event.number):
        for name in table.with_levels(12) if table.snapshot.rows == rows else ():
            codes, labels = table.codes(name)
            for code in np.flatnonzero(np.bincount(codes[codes >= 0]) == hits)[-1:]:
                return {
                    "outcome": pd.Series(codes == code, dtype=float, name=name),
                    "event": label(labels[code]),
                    **row_fields([Place(table, np.arange(rows))], [rows], []),
                }
    return None
