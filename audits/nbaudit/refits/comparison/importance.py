"""Permutation importance of the ensemble, on held-out rows."""

from dataclasses import replace

import numpy as np

from nbaudit.analysis.metrics import Metric
from nbaudit.refits.comparison.scoring import ScoredFold

MOST_FEATURES = 30


def importances(folds: list[ScoredFold], metric: Metric, rows: int) -> dict[str, float]:
    """The score lost when each feature is shuffled, largest first, over about `rows` rows."""
    columns = _worth_shuffling(folds[-1])
    losses = []
    for fold in reversed(folds):
        sampled = replace(fold, test=fold.test.sample(rows))
        losses.append(_losses(sampled, columns, metric))
        rows -= len(sampled.test)
        if rows < len(sampled.test) / 2:
            break
    names = [folds[0].test.names[column] for column in columns]
    pairs = zip(names, np.nanmean(losses, axis=0).tolist(), strict=True)
    return dict(sorted((pair for pair in pairs if np.isfinite(pair[1])), key=lambda pair: -pair[1]))


def _worth_shuffling(fold: ScoredFold) -> np.ndarray:
    """In a wide table, the features that move the predictions of a few rows most."""
    columns = np.arange(len(fold.test.names))
    if len(columns) <= MOST_FEATURES:
        return columns
    few = fold.train.sample(16).features
    moved = [
        np.abs(predictions[1:] - predictions[0]).sum(axis=(1, 2))
        for batch in np.array_split(columns, len(columns) // MOST_FEATURES)
        for predictions in [_shuffled_predictions(fold, few, batch)]
    ]
    return np.argsort(-np.concatenate(moved), kind="stable")[:MOST_FEATURES]


def _losses(fold: ScoredFold, columns: np.ndarray, metric: Metric) -> list[float]:
    predictions = _shuffled_predictions(fold, fold.test.features, columns)
    intact, *shuffled = (fold.score(metric, each, slice(None)) for each in predictions)
    return [metric.gain(intact, score) for score in shuffled]


def _shuffled_predictions(
    fold: ScoredFold, features: np.ndarray, columns: np.ndarray
) -> np.ndarray:
    """For the intact rows, then with each column shuffled. One batch is far quicker than many."""
    copies = np.repeat(features[None], len(columns) + 1, axis=0)
    order = np.random.default_rng(0).permutation(len(features))
    for copy, column in zip(copies[1:], columns, strict=True):
        copy[:, column] = features[order, column]
    return fold.selection.ensemble(np.concatenate(copies)).reshape(len(copies), len(features), -1)
