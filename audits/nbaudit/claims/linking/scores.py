"""Finding the score behind a predictive claim, or making it from a table."""

from dataclasses import replace

import numpy as np
import pandas as pd

from nbaudit.analysis.case import Case
from nbaudit.analysis.evaluation import Evaluation
from nbaudit.analysis.inference import Inference
from nbaudit.analysis.metrics import METRICS, Metric
from nbaudit.analysis.table_evaluations import evaluate_table, score_predictions
from nbaudit.analysis.table_inferences import CannotInfer, TableInferences
from nbaudit.claims.english.figure import Figure
from nbaudit.claims.english.metrics import MODELS
from nbaudit.claims.english.words import name_parts
from nbaudit.claims.meaning import Condition, Reading
from nbaudit.claims.parsing.predictive import SCORE_NAMES
from nbaudit.options import AuditOptions

# For a metric that is a mean over rows: the outcomes that it is taken among, and what counts.
_PER_ROW = {
    "accuracy": lambda actual, guess: actual == guess,
    "error_rate": lambda actual, guess: actual != guess,
    "mae": lambda actual, guess: (actual - guess).abs(),
    "mse": lambda actual, guess: (actual - guess) ** 2,
}
_PER_CLASS = {
    "recall": lambda actual, guess: guess.where(actual),
    "false_negative_rate": lambda actual, guess: (~guess).where(actual),
    "false_positive_rate": lambda actual, guess: guess.where(~actual),
    "specificity": lambda actual, guess: (~guess).where(~actual),
    "precision": lambda actual, guess: actual.where(guess),
}


def traced_score(case: Case, reading: Reading) -> Evaluation | None:
    """The score that gives the claim's number; failing that, the last on held-out rows."""
    scores = [one for one in case.of_type(Evaluation) if one.value is not None]
    options = [option for one in scores for option in _in_claimed_terms(one, reading)]
    options = [one for one in options if gives_number(reading, one) or _is_about(one, reading)]
    return max(
        options,
        key=lambda one: (
            gives_number(reading, one),
            _is_about(one, reading),
            _is_named_model(one, reading),
            not one.model.startswith("Dummy"),
            one.reported and one.trial.predictive,
            one.held_out and one.trial.fitted,
            one.step,
        ),
        default=None,
    )


def claimed_score(reading: Reading, score: Evaluation) -> Figure | None:
    """The claim's number in the score's own units: "an accuracy of 91" means 0.91."""
    figure = reading.figure
    if figure is None or reading.groups:
        return None
    is_share = score.task == "classification" and score.metric.name != "log_loss"
    if figure.scale == "plain" and (is_share or score.metric.name == "r2"):
        value, unit = (
            number / (100 if figure.value > 1 else 1) for number in (figure.value, figure.unit)
        )
        return figure.model_copy(update={"value": value, "unit": unit if unit < 1 else 0.01})
    return figure.in_units_of(score.value or 0.0)


def gives_number(reading: Reading, score: Evaluation) -> bool:
    figure = claimed_score(reading, score)
    return figure is not None and score.value is not None and figure.fits(score.value)


def _in_claimed_terms(score: Evaluation, reading: Reading) -> list[Evaluation]:
    if reading.metric is None or score.metric.name.startswith(f"{reading.metric}_"):
        return [score]
    if reading.groups:
        return [score]
    variants = [METRICS.get(reading.metric + ending) for ending in ("", "_macro", "_weighted")]
    found = [score.measured_by(metric) for metric in variants if metric]
    if reading.metric in _PER_CLASS or reading.metric == "f1":
        found += [_for_other_class(score, METRICS[reading.metric])]
    found = [one for one in found if one is not None]
    if reading.metric == "accuracy" and score.metric.name == "r2":
        # Students often call a regression's score its accuracy.
        found.append(score)
    return [one for one in found if one is not None]


def _for_other_class(score: Evaluation, metric: Metric) -> Evaluation | None:
    trial = score.trial
    if trial.task != "classification" or len(trial.classes) != 2:
        return None
    other = next(label for label in trial.classes if label != trial.positive_class)
    value = replace(trial, positive=other).measure(metric)
    if value is None:
        return None
    flipped = replace(trial, positive=other, refits={})
    name = f"{score.id.partition(':')[0]}:{metric.name}-of-{other}"
    return replace(
        score,
        id=name,
        quantity=f"{metric.label} for {other}",
        trial=flipped,
        metric=metric,
        value=value,
        reported=False,
        fold_values=[],
        step=score.step - 1,
    )


