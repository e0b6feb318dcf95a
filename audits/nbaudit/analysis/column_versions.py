"""Which version of a column, among the tables that rows passed through, says most about them."""

import numpy as np
import pandas as pd

from nbaudit.analysis.arrays import bare, variety
from nbaudit.analysis.columns import is_numeric

# A column of some table, and the positions of a snapshot's rows in it.
Placed = tuple[pd.Series, np.ndarray]


def improves(later: Placed, original: Placed) -> bool:
    """A later form replaces the original if it has more rows, new values, or the text parsed."""
    (column, positions), (earlier, placed) = later, original
    if placed.min(initial=0) < 0 and (positions >= 0).sum() > (placed >= 0).sum():
        return True
    if is_numeric(earlier) and is_numeric(column):
        return not _restates(later, original)
    if is_numeric(earlier) or earlier.dtype.kind == "M":
        return False
    was_numbers_as_text = column.dtype.kind == "f" and variety(earlier, 500) > 30
    return bool(column.dtype.kind == "M" or was_numbers_as_text)


def _restates(later: Placed, original: Placed) -> bool:
    """Whether the column only rescales, recodes or fills the earlier one, on a sample of rows."""
    sample = slice(None, None, len(later[1]) // 200 + 1)
    known = (later[1][sample] >= 0) & (original[1][sample] >= 0)
    after, before = (
        bare(column)[rows[sample][known]].astype(float) for column, rows in (later, original)
    )
    if (after == before).all():
        return True
    order = np.flatnonzero(np.isfinite(after + before))
    order = order[np.argsort(before[order], kind="stable")]
    steps, tied = np.diff(after[order]), np.diff(before[order]) == 0
    one_way = (steps >= 0).all() or (steps <= 0).all() or tied.mean() > 0.9
    return bool(one_way and not steps[tied].any())
