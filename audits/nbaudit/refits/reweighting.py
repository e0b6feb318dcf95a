"""An analysis's number with its rows weighted back to the table that they were kept from."""

from dataclasses import replace

import numpy as np
import pandas as pd

from nbaudit.analysis.base import Analysis
from nbaudit.analysis.data.selectivity import Difference
from nbaudit.analysis.effects.inference import Inference
from nbaudit.analysis.models.evaluation import Evaluation
from nbaudit.refits.effects import Amend
from nbaudit.refits.estimates import estimate
from nbaudit.refits.refitting import as_written
from nbaudit.report import Estimate
from nbaudit.rules.result import Repair

# Fewer rows than this cannot stand in for a whole group.
MIN_KEPT = 20


def reweighted(analysis: Analysis, by: Difference) -> tuple[Repair | None, Estimate | None]:
    """The repair and its result, where every group has enough rows left to give one."""
    if by.banded or by.retention["kept"].min() < MIN_KEPT or by.name not in analysis.context:
        return None, None
    inverse = by.retention["total"] / by.retention["kept"]
    method = f"rows weighted back to the whole table by {by.name}"
    if isinstance(analysis, Evaluation):
        weights = _weights(analysis.trial.pool.context[by.name], inverse)
        return None, _weighted_score(analysis, weights, method)
    if not isinstance(analysis, Inference) or not analysis.refittable:
        return None, None
    if analysis.kind == "association" or analysis.median or analysis.weights is not None:
        return None, None
    weights = _weights(analysis.context[by.name], inverse)
    changes = {"weights": weights, "assumes": frozenset()}
    sound = estimate(replace(analysis, weights=weights, assumes=frozenset()))
    return Amend(changes), sound.model_copy(update={"method": method})


def _weights(groups: pd.Series, inverse: pd.Series) -> pd.Series:
    return groups.map(inverse).astype(float).fillna(inverse.mean())


def _weighted_score(evaluation: Evaluation, weights: pd.Series, method: str) -> Estimate | None:
    scored = as_written(evaluation.trial, evaluation.metric)
    if scored is None:
        return None
    # Repeating each row in proportion weights any metric, to within a twentieth.
    shares = weights.to_numpy()[scored.rows]
    rows = np.repeat(
        np.arange(len(shares)), np.rint(10 * shares / shares.min()).clip(max=200).astype(int)
    )
    value = replace(scored, outcome=scored.outcome[rows], output=scored.output[rows]).value
    return Estimate(value=value, method=method) if np.isfinite(value) else None
