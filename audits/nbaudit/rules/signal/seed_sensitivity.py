"""The claimed score owes much to a lucky split.

Flagged when: the claimed score beats 99% of redrawn splits (at most `warn`, with no effect on the
verdict).

Not flagged: a cross-validated score; a forward, grouped or unseeded split; a seed that
`test-set-reuse` shows was searched for.

Shown: the spread of the score over the redraws.

Method: the model is refitted on up to 150 random splits of the same sizes (60, with few trees, for
an ensemble), stopping once enough of them match the student's. An ordinary split is flagged under 2
times in 100. Over 3,000 rows, the score's own interval is used in place of redraws.
"""

from collections.abc import Iterator

import numpy as np

from nbaudit.analysis.case import Case
from nbaudit.analysis.columns import unit_columns
from nbaudit.analysis.models.evaluation import Evaluation, Fold, Trial
from nbaudit.refits.budget import SCREEN, is_cheap
from nbaudit.refits.refitting import AS_WRITTEN, scored_folds
from nbaudit.refits.scores import as_estimate
from nbaudit.report import Estimate
from nbaudit.rules.leaks import held_out_models, model_name
from nbaudit.rules.result import Result
from nbaudit.rules.wording import interval, number

MAX_ROWS = 3000
_MORE_SPECIFIC = ("test-set-reuse", "train-test-overlap", "target-leak")


def check(case: Case) -> Iterator[Result]:
    for evaluation in held_out_models(case):
        trial = evaluation.trial
        if not case.claims_on(evaluation) or not _is_one_random_split(case, trial):
            continue
        # Our run of unseeded code does not have the split that the student drew.
        if case.unseeded or any(case.flagged(rule, evaluation) for rule in _MORE_SPECIFIC):
            continue
        if len(trial.pool.distinct) <= MAX_ROWS:
            yield _redraw(case, evaluation)
        else:
            spread = interval(as_estimate(evaluation))
            summary = (
                f"With {len(trial.tested):,} scored rows, the split can move the "
                f"{evaluation.metric.label} little: {spread}."
            )
            yield Result("pass", summary, evaluation)


def _is_one_random_split(case: Case, trial: Trial) -> bool:
    if (
        len(trial.folds) > 1
        or trial.groups is not None
        or trial.times is not None
        or len(trial.pool.distinct) < len(trial.pool)
    ):
        return False
    drawn = any(split["shuffled"] for split in case.evidence.of("split"))
    by_hand = any(word in case.code for word in ("permutation", ".sample(", "shuffle("))
    return (
        (drawn or by_hand)
        and not trial.ordered
        and not unit_columns(trial.pool.context, case.options)
    )


def _redraw(case: Case, evaluation: Evaluation) -> Result:
    trial, metric = evaluation.trial, evaluation.fitting_metric
    own = scored_folds(trial, metric, AS_WRITTEN, trial.folds, SCREEN)
    stratified = any(split["stratified"] for split in case.evidence.of("split"))
    draws = 150 if is_cheap(trial.estimator or {}) else 60
    random = np.random.default_rng(0)
    values: list[float] = []
    while own and len(values) < draws:
        scored = scored_folds(
            trial, metric, AS_WRITTEN, [_another_split(trial, random, stratified)], SCREEN
        )
        if scored is None:
            break
        values.append(scored.value)
        matched = sum(metric.gain(value, own.value) >= 0 for value in values)
        # One early match already makes a one-in-a-hundred split unlikely.
        if matched > min((len(values) + 45) // 50, draws // 75):
            summary = (
                f"The split is an ordinary one: {matched} of {len(values)} redrawn splits scored "
                "as well."
            )
            return Result("pass", summary, evaluation, evidence={"redraws": values})
    if len(values) < draws:
        return Result("not_checked", "The model could not be refitted on other splits.", evaluation)
    low, high = np.quantile(values, [0.025, 0.975])
    typical = Estimate(
        value=float(np.mean(values)),
        low=low,
        high=high,
        method=f"Mean and range over {draws} redrawn splits{own.caveat if own else ''}",
    )
    return Result(
        "warn",
        f"The claimed {metric.label} of {number(evaluation.value)} comes from a split that beats "
        f"99% of {draws} redrawn ones, which give {interval(typical)}.",
        evaluation,
        evidence={"redraws": draws, "mean": typical.value, "low": low, "high": high},
        sound=typical,
        fix=(
            f"Report the mean and spread of {model_name(evaluation)} under `cross_val_score` in "
            "place of one split."
        ),
        prompt=(
            f"Evaluate {model_name(evaluation)} with repeated k-fold cross-validation. Report the "
            f"mean {metric.label} and its spread, and check that no seed was picked after its "
            "score had been seen."
        ),
    )


def _another_split(trial: Trial, random: np.random.Generator, stratified: bool) -> Fold:
    """The same sizes, and the same class counts if the student kept those."""
    fold, rows = trial.folds[0], np.arange(len(trial.pool))
    strata = (
        np.unique(trial.pool.outcome, return_inverse=True)[1]
        if stratified and trial.task == "classification"
        else np.zeros(len(rows))
    )
    swapped = np.empty_like(rows)
    swapped[np.argsort(strata, kind="stable")] = np.lexsort((random.random(len(rows)), strata))
    return Fold(swapped[fold.train], swapped[fold.test])
