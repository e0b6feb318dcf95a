"""The steps at which rows were lost on the way to an analysis, other than by choice of scope."""

import itertools
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Literal

import numpy as np
import pandas as pd

from nbaudit.analysis.arrays import as_floats
from nbaudit.analysis.base import Analysis
from nbaudit.analysis.case import Case
from nbaudit.analysis.data.gaps import filtered_gaps, removed_gaps
from nbaudit.analysis.data.outlier_filters import trimmed_columns
from nbaudit.analysis.data.row_steps import Join, outcome_name, row_steps
from nbaudit.analysis.effects.inference import Inference
from nbaudit.analysis.effects.traced_inferences.tables import Table
from nbaudit.analysis.models.evaluation import Evaluation
from nbaudit.evidence.events import Event, Site
from nbaudit.evidence.snapshot import Snapshot

_RESHAPING = (
    ".shift(",
    ".rolling(",
    ".diff(",
    ".pct_change(",
    ".expanding(",
    ".pivot",
    ".unstack(",
)


@dataclass(frozen=True)
class Loss:
    kind: Literal["missing", "join", "outliers"]
    site: Site | None
    step: int
    # Gives the table before the step, which only a large loss needs.
    table: Callable[[], pd.DataFrame]
    # Which of its rows went.
    lost: Any
    # The columns responsible, with the rows that each would lose alone, the worst first.
    columns: dict[str, int]
    variable: str | None = None

    @cached_property
    def before(self) -> pd.DataFrame:
        return self.table()

    @property
    def share(self) -> float:
        return float(self.lost.mean())


def losses_behind(case: Case, analysis: Analysis) -> list[Loss]:
    traced = [loss for event in row_steps(case, analysis) for loss in _traced(case, event)]
    seen = {(loss.step, loss.kind) for loss in traced}
    filters = [loss for loss in _filters(case, analysis) if (loss.step, loss.kind) not in seen]
    found = sorted(traced + filters, key=lambda loss: (loss.step, -len(loss.lost)))
    found += _in_the_analysis(case, analysis)
    return [loss for loss in found if loss.lost.any() and not _made_by_reshaping(case, loss)]


def _loss(case: Case, kind: Any, event: Event, table: int, lost: Any, columns: Any) -> Loss:
    worst_first = sorted(columns.items(), key=lambda item: -item[1])
    counts = {n if isinstance(n, str) else f"column {n}": rows for n, rows in worst_first}
    before, name = Table(case.evidence[table], case), case.lineage.name(table)
    return Loss(kind, event.site, event.step, lambda: before.context, lost, counts, name)


def _traced(case: Case, event: Event) -> Iterator[Loss]:
    if event["function"] == "dropna":
        table, after = event["inputs"][0], case.evidence[event["output"]]
        before = case.evidence[table]
        gaps = removed_gaps(before, after, event["subset"])
        lost = ~before.index.isin(after.index) if before.index.is_unique else gaps.any(axis=1)
        yield _loss(case, "missing", event, table, np.asarray(lost), gaps.sum().to_dict())
    elif event["function"] == "merge" and event["how"] == "inner":
        join = Join(case.evidence, event)
        # Rows of a lookup table go unused, and a table of keys alone is a list of whom to keep.
        sides = [s for s in join.sides if not join.repeats(s) and join.adds_columns(1 - s)]
        for side in sorted(sides, key=lambda side: -join.unmatched(side).mean())[:1]:
            lost = join.unmatched(side)
            keys = dict.fromkeys(join.keys[side], int(lost.sum()))
            if not join.loses_whole_periods(side):
                yield _loss(case, "join", event, event["inputs"][side], lost, keys)


