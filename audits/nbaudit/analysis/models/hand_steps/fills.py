"""A gap filled with the mean or median of all rows was filled from all rows."""

from collections.abc import Callable, Iterator
from typing import Any

import numpy as np
import pandas as pd

from nbaudit.analysis.arrays import variety
from nbaudit.analysis.case import Case
from nbaudit.analysis.models.evaluation import Trial
from nbaudit.analysis.models.hand_steps.ancestors import MAX_COLUMNS, Rescaling
from nbaudit.analysis.models.hand_steps.locating import hand_step
from nbaudit.analysis.models.steps import Step


def fills(case: Case, trial: Trial, rescalings: list[Rescaling]) -> Iterator[Step]:
    train, features = trial.folds[0].train, trial.pool.features
    gappy = {
        r.feature: r
        for r in rescalings
        if np.isnan(r.column).any() and (r.ancestor.positions[train] >= 0).mean() > 0.5
    }
    for strategy, statistic in (("mean", np.nanmean), ("median", np.nanmedian)):
        inputs = {
            label: features[label].mask(np.isnan(found.raw))
            for label, found in gappy.items()
            if strategy in case.code
            and _is_filled_from_all(case, trial, found, statistic, rescalings)
        }
        if inputs:
            pattern = rf"fillna.*{strategy}|nan{strategy}|\.{strategy}\("
            yield hand_step(
                case,
                trial,
                "imputing",
                pattern,
                "impute.SimpleImputer",
                {"strategy": strategy},
                pd.DataFrame(inputs),
                features[list(inputs)],
            )


def _is_filled_from_all(
    case: Case,
    trial: Trial,
    found: Rescaling,
    statistic: Callable[..., Any],
    rescalings: list[Rescaling],
) -> bool:
    gaps, train = np.isnan(found.raw), trial.folds[0].train
    filled = (
        trial.pool.features[found.feature].to_numpy(dtype=float)[gaps] - found.shift
    ) / found.slope
    if not len(filled):
        return False
    if not np.allclose(filled, statistic(found.column), rtol=1e-6):
        return _is_filled_by_group(trial, found, filled, statistic)
    # A median is often the training rows' too. Then only the order of events tells.
    own = statistic(found.raw[train[found.ancestor.positions[train] >= 0]])
    return not np.isclose(filled[0], own, rtol=1e-6) or _filled_before_split(
        case, rescalings, found.feature
    )


def _is_filled_by_group(
    trial: Trial, found: Rescaling, filled: np.ndarray, statistic: Callable[..., Any]
) -> bool:
    gaps, pool = np.isnan(found.raw), trial.pool
    # A fill for each class of the outcome hands the scored rows their own labels.
    by_class = pd.Series(filled).round(6).groupby(pool.outcome[gaps])
    if (
        trial.task == "classification"
        and by_class.nunique().max() == 1 < by_class.first().nunique()
    ):
        return bool(gaps[trial.tested].sum() >= 5)
    raw = pd.Series(found.raw)
    everyone, trained = (
        raw.where(raw.index.isin(rows)) for rows in (pool.distinct, trial.folds[0].train)
    )
    for _, key in list(pool.context.items())[:MAX_COLUMNS]:
        if variety(key, 500) <= 30:
            matches = [
                np.allclose(filled, rows.groupby(key).transform(statistic)[gaps])
                for rows in (everyone, trained)
            ]
            if matches[0]:
                return not matches[1]
    return False


def _filled_before_split(case: Case, rescalings: list[Rescaling], label: Any) -> bool:
    first_split = next(iter(case.evidence.of("split", "cross_validation")), None)
    filled = (r.ancestor for r in rescalings if r.feature == label and not np.isnan(r.column).any())
    made = (case.lineage.made(one.snapshot.id) for one in filled if (one.positions >= 0).all())
    return first_split is not None and any(e and e.number < first_split.number for e in made)
