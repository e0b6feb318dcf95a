"""A test or an estimate of a mean or an association."""

from dataclasses import dataclass, field
from typing import Literal

import pandas as pd

from nbaudit.analysis.base import Analysis

InferenceKind = Literal["mean", "proportion", "difference", "association", "correlation", "slope"]


@dataclass(eq=False, kw_only=True)
class Inference(Analysis):
    """`value` is the effect: for a difference, the first of `levels` minus the second."""

    kind: InferenceKind
    context: pd.DataFrame
    # Such as "Welch's t-test" or "OLS".
    method: str
    # Aligned with `context`, and named for the columns that they came from where that is known.
    outcome: pd.Series
    exposure: pd.Series | None = None
    levels: tuple[str, ...] = ()
    covariates: list[str] = field(default_factory=list)
    statistic: float | None = None
    p_value: float | None = None
    # The value of no effect.
    null: float = 0.0
