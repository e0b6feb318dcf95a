"""Scores that no hook saw whole, recognised by a shown number that the evidence can reproduce."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

import numpy as np
import pandas as pd
from sklearn import metrics

from nbaudit.analysis.case import Case
from nbaudit.analysis.columns import is_numeric, words
from nbaudit.analysis.metrics import METRICS, Metric
from nbaudit.analysis.models.evaluation import Fold, Trial
from nbaudit.analysis.models.pool import TracedPool
from nbaudit.analysis.models.trials import Scores
from nbaudit.analysis.models.uses import called_metric, scorer_metric
from nbaudit.evidence.events import Event, Site

_OF_LABELS = ("accuracy", "f1", "recall", "precision", "balanced_accuracy")
_CUT_NAME = re.compile(r"thr|cut|^t$|^tau$")
_PREDICTION_WORDS = re.compile(r"pred|hat|forecast|guess|flag|risk|fitted", re.IGNORECASE)


def best_of_long_loops(case: Case, found: list[Scores]) -> list[Scores]:
    """The best turn of a loop too long to record whole, on the rows of its last recorded turn."""
    summarised: dict[tuple[Site, int], list[Event]] = defaultdict(list)
    for event in case.evidence.of("metric", "score"):
        if event["outcome"] is None and event["value"] is not None:
            summarised[event.site, event.step].append(event)
    last = {(s.trial.site, s.trial.step): s.trial for s in found if len(s.trial.folds) == 1}
    best = []
    for place, events in summarised.items():
        trial = last.get(place)
        if trial is None or trial.fit is None:
            continue
        metric = (
            called_metric(events[0])
            if events[0].kind == "metric"
            else scorer_metric("score", trial.task)
        )
        if metric:
            winner = max(events, key=lambda event: metric.gain(event["value"], 0))
            fits = [
                f
                for f in case.evidence.of("fit")
                if f.site == trial.fit.site and f.number < winner.number
            ]
            folds = [Fold(fold.train, fold.test) for fold in trial.folds]
            turn = replace(trial, folds=folds, estimator=fits[-1]["estimator"], refits={})
            best.append(Scores(turn, {metric: ([winner["value"]], winner.site)}))
    return best


def threshold_variants(case: Case, found: list[Scores]) -> list[Scores]:
    """Probabilities that were cut at a variable's value and then scored by hand."""
    named = (n for n in case.numbers if n.name and 0 < n.value < 1)
    cuts = {n.name: n for n in named if any(map(_CUT_NAME.search, words(n.name)))}
    trials = [s.trial for s in found if len(s.trial.folds) == 1 and s.trial.probabilistic]
    variants: list[Scores] = []
    for trial in [one for one in trials if one.threshold is None][-3:]:
        fold = trial.folds[0]
        if fold.scores is None or fold.scores.ndim != 1 or not trial.fitted:
            continue
        seen = [other.folds[0].predictions for other in trials]
        before = len(variants)
        for cut in cuts.values():
            labels = trial.classes[(fold.scores >= cut.value).astype(int)]
            if any(other is not None and np.array_equal(labels, other) for other in seen):
                continue
            variant = _cut_at(trial, cut.value, cut.site, cut.step)
            values = dict(_shown(case, variant, _OF_LABELS))
            variants += [Scores(variant, values)] if values else []
        if len(variants) == before:
            variants += _best_of_sweep(case, trial, fold.scores)
    return variants


def _cut_at(trial: Trial, cut: float, site: Site, step: int) -> Trial:
    fold = trial.folds[0]
    labels = trial.classes[(np.asarray(fold.scores) >= cut).astype(int)]
    folds = [replace(fold, predictions=labels)]
    return replace(trial, folds=folds, threshold=cut, refits={}, calls=[], site=site, step=step)


