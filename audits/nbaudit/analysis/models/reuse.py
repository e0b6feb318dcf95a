"""The ways in which scored rows can have chosen what is scored, each with its repair."""

from collections import defaultdict
from dataclasses import dataclass
from typing import TypeVar

import numpy as np

from nbaudit.analysis.case import Case
from nbaudit.analysis.metrics import METRICS
from nbaudit.analysis.models.choices import read_for, rows_behind
from nbaudit.analysis.models.evaluation import Evaluation, Trial
from nbaudit.analysis.models.looks import (
    PICKS,
    Contest,
    held_out_scores,
    was_chosen_elsewhere,
    won_among_splits,
    won_on_same_rows,
)
from nbaudit.analysis.models.pool import take_rows
from nbaudit.analysis.models.uses import called_metric
from nbaudit.evidence.estimators import describe, final_estimator, is_opaque, rebuild
from nbaudit.evidence.events import Event, Site
from nbaudit.refits.budget import is_cheap
from nbaudit.refits.refitting import best_threshold, recorded
from nbaudit.refits.repairs import Candidate, Choice, ModelRepair

T = TypeVar("T")
SEED = "split's seed"


@dataclass
class Reuse:
    what: str
    # None when the search was not seen try by try.
    looks: int | None
    repair: ModelRepair
    site: Site | None = None


def find_reuse(case: Case, evaluation: Evaluation) -> Reuse | None:
    if not evaluation.trial.fitted:
        return _curve(case, evaluation)
    ways = (_fitted_to_scored_rows, _threshold, _search, _contest, _curve)
    return next(filter(None, (way(case, evaluation) for way in ways)), None)


def _result_behind(case: Case, evaluation: Evaluation) -> Evaluation:
    """With no number to say which turn of a loop is the result, it is the one that was picked."""
    has_number = any(claim.reading.figure for claim in case.claims_on(evaluation))
    if has_number or not PICKS.search(case.code):
        return evaluation
    loop = [
        one
        for one in held_out_scores(case, evaluation)
        if one.trial.place == evaluation.trial.place
        and one.metric is evaluation.metric
        and one.model == evaluation.model
    ]
    return max(loop, key=lambda one: one.metric.gain(one.value or 0, 0), default=evaluation)


def _fitted_to_scored_rows(case: Case, evaluation: Evaluation) -> Reuse | None:
    trial = evaluation.trial
    if trial.chosen_on_scored and trial.estimator:
        of_threshold = trial.threshold is not None
        choice = Choice((Candidate(trial.estimator),), evaluation.metric, of_threshold)
        what = "threshold" if of_threshold else "one-feature rule"
        return Reuse(what, None, ModelRepair(choice=choice), trial.site)
    stopped_on = trial.fit.get("stopped_on") if trial.fit else None
    if (
        trial.fit
        and stopped_on is not None
        and np.isin(trial.scored_ids, case.lineage.ids(stopped_on)).mean() > 0.9
    ):
        return Reuse("number of trees", None, ModelRepair(rescored=True), trial.fit.site)
    return None


def _threshold(case: Case, evaluation: Evaluation) -> Reuse | None:
    """A cut on the scores that was computed from the scored rows alone, and is their best."""
    trial, fold = evaluation.trial, evaluation.trial.folds[0]
    scored = recorded(trial, METRICS["roc_auc"]) if trial.threshold is not None else None
    if scored is None or trial.estimator is None or fold.scores is None:
        return None
    labels = fold.predictions == trial.classes[-1]
    low, high = fold.scores[~labels].max(initial=-np.inf), fold.scores[labels].min(initial=np.inf)
    for cut in (
        n
        for n in reversed(case.numbers)
        if n.name and low <= n.value <= high and n.step <= trial.step
    ):
        behind = rows_behind(case, read_for(case, cut), trial.pool.ids)
        if behind[fold.test].mean() < 0.9 or behind[fold.train].mean() > 0.5:
            continue
        for metric in (METRICS["f1"], METRICS["balanced_accuracy"], METRICS["accuracy"]):
            is_best = (trial.measure(metric) or 0) >= best_threshold(scored, metric)[0] - 0.005
            if is_best or PICKS.search(cut.name or ""):
                choice = Choice((Candidate(trial.estimator),), metric, of_threshold=True)
                return Reuse("threshold", None, ModelRepair(choice=choice), cut.site)
        return None
    return None


def _search(case: Case, evaluation: Evaluation) -> Reuse | None:
    """A search whose own best score is reported, or which had already seen the scored rows."""
    trial = evaluation.trial
    for fit in case.evidence.of("fit"):
        search = fit.get("search")
        if (
            not search
            or len(search["candidates"]) < 3
            or fit["features"] is None
            or fit.step > trial.step
        ):
            continue
        saw = np.isin(trial.scored_ids, case.lineage.ids(fit["features"])).mean() > 0.5
        if saw and (trial.search is search or _has_best_settings(trial, fit)):
            base = search["estimator"]
            settings = [] if is_opaque(search) else _some(search["candidates"], trial)
            candidates = [
                Candidate(describe(rebuild(base).set_params(**rebuild(one)))) for one in settings
            ]
            choice = Choice(tuple(candidates or [Candidate(base)]), evaluation.metric)
            return Reuse(
                "model's setting", len(search["candidates"]), ModelRepair(choice=choice), fit.site
            )
    return None


