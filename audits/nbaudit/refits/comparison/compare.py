"""Run one comparison: select on each fold's training rows, and score on its test rows."""

import warnings

import numpy as np
from sklearn import config_context
from threadpoolctl import threadpool_limits

from nbaudit.analysis.metrics import METRICS, Metric
from nbaudit.options import AuditOptions, Challenger
from nbaudit.refits.comparison.budgets import BUDGETS, Budget
from nbaudit.refits.comparison.challengers import challenger_name, fit_challenger
from nbaudit.refits.comparison.conformal import conformal_interval
from nbaudit.refits.comparison.importance import importances
from nbaudit.refits.comparison.models import BASELINE, ENSEMBLE, constant, targets
from nbaudit.refits.comparison.problem import Problem
from nbaudit.refits.comparison.rows import Rows, encode
from nbaudit.refits.comparison.scoring import ScoredFold, score_model
from nbaudit.refits.comparison.search import select
from nbaudit.refits.comparison.write_up import Comparison, not_compared, write_up
from nbaudit.report import Refit

FEWEST_TRAINING_ROWS = 15
MOST_CLASSES = 50
# The median is the constant that does best on these.
ABSOLUTE_ERRORS = {"mae", "median_ae", "mape"}


def compare(problem: Problem, options: AuditOptions) -> Refit:
    rows, left_out = encode(problem)
    if obstacle := _obstacle(problem, rows):
        return not_compared(problem, obstacle)
    with warnings.catch_warnings(action="ignore"), threadpool_limits(1):
        return _compare(problem, rows, left_out, options)


def _obstacle(problem: Problem, rows: Rows) -> str | None:
    if len(np.unique(rows.outcome)) < 2:
        return "the outcome never varies"
    if not rows.names:
        return "every feature is constant or free text"
    if rows.classes > MOST_CLASSES:
        return f"the outcome has {rows.classes:,} classes, and the limit is {MOST_CLASSES}"
    if not _usable_folds(problem):
        return f"no fold has test rows and at least {FEWEST_TRAINING_ROWS} training rows"
    return None


def _usable_folds(problem: Problem) -> list[tuple[np.ndarray, np.ndarray]]:
    return [fold for fold in problem.folds if len(fold[0]) >= FEWEST_TRAINING_ROWS and len(fold[1])]


def _compare(problem: Problem, rows: Rows, left_out: list[str], options: AuditOptions) -> Refit:
    metric, positions = METRICS[problem.metric], _usable_folds(problem)
    budget = BUDGETS[options.comparison].for_each_fold(rows, len(positions))
    with config_context(skip_parameter_validation=True):
        fitted = [
            _run_fold(rows.take(train), rows.take(test), metric, budget)
            for train, test in positions
        ]
    folds = [
        fold
        for fold in fitted
        if np.isfinite(fold.score(metric, fold.predictions[ENSEMBLE], slice(None)))
    ]
    if not folds:
        return not_compared(problem, f"{metric.label} is undefined on the test rows of every fold")
    failures = {
        challenger_name(challenger): reason
        for challenger in options.challengers
        if (reason := _add_challenger(challenger, folds))
    }
    scores = {name: score_model(name, folds, metric) for name in folds[0].predictions}
    comparison = Comparison(
        problem=problem,
        budget=options.comparison,
        folds=folds,
        scores={name: each for name, each in scores.items() if np.isfinite(each.mean)},
        importances=importances(folds, metric, budget.importance_rows),
        conformal=None if rows.classes else conformal_interval(folds),
        row_cap=budget.fit_rows,
        left_out=left_out,
        failures=failures,
    )
    return write_up(comparison)


def _run_fold(train: Rows, test: Rows, metric: Metric, budget: Budget) -> ScoredFold:
    selection = select(train, budget)
    centre = np.median if metric.name in ABSOLUTE_ERRORS else np.mean
    predictions = {BASELINE: constant(centre(targets(train), axis=0))(test.features)}
    ensemble = np.zeros_like(predictions[BASELINE])
    for member in selection.members:
        predicted = member.predict(test.features)
        predictions.setdefault(member.candidate.family, predicted)
        ensemble += member.weight * predicted
    return ScoredFold(train, test, selection, predictions | {ENSEMBLE: ensemble})


def _add_challenger(challenger: Challenger, folds: list[ScoredFold]) -> str | None:
    """Add its predictions to every fold, or say why it could not run."""
    try:
        predictions = [fit_challenger(challenger, fold.train)(fold.test.features) for fold in folds]
    except Exception as error:  # Somebody else's code: its failure must not lose the comparison.
        return f"{type(error).__name__}: {error}"[:200]
    for fold, predicted in zip(folds, predictions, strict=True):
        fold.predictions[challenger_name(challenger)] = predicted
    return None
