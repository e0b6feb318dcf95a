"""The score is no better than a guess, or hides a rare outcome.

Flagged when: the score does not beat the trivial predictor (the majority class, the mean, or for a
forecast the last value), or accuracy alone is given for a rare outcome.

Not flagged: a rare outcome reported with recall, precision or AUC; a baseline itself; a claim that
the model does not predict.

Shown: the trivial predictor's score, that of the best single yes-or-no feature, and the recall of a
rare outcome, all on the scored rows.

Method: it fails if the model is no better than the trivial predictor, or if its lead is within
noise and removes under 5% of that predictor's error. Under 20% and within noise it warns, but
against the last value any lead passes. Recall and precision are judged by balanced accuracy, since
a constant answer can max either out. An outcome is rare under 10% of rows.
"""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np
import pandas as pd

from nbaudit.analysis.case import Case
from nbaudit.analysis.metrics import METRICS, Metric
from nbaudit.analysis.models.evaluation import Evaluation
from nbaudit.analysis.models.forecasts import history, last_values
from nbaudit.claims.claim import Claim
from nbaudit.claims.english.wording import admits_no_skill
from nbaudit.claims.prose import said_with
from nbaudit.refits.folds import forward_fold
from nbaudit.refits.intervals import Scored, exceeds_noise, paired_gain
from nbaudit.refits.refitting import as_written, recorded
from nbaudit.refits.scores import as_estimate, trivial
from nbaudit.report import Mark, MarksPicture
from nbaudit.rules.leaks import model_name
from nbaudit.rules.result import Result
from nbaudit.rules.wording import code, number, percent

RARE = 0.1
MIN_SKILL = 0.05
CLEAR_SKILL = 0.2
LAST_VALUE = "repeating the last value"
_ONE_SIDED = (
    "recall",
    "precision",
    "specificity",
    "false_positive_rate",
    "false_negative_rate",
    "f1",
)


def check(case: Case) -> Iterator[Result]:
    evaluations = [one for one in case.evaluations() if not one.model.startswith("Dummy")]
    claimed = [one for one in evaluations if case.claims_on(one)]
    if claimed:
        yield from (_judge(case, one) for one in claimed)
    elif evaluations:
        # Weak models may be shown on the way to a good one, so the best outcome stands.
        results = [
            _judge(case, one) for one in [e for e in evaluations if e.held_out] or evaluations
        ]
        yield min(
            results, key=lambda result: ("pass", "warn", "not_checked", "fail").index(result.status)
        )


def _judge(case: Case, evaluation: Evaluation) -> Result:
    trial, metric = evaluation.trial, evaluation.fitting_metric
    if metric.name in _ONE_SIDED or (metric.needs_scores and len(trial.classes) > 2):
        metric = METRICS["balanced_accuracy"]
    own = recorded(trial, metric)
    if own is None and not _is_far_ahead(case, evaluation, metric):
        own = as_written(trial, metric)
    # Both are scored on the same rows all together, since a mean over folds is another number.
    value = own.value if own else evaluation.value
    rivals = _rivals(case, evaluation, metric, own.rows if own else trial.tested)
    if not rivals or value is None or (own is None and metric is not evaluation.metric):
        return Result(
            "not_checked", "The trivial predictor's score could not be computed.", evaluation
        )
    rival, label = max(rivals, key=lambda pair: metric.gain(pair[0].value, 0))
    evidence = {
        "metric": metric.name,
        "score": value,
        "baseline": rival.value,
        "baseline_is": label,
    }
    evidence["baselines"] = {name: scored.value for scored, name in rivals}
    gain = metric.gain(value, rival.value)
    skill = gain / max(abs((1 if metric.higher_is_better else 0) - rival.value), 1e-12)
    if metric.name in ("mae", "rmse"):
        # On the scale of R².
        skill = 1 - (1 - skill) ** 2
    sure = own is None or exceeds_noise(paired_gain(own, rival, trial.pool.ids))
    compared = f"{metric.label} is {number(value)}, and {label} scores {number(rival.value)}"
    disclaimed = any(_disclaims(case, claim) for claim in case.claims_on(evaluation))
    beats = gain > 0 and (sure or skill >= CLEAR_SKILL or label == LAST_VALUE)
    evidence["beats_baseline"] = bool(beats)
    if beats or disclaimed:
        summary = f"The model's {compared}"
        if (simple := _best_single_flag(case, evaluation)) and simple[1] > rival.value + 0.02:
            evidence["one_feature_rule"] = {"feature": simple[0], "accuracy": simple[1]}
            summary += (
                f"; a fairer bar is {code(simple[0])} alone, which scores {number(simple[1])}"
            )
        rare = _rare_outcome(case, evaluation, evidence)
        return rare or Result("pass", f"{summary}.", evaluation, evidence=evidence)
    if trial.task == "regression" and not (trial.fitted or trial.given) and case.notebook:
        summary = f"The model's {compared} on the scored rows, but its training rows were not seen."
        return Result("not_checked", summary, evaluation, evidence=evidence)
    fails = gain <= 0 or skill < MIN_SKILL
    marks = [
        Mark(label=evaluation.variable or evaluation.model, value=value),
        Mark(label=label, value=rival.value),
    ]
    return Result(
        "fail" if fails else "warn",
        f"The model's {compared}: "
        + ("it is no better than that." if fails else "the lead is within noise."),
        evaluation,
        evidence=evidence,
        picture=MarksPicture(
            kind="bars", title="The model against a guess", axis=metric.label, marks=marks
        ),
        fix=(
            f"Report the score of {label} beside that of {model_name(evaluation)}, and claim only "
            "the difference."
        ),
        prompt=_prompt(evaluation),
    )


