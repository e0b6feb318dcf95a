"""The rows that report the score also chose what was scored.

Flagged when: a model, setting, feature, threshold or seed was chosen on the rows that then report
its score.

Not flagged: a choice made on validation rows or inner folds; a baseline printed beside the model; a
few model families compared by cross-validation.

Shown: the looks taken, and the score with the choice made on other rows.

Method: the scored model must be the best of at least 3 candidates tried on the same held-out rows
(4 if written out one by one with no sign of picking; 5 for cross-validation or seeds), and must not
have won on other rows first. A search, early stopping or a cut fitted to the scored rows counts
too. A claimed score always fails; another fails if the paired interval excludes zero.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import TypeVar

import numpy as np

from nbaudit.analysis.case import Case
from nbaudit.analysis.choices import read_for, rows_behind
from nbaudit.analysis.evaluation import Evaluation, Trial
from nbaudit.analysis.looks import (
    Contest,
    held_out_scores,
    scored_ids,
    was_chosen_elsewhere,
    won_among_splits,
    won_on_same_rows,
)
from nbaudit.analysis.metrics import METRICS
from nbaudit.analysis.pool import take_rows
from nbaudit.evidence.estimators import describe, final_estimator, is_opaque, rebuild
from nbaudit.evidence.events import Event, Site
from nbaudit.refits.budget import is_cheap
from nbaudit.refits.refitting import best_threshold, recorded
from nbaudit.refits.repairs import Candidate, Choice, ModelRepair
from nbaudit.rules.leaks import held_out_models, leak, model_name, unseen_fits
from nbaudit.rules.result import Result

T = TypeVar("T")
_PICKS = re.compile(
    r"\bmax\(|\bmin\(|arg(max|min)|idx(max|min)|\bbest|winner|nlargest|sort_values", re.IGNORECASE
)


@dataclass
class _Reuse:
    what: str
    # None when the search was not seen try by try.
    looks: int | None
    repair: ModelRepair
    site: Site | None = None


def check(case: Case) -> Iterator[Result]:
    yield from unseen_fits(case)
    for evaluation in held_out_models(case):
        claimed = bool(case.claims_on(evaluation))
        reuse = (
            _fitted_to_scored_rows(case, evaluation)
            or _threshold(case, evaluation)
            or _search(case, evaluation)
            or _contest(case, evaluation)
        )
        if reuse is None or not (claimed or _is_last_word(case, evaluation)):
            yield Result(
                "pass",
                "Nothing about the model was chosen on the rows that report its score.",
                evaluation,
            )
            continue
        rows = len(scored_ids(evaluation.trial))
        tries = f"as the best of {reuse.looks:,} tries " if reuse.looks else ""
        yield leak(
            evaluation,
            reuse.repair,
            f"The {reuse.what} was chosen {tries}on the same {rows:,} rows that report its score",
            "on fresh splits" if reuse.repair.shuffled else "chosen on other rows",
            always_fails=claimed,
            site=reuse.site,
            evidence={"chosen": reuse.what, "looks": reuse.looks, "rows_scored": rows},
            fix=(
                "Fix the seed in advance, and report the mean and spread of "
                f"{model_name(evaluation)} over all the splits."
                if reuse.repair.shuffled
                else (
                    f"Choose the {reuse.what} on the training rows, by a validation split or "
                    f"`GridSearchCV`, then score {model_name(evaluation)} on the test rows once."
                )
            ),
            prompt=(
                f"I chose my {reuse.what} by its score on the test rows. Redo it with nested "
                "validation: make "
                "every choice inside the training rows, touch the test rows once, and report that "
                f"{evaluation.metric.label} with a 95% interval and the number of candidates tried."
            ),
        )


def _result_behind(case: Case, evaluation: Evaluation) -> Evaluation:
    """With no number to say which turn of a loop is the result, it is the one that was picked."""
    if any(claim.reading.figure for claim in case.claims_on(evaluation)) or not _PICKS.search(
        case.code
    ):
        return evaluation
    loop = [
        one
        for one in held_out_scores(case, evaluation)
        if one.trial.place == evaluation.trial.place
        and one.metric is evaluation.metric
        and one.model == evaluation.model
    ]
    return max(loop, key=lambda one: one.metric.gain(one.value or 0, 0), default=evaluation)


def _is_last_word(case: Case, evaluation: Evaluation) -> bool:
    """An unclaimed winner is the result only if it was singled out and never tried elsewhere."""
    if any(isinstance(claim.analysis, Evaluation) for claim in case.claims):
        return False
    ids = scored_ids(evaluation.trial)
    later = (one.trial for one in held_out_scores(case, evaluation) if one.step > evaluation.step)
    confirmed = any(np.isin(scored_ids(trial), ids).mean() < 0.1 for trial in later)
    return not confirmed and len(evaluation.trial.folds) == 1 and bool(_PICKS.search(case.code))


def _fitted_to_scored_rows(case: Case, evaluation: Evaluation) -> _Reuse | None:
    trial = evaluation.trial
    if trial.chosen_on_scored and trial.estimator:
        of_threshold = trial.threshold is not None
        choice = Choice((Candidate(trial.estimator),), evaluation.metric, of_threshold)
        what = "threshold" if of_threshold else "one-feature rule"
        return _Reuse(what, None, ModelRepair(choice=choice), trial.site)
    stopped_on = trial.fit.get("stopped_on") if trial.fit else None
    if (
        trial.fit
        and stopped_on is not None
        and np.isin(scored_ids(trial), case.lineage.ids(stopped_on)).mean() > 0.9
    ):
        return _Reuse("number of trees", None, ModelRepair(rescored=True), trial.fit.site)
    return None


def _threshold(case: Case, evaluation: Evaluation) -> _Reuse | None:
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
            if is_best or _PICKS.search(cut.name or ""):
                choice = Choice((Candidate(trial.estimator),), metric, of_threshold=True)
                return _Reuse("threshold", None, ModelRepair(choice=choice), cut.site)
        return None
    return None


def _search(case: Case, evaluation: Evaluation) -> _Reuse | None:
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
        saw = np.isin(scored_ids(trial), case.lineage.ids(fit["features"])).mean() > 0.5
        if saw and (trial.search is search or _has_best_settings(trial, fit)):
            base = search["estimator"]
            settings = [] if is_opaque(search) else _some(search["candidates"], trial)
            candidates = [
                Candidate(describe(rebuild(base).set_params(**rebuild(one)))) for one in settings
            ]
            choice = Choice(tuple(candidates or [Candidate(base)]), evaluation.metric)
            return _Reuse(
                "model's setting", len(search["candidates"]), ModelRepair(choice=choice), fit.site
            )
    return None


def _has_best_settings(trial: Trial, fit: Event) -> bool:
    search, ours, best = (
        fit["search"],
        final_estimator(trial.estimator or {}),
        final_estimator(fit["estimator"]),
    )
    if (
        search["best"] is None
        or "SearchCV" in str(trial.estimator)
        or trial.fit is fit
        or ours.get("class") != best.get("class")
    ):
        return False
    tuned = {key.rpartition("__")[2] for key, _ in search["candidates"][0]["dict"]} & best.get(
        "params", {}
    ).keys()
    return (trial.fit is None or trial.fit.number > fit.number) and all(
        ours["params"].get(key) == best["params"][key] for key in tuned
    )


def _contest(case: Case, evaluation: Evaluation) -> _Reuse | None:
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
            or _PICKS.search(case.code)
        ):
            site = contest.looks[0].site
            if len({look.threshold for look in looks}) > len(looks) / 2 and trial.estimator:
                choice = Choice(
                    (Candidate(trial.estimator),), contest.looks[0].metric, of_threshold=True
                )
                return _Reuse("threshold", contest.count, ModelRepair(choice=choice), site)
            candidates = tuple(_candidate(trial, look) for look in _some(looks, trial))
            return _Reuse(
                "model",
                contest.count,
                ModelRepair(choice=Choice(candidates, contest.looks[0].metric)),
                site,
            )
    contest = won_among_splits(case, result) if len(trial.folds) == 1 else None
    if contest and contest.count >= 5:
        return _Reuse(
            "split's seed", contest.count, ModelRepair(shuffled=True), contest.looks[0].site
        )
    return None


def _looks_needed(case: Case, trial: Trial, contest: Contest) -> int:
    if len(trial.folds) > 1:
        return 5 if len({look.model for look in contest.looks}) < len(contest.looks) else 8
    tuned = trial.fit is not None and trial.fit.get("search")
    return 3 if not tuned and (contest.looped or _PICKS.search(case.code)) else 4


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