def _filters(case: Case, analysis: Analysis) -> Iterator[Loss]:
    """Steps between two recorded tables whose lost rows are just the incomplete or extreme ones."""
    chains = [_ancestors(case, one) for one in analysis.snapshots]
    split = {part for event in case.evidence.of("split") for part in event["outputs"]}
    for child, parent in dict.fromkeys(p for chain in chains for p in itertools.pairwise(chain)):
        before, after = case.evidence[parent], case.evidence[child]
        made = case.lineage.made(child)
        if made is None or child in split:
            continue
        if before.form == "sparse" or before.width < 2 or after.rows > 0.99 * before.rows:
            continue
        links = case.lineage.chain(child)[1:]
        lost = _rows_lost(before, after, links[0].positions if links else None)
        if missing := filtered_gaps(case, before, after, lost):
            yield _loss_within(case, made, parent, *missing)
        # Below the table that all of the analysis's parts share, a filter is a split or a group.
        elif lost is not None and before.names and all(child in chain for chain in chains):
            trimmed = trimmed_columns(before.frame, lost, outcome_name(analysis), case)
            if trimmed:
                yield _loss(case, "outliers", made, parent, lost, trimmed)


def _loss_within(case: Case, made: Event, table: int, gaps: pd.DataFrame, scope: Any) -> Loss:
    incomplete = gaps.any(axis=1).to_numpy()
    whole = _loss(case, "missing", made, table, incomplete[scope], gaps[scope].sum().to_dict())
    return replace(whole, table=lambda: whole.before[scope])


def _ancestors(case: Case, snapshot: int) -> list[int]:
    """Its chain, and past a root whose rows are too alike to place, the table it was cut from."""
    chain = [link.snapshot for link in case.lineage.chain(snapshot)]
    root = case.evidence[chain[-1]]
    read = (case.evidence[one] for one in case.lineage.reads(root.id))
    wider = [one.id for one in read if root.names and set(root.names) <= set(one.names or ())]
    return chain + wider[-1:]


def _rows_lost(before: Snapshot, after: Snapshot, positions: Any) -> Any:
    """By their places or, where ties hide those, by the ranges kept. None if neither tells."""
    if positions is not None and (positions >= 0).all():
        return np.bincount(positions, minlength=before.rows) == 0
    lost = np.zeros(before.rows, dtype=bool)
    for name, kept in after.columns.items():
        column = before.columns.get(name)
        if column is not None and kept.dtype.kind in "iuf" and column.dtype.kind in "iuf":
            values = as_floats(column)
            lost |= (values < kept.min()) | (values > kept.max())
    return lost if lost.sum() == before.rows - after.rows else None


def _in_the_analysis(case: Case, analysis: Analysis) -> list[Loss]:
    """Rows that the test or the fit itself passed over."""
    if isinstance(analysis, Inference) and analysis.left_out is not None:
        left_out = analysis.left_out
        before = pd.concat([analysis.context, left_out], ignore_index=True)
        lost = np.arange(len(before)) >= len(analysis.context)
        used = [analysis.outcome.name, getattr(analysis.exposure, "name", None)]
        complete = [name for name in left_out if not analysis.context[name].hasnans]
        blamed = [name for name in complete if name in used + analysis.covariates]
        gaps = left_out[blamed].isna().sum()
        gaps = gaps if gaps.any() else left_out[complete].isna().sum()
        counts = gaps[gaps > 0].sort_values(ascending=False).to_dict()
        return [Loss("missing", analysis.site, analysis.step, lambda: before, lost, counts)]
    if isinstance(analysis, Evaluation) and case.notebook is None:
        table = next((one.frame for one in case.tables if analysis.target in one.frame), None)
        if table is not None:
            lost = table[analysis.target].isna().to_numpy()
            counts = {analysis.target: int(lost.sum())}
            return [Loss("missing", None, 0, lambda: table, lost, counts)]
    return []


def _made_by_reshaping(case: Case, loss: Loss) -> bool:
    """A series' first rows have no lag, nor a pivot every cell: no value went missing."""
    if loss.kind != "missing" or not any(call in case.code for call in _RESHAPING):
        return False
    originals = [table.frame for table in case.tables] or [
        one[1].frame for one in case.frames()[:1]
    ]
    gaps = (rows for name, rows in loss.columns.items() if any(name in one for one in originals))
    return sum(gaps) < int(loss.lost.sum()) / 2
