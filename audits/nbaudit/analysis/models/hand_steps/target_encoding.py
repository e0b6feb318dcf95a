"""A feature that is the outcome's rate by group, taken over the scored rows too."""

import re
from collections.abc import Iterator

import numpy as np
import pandas as pd
from scipy import special

from nbaudit.analysis.case import Case
from nbaudit.analysis.columns import is_whole
from nbaudit.analysis.models.evaluation import Trial
from nbaudit.analysis.models.hand_steps.ancestors import (
    MAX_COLUMNS,
)
from nbaudit.analysis.models.hand_steps.locating import hand_step
from nbaudit.analysis.models.pool import Pool, correlations
from nbaudit.analysis.models.steps import Step

FIRST_ROWS = 2000


def target_encoding(case: Case, trial: Trial, features: pd.DataFrame) -> Iterator[Step]:
    pool, classifies = trial.pool, trial.task == "classification"
    if not re.search(r"groupby|pivot_table|bincount|crosstab", case.code) or (
        classifies and len(trial.classes) != 2
    ):
        return
    outcome = (pool.outcome == trial.classes[-1] if classifies else pool.outcome).astype(float)
    for label in features.columns[:MAX_COLUMNS]:
        column = pool.raw(label) if pool.raw(label).dtype.kind == "f" else features[label]
        values, rows = column.to_numpy(dtype=float), pool.distinct
        if is_whole(column) or column.head(2000).nunique() > 0.9 * min(len(column), 2000):
            continue
        for key in _keys_of(pool, values):
            if _is_mean_by(key[rows], values[rows], outcome[rows]):
                params = {"target_type": "binary" if classifies else "continuous"}
                inputs, path = pd.DataFrame({0: key}), "preprocessing.TargetEncoder"
                yield hand_step(
                    case,
                    trial,
                    "target-encoding",
                    r"groupby.*mean|groupby",
                    path,
                    params,
                    inputs,
                    features[[label]],
                )
                break


def _keys_of(pool: Pool, values: np.ndarray) -> Iterator[np.ndarray]:
    """Groupings within which the feature is constant: the table's columns, then its own values."""
    for _, column in [*list(pool.context.items())[:MAX_COLUMNS], ("", pd.Series(values))]:
        # The first rows rule out nearly every column, at a small part of the cost.
        if _groups_if_constant(column.iloc[:FIRST_ROWS], values[:FIRST_ROWS]) is None:
            continue
        codes = _groups_if_constant(column, values)
        if codes is not None and 3 <= codes.max() + 1 <= 0.9 * len(pool.distinct):
            yield codes


def _groups_if_constant(column: pd.Series, values: np.ndarray) -> np.ndarray | None:
    codes: np.ndarray = pd.factorize(column, use_na_sentinel=False)[0]
    return codes if np.allclose(values[_first_rows(codes)][codes], values) else None


def _first_rows(codes: np.ndarray) -> np.ndarray:
    """Where each code first stands. `np.unique` would sort all the rows to say so."""
    first = np.full(codes.max() + 1, len(codes))
    np.minimum.at(first, codes, np.arange(len(codes)))
    return first


def _is_mean_by(key: np.ndarray, values: np.ndarray, outcome: np.ndarray) -> bool:
    """Whether `values` is these rows' mean outcome by `key`: plain, smoothed or rescaled."""
    codes = pd.factorize(key, sort=True)[0]
    levels, sizes = values[_first_rows(codes)], np.bincount(codes)
    means = np.bincount(codes, outcome) / sizes
    if np.allclose(values, outcome) or np.ptp(means) == 0:
        return False
    medians = pd.Series(outcome).groupby(codes).median()
    if np.allclose(means, levels, atol=1e-4) or np.allclose(medians, levels, atol=1e-4):
        return True
    forms = np.column_stack([means, special.logit(means)])
    if (
        len(levels) >= 5
        and correlations(levels[:, None], np.where(np.isinf(forms), np.nan, forms)).max() > 1 - 1e-9
    ):
        return True
    # Whatever the formula, groups with the same counts over all rows then share a value.
    table = pd.DataFrame({"size": sizes, "mean": means.round(9), "value": levels.round(9)})
    by_counts, by_size = (table.groupby(by)["value"].nunique() for by in (["size", "mean"], "size"))
    if len(table) - len(by_counts) >= 20 and by_counts.max() == 1 < by_size.max():
        return True
    # Smoothing pulls each mean towards the overall one by the same number of rows.
    pull = sizes * (means - levels) / (levels - outcome.mean())
    return len(levels) >= 5 and bool(np.isclose(pull, np.nanmedian(pull), rtol=1e-5).mean() > 0.8)
