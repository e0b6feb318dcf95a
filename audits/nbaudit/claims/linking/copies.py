"""Telling from values alone that one column is another in disguise."""

import numpy as np
import pandas as pd


def moves_with(one: pd.Series, other: pd.Series) -> int:
    """1 or -1 if one is a rescaled, logged or thresholded copy of the other, else 0."""
    pair = np.array([pd.to_numeric(side, errors="coerce") for side in (one, other)], dtype=float)
    x, y = pair[:, np.isfinite(pair).all(axis=0)]
    if len(x) < 2 or np.ptp(x) == 0 or np.ptp(y) == 0:
        return 0
    for sign in (1, -1):
        ordered = (sign * y)[np.lexsort((sign * y, x))]
        if (np.diff(ordered) >= 0).all():
            return sign
    return 0
