"""The predictive analysis that nbaudit does itself when a claim comes with a table alone."""

from typing import Any

import numpy as np
import pandas as pd

from nbaudit.analysis.columns import (
    as_dates,
    is_numeric,
    named_like_identifier,
    time_column,
    unit_columns,
)
from nbaudit.analysis.metrics import DEFAULT_METRIC, METRICS, Metric, Task
from nbaudit.analysis.models.evaluation import Evaluation, Fold, Trial, evaluation_of
from nbaudit.analysis.models.pool import Pool
from nbaudit.evidence.estimators import Description
from nbaudit.options import AuditOptions
from nbaudit.refits.folds import forward_fold, grouped_folds, random_folds
from nbaudit.refits.refitting import AS_WRITTEN, fit_folds, recorded

MIN_ROWS = 20
MAX_LEVELS = 40
_FAMILIES: dict[str, tuple[str, str, dict[str, Any]]] = {
    "forest": (
        "sklearn.ensemble.RandomForestClassifier",
        "sklearn.ensemble.RandomForestRegressor",
        {"n_estimators": 40, "random_state": 0},
    ),
    "boosting": (
        "lightgbm.LGBMClassifier",
        "lightgbm.LGBMRegressor",
        {"n_estimators": 60, "learning_rate": 0.12, "num_leaves": 15},
    ),
    "tree": (
        "sklearn.tree.DecisionTreeClassifier",
        "sklearn.tree.DecisionTreeRegressor",
        {"min_samples_leaf": 10, "random_state": 0},
    ),
    "neighbours": (
        "sklearn.neighbors.KNeighborsClassifier",
        "sklearn.neighbors.KNeighborsRegressor",
        {},
    ),
    "linear": ("sklearn.linear_model.LogisticRegression", "sklearn.linear_model.Ridge", {}),
}


class CannotEvaluate(ValueError):
    """The table does not allow it. The message says why, for the student."""


def evaluate_table(
    frame: pd.DataFrame,
    target: str,
    options: AuditOptions,
    features: list[str] | None = None,
    metric: Metric | None = None,
    model: str | None = None,
    forecast: bool = False,
) -> Evaluation:
    """Predict `target` from `features` (by default all that could be one) on sound folds."""
    frame = frame.dropna(subset=[target]).reset_index(drop=True)
    if len(frame) < MIN_ROWS or frame[target].nunique() < 2:
        raise CannotEvaluate(f"{target} needs at least {MIN_ROWS} rows and two different values")
    task = _task(frame[target], metric)
    units, times = unit_columns(frame, options), time_column(frame, options)
    if features is None:
        features = [
            name
            for name in frame
            if name != target and name not in units and not _is_label(frame[name])
        ]
    if not features:
        raise CannotEvaluate(f"the table has no column to predict {target} from")
    pool = Pool(_encoded(frame[features]), frame[target], frame)
    trial = Trial(
        task=task, pool=pool, folds=[], estimator=_estimator(model or "linear", task, pool.features)
    )
    rows = np.arange(len(frame))
    # A table with dates is about the future only if the claim is, or if it is one series.
    if times is not None and (
        forecast or options.time_column or (times.dtype.kind == "M" and times.is_unique)
    ):
        trial.times = times.to_numpy()
        folds = forward_fold(rows, trial.times)
    elif units:
        trial.groups = frame[units[0]].to_numpy()
        folds = grouped_folds(rows, trial.groups, 5)
    else:
        folds = random_folds(rows, pool.outcome if task == "classification" else None, 5)
    trial.folds = folds
    trial.folds = fit_folds(trial, AS_WRITTEN, folds)[0]
    if not trial.folds:
        raise CannotEvaluate(f"no model of {target} could be fitted to this table")
    return _evaluation(trial, f"table-{target}-{model or 'linear'}-{len(features)}", metric)


