"""A problem's rows as numbers, and the ways to divide them that respect units and time."""

from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from nbaudit.refits.comparison.problem import Problem

MOST_CATEGORIES = 250
FLOAT32_LIMIT = float(np.finfo(np.float32).max)


@dataclass(frozen=True)
class Rows:
    # A category is its rank by frequency; a gap is NaN.
    features: np.ndarray
    outcome: np.ndarray
    names: list[str]
    categorical: list[int]
    # 0 in a regression.
    classes: int
    # Rows of one unit or one moment share a key, and are never parted.
    keys: np.ndarray
    in_time_order: bool

    def __len__(self) -> int:
        return len(self.outcome)

    def take(self, which: np.ndarray) -> "Rows":
        return replace(
            self, features=self.features[which], outcome=self.outcome[which], keys=self.keys[which]
        )

    def sample(self, most: int) -> "Rows":
        if len(self) <= most:
            return self
        return self.take(np.sort(np.random.default_rng(0).permutation(len(self))[:most]))

    def blocks(self, count: int) -> np.ndarray:
        """Each row's block, from 0: stretches of time, or else random sets of whole units."""
        keys, ranks = np.unique(self.keys, return_inverse=True)
        if self.in_time_order:
            return np.asarray(ranks * min(count, len(keys)) // len(keys))
        order = np.random.default_rng(0).permutation(len(keys))
        if self.classes:
            # Dealing the units class by class spreads a rare class over the blocks.
            class_of_unit = np.zeros(len(keys))
            class_of_unit[ranks] = self.outcome
            order = order[np.argsort(class_of_unit[order], kind="stable")]
        return np.asarray(np.argsort(order)[ranks] % count)

    def splits(self, count: int, parts: int = 5) -> list[tuple["Rows", "Rows"]]:
        """Up to `count` pairs of rows to fit and rows to validate on; in time, only forward."""
        blocks = self.blocks(2 * parts if self.in_time_order and count > 1 else parts)
        held = [block for block in np.unique(blocks)[::-1] if self._before(blocks, block).any()]
        return [
            (self.take(self._before(blocks, block)), self.take(blocks == block))
            for block in held[:count]
        ]

    def _before(self, blocks: np.ndarray, block: int) -> np.ndarray:
        return np.asarray(blocks < block if self.in_time_order else blocks != block)


def encode(problem: Problem) -> tuple[Rows, list[str]]:
    """The rows, and the columns left out as constant or free text. The outcome plays no part."""
    names: list[str] = []
    columns, categorical, left_out = [], [], []
    for name, feature in problem.features.items():
        values = _encoded(feature)
        if values is None:
            left_out.append(name)
            continue
        if feature.dtype.kind != "f":
            categorical.append(len(names))
        names.append(name)
        columns.append(values)
    outcome = np.asarray(problem.outcome)
    classes = 0
    if problem.task == "classification":
        labels, outcome = np.unique(outcome, return_inverse=True)
        classes = len(labels)
    keys = problem.groups if problem.times is None else problem.times
    rows = Rows(
        features=np.column_stack(columns) if columns else np.empty((len(outcome), 0)),
        outcome=outcome,
        names=names,
        categorical=categorical,
        classes=classes,
        keys=np.arange(len(outcome)) if keys is None else np.asarray(keys),
        in_time_order=problem.times is not None,
    )
    return rows, left_out


def _encoded(feature: pd.Series) -> np.ndarray | None:
    if feature.nunique(dropna=False) < 2:
        return None
    if feature.dtype.kind == "f":
        return np.asarray(feature.where(feature.abs() < FLOAT32_LIMIT))
    counts = feature.value_counts(sort=False).sort_values(ascending=False, kind="stable")
    if len(counts) > 1 and len(counts) > counts.sum() / 2:
        return None
    ranks = counts.index.get_indexer(feature)
    return np.where(ranks < 0, np.nan, np.minimum(ranks, MOST_CATEGORIES))
