"""Splits the table that staff upload into what a notebook may see, and what it never may."""

import hashlib
from contextlib import suppress

import numpy as np
import pandas as pd

from nbaudit.analysis.metrics import METRICS, Metric
from nbaudit.errors import InputError
from nbaudit.intake.tables import read_table
from nbaudit.sealed.messages import Labels, SealedRows, SealRequest

MIN_ROWS = 10
MAX_CLASSES = 50


def split(request: SealRequest) -> SealedRows:
    table = read_table(request.path, request.name)
    _check(table, request)
    # A file sorted by its outcome would give the labels away by position.
    seed = int.from_bytes(hashlib.sha256(request.path.read_bytes()).digest())
    table = table.iloc[np.random.default_rng(seed).permutation(len(table))]
    features = table.drop(columns=[request.target, *request.withheld])
    if features.isna().all(axis=1).any():
        raise InputError(f"{request.name} has rows with no feature at all. Remove them.")
    labels = _labels(table[request.target], request.positive)
    return SealedRows(
        features_csv=features.to_csv(index=False),
        columns=[*features.columns],
        labels=labels,
        metrics=[name for name, metric in METRICS.items() if _suits(metric, labels)],
    )


def _check(table: pd.DataFrame, request: SealRequest) -> None:
    for column in [request.target, *request.withheld]:
        if column not in table.columns:
            known = ", ".join(table.columns[:30])
            raise InputError(f"{request.name} has no column {column!r}. It has: {known}.")
    if len(table) < MIN_ROWS:
        raise InputError(f"A sealed set needs {MIN_ROWS} rows, and this has {len(table)}.")
    outcome = table[request.target]
    if missing := outcome.isna().sum():
        raise InputError(f"{request.target} is empty in {missing} rows. Fill or remove them.")
    if outcome.nunique() < 2:
        raise InputError(f"{request.target} has only one value, so there is nothing to predict.")
    if not pd.api.types.is_numeric_dtype(outcome) and outcome.nunique() > MAX_CLASSES:
        raise InputError(f"{request.target} is neither numbers nor up to {MAX_CLASSES} classes.")


def _labels(outcome: pd.Series, named: str | None) -> Labels:
    numeric = pd.api.types.is_numeric_dtype(outcome)
    values = outcome.astype(float if numeric else str).tolist()
    classes = sorted(set(values))
    if named is None:
        return Labels(values=values, positive=classes[-1] if len(classes) == 2 else None)
    with suppress(ValueError):
        positive = float(named) if numeric else named
        if len(classes) == 2 and positive in classes:
            return Labels(values=values, positive=positive)
    raise InputError(f"The positive class {named!r} is not one of two values of {outcome.name}.")


def _suits(metric: Metric, labels: Labels) -> bool:
    classes = set(labels.values)
    numbers = [value for value in classes if isinstance(value, float)]
    if metric.task == "regression":
        return bool(numbers)
    if len(classes) > MAX_CLASSES or not all(number.is_integer() for number in numbers):
        return False
    return len(classes) == 2 or not metric.binary