def _best_of_sweep(case: Case, trial: Trial, scores: np.ndarray) -> list[Scores]:
    """A list of the scores that many cuts give, whose best is printed with its cut unnamed."""
    positive = trial.pool.outcome[trial.tested] == trial.classes[-1]
    false_rate, recall, cuts = metrics.roc_curve(positive, scores, drop_intermediate=False)
    hits, alarms = recall * positive.sum(), false_rate * (~positive).sum()
    curves = {
        "accuracy": (hits + (~positive).sum() - alarms) / len(positive),
        "f1": 2 * hits / (hits + alarms + positive.sum()),
    }
    refitting = {event.step for event in case.evidence.of("fit", "predict", "score", "metric")}
    for event in case.evidence.of("values"):
        if event.step <= trial.step or event.step in refitting:
            continue
        for values in event.fields.values():
            tried = np.unique([value for value in values if isinstance(value, float)])
            for name, curve in curves.items():
                on_curve = np.isclose(tried[:, None], curve, rtol=1e-9)
                if len(tried) >= 5 and on_curve.any(axis=1).all() and _is_printed(case, tried[-1]):
                    variant = _cut_at(
                        trial, float(cuts[on_curve[-1].argmax()]), event.site, event.step
                    )
                    variant.chosen_on_scored = True
                    return [Scores(variant, {METRICS[name]: ([float(tried[-1])], event.site)})]
    return []


def _is_printed(case: Case, value: float) -> bool:
    return any(
        n.decimals and n.decimals >= 2 and round(value, n.decimals) == round(n.value, n.decimals)
        for n in case.numbers
    )


def hand_predictions(case: Case) -> list[Scores]:
    """A rule's or a formula's predictions, compared with a column in plain pandas or NumPy."""
    original = {name for table in case.tables for name in table.frame.columns}
    found = []
    for variable, event in case.variables.items():
        snapshot = case.evidence[event["snapshot"]]
        if snapshot.form == "sparse" or snapshot.rows < 20:
            continue
        made = (
            {variable: snapshot.column()}
            if snapshot.width == 1
            else dict(snapshot.frame.iloc[:, -30:].items())
        )
        for name, predictions in made.items():
            if (
                name not in original
                and _PREDICTION_WORDS.search(str(name))
                and is_numeric(predictions)
                and not predictions.hasnans
            ):
                found += _against_columns(case, event, str(name), predictions)[:1]
    return found


def is_given(case: Case, predictions: int) -> bool:
    """Whether predictions come straight from a table, in a notebook that fits nothing."""
    fits = case.evidence.of("fit") or re.search(
        r"fit\(|lstsq|solve\(|\.train\(|pinv|inv\(|load\(", case.code
    )
    tables = {table.snapshot for table in case.tables}
    return not fits and not tables.isdisjoint(case.lineage.sources(predictions))


def _against_columns(case: Case, event: Event, name: str, predictions: pd.Series) -> list[Scores]:
    snapshot, labels = event["snapshot"], predictions.nunique() == 2
    # A formula's output matches no column, but it has the rows of what it was computed from.
    rows = [
        one
        for one in [snapshot, *case.lineage.reads(snapshot)]
        if case.evidence[one].rows == len(predictions)
    ]
    part = max(rows, key=lambda one: case.lineage.context(one).shape[1])
    found = []
    for target, column in list(case.lineage.context(part).items())[:60]:
        if column.hasnans or (column.nunique() != 2 if labels else not is_numeric(column)):
            continue
        outcome, given = np.asarray(column), predictions.to_numpy(dtype=float)
        given = np.unique(outcome)[(given == given.max()).astype(int)] if labels else given
        if np.array_equal(given, outcome):
            continue
        trial = Trial(
            task="classification" if labels else "regression",
            pool=TracedPool(case.evidence, case.lineage, [part], outcome, str(target)),
            folds=[Fold(np.arange(0), np.arange(len(outcome)), given)],
            site=event.site,
            step=event.step,
            variable=name,
            given=labels and is_given(case, snapshot),
        )
        if values := dict(_shown(case, trial, ("accuracy",) if labels else ("r2", "mae", "rmse"))):
            found.append(Scores(trial, values))
    return found


def _shown(
    case: Case, trial: Trial, names: tuple[str, ...]
) -> Iterator[tuple[Metric, tuple[list[float], Site]]]:
    for metric in map(METRICS.__getitem__, names):
        value = trial.measure(metric)
        if value and (shown := case.shown(value, 3, trial.site.cell if trial.site else 0)):
            yield metric, ([value], shown.site)
