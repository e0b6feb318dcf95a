"""The earlier tables behind a model's features, and which features merely rescale them."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from nbaudit.analysis.matching import spread_out
from nbaudit.analysis.models.evaluation import Trial
from nbaudit.analysis.models.pool import correlations
from nbaudit.evidence.snapshot import Snapshot

MAX_COLUMNS = 60


@dataclass
class Ancestor:
    """An earlier table that holds the scored rows, with its numeric columns."""

    snapshot: Snapshot
    # For each row of the pool, its row here, or -1.
    positions: np.ndarray
    table: pd.DataFrame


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
    return frame.loc[:, [dtype.kind in "iuf" for dtype in frame.dtypes]]


def find_rescalings(
    trial: Trial, features: pd.DataFrame, ancestor: Ancestor
) -> Iterator[Rescaling]:
    rows = trial.tested[ancestor.positions[trial.tested] >= 0]
    if len(rows) < 5 or not ancestor.table.shape[1] or not features.shape[1]:
        return
    rows = rows[spread_out(len(rows), 200)]
    ours = features.iloc[rows, :MAX_COLUMNS].to_numpy(dtype=float)
    theirs = ancestor.table.iloc[ancestor.positions[rows], : 5 * MAX_COLUMNS].to_numpy(dtype=float)
    fit = correlations(ours, theirs)
    for position in np.flatnonzero(fit.max(axis=1) > 1 - 1e-7):
        other = fit[position].argmax()
        known = ~np.isnan(theirs[:, other] + ours[:, position])
        x, y = theirs[known, other], ours[known, position]
        # Columns that are nearly all zero correlate perfectly by chance.
        if (x != np.median(x)).sum() < min(6, len(x) // 2):
            continue
        slope = (y[x.argmax()] - y[x.argmin()]) / np.ptp(x)
        column = ancestor.table.iloc[:, other].to_numpy(dtype=float)
        yield Rescaling(
            features.columns[position], ancestor, column, slope, y.mean() - slope * x.mean()
        )
