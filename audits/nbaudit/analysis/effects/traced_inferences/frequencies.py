"""The rows that a table of frequencies stands for, so that a pooled test on it can be split."""

import itertools
from collections.abc import Iterator

import numpy as np
import pandas as pd

from nbaudit.analysis.columns import is_whole

MAX_ROWS = 500


def expansions(table: pd.DataFrame, total: int) -> Iterator[pd.DataFrame]:
    """Each reading of the table as `total` rows: by one column of counts, or by two.

    Two columns count the events and either the other rows or all of them.
    """
    if not 0 < len(table) <= MAX_ROWS:
        return
    counts = {n: c.to_numpy(int) for n, c in table.items() if is_whole(c) and (c >= 0).all()}
    labels = table.select_dtypes(exclude="number")
    for column in counts.values():
        if column.sum() == total:
            yield _repeated(labels, column)
    for (name, events), (_, other) in itertools.permutations(list(counts.items())[:8], 2):
        for rest in (other, other - events):
            if (events + rest).sum() == total and rest.min() >= 0:
                sides = [labels.assign(**{str(name): flag}) for flag in (1, 0)]
                yield _repeated(pd.concat(sides), np.concatenate([events, rest]))


def _repeated(rows: pd.DataFrame, times: np.ndarray) -> pd.DataFrame:
    return rows.iloc[np.repeat(np.arange(len(rows)), times)].reset_index(drop=True)
