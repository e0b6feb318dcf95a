"""Finding the notebook's own score behind a predictive claim."""

import re
from dataclasses import replace

import numpy as np
import pandas as pd

from nbaudit.analysis.case import Case
from nbaudit.analysis.metrics import METRICS, Metric
from nbaudit.analysis.models.evaluation import Evaluation
from nbaudit.claims.english.figure import Figure
from nbaudit.claims.linking.copies import moves_with
from nbaudit.claims.meaning import Reading
from nbaudit.claims.parsing.choices import Unreadable

_ROWS_COMPARED = 2000
# "The forest scores 0.9" is not borne out by another model's 0.9. Other names are looser.
_DISTINCT_MODELS = ("forest", "logistic", "neighbors", "xgb", "lgbm")


def traced_score(case: Case, reading: Reading, cell: int | None) -> Evaluation | None:
    """The score that gives the claim's number; failing that, the last on held-out rows.

    `cell` is where the claim stands, if in the notebook. Raises Unreadable if it is ambiguous.
    """
    scores = [one for one in case.of_type(Evaluation) if one.value is not None]
    options = [option for one in scores for option in _in_claimed_terms(one, reading)]
    if reading.metric == "accuracy":
        # Students often call a regression's score its accuracy.
        is_all_regression = all(one.task == "regression" for one in scores)
        options += [
            one
            for one in scores
            if one.metric.name == "r2" and (is_all_regression or gives_number(reading, one))
        ]
    options = [one for one in options if gives_number(reading, one) or _is_about(one, reading)]
    if reading.model in _DISTINCT_MODELS:
        options = [one for one in options if _is_named_model(one, reading)] or options
    best = max(options, key=lambda one: _fitness(one, reading, cell), default=None)
    targets = sorted({one.target for one in options if one.reported and one.trial.fitted})
    is_open = cell is None and reading.outcome is None and len(targets) > 1
    if best and is_open and not gives_number(reading, best):
        raise Unreadable("the notebook predicts several things, and it does not say which", targets)
    return best


def _fitness(score: Evaluation, reading: Reading, cell: int | None) -> tuple[int, ...]:
    return (
        gives_number(reading, score),
        _is_about(score, reading),
        _is_named_model(score, reading),
        cell is None or score.site is None or score.site.cell < cell,
        not score.model.startswith("Dummy"),
        score.reported and score.trial.predictive,
        score.held_out and score.trial.fitted,
        score.step,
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
    if (
        figure.scale in ("percent", "points")
        and score.metric.name in ("mae", "rmse")
        and abs(score.value or 0) > 10 * figure.value
    ):
        # The outcome is itself measured in percent.
        return Figure(value=figure.value * 100, unit=figure.unit * 100, rough=figure.rough)
    return figure.in_units_of(score.value or 0.0)


def gives_number(reading: Reading, score: Evaluation) -> bool:
    figure = claimed_score(reading, score)
    return figure is not None and score.value is not None and figure.fits(score.value)


def _in_claimed_terms(score: Evaluation, reading: Reading) -> list[Evaluation]:
    """The same predictions under each metric that the claim could mean."""
    name = reading.metric
    if name is None or reading.groups:
        return [score]
    variants = [METRICS.get(name + ending) for ending in ("", "_macro", "_weighted")]
    found = [score.measured_by(metric) for metric in variants if metric]
    if METRICS[name].binary and not METRICS[name].needs_scores and _has_two_classes(score):
        other = _for_other_class(score, METRICS[name])
        meant = _claimed_class(score, reading)
        if meant is None:
            found.append(other)
        elif meant != score.trial.positive_class:
            found[0] = other
    return [one for one in found if one is not None]


def _has_two_classes(score: Evaluation) -> bool:
    return score.task == "classification" and len(score.trial.classes) == 2


def _claimed_class(score: Evaluation, reading: Reading) -> object:
    """The model's label for the rows that the claim names, as in "recall for churners"."""
    pool = score.trial.pool
    if reading.event is None or reading.event.column not in pool.context.columns:
        return None
    labels = np.unique(pool.outcome[reading.event.rows(pool.context).to_numpy(dtype=bool)])
    return labels[0] if len(labels) == 1 else None


def _for_other_class(score: Evaluation, metric: Metric) -> Evaluation | None:
    trial = score.trial
    other = next(label for label in trial.classes if label != trial.positive_class)
    flipped = replace(trial, positive=other, refits={})
    value = flipped.measure(metric)
    if value is None:
        return None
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
    )


def _is_about(score: Evaluation, reading: Reading) -> bool:
    """False only when the claim's outcome is known to be another column than the score's."""
    pool = score.trial.pool
    if reading.outcome in (None, score.target) or reading.outcome not in pool.context.columns:
        return True
    claimed = pool.context[reading.outcome].head(_ROWS_COMPARED)
    scored = pool.outcome[:_ROWS_COMPARED]
    (codes, kinds), labels = pd.factorize(claimed), pd.factorize(scored)[0]
    if len(kinds) > len(claimed) / 4:
        return (
            moves_with(claimed, pd.Series(scored if scored.dtype.kind in "biuf" else labels)) != 0
        )
    # A recoded outcome is still fixed by the claimed column.
    pairs = (labels * len(kinds) + codes)[codes >= 0]
    return 0 < len(kinds) == len(pd.unique(pairs))


def _is_named_model(score: Evaluation, reading: Reading) -> bool:
    classes = re.findall(r"\.([A-Z]\w+)", str(score.trial.estimator))
    return bool(reading.model) and str(reading.model) in " ".join([score.model, *classes]).lower()
