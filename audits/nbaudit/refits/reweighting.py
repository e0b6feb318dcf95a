"""An analysis's number with its rows weighted back to the table that they were kept from."""

from dataclasses import replace
from typing import Any

import pandas as pd

from nbaudit.analysis.base import Analysis
from nbaudit.analysis.data.selectivity import Difference
from nbaudit.analysis.effects.inference import Inference
from nbaudit.analysis.models.evaluation import Evaluation
from nbaudit.refits.effects import Amend
from nbaudit.refits.estimates import estimate
from nbaudit.refits.repairs import Key, Reweighting
from nbaudit.refits.scores import corrected_score
from nbaudit.report import Estimate
from nbaudit.rules.result import Repair

# Fewer rows than this cannot stand in for a whole group.
MIN_KEPT = 20


def reweighted(analysis: Analysis, by: Difference) -> tuple[Repair | None, Estimate | None]:
    """The repair and its result, where every group has enough rows left to give one."""
    if by.banded or by.retention["kept"].min() < MIN_KEPT or by.name not in analysis.context:
        return None, None
    inverse = by.retention["total"] / by.retention["kept"]
    if isinstance(analysis, Evaluation):
        weights = _weights(analysis.trial.pool.context[by.name], inverse)
        repair = Reweighting(Key(by.name, weights.to_numpy()))
        sound = corrected_score(analysis, [repair])
        return (repair, sound) if sound else (None, None)
    if not isinstance(analysis, Inference) or not analysis.refittable:
        return None, None
    if analysis.kind == "association" or analysis.median or analysis.weights is not None:
        return None, None
    weights = _weights(analysis.context[by.name], inverse)
    changes: dict[str, Any] = {"weights": weights, "assumes": frozenset()}
    method = Reweighting(Key(by.name, weights.to_numpy())).describe()
    return Amend(changes), estimate(replace(analysis, **changes)).model_copy(
        update={"method": method}
    )


def _weights(groups: pd.Series, inverse: pd.Series) -> pd.Series:
    return groups.map(inverse).astype(float).fillna(inverse.mean())
