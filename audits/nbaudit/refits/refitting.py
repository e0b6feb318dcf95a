"""Fits the student's own estimator again, as written or repaired."""

import logging
from dataclasses import replace
from typing import Any

import numpy as np
import pandas as pd
from scipy import sparse
from sklearn import config_context

from nbaudit.analysis.metrics import METRICS, Metric
from nbaudit.analysis.models.best_cut import BEST_CUT, BestCut
from nbaudit.analysis.models.evaluation import Fold, Trial
from nbaudit.analysis.models.pool import Pool, take_rows
from nbaudit.analysis.models.steps import relearned
from nbaudit.evidence.estimators import Description, NotRebuildable, rebuild
from nbaudit.refits.budget import (
    FULL,
    Budget,
    fold_count,
    is_cheap,
    is_forest,
    lightened,
    most_rows,
)
from nbaudit.refits.folds import inner_folds, sound_folds
from nbaudit.refits.intervals import Scored
from nbaudit.refits.repairs import Candidate, ModelRepair

logger = logging.getLogger(__name__)
AS_WRITTEN = ModelRepair()


def recorded(trial: Trial, metric: Metric) -> Scored | None:
    """The predictions that the notebook itself made, if they were seen."""
    return _scored(trial, metric, trial.folds, "")


def as_written(trial: Trial, metric: Metric) -> Scored | None:
    return recorded(trial, metric) or refit(trial, metric, AS_WRITTEN)


def refit(trial: Trial, metric: Metric, repair: ModelRepair) -> Scored | None:
    """None when the estimator cannot be fitted here, as when it is the notebook's own class."""
    if repair not in trial.refits:
        trial.refits[repair] = fit_folds(trial, repair)
    folds, caveat = trial.refits[repair]
    return _scored(trial, metric, folds, caveat)


def fit_folds(
    trial: Trial, repair: ModelRepair, folds: list[Fold] | None = None, budget: Budget = FULL
) -> tuple[list[Fold], str]:
    """The folds with their predictions filled in, and how they were cut down to the budget."""
    if trial.estimator is None:
        return [], ""
    estimator, trees = lightened(trial.estimator, budget)
    usable = usable_rows(trial, repair, most_rows(estimator, trial.pool.features.shape[1], budget))
    sampled = len(pd.unique(trial.pool.ids[usable]))
    rows = trial.pool.distinct
    whole = repair.as_meant.known[rows].sum() if repair.as_meant else len(rows)
    cuts = [f"on a sample of {sampled:,} rows"] if sampled < 0.9 * whole else []
    cuts += [f"with {trees} trees"] if trees else []
    try:
        if folds is None:
            folds = sound_folds(trial, repair, usable, fold_count(estimator))
        else:
            folds = [fold.within(usable) for fold in folds]
        with config_context(skip_parameter_validation=True):
            fitted = [_choose_and_fit(trial, repair, estimator, fold, budget) for fold in folds]
    except (NotRebuildable, ImportError, ValueError, TypeError, KeyError, IndexError) as error:
        logger.info("Could not refit: %r", error)
        return [], ""
    return fitted, f" ({', '.join(cuts)})" if cuts else ""


def usable_rows(trial: Trial, repair: ModelRepair, most: int) -> np.ndarray:
    """A mask of the rows to refit on. One trial's refits all draw the same sample."""
    ids, usable = trial.pool.ids, repair.usable(len(trial.pool))
    if len(trial.pool.distinct) > most:
        units = repair.grouped_by.values if repair.grouped_by else ids
        draws = pd.util.hash_array(pd.factorize(units)[0]) % len(trial.pool.distinct)
        usable &= draws < most
    return usable


def _choose_and_fit(
    trial: Trial, repair: ModelRepair, estimator: Description, fold: Fold, budget: Budget
) -> Fold:
    choice = repair.choice
    if choice is None:
        return _fit(trial, repair, Candidate(estimator), fold, trial.threshold)
    candidates = [
        replace(one, estimator=lightened(one.estimator, budget)[0]) for one in choice.candidates
    ]
    if len(candidates) == 1 and not choice.of_threshold:
        return _fit(trial, repair, candidates[0], fold, trial.threshold)
    inner = inner_folds(
        trial, repair, fold.train, every=len(trial.folds) == 1 and is_cheap(estimator)
    )
    tried = [
        _scored(
            trial,
            METRICS["roc_auc"] if choice.of_threshold else choice.metric,
            [_fit(trial, repair, one, part, trial.threshold) for part in inner],
            "",
        )
        for one in candidates
    ]
    if choice.of_threshold and tried[0]:
        return _fit(trial, repair, candidates[0], fold, best_threshold(tried[0], choice.metric)[1])
    gains = [choice.metric.gain(one.value, 0) if one else -np.inf for one in tried]
    return _fit(trial, repair, candidates[int(np.argmax(gains))], fold, trial.threshold)


