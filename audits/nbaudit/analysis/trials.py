"""Builds trials from the evidence: hold-outs, folds looped by hand, cross-validation, searches."""

import json
from collections import defaultdict
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from nbaudit.analysis.case import Case
from nbaudit.analysis.evaluation import Fold, Trial
from nbaudit.analysis.metrics import Metric
from nbaudit.analysis.outcomes import outcome_name, unseen_outcome
from nbaudit.analysis.pool import TracedPool
from nbaudit.analysis.uses import Use, scorer_metric
from nbaudit.evidence.estimators import Description
from nbaudit.evidence.events import Event, Site

_BACK_TRANSFORMS = {"log": "exp", "log1p": "expm1", "sqrt": "square"}


@dataclass(eq=False)
class Scores:
    """A trial, and what libraries were seen to compute on it: each metric's value by fold."""

    trial: Trial
    values: dict[Metric, tuple[list[float], Site]] = field(default_factory=dict)


def holdout(case: Case, use: Use) -> Scores | None:
    evidence, fit = case.evidence, use.fit
    trained = fit["features"] if fit and fit["outcome"] is not None else None
    if fit is None or trained is None:
        return None
    if evidence[fit["outcome"]].width != 1:
        return None
    known = np.asarray(evidence[fit["outcome"]].column())
    if use.outcome is not None:
        outcome: np.ndarray | None = np.asarray(evidence[use.outcome].column())
    else:
        outcome = unseen_outcome(evidence, case.lineage, trained, fit["outcome"], use.features)
    if outcome is None or len(outcome) != evidence[use.features].rows:
        return None
    fold = Fold(np.arange(len(known)), len(known) + np.arange(len(outcome)))
    estimator: Description | None = fit["estimator"]
    task, threshold = fit["role"], None
    if task == "classification":
        outcome = _in_classes(outcome, known)
        threshold = _classify(case, use, fold, np.unique(known))
    else:
        known, estimator = _regress(case, use, fold, known, outcome, fit["estimator"])
    target = outcome_name(evidence, case.lineage, fit["outcome"], trained)
    pool = TracedPool(
        evidence, case.lineage, [trained, use.features], np.concatenate([known, outcome]), target
    )
    scored_at = min(
        [*use.calls, *(event for _, event in use.values.values())],
        key=lambda e: e.number,
        default=use.first,
    )
    labels = (call["options"]["pos_label"] for call in use.calls if "pos_label" in call["options"])
    trial = Trial(
        task=task,
        pool=pool,
        folds=[fold],
        estimator=estimator,
        fit=fit,
        site=scored_at.site,
        step=scored_at.step,
        variable=fit["name"],
        threshold=threshold,
        probabilistic="predict_proba" in use.outputs,
        positive=next(labels, None),
        predictive=not (fit.get("inferential") and use.features == trained),
        calls=use.calls,
        swapped=use.swapped,
    )
    return Scores(
        trial, {metric: ([value], event.site) for metric, (value, event) in use.values.items()}
    )


def _in_classes(labels: np.ndarray, known: np.ndarray) -> np.ndarray:
    """The labels in the model's own coding, where the notebook scored True for "Yes"."""
    ours, theirs = np.unique(labels), np.unique(known)
    if len(ours) == len(theirs) and set(ours.tolist()).isdisjoint(theirs.tolist()):
        return np.asarray(theirs[np.searchsorted(ours, labels)])
    return labels


def _classify(case: Case, use: Use, fold: Fold, classes: np.ndarray) -> float | None:
    """Fill in the fold's predictions, and return the notebook's own cut, if it made one."""
    raw = use.outputs.get("predict_proba", use.outputs.get("decision_function"))
    if raw is not None:
        scores = case.evidence[raw].frame.to_numpy(dtype=float)
        fold.scores = scores[:, -1] if scores.shape[1] <= 2 else scores
    if use.converted is not None and case.evidence[use.converted].column().nunique() <= len(
        classes
    ):
        fold.predictions = _in_classes(np.asarray(case.evidence[use.converted].column()), classes)
        if fold.scores is not None and fold.scores.ndim == 1:
            above = fold.predictions == classes[-1]
            low, high = fold.scores[~above].max(), fold.scores[above].min()
            return None if low <= 0.5 <= high else float((low + high) / 2)
    elif "predict" in use.outputs:
        fold.predictions = np.asarray(case.evidence[use.outputs["predict"]].column())
    elif fold.scores is not None:
        cut = 0.5 if "predict_proba" in use.outputs else 0
        chosen = (
            fold.scores.argmax(axis=1) if fold.scores.ndim == 2 else (fold.scores > cut).astype(int)
        )
        fold.predictions = classes[np.minimum(chosen, len(classes) - 1)]
    return None


def _regress(
    case: Case, use: Use, fold: Fold, known: np.ndarray, outcome: np.ndarray, estimator: Description
) -> tuple[np.ndarray, Description | None]:
    """Fill in the fold's predictions, and put the model in the units in which it was scored."""
    if "predict" not in use.outputs:
        return known, estimator
    raw = fold.predictions = case.evidence[use.outputs["predict"]].column().to_numpy(dtype=float)
    if use.converted is None:
        return known, estimator
    fold.predictions = case.evidence[use.converted].column().to_numpy(dtype=float)
    for forward, back in _BACK_TRANSFORMS.items():
        if np.allclose(getattr(np, back)(raw), fold.predictions):
            params = {
                "regressor": estimator,
                "func": {"function": forward},
                "inverse_func": {"function": back},
            }
            wrapped = {"class": "sklearn.compose.TransformedTargetRegressor", "params": params}
            return getattr(np, back)(known), wrapped
    line = np.polyfit(raw, fold.predictions, 1)
    if np.allclose(np.polyval(line, raw), fold.predictions):
        return np.polyval(line, known), estimator
    # Rounded, clipped or cut into classes: the model's own units still hold.
    return known, estimator


