"""Sound ways to split a pool's rows."""

import numpy as np
import pandas as pd
from sklearn.model_selection import GroupKFold, KFold, StratifiedKFold

from nbaudit.analysis.models.evaluation import Fold, Trial
from nbaudit.refits.repairs import ModelRepair

MAX_FOLDS = 5


def random_folds(
    rows: np.ndarray, outcome: np.ndarray | None, count: int, seed: int = 0
) -> list[Fold]:
    """Give `outcome`, for the whole pool, to keep its classes in proportion."""
    stratify = outcome is not None and pd.Series(outcome[rows]).value_counts().min() >= count
    splitter = (StratifiedKFold if stratify else KFold)(count, shuffle=True, random_state=seed)
    classes = outcome[rows] if outcome is not None and stratify else None
    return [Fold(rows[train], rows[test]) for train, test in splitter.split(rows, classes)]


def grouped_folds(rows: np.ndarray, groups: np.ndarray, count: int) -> list[Fold]:
    units = pd.factorize(groups[rows], use_na_sentinel=False)[0]
    splitter = GroupKFold(min(count, units.max() + 1))
    return [Fold(rows[train], rows[test]) for train, test in splitter.split(rows, groups=units)]


def forward_fold(rows: np.ndarray, times: np.ndarray) -> list[Fold]:
    """Train on about two thirds of the rows, ending at a break in the dates if one is near."""
    rows = rows[pd.notna(times[rows])]
    moments = np.sort(times[rows])
    start = moments[len(rows) * 2 // 3]
    near = np.unique(moments[int(len(rows) * 0.6) : int(len(rows) * 0.75) + 1])
    if times.dtype.kind == "M" and len(near) > 2:
        gaps = np.diff(near)
        start = near[gaps.argmax() + 1] if gaps.max() > 10 * np.median(gaps) else start
    start = max(start, np.unique(moments)[1])
    return [Fold(rows[times[rows] < start], rows[times[rows] >= start])]


def sound_folds(
    trial: Trial, repair: ModelRepair, usable: np.ndarray, count: int = MAX_FOLDS
) -> list[Fold]:
    """The student's own folds, unless the repair is to them. `usable` is a mask over the pool."""
    pool = trial.pool
    rows = pool.distinct[usable[pool.distinct]]
    if repair.unseen:
        originals = repair.unseen.originals
        rows = rows[np.sort(np.unique(originals[rows], return_index=True)[1])]
        rows = rows[originals[rows] >= 0]
    if repair.forward_by:
        return forward_fold(rows, repair.forward_by.values)
    if repair.grouped_by:
        return grouped_folds(rows, repair.grouped_by.values, count)
    own = [fold.within(usable) for fold in trial.folds]
    own = [fold for fold in own if len(fold.train) and len(fold.test)]
    if repair.unseen and not repair.unseen.sampler and len(own) == 1:
        fold = own[0]
        rest = fold.train[~np.isin(originals[fold.train], originals[fold.test])]
        if len(rest) >= len(fold.test):
            return [Fold(rest, fold.test)]
    if repair.unseen or repair.shuffled or not own:
        return random_folds(rows, pool.outcome if trial.task == "classification" else None, count)
    if len(own) > 2 * MAX_FOLDS and len(own[0].test) == 1:
        return random_folds(rows, None, count)
    return own[: 2 * MAX_FOLDS]


def inner_folds(trial: Trial, repair: ModelRepair, rows: np.ndarray, *, every: bool) -> list[Fold]:
    """Folds within training rows, on which to make a choice: all three, or just one."""
    if repair.forward_by:
        return forward_fold(rows, repair.forward_by.values)
    if repair.grouped_by:
        folds = grouped_folds(rows, repair.grouped_by.values, 3)
    else:
        folds = random_folds(
            rows, trial.pool.outcome if trial.task == "classification" else None, 3
        )
    return folds if every else folds[:1]
