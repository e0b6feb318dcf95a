"""The columns in which a step's lost rows differ from those that it kept."""

from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd
from scipy import stats

from nbaudit.analysis.arrays import spread_out
from nbaudit.analysis.columns import is_numeric, named_like_identifier
from nbaudit.analysis.data.gaps import is_missing
from nbaudit.analysis.data.row_losses import Loss

# Shared among all the columns that are tried.
FALSE_ALARMS = 0.01
MAX_ROWS = 30_000
MAX_COLUMNS = 100
FEW_GROUPS = 8
MAX_GROUPS = 60
BANDS = 5
# Cramér's V between the groups and being lost.
MIN_STRENGTH = 0.1


@dataclass(frozen=True)
class Difference:
    name: str
    # Each row's group: a label, or a band of values. Missing where the column is.
    groups: pd.Series
    # By group, the rows "kept" and their "total".
    retention: pd.DataFrame
    strength: float
    banded: bool

    @property
    def rates(self) -> pd.Series:
        """The share kept, in the groups that are large enough to speak of."""
        total = self.retention["total"]
        return (self.retention["kept"] / total)[total >= min(0.02 * total.sum(), total.median())]


def differences(loss: Loss, outcome: object, steps: int = 1) -> list[Difference]:
    """The strongest first. `steps` is how many steps are being searched in this way."""
    table, lost = loss.before, loss.lost
    names = [name for name in table.columns[:MAX_COLUMNS] if not named_like_identifier(name)]
    rows = spread_out(len(table), MAX_ROWS) if len(table) > MAX_ROWS else slice(None)
    level = FALSE_ALARMS / max(len(names), 1) / steps
    blamed = [table[name] for name in loss.columns if name in table][:5]
    found = []
    for name in (name for name in names if not _is_the_cause(loss, name, outcome)):
        # A code for "unknown" is no value in which rows could differ.
        column = table[name].mask(is_missing(table[name]))
        strength = _strength(column.iloc[rows], lost[rows], level)
        if strength < MIN_STRENGTH or _marks(column, lost):
            continue
        if loss.kind != "missing" or not any(_made_from(column, gappy) for gappy in blamed):
            found.append((strength, column))
    found.sort(key=lambda item: -item[0])
    return [_difference(column, lost, strength) for strength, column in found[:12]]


def _is_the_cause(loss: Loss, name: str, outcome: object) -> bool:
    """Rows differ by construction in what was cut on, and in gaps that were once a code."""
    if loss.kind == "outliers":
        return name in loss.columns and name != outcome
    return (
        loss.kind == "missing"
        and name in loss.columns
        and is_missing(loss.before[name]).sum() < loss.columns[name]
    )


def _marks(column: pd.Series, rows: Any) -> bool:
    """A flag that records which values are missing says nothing of who is."""
    return is_numeric(column) and any((column == flag).all() for flag in (rows, ~rows))


def _made_from(column: pd.Series, gappy: pd.Series) -> bool:
    """Whether it is a filled, cut or flagged copy of a column, alike wherever that has a gap."""
    gaps = is_missing(gappy)
    if column.name == gappy.name or column[gaps].nunique() != 1:
        return False
    if _marks(column, gaps):
        return True
    known = pd.DataFrame({"source": gappy, "copy": pd.factorize(column)[0]})[~gaps]
    known = known.drop_duplicates().sort_values("source")
    in_bands = not is_numeric(gappy) or (known["copy"].diff() != 0).sum() == known["copy"].nunique()
    return bool(known["copy"].nunique() > 1 and known["source"].is_unique and in_bands)


def _is_banded(column: pd.Series) -> bool:
    return (is_numeric(column) or column.dtype.kind == "M") and int(column.nunique()) > FEW_GROUPS


def _strength(column: pd.Series, lost: Any, level: float) -> float:
    if _is_banded(column):
        codes = (
            np.nan_to_num(np.ceil(column.rank(pct=True).to_numpy(float) * BANDS)).astype(int) - 1
        )
    else:
        codes = pd.factorize(column)[0]
    known = codes >= 0
    if not known.any() or codes.max() >= MAX_GROUPS:
        return 0.0
    counts = np.bincount(2 * codes[known] + lost[known], minlength=2 * codes.max() + 2)
    counts = counts.reshape(-1, 2)
    # Groups too small for a chi-square test are pooled.
    small = counts.sum(axis=1) * counts.sum(axis=0).min() < 2 * counts.sum()
    counts = np.vstack([counts[~small], counts[small].sum(axis=0)])
    counts = counts[counts.any(axis=1)]
    if len(counts) < 2 or counts.sum(axis=0).min() < 5:
        return 0.0
    expected = stats.contingency.expected_freq(counts)
    statistic = ((counts - expected) ** 2 / expected).sum()
    if stats.chi2.sf(statistic, len(counts) - 1) >= level:
        return 0.0
    return float(np.sqrt((statistic - len(counts) + 1) / counts.sum()))


def _difference(column: pd.Series, lost: Any, strength: float) -> Difference:
    banded = _is_banded(column)
    groups = _bands(column) if banded else column
    kept = pd.Series(~lost, column.index).groupby(groups, observed=True)
    retention = kept.agg(kept="sum", total="size")
    return Difference(str(column.name), groups, retention, strength, banded)


def _bands(column: pd.Series) -> pd.Series:
    bands = np.ceil(column.rank(pct=True) * BANDS)
    ends = column.groupby(bands).agg(["min", "max"])
    labels = {band: " to ".join(map(_end, row)) for band, *row in ends.itertuples()}
    kinds = list(dict.fromkeys(labels.values()))
    return bands.map(labels).astype(pd.CategoricalDtype(kinds))


def _end(value: Any) -> str:
    if isinstance(value, pd.Timestamp):
        return f"{value:%Y-%m-%d}"
    return f"{value:,.0f}" if abs(value) >= 1000 else f"{value:.3g}"
