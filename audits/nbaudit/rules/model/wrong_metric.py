"""The metric does not measure what the analysis needs.

Flagged when: the metric does not fit the task (R² on classes, AUC from hard labels, swapped
arguments, a percentage error where the outcome can be zero, R² called accuracy), or another
standard metric reverses the conclusion.

Not flagged: swapped arguments to a metric that is symmetric in them; an error on ordered classes.

Shown: the metrics side by side.

Method: each metric call is compared with what the model returned. A conclusion is reversed when the
model claimed to be better is worse than its rival on the same rows, under balanced accuracy, MAE or
RMSE, with a paired interval that excludes zero. It fails when a claim rests on the metric and the
number changes by over 0.01, and warns otherwise.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from nbaudit.analysis.case import Case
from nbaudit.analysis.columns import is_numeric
from nbaudit.analysis.metrics import METRICS
from nbaudit.analysis.models.evaluation import Evaluation
from nbaudit.analysis.models.looks import won_on_same_rows
from nbaudit.evidence.events import Site
from nbaudit.refits.intervals import Scored, exceeds_noise, paired_gain, score_interval
from nbaudit.refits.refitting import as_written
from nbaudit.refits.repairs import ModelRepair
from nbaudit.report import Estimate
from nbaudit.rules.leaks import model_name
from nbaudit.rules.result import Result
from nbaudit.rules.wording import code, number

MATERIAL = 0.01
_ASYMMETRIC = (
    "r2",
    "precision",
    "recall",
    "roc_auc",
    "average_precision",
    "mape",
    "balanced_accuracy",
    "log_loss",
)
_COMPARES = re.compile(r"\b(better|best|beats?|outperform\w*|superior|wins?)\b", re.IGNORECASE)


@dataclass
class _Misfit:
    problem: str
    fix: str
    site: Site | None = None
    # The same metric, computed as it should have been.
    sound: Estimate | None = None
    minor: bool = False


def check(case: Case) -> Iterator[Result]:
    for evaluation in case.evaluations():
        siblings = [
            one
            for one in case.of_type(Evaluation)
            if one.trial is evaluation.trial and one is not evaluation
        ]
        found = ((one, _misfit(case, one)) for one in [evaluation, *siblings])
        culprit, misfit = next(
            ((one, misfit) for one, misfit in found if misfit), (evaluation, None)
        )
        if misfit is None:
            yield Result("pass", f"The {evaluation.metric.label} fits the task.", evaluation)
            continue
        claimed = bool(case.claims_on(culprit))
        changes = misfit.sound is None or abs(misfit.sound.value - (culprit.value or 0)) > MATERIAL
        yield Result(
            "fail" if claimed and changes and not misfit.minor else "warn",
            f"{misfit.problem}.",
            culprit,
            site=misfit.site or culprit.site,
            evidence={
                "reported": {culprit.metric.name: culprit.value},
                "side_by_side": _side_by_side(culprit),
            },
            sound=misfit.sound,
            repair=ModelRepair(rescored=True) if misfit.sound else None,
            fix=misfit.fix,
            prompt=(
                f"Check every metric call for {model_name(culprit)} against scikit-learn's "
                "documentation: the order of the arguments, labels against probabilities, and "
                f"whether the metric suits a {culprit.task} task. Then report two suitable metrics "
                "side by side, each with its baseline."
            ),
        )


def _misfit(case: Case, evaluation: Evaluation) -> _Misfit | None:
    if not evaluation.reported:
        return None
    checks = (
        _on_classes,
        _swapped,
        _auc_of_labels,
        _percent_of_zero,
        _r2_called_accuracy,
        _reversed,
    )
    return next(filter(None, (one(case, evaluation) for one in checks)), None)


def _on_classes(case: Case, evaluation: Evaluation) -> _Misfit | None:
    trial, metric = evaluation.trial, evaluation.metric
    if metric.task != "regression" or not trial.predictive or len(trial.classes) > 20:
        return None
    original = trial.pool.context.get(evaluation.target)
    coded_text = (
        original is not None
        and not is_numeric(original)
        and original.nunique() == len(trial.classes)
    )
    by_classifier = trial.task == "classification" and (metric.name == "r2" or coded_text)
    if not (
        by_classifier
        or (len(trial.classes) == 2 and metric.name == "r2")
        or (coded_text and len(trial.classes) > 2)
    ):
        return None
    return _Misfit(
        f"The {metric.label} of {number(evaluation.value)} treats the {len(trial.classes)} "
        f"classes of {code(evaluation.target)} as a quantity",
        f"Use a classifier for {code(evaluation.target)}, and score it with `accuracy_score`, "
        "`f1_score` or `roc_auc_score`.",
    )


def _swapped(case: Case, evaluation: Evaluation) -> _Misfit | None:
    call = next((one for one in evaluation.trial.swapped if one["value"] == evaluation.value), None)
    if call is None or evaluation.metric.name not in _ASYMMETRIC:
        return None
    sound = _proper(evaluation, "With the true values first")
    if sound is None or np.isclose(sound.value, evaluation.value or 0):
        return None
    return _Misfit(
        f"`{call['function']}` was given the predictions first, so it returns "
        f"{number(evaluation.value)} where the {evaluation.metric.label} is {number(sound.value)}",
        f"Call `{call['function']}` with the true values first and the predictions second.",
        call.site,
        sound,
    )


def _auc_of_labels(case: Case, evaluation: Evaluation) -> _Misfit | None:
    trial = evaluation.trial
    if evaluation.metric.name not in ("roc_auc", "average_precision") or not trial.fitted:
        return None
    for call in (one for one in trial.calls if one["value"] == evaluation.value):
        given = case.evidence[call["predictions"]]
        ranks = trial.folds[0].scores is None or len(np.unique(trial.folds[0].scores)) > 2
        if (
            given.width == 1
            and ranks
            and set(given.column().unique().tolist()) <= set(trial.classes.tolist())
        ):
            sound = _proper(evaluation, "From the predicted probabilities")
            proper = f"; from probabilities it is {number(sound.value)}" if sound else ""
            return _Misfit(
                f"The {evaluation.metric.label} of {number(evaluation.value)} was computed from "
                f"predicted labels, which have no ranking{proper}",
                f"Pass `{evaluation.variable or 'model'}.predict_proba(...)[:, 1]` to "
                f"`{call['function']}`.",
                call.site,
                sound,
            )
    return None


def _percent_of_zero(case: Case, evaluation: Evaluation) -> _Misfit | None:
    if evaluation.metric.name != "mape":
        return None
    outcome = evaluation.trial.pool.outcome[evaluation.trial.tested].astype(float)
    if outcome.min() > 0 or outcome.max() < 0:
        return None
    return _Misfit(
        f"The MAPE of {number(evaluation.value)} divides by {code(evaluation.target)}, which "
        "reaches or crosses zero",
        "Report `mean_absolute_error` in the outcome's own units.",
    )


def _r2_called_accuracy(case: Case, evaluation: Evaluation) -> _Misfit | None:
    texts = [
        one.text
        for one in case.claims_on(evaluation)
        if one.reading.figure and one.reading.figure.fits(evaluation.value or 0)
    ]
    misnamed = any(
        re.search(r"accuracy|% accurate", text, re.I)
        and not re.search(r"R\W?(2|²|sq)|variance", text, re.I)
        for text in texts
    )
    if evaluation.metric.name != "r2" or not misnamed:
        return None
    return _Misfit(
        f"The claim calls {number(evaluation.value)} an accuracy, but it is R², the share of "
        "variance explained",
        f"Call the score of {model_name(evaluation)} R², and give the MAE in the units of "
        f"{code(evaluation.target)}.",
        minor=True,
    )


def _reversed(case: Case, evaluation: Evaluation) -> _Misfit | None:
    if not evaluation.trial.fitted or not any(
        _COMPARES.search(claim.text) for claim in case.claims_on(evaluation)
    ):
        return None
    contest = won_on_same_rows(case, evaluation)
    names = ("balanced_accuracy",) if evaluation.task == "classification" else ("mae", "rmse")
    for rival in contest.looks[1:4] if contest else ():
        for metric in map(METRICS.__getitem__, names):
            ours, theirs = as_written(evaluation.trial, metric), as_written(rival.trial, metric)
            if ours and theirs and _is_beaten(ours, theirs):
                return _Misfit(
                    f"{model_name(evaluation)} wins on {evaluation.metric.label}, but on "
                    f"{metric.label} {model_name(rival)} does, by {number(theirs.value)} to "
                    f"{number(ours.value)}",
                    f"Report {metric.label} beside {evaluation.metric.label}, and say which "
                    "errors cost more before you name a winner.",
                )
    return None


def _is_beaten(ours: Scored, theirs: Scored) -> bool:
    same_rows = np.array_equal(ours.rows, theirs.rows) and np.array_equal(
        ours.outcome, theirs.outcome
    )
    return same_rows and exceeds_noise(paired_gain(theirs, ours, np.arange(ours.rows.max() + 1)))


def _proper(evaluation: Evaluation, method: str) -> Estimate | None:
    scored = as_written(evaluation.trial, evaluation.metric)
    return score_interval(scored, method) if scored else None


def _side_by_side(evaluation: Evaluation) -> dict[str, float]:
    names = ("accuracy", "balanced_accuracy", "precision", "recall", "roc_auc", "r2", "mae", "rmse")
    values = {name: evaluation.trial.measure(METRICS[name]) for name in names}
    return {name: value for name, value in values.items() if value is not None}
