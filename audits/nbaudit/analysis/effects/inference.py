"""A test or an estimate of a mean or an association, and a family of many such tests."""

from dataclasses import dataclass, field
from typing import Literal

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from statsmodels.stats.multitest import multipletests

from nbaudit.analysis.base import Analysis
from nbaudit.evidence.events import Event

ALPHA = 0.05

InferenceKind = Literal[
    "mean", "proportion", "paired", "difference", "association", "correlation", "slope", "count"
]
Link = Literal["identity", "logit", "probit", "log"]
# What a p-value takes for granted, beyond independent rows.
Assumption = Literal["normal", "equal spread", "large counts"]


@dataclass(eq=False, kw_only=True)
class Inference(Analysis):
    """`value` is the effect: for a difference, the first of `levels` minus the second.

    Every Series is aligned with `context` and named for its column, where that is known.
    """

    kind: InferenceKind
    context: pd.DataFrame
    # Such as "Welch's t-test" or "OLS".
    method: str
    # For paired values, their differences.
    outcome: pd.Series
    # For a 0/1 outcome, the value that counts as 1.
    event: str = ""
    # With two `levels`, 1 marks the first and 0 the second. For an association, group labels.
    exposure: pd.Series | None = None
    levels: tuple[str, ...] = ()
    statistic: float | None = None
    p_value: float | None = None
    # The value of no effect.
    null: float = 0.0
    one_sided: bool = False

    # The columns adjusted for, and their terms in the model, without the intercept.
    covariates: list[str] = field(default_factory=list)
    design: pd.DataFrame | None = None
    # The column that each of the design's terms was made from, where they differ in name.
    terms: dict[int, str] = field(default_factory=dict)
    # Groups that each get an intercept of their own.
    strata: pd.Series | None = None
    weights: pd.Series | None = None
    link: Link = "identity"
    # The p-value, and a correlation too, is computed on ranks.
    ranked: bool = False
    median: bool = False
    assumes: frozenset[Assumption] = frozenset()
    # Groups of rows that are allowed to be dependent.
    clusters: pd.Series | None = None
    # The order in time of rows that are allowed to be autocorrelated.
    serial: pd.Series | None = None

    # The call in the notebook that made it. None when nbaudit did, for a claim.
    call: Event | None = None
    # One of many numbers that a step gave: it is audited only if a claim rests on it.
    incidental: bool = False
    family: "Family | None" = None
    # False for a model that cannot be fitted again from these fields, such as one with an offset.
    refittable: bool = True
    # Each row's place in the table that it came from, where that is known.
    origins: pd.Series | None = None
    # Rows of that table that the test itself could not use, for their missing values.
    left_out: pd.DataFrame | None = None

    @property
    def traced(self) -> bool:
        return self.call is not None

    @property
    def allows_dependence(self) -> bool:
        return self.clusters is not None or self.serial is not None

    @property
    def is_rate(self) -> bool:
        values = self.outcome.to_numpy()
        return values.dtype.kind == "f" and bool(((values == 0) | (values == 1)).all())

    @property
    def significant(self) -> bool:
        return self.p_value is not None and self.p_value < ALPHA


@dataclass(eq=False, kw_only=True)
class Family(Inference):
    """The tests of one search. `value` counts those whose raw p-value is under 0.05."""

    kind: InferenceKind = "count"
    p_values: NDArray[np.float64]
    # The tests that were recorded in detail.
    members: list[Inference] = field(default_factory=list)
    # Whether a correction was applied to them.
    corrected: bool = False
    # The loop draws random numbers, as a permutation test or a power study does.
    simulated: bool = False
    _adjusted: dict[str, NDArray[np.float64]] = field(default_factory=dict, init=False)

    def adjusted(self, method: str) -> NDArray[np.float64]:
        # statsmodels runs the garbage collector on each call.
        if method not in self._adjusted:
            self._adjusted[method] = multipletests(self.p_values, method=method, maxiter=0)[1]
        return self._adjusted[method]

    def survivors(self, method: str) -> int:
        return int((self.adjusted(method) < ALPHA).sum())


def family_of(id: str, p_values: list[float], members: list[Inference]) -> Family:
    found = np.array(p_values, dtype=float)
    first = members[0] if members else None
    family = Family(
        id=id,
        quantity="number of significant tests",
        value=float((found < ALPHA).sum()),
        context=pd.DataFrame({"p_value": found}),
        method=first.method if first else "tests",
        outcome=pd.Series(found, name=first.outcome.name if first else None),
        p_values=found,
        members=members,
    )
    for member in members:
        member.family, member.incidental = family, True
    return family


def label(value: object) -> str:
    """A group's value as its name: 3, not 3.0."""
    return f"{value:.10g}" if isinstance(value, float) else str(value)


def quantity_of(inference: Inference) -> str:
    """What its value measures, in words."""
    outcome = str(inference.outcome.name or "the outcome")
    exposure = str(getattr(inference.exposure, "name", None) or "the exposure")
    summary = "median" if inference.median else "mean"
    level = f"rate of {outcome}" if inference.is_rate else f"{summary} {outcome}"
    if inference.outcome.name is None:
        level = "rate" if inference.is_rate else summary
    slope = "log odds ratio" if inference.link == "logit" else "slope"
    return {
        "paired": f"mean of {outcome}",
        "difference": f"difference in {level}",
        "association": f"association of {outcome} with {exposure}",
        "correlation": f"correlation of {outcome} with {exposure}",
        "slope": f"{slope} of {outcome} on {exposure}",
    }.get(inference.kind, level)
