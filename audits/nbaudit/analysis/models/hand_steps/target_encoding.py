"""A feature that is the outcome's rate by group, taken over the scored rows too."""

import re
from collections.abc import Iterator
from functools import cached_property

import numpy as np
import pandas as pd
from scipy import special

from nbaudit.analysis.arrays import as_floats, bare, variety
from nbaudit.analysis.case import Case
from nbaudit.analysis.columns import is_whole
from nbaudit.analysis.models.evaluation import Trial
from nbaudit.analysis.models.hand_steps.ancestors import MAX_COLUMNS
from nbaudit.analysis.models.hand_steps.locating import hand_step
from nbaudit.analysis.models.pool import correlations
from nbaudit.analysis.models.steps import Step

FIRST_ROWS = 2000


def target_encoding(case: Case, trial: Trial, features: pd.DataFrame) -> Iterator[Step]:
    pool, classifies = trial.pool, trial.task == "classification"
    if not re.search(r"groupby|pivot_table|bincount|crosstab", case.code) or (
        classifies and len(trial.classes) != 2
    ):
        return
    rows = pool.distinct if len(pool.distinct) < len(pool) else slice(None)
    outcome = (pool.outcome == trial.classes[-1] if classifies else pool.outcome).astype(float)
    keys = [_Key(column) for _, column in pool.context.iloc[:, :MAX_COLUMNS].items()]
    for label in features.columns[:MAX_COLUMNS]:
        raw = pool.raw(label)
        column = raw if raw.dtype.kind == "f" else features[label]
        values = as_floats(column)
        if is_whole(column) or not _could_be_means(column, outcome):
            continue
        groupings = (key.codes for key in [*keys, _Key(column)] if key.fixes(values))
        for codes in (one for one in groupings if 3 <= one.max() + 1 <= 0.9 * len(pool.distinct)):
            if _is_mean_by(codes[rows], values[rows], outcome[rows]):
                params = {"target_type": "binary" if classifies else "continuous"}
                yield hand_step(
                    case,
                    trial,
                    "target-encoding",
                    r"groupby.*mean|groupby",
                    "preprocessing.TargetEncoder",
                    params,
                    pd.DataFrame({0: codes}),
                    features[[label]],
                )
                break


def _could_be_means(column: pd.Series, outcome: np.ndarray) -> bool:
    """The means of k groups repeat, and explain about k rows' worth of variance by chance alone."""
    groups = variety(column, FIRST_ROWS)
    if groups > 0.9 * min(len(column), FIRST_ROWS):
        return False
    explained = np.corrcoef(as_floats(column), outcome)[0, 1] ** 2 * len(column)
    return bool(explained >= (groups - 10) / 20)


class _Key:
    """A column as a grouping of the rows."""

    def __init__(self, column: pd.Series) -> None:
        self._values = bare(column)

    @cached_property
    def codes(self) -> np.ndarray:
        return np.asarray(pd.factorize(self._values, use_na_sentinel=False)[0])

    @cached_property
    def _first_codes(self) -> np.ndarray:
        return np.asarray(pd.factorize(self._values[:FIRST_ROWS], use_na_sentinel=False)[0])

    def fixes(self, values: np.ndarray) -> bool:
        # The first rows rule out nearly every column, at a small part of the cost.
        at_first = _is_constant_by(self._first_codes, values[:FIRST_ROWS])
        return at_first and _is_constant_by(self.codes, values)


def _levels(codes: np.ndarray, values: np.ndarray) -> np.ndarray:
    """One of the values in each group."""
    levels = np.empty(codes.max() + 1)
    levels[codes] = values
    return levels


def _is_constant_by(codes: np.ndarray, values: np.ndarray) -> bool:
    return bool(np.allclose(_levels(codes, values)[codes], values))


def _is_mean_by(key: np.ndarray, values: np.ndarray, outcome: np.ndarray) -> bool:
    """Whether `values` is these rows' mean outcome by `key`: plain, smoothed or rescaled."""
    codes = pd.factorize(key)[0]
    levels, sizes = _levels(codes, values), np.bincount(codes)
    means = np.bincount(codes, outcome) / sizes
    if np.allclose(values, outcome) or np.ptp(means) == 0:
        return False
    if np.allclose(means, levels, atol=1e-4) or _are_medians(levels, codes, outcome):
        return True
    if len(levels) < 5:
        return False
    forms = np.column_stack([means, special.logit(means)])
    if correlations(levels[:, None], np.where(np.isinf(forms), np.nan, forms)).max() > 1 - 1e-9:
        return True
    # Smoothing pulls each mean towards the overall one by the same number of rows.
    pull = sizes * (means - levels) / (levels - outcome.mean())
    is_smoothed = np.isclose(pull, np.nanmedian(pull), rtol=1e-5).mean() > 0.8
    return bool(is_smoothed) or _follows_counts(levels, sizes, means)


def _are_medians(levels: np.ndarray, codes: np.ndarray, outcome: np.ndarray) -> bool:
    if not np.isclose(np.median(outcome[codes == 0]), levels[0], atol=1e-4):
        return False
    return bool(np.allclose(pd.Series(outcome).groupby(codes).median(), levels, atol=1e-4))


def _follows_counts(levels: np.ndarray, sizes: np.ndarray, means: np.ndarray) -> bool:
    """Whatever the formula, groups with the same counts over all rows share a value."""
    counts = pd.factorize(pd.factorize(means.round(9))[0] * (sizes.max() + 1) + sizes)[0]
    is_shared = len(levels) - counts.max() > 20 and _is_constant_by(counts, levels)
    return bool(is_shared) and not _is_constant_by(sizes, levels)
