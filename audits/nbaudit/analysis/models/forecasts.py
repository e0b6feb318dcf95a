"""Whether a trial is a forecast, and which of its features are built from the outcome's history."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache, lru_cache, partial
from typing import Any

import numpy as np
import pandas as pd
from scipy import sparse

from nbaudit.analysis.case import Case
from nbaudit.analysis.columns import is_numeric, is_whole, time_column, words
from nbaudit.analysis.models.evaluation import Trial
from nbaudit.analysis.models.pool import correlations
from nbaudit.analysis.writing import own_writing

STRETCH = 400
WINDOWS = (*range(1, 15), 15, 20, 21, 24, 28, 30, 48, 50, 52, 60, 90)
_FORECASTING = re.compile(
    r"forecast|tomorrow|backtest|upcoming|\bfuture (?!work|research|stud|improve|analys|direction"
    r"|iteration)"
    r"|\bnext[- ](day|week|month|quarter|year|season|hour|game)|(day|week|month|step)s?[- ]ahead",
    re.IGNORECASE,
)
_HORIZON = re.compile(
    r"(week|month|year|days|hours|steps)s?[- ](ahead|out|before|in advance)|horizon|next (week"
    r"|month|quarter|year)",
    re.I,
)
_LAGGED = re.compile(r"\b(lag|lagged|yesterday|rolling)\b")


@dataclass
class History:
    # Each row's moment: a column's dates or numbers, or else its place in its table.
    times: np.ndarray
    time_name: str | None
    # Features that are the outcome so many rows earlier.
    lags: dict[Any, int] = field(default_factory=dict)
    # Features that are a window over the outcome: its length, and whether it holds the current row.
    windows: dict[Any, tuple[int, bool]] = field(default_factory=dict)
    worded_as_forecast: bool = False
    # The text sets a horizon at which the previous row would not be known yet.
    looks_further: bool = False

    @property
    def is_forecast(self) -> bool:
        return bool(self.lags or self.windows or (self.time_name and self.worded_as_forecast))


@lru_cache(maxsize=32)
def history(case: Case, trial: Trial) -> History:
    pool = trial.pool
    column = time_column(pool.context, case.options)
    found = History(
        pool.ids if column is None else column.to_numpy(),
        None if column is None else str(column.name),
    )
    found.looks_further = _says(case, _HORIZON)
    found.worded_as_forecast = bool(case.options.time_column) or _says(case, _FORECASTING)
    if (
        not trial.fitted
        or sparse.issparse(pool.features)
        or (trial.task == "classification" and len(trial.classes) != 2)
    ):
        return found
    names = " ".join(
        word for label in pool.features.columns[:60] for word in words(pool.feature_name(label))
    )
    found.worded_as_forecast |= bool(_LAGGED.search(names))
    labels = [label for label in pool.features.columns[:60] if is_numeric(pool.raw(label))]
    outcome = pool.outcome == trial.classes[-1] if trial.task == "classification" else pool.outcome
    for rows in _series(trial, column) if labels else ():
        features = np.column_stack(
            [pool.raw(label).to_numpy(dtype=float, na_value=np.nan)[rows] for label in labels]
        )
        _find_history(found, labels, features, outcome[rows].astype(float))
        if found.lags or found.windows:
            break
    return found


@lru_cache(maxsize=2)
def _says(case: Case, wording: re.Pattern[str]) -> bool:
    return bool(wording.search(own_writing(case)))


def last_values(case: Case, trial: Trial) -> np.ndarray | None:
    """For each row of a forecast, the latest outcome that its features show to have been known."""
    past, pool = history(case, trial), trial.pool
    if not (past.lags or past.windows):
        return None
    rows = pool.distinct[np.argsort(past.times[pool.distinct], kind="stable")]
    one_series = pd.Index(past.times[rows]).is_unique
    if past.lags and (past.looks_further or not one_series or 1 in past.lags.values()):
        lag = pool.raw(min(past.lags, key=past.lags.__getitem__))
        # Unless it was rescaled and its raw form is lost.
        if lag.head(STRETCH).isin(pool.outcome).mean() > 0.5:
            return np.asarray(lag.to_numpy(dtype=float, na_value=np.nan))
    if past.looks_further or not one_series:
        return None
    return np.asarray(
        _shifted(pool.outcome[rows].astype(float), 1)[pool.positions_in(pool.ids[rows])]
    )


def trains_on_later_rows(trial: Trial, times: np.ndarray) -> float:
    """The mean share of a fold's training rows that come after one of its scored rows."""
    shares = []
    for fold in trial.folds:
        trained, scored = (times[side][pd.notna(times[side])] for side in (fold.train, fold.test))
        if len(trained) and len(scored):
            shares.append(
                1 - np.searchsorted(np.sort(trained), scored, side="right").mean() / len(trained)
            )
    return float(np.mean(shares)) if shares else 0.0


