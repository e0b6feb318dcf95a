"""Trials that a library cross-validated: `cross_val_score`, a search, a forest's own score."""

from typing import Any

import numpy as np
from sklearn.model_selection import KFold

from nbaudit.analysis.case import Case
from nbaudit.analysis.metrics import Metric
from nbaudit.analysis.models.evaluation import Fold, Trial
from nbaudit.analysis.models.outcomes import outcome_name
from nbaudit.analysis.models.pool import TracedPool
from nbaudit.analysis.models.trials import Scores
from nbaudit.analysis.models.uses import scorer_metric
from nbaudit.evidence.events import Event, Site


def cross_validation(case: Case, event: Event) -> Scores | None:
    trial = _folded(case, event, _stored_folds(case, event["folds"]), event["role"])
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
    trial = _folded(case, fit, _stored_folds(case, search["folds"]), search["role"])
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


def out_of_bag(case: Case, fit: Event) -> Scores | None:
    """A forest's own held-out score. Random folds stand in for the rows that its trees left out."""
    if fit["features"] is None or not case.shown(fit["out_of_bag"], 2):
        return None
    splitter = KFold(3, shuffle=True, random_state=0)
    folds = [
        Fold(*sides) for sides in splitter.split(np.arange(case.evidence[fit["features"]].rows))
    ]
    trial = _folded(case, fit, folds, fit["role"])
    return Scores(trial, _fold_values({"score": [fit["out_of_bag"]]}, trial)) if trial else None


def _stored_folds(case: Case, stored: list[list[int]]) -> list[Fold]:
    return [Fold(*(case.evidence[side].column().to_numpy() for side in sides)) for sides in stored]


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


def _folded(case: Case, event: Event, folds: list[Fold], task: Any) -> Trial | None:
    evidence, features, outcome = case.evidence, event["features"], event["outcome"]
    if features is None or outcome is None or not folds or evidence[outcome].width != 1:
        return None
    target = outcome_name(evidence, case.lineage, outcome, features)
    known = np.asarray(evidence[outcome].column())
    return Trial(
        task=task,
        pool=TracedPool(evidence, case.lineage, [features], known, target),
        folds=folds,
        estimator=event["estimator"],
        fit=event,
        site=event.site,
        step=event.step,
        variable=event["name"],
    )
