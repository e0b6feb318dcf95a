"""How a model's errors differ between two groups."""

from dataclasses import replace

import numpy as np
import pandas as pd

from nbaudit.analysis.effects.inference import Inference
from nbaudit.analysis.effects.table_inferences import CannotInfer, TableInferences
from nbaudit.analysis.metrics import METRICS
from nbaudit.analysis.models.evaluation import Evaluation
from nbaudit.claims.meaning import Reading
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
