"""Finds every score that the notebook gave a predictor, whether a library computed it or not."""

from collections import defaultdict
from dataclasses import replace

import numpy as np
import pandas as pd

from nbaudit.analysis.case import Case
from nbaudit.analysis.metrics import DEFAULT_METRIC, METRICS, Metric
from nbaudit.analysis.models.cut_rules import cut_rules
from nbaudit.analysis.models.evaluation import Evaluation, Fold, Trial, evaluation_of
from nbaudit.analysis.models.folded_trials import best_of_search, cross_validation, out_of_bag
from nbaudit.analysis.models.hand_scores import (
    best_of_long_loops,
    hand_predictions,
    is_given,
    threshold_variants,
)
from nbaudit.analysis.models.looped_trials import joined_folds
from nbaudit.analysis.models.pool import TracedPool
from nbaudit.analysis.models.trials import Scores, holdout
from nbaudit.analysis.models.uses import Uses, called_metric
from nbaudit.evidence.events import DETAILED_CALLS, Event

# What people compute by hand, or read off a report or a curve.
_BY_HAND = {
    "classification": ("accuracy", "recall", "precision", "f1", "roc_auc", "balanced_accuracy"),
    "regression": ("r2", "mae", "rmse", "mse", "mape"),
}
_SUMMARIES = ("classification_report", "confusion_matrix", "precision_recall_fscore_support")


def evaluations(case: Case) -> list[Evaluation]:
    uses = Uses(case.evidence)
    holdouts = [scores for use in uses.all() if (scores := holdout(case, use))]
    found = joined_folds(case, holdouts)
    folded = [cross_validation(case, event) for event in case.evidence.of("cross_validation")]
    folded += [best_of_search(case, fit) for fit in case.evidence.of("fit") if fit.get("search")]
    folded += [out_of_bag(case, fit) for fit in case.evidence.of("fit") if fit.get("out_of_bag")]
    found += filter(None, folded)
    found += [Scores(trial) for scores in found if (trial := _untrained_rows(scores.trial))]
    loose = [call for call in uses.unexplained if not _adopt(case, call, found)]
    found += _bare_predictions(case, loose, [scores.trial for scores in found])
    if not any(scores.trial.fitted for scores in found):
        found += cut_rules(case)
    found += best_of_long_loops(case, found) + threshold_variants(case, found)
    found += [] if found else hand_predictions(case)
    found.sort(key=lambda scores: scores.trial.step)
    last_of_loop = {(s.trial.site, s.trial.step, len(s.trial.tested)): s for s in found}.values()
    return [
        evaluation
        for number, scores in enumerate(found, 1)
        for evaluation in _evaluations(case, f"score-{number}", scores, scores in last_of_loop)
    ]


def _evaluations(case: Case, name: str, scores: Scores, thorough: bool) -> list[Evaluation]:
    trial = scores.trial
    found = {
        metric: evaluation_of(trial, name, metric, float(np.mean(values)), site, fold_values=values)
        for metric, (values, site) in scores.values.items()
    }
    default = METRICS[DEFAULT_METRIC[trial.task]]
    summarised = any(call["function"] in _SUMMARIES for call in trial.calls)
    # Checking every metric of every turn of a loop would cost more than the loop did.
    for metric in (METRICS[one] for one in _BY_HAND[trial.task] if METRICS[one] not in found):
        if found and not thorough:
            break
        for value in _readings(trial, metric):
            digits = 2 if metric is default and not scores.values else 3
            if (summarised and metric is default) or case.shown(
                value, digits, trial.site.cell if trial.site else 0
            ):
                found.setdefault(metric, evaluation_of(trial, name, metric, value))
    if not found and (measured := trial.measure(default)) is not None:
        return [evaluation_of(trial, name, default, measured, reported=bool(trial.calls))]
    return list(found.values())