def _is_about(score: Evaluation, reading: Reading) -> bool:
    """False only when the claim's outcome is known to be another column than the score's."""
    if reading.outcome is None or reading.outcome == score.target:
        return True
    context = score.trial.pool.context
    if reading.outcome not in context.columns:
        return True
    sample = pd.DataFrame(
        {"claimed": context[reading.outcome].to_numpy(), "y": score.trial.pool.outcome}
    )
    # A recoded, logged or thresholded outcome is still fixed by the claimed column.
    return bool(sample.head(2000).groupby("claimed", observed=True)["y"].nunique().max() == 1)


def _is_named_model(score: Evaluation, reading: Reading) -> bool:
    described = f"{score.model} {score.trial.estimator}".lower()
    return reading.model in MODELS and str(reading.model) in described


def own_score(reading: Reading, frame: pd.DataFrame, options: AuditOptions) -> Evaluation:
    """Raises ValueError, with the reason, if the table cannot give it."""
    table = reading.rows_of(frame).reset_index(drop=True)
    metric = None if reading.groups else METRICS.get(reading.metric or "")
    assert reading.outcome is not None
    if reading.prediction is None and reading.groups and _has_scores(reading, table):
        raise ValueError("it does not say which column and cut-off make the prediction")
    if reading.prediction is None:
        family = _FAMILIES.get(reading.model or "")
        if reading.event and reading.outcome and _needs_recoding(reading, table):
            table = table.assign(**{reading.outcome: reading.outcome_in(table)})
        features = reading.features or None
        return evaluate_table(
            table, reading.outcome, options, features, metric, family, reading.forecast
        )
    outcome, predictions = table[reading.outcome], _predictions(reading.prediction, table)
    if isinstance(reading.prediction, Condition):
        if reading.event is None:
            raise ValueError(f"it does not say which value of {reading.outcome} is predicted")
        outcome = reading.outcome_in(table)
    return score_predictions(table, outcome, predictions, metric)


_FAMILIES = {
    "logistic": "linear",
    "linearreg": "linear",
    "ridge": "linear",
    "lasso": "linear",
    "forest": "forest",
    "boost": "boosting",
    "xgb": "boosting",
    "lgbm": "boosting",
    "tree": "tree",
    "neighbors": "neighbours",
}


def _has_scores(reading: Reading, table: pd.DataFrame) -> bool:
    """Errors by group are then those of the table's own scores, not of a model that we fit."""
    names = reading.features or [str(name) for name in table.columns if name != reading.outcome]
    return any(SCORE_NAMES.intersection(name_parts(name)) for name in names)


def _needs_recoding(reading: Reading, table: pd.DataFrame) -> bool:
    """Whether the event is a cut-off, one class of many, or not the class that metrics favour."""
    levels = sorted(table[reading.outcome].dropna().unique().tolist(), key=str)
    return reading.event is not None and (len(levels) > 2 or reading.event.values != levels[-1:])


def _predictions(prediction: str | Condition, table: pd.DataFrame) -> pd.Series:
    if isinstance(prediction, str):
        return table[prediction]
    known = table[prediction.column].notna()
    return prediction.rows(table).astype(float).where(known).rename(str(prediction))


def score_gap(reading: Reading, score: Evaluation, options: AuditOptions) -> Inference:
    """How the claim's metric differs between its groups, on the rows that were scored."""
    trial, name = score.trial, reading.metric or "accuracy"
    rows = trial.pool.context.take(trial.tested).reset_index(drop=True)
    guesses = [fold.predictions for fold in trial.folds if fold.predictions is not None]
    if len(guesses) < len(trial.folds) or reading.groups[0].column not in rows.columns:
        raise CannotInfer(f"the predictions could not be matched with {reading.groups[0].column}")
    actual = pd.Series(trial.pool.outcome[trial.tested])
    guess = pd.Series(np.concatenate(guesses))
    if name in _PER_CLASS and trial.task == "classification":
        values = _PER_CLASS[name](actual == trial.positive_class, guess == trial.positive_class)
    elif name in _PER_ROW and METRICS[name].task == trial.task:
        values = _PER_ROW[name](actual, guess)
    else:
        raise CannotInfer(
            "groups can be compared by an error rate or a mean error, not by this metric"
        )
    first, second = reading.sides_in(rows)
    labels = [group.label() for group in reading.groups] + ["the rest"]
    outcome = values.astype(float).rename(METRICS[name].label)
    on = TableInferences(rows, options)
    gap = on.difference(outcome, reading.groups[0].column, first, second, (labels[0], labels[1]))
    return replace(gap, quantity=f"difference in {METRICS[name].label}")