def _has_best_settings(trial: Trial, fit: Event) -> bool:
    search = fit["search"]
    ours, best = final_estimator(trial.estimator or {}), final_estimator(fit["estimator"])
    if (
        search["best"] is None
        or "SearchCV" in str(trial.estimator)
        or trial.fit is fit
        or ours.get("class") != best.get("class")
    ):
        return False
    searched = {key.rpartition("__")[2] for key, _ in search["candidates"][0]["dict"]}
    tuned = searched & best.get("params", {}).keys()
    is_later = trial.fit is None or trial.fit.number > fit.number
    return is_later and all(ours["params"].get(key) == best["params"][key] for key in tuned)


def _contest(case: Case, evaluation: Evaluation) -> Reuse | None:
    trial = evaluation.trial
    result = _result_behind(case, evaluation)
    contest = won_on_same_rows(case, result)
    if (
        contest
        and contest.count >= _looks_needed(case, trial, contest)
        and not was_chosen_elsewhere(case, result)
    ):
        looks = [look.trial for look in contest.looks]
        # The first model tried, and not a loop's, was settled before the others were seen.
        if (
            contest.looped
            or looks[0].step > min(look.step for look in looks)
            or PICKS.search(case.code)
        ):
            site = contest.looks[0].site
            if len({look.threshold for look in looks}) > len(looks) / 2 and trial.estimator:
                choice = Choice(
                    (Candidate(trial.estimator),), contest.looks[0].metric, of_threshold=True
                )
                return Reuse("threshold", contest.count, ModelRepair(choice=choice), site)
            candidates = tuple(_candidate(trial, look) for look in _some(looks, trial))
            return Reuse(
                "model",
                contest.count,
                ModelRepair(choice=Choice(candidates, contest.looks[0].metric)),
                site,
            )
    contest = won_among_splits(case, result) if len(trial.folds) == 1 else None
    if contest and contest.count >= 5:
        return Reuse(SEED, contest.count, ModelRepair(shuffled=True), contest.looks[0].site)
    return None


def _curve(case: Case, evaluation: Evaluation) -> Reuse | None:
    """A loop scored one set of predictions after another, and its best is the reported score."""
    trial = evaluation.trial
    outcome = trial.pool.outcome[trial.tested]
    loops: dict[tuple[Site, int], list[Event]] = defaultdict(list)
    for call in case.evidence.of("metric"):
        if call["value"] is not None and call.step < trial.step + (not trial.fitted):
            loops[call.site, call.step].append(call)
    for (site, _), calls in loops.items():
        metric, scored = called_metric(calls[0]), {call["outcome"] for call in calls} - {None}
        if (
            metric is None
            or len(calls) < 5
            or len(scored) != 1
            or not np.array_equal(case.evidence[scored.pop()].column(), outcome)
        ):
            continue
        best = max(calls, key=lambda call: metric.gain(call["value"], 0))["value"]
        # A curve that is still rising at its end, as a learning curve is, chose nothing.
        turns = best not in (calls[0]["value"], calls[-1]["value"])
        if (
            turns
            and PICKS.search(case.code)
            and np.isclose(best, trial.measure(metric) or 0, rtol=1e-9 if trial.fitted else 0.002)
            and not was_chosen_elsewhere(case, evaluation)
        ):
            return Reuse("model's setting", len(calls), ModelRepair(shuffled=True), site)
    return None


def _looks_needed(case: Case, trial: Trial, contest: Contest) -> int:
    if len(trial.folds) > 1:
        return 5 if len({look.model for look in contest.looks}) < len(contest.looks) else 8
    tuned = trial.fit is not None and trial.fit.get("search")
    return 3 if not tuned and (contest.looped or PICKS.search(case.code)) else 4


def _some(candidates: list[T], trial: Trial) -> list[T]:
    """As many as the budget allows, evenly spread."""
    most = (16 if is_cheap(trial.estimator or {}) else 5) // (2 if len(trial.folds) > 1 else 1) + 1
    return [candidates[n] for n in np.unique(np.linspace(0, len(candidates) - 1, most).astype(int))]


def _candidate(trial: Trial, look: Trial) -> Candidate:
    positions = trial.pool.positions_in(look.pool.ids)
    same = look.pool.parts == trial.pool.parts or (positions < 0).any()
    return Candidate(
        look.estimator or {}, None if same else take_rows(look.pool.features, positions)
    )
