"""Features that were encoded or chosen with the outcomes of the scored rows."""

import re
from collections.abc import Iterator

import numpy as np
import pandas as pd

from nbaudit.analysis.case import Case
from nbaudit.analysis.evaluation import Trial
from nbaudit.analysis.hand_steps.ancestors import (
    MAX_COLUMNS,
    Ancestor,
)
from nbaudit.analysis.hand_steps.locating import hand_step
from nbaudit.analysis.matching import spread_out
from nbaudit.analysis.pool import correlations
from nbaudit.analysis.steps import Step


def target_encoding(case: Case, trial: Trial, features: pd.DataFrame) -> Iterator[Step]:
    pool = trial.pool
    if not re.search(r"groupby|pivot_table|bincount", case.code) or (
        trial.task == "classification" and len(trial.classes) != 2
    ):
        return
    outcome = (
        pool.outcome == trial.classes[-1] if trial.task == "classification" else pool.outcome
    ).astype(float)[pool.distinct]
    for label in features.columns[:MAX_COLUMNS]:
        values = pool.raw(label) if pool.raw(label).dtype.kind == "f" else features[label]
        levels, codes = np.unique(values.to_numpy(dtype=float)[pool.distinct], return_inverse=True)
        if not 3 <= len(levels) <= 0.9 * len(codes) or np.array_equal(levels[codes], outcome):
            continue
        sizes = np.bincount(codes)
        means = np.bincount(codes, outcome) / sizes
        # Smoothing pulls each mean towards the overall one by the same number of rows.
        pull = sizes * (means - levels) / (levels - outcome.mean())
        if np.allclose(means, levels) or np.average(
            np.isclose(pull, np.median(pull), rtol=1e-5), weights=sizes
        ) > 0.6 > 3 / len(levels):
            inputs = pd.DataFrame({0: pd.factorize(features[label])[0]})
            params = {"target_type": "binary" if trial.task == "classification" else "continuous"}
            yield hand_step(
                case,
                trial,
                "target-encoding",
                r"groupby.*mean|groupby",
                "preprocessing.TargetEncoder",
                params,
                inputs,
                features[[label]],
            )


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
