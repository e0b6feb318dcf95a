"""The array shortcuts against pandas' own answers, on every kind of column."""

import datetime

import numpy as np
import pandas as pd
from hypothesis import given, settings
from hypothesis import strategies as st

from nbaudit.analysis.arrays import row_hashes, variety

KINDS = [
    pd.Series([0.0, -0.0, 1.5, np.nan]),
    pd.Series([1, 2, 3, None], dtype="Int64"),
    pd.Series([True, False, True, None], dtype=object),
    pd.Series(["a", "", "b", None]),
    pd.Series(["a", "", "b", None], dtype="category"),
    pd.Series([datetime.time(hour) for hour in (1, 2, 3)] + [None]),
    pd.Series(pd.to_datetime(["2020-01-01", "2021-01-01", "2022-01-01", None])),
    pd.Series(pd.to_datetime(["2020-01-01", "2021-01-01", "2022-01-01", None], utc=True)),
]


@settings(max_examples=40, derandomize=True)
@given(st.lists(st.sampled_from(KINDS), min_size=1, max_size=3), st.integers(0, 100))
def test_rows_and_values_are_told_apart_as_pandas_does(kinds, seed):
    rng = np.random.default_rng(seed)
    columns = [kind.take(rng.integers(4, size=30)).reset_index(drop=True) for kind in kinds]
    frame = pd.concat(columns, axis=1, ignore_index=True)

    assert row_hashes(frame).duplicated().equals(frame.duplicated())
    assert variety(columns[0], 5) == columns[0].head(5).nunique()


def test_a_row_is_the_same_whatever_its_columns_are_held_as():
    plain = pd.DataFrame({"count": [1, 2], "label": ["a", "b"]})
    other = plain.astype({"count": float, "label": "category"})

    assert row_hashes(plain).equals(row_hashes(other))
