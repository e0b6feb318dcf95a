"""Scores predictions against the sealed labels. No student code runs in this process."""

from typing import Any

import numpy as np

from nbaudit.analysis.metrics import METRICS, Metric
from nbaudit.refits.intervals import Scored, score_interval
from nbaudit.sealed.messages import Score, ScoreRequest


def score(request: ScoreRequest) -> Score | None:
    """None if the predictions cannot be scored. Why is not said, since it could leak the rows."""
    metric, positive = METRICS[request.metric], request.labels.positive
    outcome = np.array(request.labels.values)
    try:
        predictions = _comparable(request.predictions, outcome, positive, metric)
    except (ValueError, TypeError, OverflowError):
        return None
    scored = Scored(metric, np.arange(len(outcome)), outcome, predictions, positive)
    if not np.isfinite(scored.value):
        return None
    estimate = score_interval(scored, f"{metric.label} on {len(outcome):,} sealed rows")
    return Score(estimate=estimate, passed=metric.gain(estimate.value, request.pass_mark) >= 0)


def _comparable(values: Any, outcome: Any, positive: Any, metric: Metric) -> Any:
    """One prediction per row, of the kind that the metric takes. Raises otherwise."""
    classes = np.unique(outcome)
    wants_labels = metric.task == "classification" and not metric.needs_scores
    wants_text = wants_labels and outcome.dtype.kind == "U"
    # As objects, since an array of text is as wide in every row as in its widest.
    predictions = np.array(values, dtype=object if wants_text else float)
    if metric.needs_scores and predictions.shape == (len(outcome), 2):
        predictions = predictions[:, classes.tolist().index(positive)]
    if predictions.shape != outcome.shape:
        raise ValueError("not one prediction per row")
    if wants_text:
        # Every class that the sealed rows lack counts alike: as wrong.
        known = set(classes.tolist())
        predictions = np.array([value if value in known else "" for value in predictions])
    elif not np.isfinite(predictions).all():
        raise ValueError("not finite")
    if wants_labels and not np.isin(predictions, classes).any():
        raise ValueError("not the outcome's classes")
    return predictions
