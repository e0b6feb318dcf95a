"""A prediction problem, and how it travels from the review to the comparison: Arrow and JSON."""

import io
import json
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa

from nbaudit.analysis.metrics import METRICS, Task

# The positions of the training rows, then of the test rows.
Fold = tuple[np.ndarray, np.ndarray]

MOST_ROWS = 50_000
MOST_CELLS = 2_000_000
MOST_FOLDS = 10
TRAIN, TEST = 1, 2


@dataclass(frozen=True)
class Problem:
    analysis: str
    # As they are in the table: text, categories, dates and gaps are all fine.
    features: pd.DataFrame
    outcome: pd.Series | np.ndarray
    task: Task
    # The sound folds: one hold-out, or shuffled, grouped or forward folds.
    folds: list[Fold]
    # A name from nbaudit.analysis.metrics.
    metric: str
    # Each row's unit or time, where the folds respect one, so that the search respects it too.
    groups: pd.Series | np.ndarray | None = None
    times: pd.Series | np.ndarray | None = None
    # The student's own model on the same folds.
    own_scores: list[float] = field(default_factory=list)
    # The class that a two-class metric is about; by default the last in sorted order.
    positive: Any = None
    # Set on loading, when the rows are a sample of so many.
    sampled_from: int | None = None


def dump_problems(problems: list[Problem]) -> bytes:
    stream = io.BytesIO()
    for problem in problems:
        table = _as_table(problem)
        with pa.ipc.new_stream(stream, table.schema) as writer:
            writer.write_table(table)
    return stream.getvalue()


def load_problems(data: bytes) -> list[Problem]:
    """Outcomes of a classification, groups and times come back as ranks from 0."""
    stream = pa.BufferReader(data)
    problems = []
    while stream.tell() < len(data):
        table = pa.ipc.open_stream(stream).read_all()
        table.validate(full=True)
        problems.append(_from_table(table))
    return problems


def _as_table(problem: Problem) -> pa.Table:
    problem = replace(problem, folds=_fewer_folds(problem.folds))
    outcome = pd.Series(np.asarray(problem.outcome))
    columns: dict[str, Any] = {"outcome": _numbered(outcome, problem)}
    for key, values in (("groups", problem.groups), ("times", problem.times)):
        if values is not None:
            columns[key] = _ranks(pd.Series(values))
    for number, (train, test) in enumerate(problem.folds):
        roles = np.zeros(len(outcome), dtype=np.int8)
        roles[train], roles[test] = TRAIN, TEST
        columns[f"fold {number}"] = roles
    known = np.flatnonzero(outcome.notna() & np.isfinite(columns["outcome"]))
    rows = _sample(known, problem.features.shape[1])
    arrays = {key: np.asarray(values)[rows] for key, values in columns.items()}
    for number, (_, feature) in enumerate(problem.features.iloc[rows].items()):
        arrays[f"feature {number}"] = _plain(feature)
    details = {
        "analysis": problem.analysis,
        "task": problem.task,
        "metric": problem.metric,
        "own_scores": [float(score) for score in problem.own_scores],
        "sampled_from": len(known) if len(rows) < len(known) else None,
        "names": [str(name) for name in problem.features.columns],
    }
    return pa.table(arrays, metadata={"problem": json.dumps(details)})


def _from_table(table: pa.Table) -> Problem:
    details = json.loads(table.schema.metadata[b"problem"])
    frame = table.to_pandas(ignore_metadata=True)
    roles = frame.filter(like="fold ").to_numpy().T
    return Problem(
        features=frame.filter(like="feature ").set_axis(details.pop("names"), axis="columns"),
        outcome=frame["outcome"].to_numpy(),
        folds=[(np.flatnonzero(role == TRAIN), np.flatnonzero(role == TEST)) for role in roles],
        groups=frame["groups"].to_numpy() if "groups" in frame else None,
        times=frame["times"].to_numpy() if "times" in frame else None,
        **details,
    )


def _fewer_folds(folds: list[Fold]) -> list[Fold]:
    """Many small folds, as in leave-one-out, merge into a few that are just as sound."""
    if len(folds) <= MOST_FOLDS:
        return folds
    tested = np.concatenate([test for _, test in folds])
    if len(np.unique(tested)) < len(tested):
        return folds[:MOST_FOLDS]
    merged = []
    for numbers in np.array_split(np.arange(len(folds)), MOST_FOLDS):
        trained = np.bincount(np.concatenate([folds[number][0] for number in numbers]))
        test = np.concatenate([folds[number][1] for number in numbers])
        merged.append((np.flatnonzero(trained >= len(numbers)), test))
    return merged


def _sample(rows: np.ndarray, width: int) -> np.ndarray:
    most = min(MOST_ROWS, MOST_CELLS // max(width, 1))
    return np.sort(np.random.default_rng(0).permutation(rows)[:most])


def _numbered(outcome: pd.Series, problem: Problem) -> np.ndarray:
    if problem.task == "regression":
        return np.asarray(outcome.astype(float))
    if METRICS[problem.metric].binary and (outcome == problem.positive).any():
        return np.asarray(outcome == problem.positive, dtype=int)
    return _ranks(outcome)


def _ranks(values: pd.Series) -> np.ndarray:
    return np.asarray(pd.factorize(values, sort=True)[0])


def _plain(feature: pd.Series) -> pa.Array:
    """Floats or text, whatever pandas type the feature had. A date becomes a count of days."""
    feature = feature.infer_objects()
    if pd.api.types.is_datetime64_any_dtype(feature):
        feature = feature - feature.min()
    if pd.api.types.is_timedelta64_dtype(feature):
        feature = feature / pd.Timedelta(days=1)
    if pd.api.types.is_numeric_dtype(feature):
        return pa.array(feature.to_numpy(dtype=float, na_value=np.nan))
    return pa.array(feature.astype("string"), pa.string())