def _series(trial: Trial, times: pd.Series | None) -> Iterator[np.ndarray]:
    """Stretches of rows that may be one series: in table order, in time order, then by each key."""
    pool = trial.pool
    rows = pool.distinct
    yield rows[:STRETCH]
    if times is None:
        return
    rows = rows[np.argsort(times.to_numpy()[rows], kind="stable")]
    yield rows[:STRETCH]
    if times.is_unique:
        return
    keys = [
        c
        for _, c in list(pool.context.items())[:40]
        if c.name != times.name and (is_whole(c) or not is_numeric(c))
    ]
    for key in keys:
        codes = pd.factorize(key)[0][rows]
        member = rows[codes == np.bincount(codes + 1).argmax() - 1]
        if 30 <= len(member) < len(rows) and times.take(member).is_unique:
            yield member[:STRETCH]


def _find_history(
    found: History, labels: list[Any], features: np.ndarray, outcome: np.ndarray
) -> None:
    if len(outcome) < 30 or (np.diff(outcome) != 0).mean() < 0.1:
        return
    changes = np.diff(features, axis=0)
    # When a window moves on, it gains one outcome and loses another.
    spans = [
        (window, newest)
        for window in WINDOWS
        if window < len(outcome) / 2
        for newest in dict.fromkeys((1, 0, -((window - 1) // 2), -(window // 2)))
    ]
    spans += [
        (1, lag) for lag in (-1, -2, *range(2, 15), 21, 24, 28, 30, 52) if lag < len(outcome) / 2
    ]
    shifted = cache(partial(_shifted, outcome))
    moves = np.column_stack(
        [shifted(newest) - shifted(newest + window) for window, newest in spans]
    )[1:]
    fit = correlations(changes, moves)
    for position in np.flatnonzero(fit.max(axis=1) > 0.5):
        best = fit[position].argmax()
        window, newest = spans[best]
        if not _in_proportion(changes[:, position], moves[:, best]):
            continue
        if window > 1 or newest < 0:
            found.windows[labels[position]] = (window, newest <= 0)
        elif newest:
            found.lags[labels[position]] = newest
    _find_recursions(found, labels, features, outcome)


def _find_recursions(
    found: History, labels: list[Any], features: np.ndarray, outcome: np.ndarray
) -> None:
    """Differences, growth rates, running totals and running means that hold the current outcome."""
    step, many_valued = np.diff(outcome), len(np.unique(outcome)) >= 10
    for label, feature in zip(labels, features.T, strict=True):
        known = label in found.lags or label in found.windows
        if known or len(np.unique(feature)) < 10 or np.array_equal(feature, outcome):
            continue
        change, surprise = np.diff(feature), outcome[1:] - feature[:-1]
        # An expanding mean moves by 1/n of the surprise, and n rises by one a row.
        expands = np.isclose(np.diff(surprise / change), 1).mean() > 0.6 and np.ptp(change) > 0
        pairs = [(change, surprise)] + ([(change, outcome[1:])] if many_valued else [])
        pairs += [(feature[1:], step), (feature[1:] * outcome[:-1], step)] if many_valued else []
        if expands or any(_in_proportion(*pair) for pair in pairs):
            found.windows[label] = (2, True)


def _in_proportion(values: np.ndarray, others: np.ndarray) -> bool:
    """Whether one is a fixed multiple of the other on most rows; series' ends spoil the rest."""
    usable = np.isfinite(values) & np.isfinite(others) & (others != 0)
    # Two columns that hardly vary are always in proportion.
    if usable.sum() < 15 or others[usable].std() < 0.2 * np.abs(others[usable]).mean():
        return False
    ratios = values[usable] / others[usable]
    typical = np.median(ratios)
    close = np.abs(ratios - typical) < 1e-3 * abs(typical)
    # Two-valued columns agree half of the time by chance.
    return bool(close.mean() > (0.6 if len(np.unique(others[usable])) > 4 else 0.85))


def _shifted(values: np.ndarray, by: int) -> np.ndarray:
    gap = np.full(abs(by), np.nan)
    padded = np.concatenate([gap, values, gap])
    return padded[abs(by) - by :][: len(values)]
