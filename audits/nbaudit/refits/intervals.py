"""Intervals for a score, and for the paired difference of two scores on the same rows."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd
from scipy import stats
from statsmodels.stats.proportion import proportion_confint

from nbaudit.analysis.metrics import Metric
from nbaudit.report import Estimate

# The jackknife leaves out one block of rows at a time; a ranking metric costs a call per block.
BLOCKS = 20
_NO_SHARES = ("log_loss", "mcc", "kappa")


@dataclass(frozen=True, eq=False)
class Scored:
    """Predictions for some rows of a pool."""

    metric: Metric
    rows: np.ndarray
    outcome: np.ndarray
    output: np.ndarray
    positive: Any = None
    # How the refit was cut down to its budget, if it was.
    caveat: str = ""
    # For each row of the pool, how many it stands for.
    weights: np.ndarray | None = None

    @cached_property
    def value(self) -> float:
        weights = None if self.weights is None else self.weights[self.rows]
        return self.metric.score(self.outcome, self.output, self.positive, weights)

    def only(self, kept: np.ndarray) -> "Scored":
        return replace(
            self, rows=self.rows[kept], outcome=self.outcome[kept], output=self.output[kept]
        )


def score_interval(scored: Scored, method: str, clusters: np.ndarray | None = None) -> Estimate:
    """`clusters` labels the pool's rows that are not independent of each other."""
    value, rows = scored.value, len(scored.rows)
    if scored.metric.name == "accuracy" and clusters is None and scored.weights is None:
        low, high = proportion_confint(value * rows, rows, method="wilson")
    else:
        blocks = _blocks(scored, None if clusters is None else clusters[scored.rows])
        margin = _margin(_left_out(scored, blocks))
        low, high = value - margin, value + margin
        if scored.metric.task == "classification" and scored.metric.name not in _NO_SHARES:
            low, high = max(low, 0), min(high, 1)
    return _estimate(value, low, high, method + scored.caveat)


def paired_gain(
    first: Scored, second: Scored, ids: np.ndarray, clusters: np.ndarray | None = None
) -> Estimate | None:
    """How much better `first` scores than `second` on the original rows that both predict."""
    _, ours, theirs = np.intersect1d(ids[first.rows], ids[second.rows], return_indices=True)
    if len(ours) < 5:
        return None
    first, second = first.only(ours), second.only(theirs)
    blocks = _blocks(first, None if clusters is None else clusters[first.rows])
    gain = first.metric.gain(first.value, second.value)
    margin = _margin(_left_out(first, blocks) - _left_out(second, blocks))
    if not np.isfinite([gain, margin]).all():
        return None
    return _estimate(gain, gain - margin, gain + margin, "paired jackknife")


def exceeds_noise(gain: Estimate | None) -> bool:
    return gain is not None and gain.low is not None and gain.low > 1e-9


def _estimate(value: float, low: float, high: float, method: str) -> Estimate:
    if not np.isfinite([low, high]).all():
        return Estimate(value=value, method=method)
    return Estimate(value=value, low=float(low), high=float(high), method=method)


def _losses(scored: Scored) -> np.ndarray | None:
    """Each row's share of a metric that is a function of a plain mean."""
    name = scored.metric.name
    if scored.weights is not None:
        return None
    if name == "accuracy":
        return np.asarray(scored.outcome == scored.output, dtype=float)
    if name in ("mae", "mse", "rmse", "r2"):
        errors = scored.outcome.astype(float) - scored.output
        return np.asarray(np.abs(errors) if name == "mae" else errors**2)
    return None


def _blocks(scored: Scored, clusters: np.ndarray | None) -> np.ndarray:
    blocks = np.arange(len(scored.rows))
    if clusters is not None:
        blocks = pd.factorize(clusters, use_na_sentinel=False)[0]
    if _losses(scored) is not None:
        return blocks
    return np.asarray(np.random.default_rng(0).permutation(blocks.max() + 1)[blocks] % BLOCKS)


def _left_out(scored: Scored, blocks: np.ndarray) -> np.ndarray:
    """The metric without each block in turn."""
    losses = _losses(scored)
    if losses is None:
        return np.array([scored.only(blocks != block).value for block in np.unique(blocks)])

    def mean_without(values: np.ndarray) -> np.ndarray:
        return np.asarray(
            (values.sum() - np.bincount(blocks, values)) / (len(values) - np.bincount(blocks))
        )

    means = mean_without(losses)
    if scored.metric.name == "r2":
        centred = scored.outcome.astype(float) - scored.outcome.astype(float).mean()
        return np.asarray(1 - means / (mean_without(centred**2) - mean_without(centred) ** 2))
    return np.sqrt(means) if scored.metric.name == "rmse" else means


def _margin(left_out: np.ndarray) -> float:
    left_out = left_out[np.isfinite(left_out)]
    count = len(left_out)
    if count < 2:
        return float("nan")
    return float(stats.t.ppf(0.975, count - 1) * np.sqrt(count - 1) * left_out.std())
