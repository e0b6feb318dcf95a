"""Keeps refits small. The budget is in rows and trees, so every machine gets one result."""

import copy
from dataclasses import dataclass

from nbaudit.evidence.estimators import Description, class_name, final_estimator

_FORESTS = ("RandomForest", "ExtraTrees", "Bagging", "BalancedRandomForest", "XGBRF")
_BOOSTERS = ("Boost", "LGBM", "XGB")
_SLOW_IN_ROWS = (
    "SVC",
    "SVR",
    "NuSV",
    "MLP",
    "GaussianProcess",
    "KernelRidge",
    "Stacking",
    "Voting",
)


@dataclass(frozen=True)
class Budget:
    cheap_cells: int = 600_000
    ensemble_rows: int = 5000
    slow_rows: int = 2000
    forest_trees: int = 40
    boosting_rounds: int = 100


FULL = Budget()
# For screens that fit many times and need only the pattern.
SCREEN = Budget(200_000, 3000, 1000, forest_trees=8, boosting_rounds=12)


def is_forest(estimator: Description) -> bool:
    return class_name(estimator).startswith(_FORESTS)


def is_cheap(estimator: Description) -> bool:
    name = class_name(estimator)
    return not (
        name.startswith(_FORESTS + _SLOW_IN_ROWS) or any(part in name for part in _BOOSTERS)
    )


def fold_count(estimator: Description) -> int:
    return 5 if is_cheap(estimator) else 3


def most_rows(estimator: Description, width: int, budget: Budget) -> int:
    name = class_name(estimator)
    if name.startswith(_SLOW_IN_ROWS):
        return budget.slow_rows
    if is_cheap(estimator) and "Neighbors" not in name:
        return max(budget.slow_rows, budget.cheap_cells // max(width, 15))
    return budget.ensemble_rows


def lightened(estimator: Description, budget: Budget) -> tuple[Description, int | None]:
    """The estimator within budget, and its number of trees if that had to be cut."""
    estimator = copy.deepcopy(estimator)
    name, params = class_name(estimator), final_estimator(estimator).get("params", {})
    key = "max_iter" if name.startswith("HistGradient") else "n_estimators"
    if key not in params:
        return estimator, None
    trees = params[key] or 100
    most = budget.forest_trees if name.startswith(_FORESTS) else budget.boosting_rounds
    if trees <= most:
        return estimator, None
    params[key] = most
    if not name.startswith(_FORESTS) and "learning_rate" in params:
        rate = params["learning_rate"] or 0.3
        params["learning_rate"] = max(rate, min(0.4, rate * trees / most))
    return estimator, most