def best_threshold(scored: Scored, metric: Metric) -> tuple[float, float]:
    """The best value of the metric over cuts on the scores, and that cut."""
    positive = scored.outcome == scored.positive
    cuts = np.unique(np.quantile(scored.output, np.linspace(0.01, 0.99, 40)))
    values = [metric.score(positive, scored.output >= cut, True) for cut in cuts]
    best = int(np.nanargmax([metric.gain(value, 0) for value in values]))
    return values[best], float(cuts[best])


def _fit(
    trial: Trial, repair: ModelRepair, candidate: Candidate, fold: Fold, threshold: float | None
) -> Fold:
    pool, described = trial.pool, candidate.estimator
    outcome = pool.outcome[fold.train]
    if candidate.features is None:
        train, test = _repaired_features(pool, repair, fold, described)
    else:
        train, test = (take_rows(candidate.features, side) for side in (fold.train, fold.test))
    estimator = BestCut() if described == BEST_CUT else rebuild(described)
    train, test = _for_estimator(train, described), _for_estimator(test, described)
    if repair.unseen and repair.unseen.sampler:
        train, outcome = rebuild(repair.unseen.sampler).fit_resample(train, outcome)
    estimator.fit(train, outcome)
    return _predicted(trial, estimator, described, test, Fold(fold.train, fold.test), threshold)


def _predicted(
    trial: Trial,
    estimator: Any,
    described: Description,
    test: Any,
    fold: Fold,
    threshold: float | None,
) -> Fold:
    methods = ("predict_proba", "decision_function") if trial.task == "classification" else ()
    method = next((getattr(estimator, one) for one in methods if hasattr(estimator, one)), None)
    if method is not None:
        scores = np.asarray(method(test)).reshape(len(fold.test), -1)
        fold.scores = scores[:, -1] if scores.shape[1] <= 2 else scores
    if threshold is not None and fold.scores is not None:
        fold.predictions = trial.classes[(fold.scores >= threshold).astype(int)]
    elif method is not None and is_forest(described):
        # Its `predict` would walk every tree again, to the same end.
        fold.predictions = estimator.classes_[scores.argmax(axis=1)]
    else:
        fold.predictions = np.ravel(estimator.predict(test))
    return fold


def _repaired_features(
    pool: Pool, repair: ModelRepair, fold: Fold, described: Description
) -> tuple[Any, Any]:
    train, test = relearned(repair.steps_inside, pool, fold)
    removed = [label for label, _ in repair.without]
    if removed:
        train, test = _without(removed, train, test, described)
    if repair.as_meant:
        train, test = repair.as_meant.applied([(train, fold.train), (test, fold.test)], removed)
    return train, test


def _without(labels: list[Any], train: Any, test: Any, described: Description) -> tuple[Any, Any]:
    if sparse.issparse(train):
        kept = np.delete(np.arange(train.shape[1]), labels)
        return train[:, kept], test[:, kept]
    if "steps" not in described.get("params", {}) and len(labels) < train.shape[1]:
        return train.drop(columns=labels), test.drop(columns=labels)
    # A pipeline may ask for the column by name or number, so it stays, as a constant.
    train, test = train.copy(), test.copy()
    for label in labels:
        train[label] = test[label] = train[label].dropna().iloc[0]
    return train, test


def _for_estimator(features: Any, described: Description) -> Any:
    if sparse.issparse(features):
        return features
    if "Vectorizer" in str(described) and features.shape[1] == 1:
        return features.iloc[:, 0]
    plain = all(isinstance(dtype, np.dtype) and dtype.kind in "biuf" for dtype in features.dtypes)
    named = "ColumnTransformer" in str(described)
    # scikit-learn checks a frame column by column, which costs more than a small fit.
    return features.to_numpy(dtype=float) if plain and not named else features


def _scored(trial: Trial, metric: Metric, folds: list[Fold], caveat: str) -> Scored | None:
    outputs = [output for fold in folds if (output := fold.output(metric)) is not None]
    if not folds or len(outputs) < len(folds):
        return None
    rows = np.concatenate([fold.test for fold in folds])
    positive = trial.positive_class if metric.binary else None
    scored = Scored(
        metric, rows, trial.pool.outcome[rows], np.concatenate(outputs), positive, caveat
    )
    return scored if np.isfinite(scored.value) else None


def scored_folds(
    trial: Trial, metric: Metric, repair: ModelRepair, folds: list[Fold], budget: Budget = FULL
) -> Scored | None:
    """A refit on folds of the caller's choosing."""
    return _scored(trial, metric, *fit_folds(trial, repair, folds, budget))
