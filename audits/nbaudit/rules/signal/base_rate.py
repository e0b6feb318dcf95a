"""The score is no better than a guess, or hides a rare outcome.

Flagged when: the score does not beat the trivial predictor (the majority class, the mean, or for a
forecast the last value), or accuracy alone is given for a rare outcome.

Not flagged: a rare outcome reported with recall, precision or AUC; a baseline itself; a claim that
the model does not predict.

Shown: the trivial predictor's score, and the recall of a rare outcome.

Method: it fails if the model is no better than the trivial predictor, or if its lead is within
noise and removes under 5% of that predictor's error. A larger lead within noise warns, but against
the last value any lead passes. Recall and precision are judged by balanced accuracy, since a
constant answer can max either out. An outcome is rare under 10% of rows.
"""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np
import pandas as pd

from nbaudit.analysis.case import Case
from nbaudit.analysis.evaluation import Evaluation
from nbaudit.analysis.forecasts import history
from nbaudit.analysis.metrics import METRICS, Metric
from nbaudit.refits.intervals import Scored, exceeds_noise, paired_gain
from nbaudit.refits.refitting import as_written, recorded
from nbaudit.refits.scores import as_estimate, trivial
from nbaudit.report import Mark, MarksPicture
from nbaudit.rules.leaks import model_name
from nbaudit.rules.result import Result
from nbaudit.rules.wording import code, number, percent

RARE = 0.1
MIN_SKILL = 0.05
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
    value = (
        own.value
        if own and (metric is not evaluation.metric or trial.swapped)
        else evaluation.value
    )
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
    sure = own is None or exceeds_noise(paired_gain(own, rival, trial.pool.ids))
    compared = f"{metric.label} is {number(value)}, and {label} scores {number(rival.value)}"
    disclaimed = any(
        claim.reading and claim.reading.direction == "none" for claim in case.claims_on(evaluation)
    )
    beats = gain > 0 and (sure or "last value" in label)
    if beats or disclaimed:
        return _rare_outcome(case, evaluation, evidence) or Result(
            "pass", f"The model's {compared}.", evaluation, evidence=evidence
        )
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


def _is_far_ahead(case: Case, evaluation: Evaluation, metric: Metric) -> bool:
    """Whether the spread of the folds alone shows the lead, which saves a refit."""
    low, high = (
        (as_estimate(evaluation).low, as_estimate(evaluation).high)
        if len(evaluation.fold_values) > 1
        else (None, None)
    )
    if metric is not evaluation.metric or low is None or high is None:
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
    lags = history(case, trial).lags if trial.task == "regression" and trial.fitted else {}
    if not lags:
        return [constant]
    last = trial.pool.raw(min(lags, key=lags.__getitem__)).to_numpy(dtype=float)[rows]
    naive = replace(constant[0], output=last)
    # A lag that was rescaled, and whose raw form is lost, predicts nothing.
    return (
        [constant, (naive, "repeating the last value")] if np.isfinite(naive.value) else [constant]
    )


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
        "on the same held-out rows "
        "(DummyClassifier, DummyRegressor or the last value), with a paired bootstrap interval on "
        "the "
        "difference. Check the class balance, and add recall and precision if one class is rare."
    )