def _disclaims(case: Case, claim: Claim) -> bool:
    """By its reading, or in the sentence that it is a clause of."""
    whole = (text for text in said_with(case, claim) if claim.text[:30] in text)
    return claim.reading.direction == "none" or any(map(admits_no_skill, whole))


def _is_far_ahead(case: Case, evaluation: Evaluation, metric: Metric) -> bool:
    """Whether the spread of the folds alone shows the lead, which saves a refit."""
    if len(evaluation.fold_values) < 2 or metric is not evaluation.metric:
        return False
    own = as_estimate(evaluation)
    low, high = own.low, own.high
    if low is None or high is None:
        return False
    rivals = _rivals(case, evaluation, metric, evaluation.trial.tested)
    return all(
        min(metric.gain(low, rival.value), metric.gain(high, rival.value)) > 0
        for rival, _ in rivals
    )


def _rivals(
    case: Case, evaluation: Evaluation, metric: Metric, rows: np.ndarray
) -> list[tuple[Scored, str]]:
    trial = evaluation.trial
    constant = trivial(trial, metric, rows)
    if constant is None or not np.isfinite(constant[0].value):
        return []
    last = last_values(case, trial) if trial.task == "regression" else None
    if last is None:
        return [constant]
    # The series' first row has no last value.
    output = np.where(np.isnan(last[rows]), constant[0].output, last[rows])
    return [constant, (replace(constant[0], output=output), LAST_VALUE)]


def _best_single_flag(case: Case, evaluation: Evaluation) -> tuple[str, float] | None:
    """The accuracy of the yes-or-no feature that anyone could predict from with no model."""
    trial, pool = evaluation.trial, evaluation.trial.pool
    if (
        evaluation.metric.name != "accuracy"
        or len(trial.classes) != 2
        or not evaluation.feature_names
    ):
        return None
    past = history(case, trial)
    leaks = past.is_forecast and case.flagged("temporal-leak", evaluation)
    fold = forward_fold(pool.distinct, past.times)[0] if leaks else trial.folds[0]
    second = pool.outcome == trial.classes[1]
    hits = {}
    for label in pool.features.columns[:60]:
        values = pool.features[label].to_numpy()
        if len(pd.unique(values[:200])) == 2:
            agrees = (values == values[0]) == second
            hits[pool.feature_name(label)] = agrees if agrees[fold.train].mean() >= 0.5 else ~agrees
    best = max(hits, key=lambda name: hits[name][fold.train].mean(), default=None)
    scored = fold.test if leaks else trial.tested
    return None if best is None else (best, float(hits[best][scored].mean()))


def _rare_outcome(case: Case, evaluation: Evaluation, evidence: dict[str, object]) -> Result | None:
    trial = evaluation.trial
    if evaluation.metric.name not in ("accuracy", "error_rate") or len(trial.classes) != 2:
        return None
    shares = pd.Series(trial.pool.outcome[trial.pool.distinct]).value_counts(normalize=True)
    others = [
        one for one in case.of_type(Evaluation) if one.task == "classification" and one.reported
    ]
    broader = any(
        one.metric is not evaluation.metric
        or any(c["function"] != "accuracy_score" for c in one.trial.calls)
        for one in others
    )
    if shares.iloc[-1] >= RARE or broader or "crosstab" in case.code:
        return None
    scored, rare = as_written(trial, evaluation.metric), shares.index[-1]
    recall = METRICS["recall"].score(scored.outcome, scored.output, rare) if scored else None
    found = (
        f"; the model beats that, but finds only {percent(recall)} of them"
        if recall is not None and recall < 0.8
        else ""
    )
    return Result(
        "warn",
        f"Accuracy alone is given, but only {percent(shares.iloc[-1])} of rows have "
        f'{code(evaluation.target)} = "{rare}", '
        f'so always answering "{shares.index[0]}" scores {shares.iloc[0]:.2%}{found}.',
        evaluation,
        evidence=evidence
        | {"majority_share": shares.iloc[0], "rare_class": rare, "recall": recall},
        fix=(
            f'Report the recall and precision of {model_name(evaluation)} for "{rare}", with '
            "`classification_report`, beside the base rate."
        ),
        prompt=_prompt(evaluation),
    )


def _prompt(evaluation: Evaluation) -> str:
    return (
        f"Compare {model_name(evaluation)} with a trivial predictor of {code(evaluation.target)} "
        "on the same held-out rows (DummyClassifier, DummyRegressor or the last value), with a "
        "paired bootstrap interval on the difference. Check the class balance, and add recall and "
        "precision if one class is rare."
    )
