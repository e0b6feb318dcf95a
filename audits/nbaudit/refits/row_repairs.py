"""The data rules' repairs, for a score and for an inference alike, each with its result."""

import numpy as np
import pandas as pd

from nbaudit.analysis.base import Analysis
from nbaudit.analysis.data.repeats import Repeats
from nbaudit.analysis.data.used_columns import Miscoded
from nbaudit.analysis.effects.inference import Inference
from nbaudit.analysis.models.evaluation import Evaluation
from nbaudit.refits.corrected import corrected
from nbaudit.refits.effects import Amend, KeepRows, changes_conclusion, widening
from nbaudit.refits.estimates import estimate
from nbaudit.refits.regressions import terms_of
from nbaudit.refits.repairs import AsMeant, ModelRepair, Unseen
from nbaudit.report import Estimate
from nbaudit.rules.result import Repair

WIDER = 1.1
Repaired = tuple[Repair | None, Estimate | None]


def moves_result(analysis: Analysis, sound: Estimate | None) -> bool:
    """Whether a repair moved the number out of its interval, or changed what it shows."""
    if sound is None:
        return False
    if isinstance(analysis, Inference):
        before = estimate(analysis)
        if changes_conclusion(before, sound) or (widening(before, sound) or 1) >= WIDER:
            return True
    if sound.low is None or sound.high is None or analysis.value is None:
        return False
    return not sound.low <= analysis.value <= sound.high


def without_copies(analysis: Analysis, repeats: Repeats) -> Repaired:
    if isinstance(analysis, Inference):
        return _tried(analysis, KeepRows(pd.Series(~repeats.copies)))
    assert isinstance(analysis, Evaluation)
    if len(repeats.records) != len(analysis.trial.pool):
        return None, None
    return _tried(analysis, ModelRepair(unseen=Unseen(repeats.records)))


def with_columns_as_meant(analysis: Analysis, found: list[Miscoded]) -> Repaired:
    if isinstance(analysis, Inference):
        return _inference_as_meant(analysis, found)
    assert isinstance(analysis, Evaluation)
    return _score_as_meant(analysis, found)


def _score_as_meant(evaluation: Evaluation, found: list[Miscoded]) -> Repaired:
    if not evaluation.trial.fitted or not isinstance(evaluation.trial.pool.features, pd.DataFrame):
        return None, None
    columns = [
        (one.inputs, pd.get_dummies(one.meant.to_frame(), drop_first=True).astype(float))
        for one in found
        if one.inputs
    ]
    known = np.logical_and.reduce([one.meant.notna() | bool(one.inputs) for one in found])
    return _tried(evaluation, ModelRepair(as_meant=AsMeant(columns, known)))


def _tried(analysis: Inference | Evaluation, repair: Repair) -> Repaired:
    sound = corrected(analysis, [repair])
    return (repair, sound) if sound else (None, None)


def _inference_as_meant(inference: Inference, found: list[Miscoded]) -> Repaired:
    gaps = [one.meant.isna() for one in found if one.kind == "sentinel"]
    if gaps:
        return _tried(inference, KeepRows(pd.Series(~np.logical_or.reduce(gaps))))
    replaced = [label for one in found for label in one.inputs]
    if inference.design is None or not set(replaced) <= set(inference.design):
        # A slope on labels has no counterpart once each has its own term.
        return None, None
    meant = terms_of(pd.concat([one.meant for one in found], axis=1))
    design = pd.concat([inference.design.drop(columns=replaced), meant], axis=1)
    return _tried(inference, Amend({"design": design}))
