"""The looks that a notebook took at one set of scored rows, and whether a score won among them."""

import json
import re
from dataclasses import dataclass

import numpy as np

from nbaudit.analysis.case import Case
from nbaudit.analysis.models.evaluation import Evaluation, Trial
from nbaudit.evidence.estimators import final_estimator

# Signs in the source that one result was singled out.
PICKS = re.compile(
    r"\bmax\(|\bmin\(|arg(max|min)|idx(max|min)|\bbest|winner|nlargest|sort_values", re.IGNORECASE
)


@dataclass
class Contest:
    """Different candidates, scored by one metric. The first of `looks` is the winner."""

    looks: list[Evaluation]
    # Counting the turns of a long loop that were not recorded whole.
    count: int

    @property
    def looped(self) -> bool:
        places = [look.trial.site for look in self.looks]
        return max(map(places.count, places)) >= 3


def recipe(trial: Trial) -> str:
    """Equal for two trials of the same model on the same columns, whatever their rows."""
    features = trial.pool.features
    columns = (
        list(map(str, features.columns)) if hasattr(features, "columns") else features.shape[1]
    )
    return json.dumps([trial.estimator, columns, trial.threshold])


def held_out_scores(case: Case, evaluation: Evaluation) -> list[Evaluation]:
    """Every held-out score of a real model of the same outcome."""
    picks = PICKS.search(case.code)
    return [
        other
        for other in case.of_type(Evaluation)
        # A loop often keeps its scores in a table, and shows only the best.
        if (other.reported or (picks and other.trial.site == evaluation.trial.site))
        and other.trial.fitted
        and other.task == evaluation.task
        and other.trial.search is None
        and not other.model.startswith("Dummy")
        and other.held_out
    ]


def won_on_same_rows(case: Case, evaluation: Evaluation) -> Contest | None:
    trial, ids = evaluation.trial, evaluation.trial.scored_ids
    rivals = [
        other
        for other in held_out_scores(case, evaluation)
        if len(other.trial.tested) == len(trial.tested)
        and np.array_equal(other.trial.scored_ids, ids)
        and np.array_equal(
            np.sort(other.trial.pool.outcome[other.trial.tested]),
            np.sort(trial.pool.outcome[trial.tested]),
        )
    ]
    return _won(case, evaluation, rivals, distinct=True)


def won_among_splits(case: Case, evaluation: Evaluation) -> Contest | None:
    """The same model tried on one random split after another."""
    trial = evaluation.trial
    rivals = [
        other
        for other in held_out_scores(case, evaluation)
        if other.model == evaluation.model
        and len(other.trial.folds) == 1
        and len(other.trial.tested) == len(trial.tested)
    ]
    if len({other.trial.scored_ids.tobytes() for other in rivals[:12]}) < 4:
        return None
    contest = _won(case, evaluation, rivals, distinct=False)
    return contest if contest and contest.looped else None


def _won(
    case: Case, evaluation: Evaluation, rivals: list[Evaluation], *, distinct: bool
) -> Contest | None:
    """The largest contest, under any one metric, that the evaluation's model won."""
    contests = []
    for metric in {other.metric for other in rivals}:
        entered = [other for other in rivals if other.metric is metric]
        own = next((other.value for other in entered if other.trial is evaluation.trial), None)
        own = evaluation.trial.measure(metric) if own is None else own
        entered = _candidates(entered) if distinct else entered
        entered.sort(key=lambda one: -metric.gain(one.value or 0, 0))
        if own is None or len(entered) < 2:
            continue
        best, middle = entered[0].value or 0, entered[len(entered) // 2].value or 0
        is_winner = metric.gain(own, best) > -1e-9 or (
            distinct and recipe(entered[0].trial) == recipe(evaluation.trial)
        )
        if (
            is_winner
            and metric.gain(best, middle if len(entered) < 5 else entered[-1].value or 0) > 1e-9
        ):
            sites = {(one.trial.site, one.trial.step) for one in entered}
            unrecorded = [
                e
                for e in case.evidence.of("metric", "score")
                if e["outcome"] is None and (e.site, e.step) in sites
            ]
            contests.append(Contest(entered, len(entered) + max(len(unrecorded) - 1, 0)))
    return max(
        contests,
        key=lambda contest: (
            contest.count,
            contest.looks[0].metric is evaluation.metric,
            contest.looks[0].metric.name,
        ),
        default=None,
    )


def _candidates(looks: list[Evaluation]) -> list[Evaluation]:
    """Refitting on a bootstrap sample, or scoring shuffled columns, offers nothing to choose."""
    scored_first: dict[int, tuple[int, ...]] = {}
    distinct: dict[object, Evaluation] = {}
    for look in looks:
        features = scored_first.setdefault(id(look.trial.fit), look.trial.pool.parts[-1:])
        distinct.setdefault((recipe(look.trial), features), look)
    return list(distinct.values())


def was_chosen_elsewhere(case: Case, evaluation: Evaluation) -> bool:
    """Whether the same model had already won a comparison on rows that are not scored here."""
    trial, ids = evaluation.trial, evaluation.trial.scored_ids
    final = final_estimator(trial.estimator or {})
    for other in held_out_scores(case, evaluation):
        same = final_estimator(other.trial.estimator or {}) == final and (
            other.trial.threshold is None
        ) == (trial.threshold is None)
        if (
            same
            and other.step <= trial.step
            and np.isin(other.trial.scored_ids, ids).mean() < 0.1
            and won_on_same_rows(case, other)
        ):
            return True
    return False
