"""Features that were encoded or chosen with the outcomes of the scored rows."""

import re
from collections.abc import Iterator

import numpy as np
import pandas as pd

from nbaudit.analysis.case import Case
from nbaudit.analysis.columns import is_whole
from nbaudit.analysis.evaluation import Trial
from nbaudit.analysis.hand_steps.ancestors import (
    MAX_COLUMNS,
    Ancestor,
)
from nbaudit.analysis.hand_steps.locating import hand_step
from nbaudit.analysis.matching import spread_out
from nbaudit.analysis.pool import Pool, correlations
from nbaudit.analysis.steps import Step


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
        codes = pd.factorize(column, use_na_sentinel=False)[0]
        first = np.unique(codes, return_index=True)[1]
        if 3 <= len(first) <= 0.9 * len(pool.distinct) and np.allclose(
            values[first][codes], values
        ):
            yield codes


def _is_mean_by(key: np.ndarray, values: np.ndarray, outcome: np.ndarray) -> bool:
    """Whether `values` is these rows' mean outcome by `key`: plain, smoothed or rescaled."""
    _, first, codes = np.unique(key, return_index=True, return_inverse=True)
    levels, sizes = values[first], np.bincount(codes)
    means = np.bincount(codes, outcome) / sizes
    if np.allclose(values, outcome) or np.ptp(means) == 0:
        return False
    if np.allclose(means, levels, atol=1e-4) or (
        len(levels) >= 5 and np.corrcoef(means, levels)[0, 1] > 1 - 1e-9
    ):
        return True
    # Smoothing pulls each mean towards the overall one by the same number of rows.
    pull = sizes * (means - levels) / (levels - outcome.mean())
    return len(levels) >= 5 and bool(np.isclose(pull, np.nanmedian(pull), rtol=1e-5).mean() > 0.8)


def selection(
    case: Case, trial: Trial, features: pd.DataFrame, ancestors: list[Ancestor]
) -> Iterator[Step]:
    """Features that are the ones most correlated with the outcome only when scored rows count."""
    pool, kept = trial.pool, features.shape[1]
    pattern = r"corr|ttest|pearsonr|f_classif|f_regression|argsort|nlargest"
    wider = [a for a in ancestors if a.table.shape[1] >= kept + 4 and (a.positions >= 0).all()]
    if kept < 2 or not wider or not re.search(pattern, case.code):
        return
    ancestor = wider[0]
    rows = pool.distinct[spread_out(len(pool.distinct), 20_000)]
    offered = ancestor.table.take(ancestor.positions[rows]).to_numpy(dtype=float)
    outcome = (
        pool.outcome if trial.task == "regression" else pd.factorize(pool.outcome, sort=True)[0]
    ).astype(float)[rows, None]
    fit = correlations(features.take(rows[:200]).to_numpy(dtype=float), offered[:200])
    strength = correlations(outcome, offered)[0]
    usable = strength < 0.99999
    chosen = set(fit.argmax(axis=1)[fit.max(axis=1) > 0.99999].tolist())

    def agreement(strengths: np.ndarray) -> float:
        strongest = np.argsort(-strengths * usable)[:kept]
        return float(len(chosen.intersection(strongest.tolist())) / kept)

    trained = [np.isin(pool.ids[rows], pool.ids[fold.train]) for fold in trial.folds[:5]]
    on_training = min(agreement(correlations(outcome[side], offered[side])[0]) for side in trained)
    if agreement(strength) >= (
        0.75 if usable.sum() >= 10 * kept else 1
    ) and on_training < agreement(strength):
        inputs = ancestor.table.loc[:, usable].take(ancestor.positions).reset_index(drop=True)
        params = {
            "k": kept,
            "score_func": {
                "function": "f_classif" if trial.task == "classification" else "f_regression"
            },
        }
        yield hand_step(
            case,
            trial,
            "selecting",
            pattern,
            "feature_selection.SelectKBest",
            params,
            inputs,
            features,
        )