def _readings(trial: Trial, metric: Metric) -> list[float]:
    """Folds are either averaged or scored all together."""
    value = trial.measure(metric)
    if value is None or len(trial.folds) == 1:
        return [] if value is None else [value]
    outcome = trial.pool.outcome[trial.tested]
    return [value, metric.score(outcome, trial.outputs(metric), trial.positive)]


def _untrained_rows(trial: Trial) -> Trial | None:
    """A notebook may predict every row at once, and then score only those held out."""
    fold = trial.folds[0]
    if len(trial.folds) > 1 or len(fold.test) <= len(fold.train) or trial.calls:
        return None
    new = ~np.isin(trial.pool.ids[fold.test], trial.pool.ids[fold.train])
    if new.all() or new.sum() < 5:
        return None
    outputs = [
        None if output is None else output[new] for output in (fold.predictions, fold.scores)
    ]
    return replace(trial, folds=[Fold(fold.train, fold.test[new], *outputs)], calls=[], refits={})


def _adopt(case: Case, call: Event, found: list[Scores]) -> bool:
    """Give a metric call on predictions that were put together or picked out to their trial."""
    given = np.sort(case.evidence[call["predictions"]].frame.iloc[:, -1].dropna().to_numpy())
    for scores in reversed(found):
        trial = scores.trial
        if len(trial.tested) != len(given) or trial.step > call.step:
            continue
        for metric in (METRICS["accuracy"], METRICS["roc_auc"]):
            outputs = trial.outputs(metric)
            if outputs is not None and np.array_equal(np.sort(outputs), given):
                _record(scores, call)
                return True
    return False


def _record(scores: Scores, call: Event) -> None:
    scores.trial.calls.append(call)
    metric = called_metric(call)
    if metric and call["value"] is not None:
        scores.values.setdefault(metric, ([call["value"]], call.site))


def _bare_predictions(case: Case, calls: list[Event], modelled: list[Trial]) -> list[Scores]:
    """Scored predictions with no model behind them: a baseline, a rule, a column of a table."""
    by_rows: dict[tuple[int, int], list[Event]] = defaultdict(list)
    for call in calls:
        by_rows[call["outcome"], call["predictions"]].append(call)
    found = []
    for (outcome, predictions), group in by_rows.items():
        known, given = case.evidence[outcome], case.evidence[predictions]
        if known.width != 1 or given.width != 1:
            continue
        metric = next(filter(None, map(called_metric, group)), METRICS["accuracy"])
        values = np.asarray(given.column())
        ranked = (
            metric.task == "classification"
            and pd.Series(values).nunique() > known.column().nunique()
        )
        fold = Fold(
            np.arange(0),
            np.arange(known.rows),
            None if ranked else values,
            values if ranked or metric.needs_scores else None,
        )
        target = known.names[0] if known.names else case.lineage.name(outcome) or "the outcome"
        pool = TracedPool(
            case.evidence, case.lineage, [outcome], np.asarray(known.column()), target
        )
        trial = Trial(
            task=metric.task,
            pool=pool,
            folds=[fold],
            site=group[0].site,
            step=group[0].step,
            variable=case.lineage.name(predictions),
            probabilistic=ranked
            and values.dtype.kind == "f"
            and 0 <= values.min() <= values.max() <= 1,
        )
        # Of a long walk forward only the first turns are recorded, and they are audited for it.
        begun = next((one for one in modelled if _begins(one, values)), None)
        if begun:
            begun.calls += group
        trial.given = begun is not None or is_given(case, predictions)
        found.append(Scores(trial))
        for call in group:
            _record(found[-1], call)
    return found


def _begins(trial: Trial, predictions: np.ndarray) -> bool:
    outputs = trial.outputs(METRICS[DEFAULT_METRIC[trial.task]])
    is_loop = len(trial.folds) >= DETAILED_CALLS
    return is_loop and outputs is not None and np.array_equal(outputs, predictions[: len(outputs)])