def joined_folds(case: Case, holdouts: list[Scores]) -> list[Scores]:
    """Hold-outs that one loop made on separate rows, joined into one trial of several folds."""
    loops: dict[object, list[Scores]] = defaultdict(list)
    for scores in holdouts:
        trial = scores.trial
        fit = trial.fit.site if trial.fit else None
        loops[fit, trial.site, trial.step, trial.threshold, json.dumps(trial.estimator)].append(
            scores
        )
    joined = []
    for turns in loops.values():
        fits = {id(turn.trial.fit) for turn in turns}
        apart = len(fits) == len(turns) > 1 and _test_rows_differ(case, turns)
        if apart:
            joined.append(_join(case, turns))
        else:
            joined += turns + _repeated_splits(case, turns)
    return joined


def _repeated_splits(case: Case, turns: list[Scores]) -> list[Scores]:
    """Splits drawn again and again are folds too, if the notebook shows their mean."""
    metric = next(iter(turns[0].values), None)
    if len(turns) < 3 or metric is None or not all(metric in turn.values for turn in turns):
        return []
    calls = case.evidence.of("metric", "score")
    site, step = turns[0].values[metric][1], turns[0].trial.step
    values = [
        e["value"] for e in calls if (e.site, e.step) == (site, step) and e["value"] is not None
    ]
    if len(values) < len(turns) or not case.shown(float(np.mean(values)), 2, site.cell):
        return []
    return [Scores(_join(case, turns[:10]).trial, {metric: (values, site)})]


def _test_rows_differ(case: Case, turns: list[Scores]) -> bool:
    seen: set[int] = set()
    for turn in turns:
        ids = case.lineage.ids(turn.trial.pool.parts[1]).tolist()
        if len(seen.intersection(ids)) > 0.02 * len(ids):
            return False
        seen.update(ids)
    return True


def _join(case: Case, turns: list[Scores]) -> Scores:
    trials = [turn.trial for turn in turns]
    starts = np.cumsum([0] + [len(trial.pool) for trial in trials])
    folds = [
        Fold(fold.train + start, fold.test + start, fold.predictions, fold.scores)
        for trial, start in zip(trials, starts, strict=False)
        for fold in trial.folds
    ]
    parts = [part for trial in trials for part in trial.pool.parts]
    outcome = np.concatenate([trial.pool.outcome for trial in trials])
    pool = TracedPool(case.evidence, case.lineage, parts, outcome, trials[0].pool.target)
    joined = replace(trials[0], pool=pool, folds=folds, refits={})
    values = {
        metric: ([turn.values[metric][0][0] for turn in turns], site)
        for metric, (_, site) in turns[0].values.items()
        if all(metric in turn.values for turn in turns)
    }
    return Scores(joined, values)


def cross_validation(case: Case, event: Event) -> Scores | None:
    trial = _folded(case, event, event["folds"], event["role"])
    if trial is None:
        return None
    if event["output"] is not None:
        output = case.evidence[event["output"]].frame.to_numpy()
        trial.probabilistic = event["method"] == "predict_proba"
        for fold in trial.folds:
            if event["method"] == "predict":
                fold.predictions = output[fold.test, 0]
            else:
                fold.scores = output[fold.test, -1] if output.shape[1] <= 2 else output[fold.test]
        return Scores(trial)
    return Scores(trial, _fold_values(event["scores"], trial))


def best_of_search(case: Case, fit: Event) -> Scores | None:
    """The search's own `best_score_`: the winner's mean over the folds that chose it."""
    search = fit["search"]
    trial = _folded(case, fit, search["folds"], search["role"])
    if (
        trial is None
        or search["best"] is None
        or not search["scores"]
        or search["best"] >= len(search["scores"][0])
    ):
        return None
    trial.search = search
    # Printing it is routine. It is audited when a claim rests on it.
    trial.predictive = False
    values = [fold[search["best"]] for fold in search["scores"]]
    return Scores(trial, _fold_values({search["scoring"]: values}, trial))


def _fold_values(scores: dict[str, Any], trial: Trial) -> dict[Metric, tuple[list[float], Site]]:
    found = {}
    for name, values in scores.items():
        metric = scorer_metric(name, trial.task)
        if metric and trial.site and np.isfinite(values).all():
            found[metric] = (
                list(values if metric.higher_is_better else np.abs(values)),
                trial.site,
            )
    return found


def _folded(case: Case, event: Event, stored: list[list[int]], task: Any) -> Trial | None:
    evidence, features, outcome = case.evidence, event["features"], event["outcome"]
    if features is None or outcome is None or not stored or evidence[outcome].width != 1:
        return None
    target = outcome_name(evidence, case.lineage, outcome, features)
    known = np.asarray(evidence[outcome].column())
    return Trial(
        task=task,
        pool=TracedPool(evidence, case.lineage, [features], known, target),
        folds=[Fold(*(evidence[side].column().to_numpy() for side in sides)) for sides in stored],
        estimator=event["estimator"],
        fit=event,
        site=event.site,
        step=event.step,
        variable=event["name"],
    )
