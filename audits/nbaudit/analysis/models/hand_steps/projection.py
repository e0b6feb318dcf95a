"""Features that are uncorrelated only over all rows together are those rows' components."""

from collections.abc import Iterator

import numpy as np
import pandas as pd
from sklearn.decomposition import PCA

from nbaudit.analysis.case import Case
from nbaudit.analysis.models.evaluation import Trial
from nbaudit.analysis.models.hand_steps.ancestors import Ancestor
from nbaudit.analysis.models.hand_steps.locating import hand_step
from nbaudit.analysis.models.pool import correlations
from nbaudit.analysis.models.steps import Step

DECOMPOSES = r"svd\(|eigh?\("


def projection(
    case: Case, trial: Trial, features: pd.DataFrame, ancestors: list[Ancestor]
) -> Iterator[Step]:
    width = features.shape[1]
    if width < 2 or not np.allclose(
        np.corrcoef(features.take(trial.pool.distinct).T), np.eye(width), atol=1e-7
    ):
        return
    for ancestor in ancestors:
        if ancestor.table.shape[1] < width or (ancestor.positions < 0).any():
            continue
        inputs = (
            ancestor.table.take(ancestor.positions).reset_index(drop=True).dropna(axis="columns")
        )
        if inputs.shape[1] >= width and _are_components(features, inputs, trial.pool.distinct):
            params = {"n_components": width}
            yield hand_step(
                case, trial, "projecting", DECOMPOSES, "decomposition.PCA", params, inputs, features
            )
            return


def _are_components(features: pd.DataFrame, inputs: pd.DataFrame, rows: np.ndarray) -> bool:
    ours, theirs = (
        features.take(rows).to_numpy(dtype=float),
        inputs.take(rows).to_numpy(dtype=float),
    )
    components = PCA(ours.shape[1], random_state=0).fit_transform(theirs)
    # A decomposition's own factors already hold the features, and are not what went in.
    unchanged = correlations(ours, theirs).max(axis=1).min() > 0.9999
    return not unchanged and bool(correlations(ours, components).max(axis=1).min() > 0.999)