def score_predictions(
    frame: pd.DataFrame, outcome: pd.Series, predictions: pd.Series, metric: Metric | None = None
) -> Evaluation:
    """Score labels, probabilities or values as they stand."""
    known = outcome.notna() & predictions.notna()
    frame, outcome, given = frame[known], outcome[known], predictions[known].to_numpy()
    task = _task(outcome, metric)
    fold = Fold(np.arange(0), np.arange(len(frame)), given)
    trial = Trial(
        task=task,
        pool=Pool(frame.iloc[:, :0], outcome, frame),
        folds=[fold],
        variable=str(predictions.name),
    )
    if task == "classification" and len(trial.classes) == 2:
        levels = np.unique(given)
        if len(levels) > 2 and is_numeric(predictions):
            fold.scores = given.astype(float)
            trial.probabilistic = bool(levels[0] >= 0 and levels[-1] <= 1)
            fold.predictions = (
                trial.classes[(fold.scores >= 0.5).astype(int)] if trial.probabilistic else None
            )
            metric = metric or (None if trial.probabilistic else METRICS["roc_auc"])
        elif not set(levels.tolist()) <= set(trial.classes.tolist()) and len(levels) == 2:
            fold.predictions = trial.classes[np.searchsorted(levels, given)]
    return _evaluation(trial, f"table-{outcome.name}-{predictions.name}", metric)


def _evaluation(trial: Trial, name: str, metric: Metric | None) -> Evaluation:
    metric = metric or METRICS[DEFAULT_METRIC[trial.task]]
    scored = recorded(trial, metric) if trial.suits(metric) else None
    if scored is None:
        raise CannotEvaluate(
            f"{metric.label} cannot be computed for {trial.pool.target} from this table"
        )
    return evaluation_of(trial, name.replace(":", " "), metric, scored.value)


def _task(outcome: pd.Series, metric: Metric | None) -> Task:
    levels = outcome.nunique()
    if not is_numeric(outcome):
        if levels > MAX_LEVELS:
            raise CannotEvaluate(f"{outcome.name} is text with {levels:,} different values")
        return "classification"
    if metric is not None and (metric.task == "regression" or levels <= MAX_LEVELS):
        return metric.task
    return "classification" if levels == 2 else "regression"


def _is_label(column: pd.Series) -> bool:
    """Identifiers, dates and free text name a row and say nothing of it."""
    if named_like_identifier(column.name) or as_dates(column) is not None:
        return True
    return not is_numeric(column) and column.nunique() > max(MAX_LEVELS, len(column) / 10)


def _encoded(features: pd.DataFrame) -> pd.DataFrame:
    """One-hot encoding learns nothing from the outcome, so it is done once for all folds."""
    columns = {}
    for name, column in features.items():
        if is_numeric(column):
            columns[name] = column.astype(float).replace([np.inf, -np.inf], np.nan)
        elif column.dtype.kind == "M":
            columns[name] = (column - column.min()) / pd.Timedelta(days=1)
        else:
            levels = column.value_counts().index[:MAX_LEVELS]
            for level in levels[1:] if len(levels) == 2 else levels:
                columns[f"{name}={level}"] = (column == level).astype(float)
    return pd.DataFrame(columns)


def _estimator(family: str, task: Task, features: pd.DataFrame) -> Description:
    classifier, regressor, params = _FAMILIES[family]
    if family == "linear":
        params = {"solver": "newton-cholesky"} if task == "classification" else {"alpha": 1e-3}
    steps = {
        "impute": features.isna().any().any()
        and {"class": "sklearn.impute.SimpleImputer", "params": {"keep_empty_features": True}},
        "scale": family in ("linear", "neighbours")
        and {"class": "sklearn.preprocessing.StandardScaler", "params": {}},
        "model": {
            "class": classifier if task == "classification" else regressor,
            "params": dict(params),
        },
    }
    listed = [{"tuple": [name, step]} for name, step in steps.items() if step]
    return {"class": "sklearn.pipeline.Pipeline", "params": {"steps": listed}}
