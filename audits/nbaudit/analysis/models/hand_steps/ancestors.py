"""The earlier tables behind a model's features, and which features merely rescale them."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd

from nbaudit.analysis.arrays import as_floats, bare, spread_out
from nbaudit.analysis.models.evaluation import Trial
from nbaudit.analysis.models.pool import correlations
from nbaudit.evidence.snapshot import Snapshot

MAX_COLUMNS = 60


@dataclass
class Ancestor:
    """An earlier table that holds the scored rows."""

    snapshot: Snapshot
    # For each row of the pool, its row here, or -1.
    positions: np.ndarray

    @cached_property
    def table(self) -> pd.DataFrame:
        return numeric_columns(self.snapshot.frame)


@dataclass
class Rescaling:
    """A feature that equals `slope` times an ancestor's column, plus `shift`."""

    feature: Any
    ancestor: Ancestor
    column: np.ndarray
    slope: float
    shift: float

    @property
    def raw(self) -> np.ndarray:
        """The ancestor's column for each row of the pool; 0 for rows that it lacks."""
        positions = self.ancestor.positions
        return np.where(positions >= 0, self.column[positions], 0)

    @property
    def unchanged(self) -> bool:
        return bool(np.isclose(self.slope, 1) and abs(self.shift) < 1e-6)


def numeric_columns(frame: pd.DataFrame) -> pd.DataFrame:
    numeric = [dtype.kind in "iuf" for dtype in frame.dtypes]
    return frame if all(numeric) else frame.loc[:, numeric]


def find_rescalings(
    trial: Trial, features: dict[Any, np.ndarray], ancestor: Ancestor
) -> Iterator[Rescaling]:
    rows = trial.tested[ancestor.positions[trial.tested] >= 0]
    columns = [one for one in ancestor.snapshot.columns.values() if one.dtype.kind in "iuf"]
    if len(rows) < 5 or not columns or not features:
        return
    rows = rows[spread_out(len(rows), 200)]
    places, labels = ancestor.positions[rows], list(features)
    ours = np.column_stack([values[rows] for values in features.values()])
    theirs = np.column_stack([bare(column)[places].astype(float) for column in columns])
    fit = correlations(ours, theirs)
    for position in np.flatnonzero(fit.max(axis=1) > 1 - 1e-7):
        other = fit[position].argmax()
        known = ~np.isnan(theirs[:, other] + ours[:, position])
        x, y = theirs[known, other], ours[known, position]
        # Columns that are nearly all zero correlate perfectly by chance.
        if (x != np.sort(x)[len(x) // 2]).sum() < min(6, len(x) // 2):
            continue
        slope = (y[x.argmax()] - y[x.argmin()]) / np.ptp(x)
        shift = y.mean() - slope * x.mean()
        yield Rescaling(labels[position], ancestor, as_floats(columns[other]), slope, shift)
