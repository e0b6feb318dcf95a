"""Repairs to an inference, and its estimate once they are made."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
import pandas as pd

from nbaudit.analysis.columns import word_set
from nbaudit.analysis.effects.inference import ALPHA, Family, Inference
from nbaudit.refits.estimates import estimate
from nbaudit.refits.regressions import net_of_adjustments
from nbaudit.report import Estimate
from nbaudit.rules.result import Repair

_ROW_FIELDS = word_set("context outcome exposure design strata weights clusters serial origins")


@dataclass(frozen=True)
class Amend(Repair):
    """New values for some of an inference's fields, such as its `clusters`."""

    changes: dict[str, Any]


@dataclass(frozen=True)
class KeepRows(Repair):
    rows: pd.Series


@dataclass(frozen=True)
class CorrectForSearch(Repair):
    """Benjamini-Hochberg over the family that the inference is, or belongs to."""


def corrected_effect(inference: Inference, repairs: Iterable[Repair]) -> Estimate | None:
    """The effect with all repairs made together, on the scale of the original value."""
    repairs = list(repairs)
    searched = any(isinstance(repair, CorrectForSearch) for repair in repairs)
    if isinstance(inference, Family):
        method = "tests that survive Benjamini-Hochberg"
        return Estimate(value=inference.survivors("fdr_bh"), method=method) if searched else None
    amended = inference
    for repair in repairs:
        if isinstance(repair, Amend):
            amended = replace(amended, **repair.changes)
    kept = [repair.rows.to_numpy() for repair in repairs if isinstance(repair, KeepRows)]
    if kept:
        amended = on_rows(amended, np.logical_and.reduce(kept))
    if not searched and (amended is inference or not inference.refittable):
        return None
    sound = estimate(amended)
    return _after_search(sound, inference) if searched else sound


def on_rows(inference: Inference, rows: Any) -> Inference:
    parts = {name: getattr(inference, name) for name in _ROW_FIELDS}
    kept = {name: p.iloc[rows].reset_index(drop=True) for name, p in parts.items() if p is not None}
    return replace(inference, **kept)


def _after_search(sound: Estimate, inference: Inference) -> Estimate:
    """Its interval is left out: one around a winner is biased by the winning."""
    family = inference.family
    if family is None or inference.p_value is None or sound.p_value is None:
        return sound
    own = np.abs(family.p_values - inference.p_value).argmin()
    return Estimate(
        value=sound.value,
        p_value=max(float(family.adjusted("fdr_bh")[own]), sound.p_value),
        method=f"{sound.method}, Benjamini-Hochberg over {len(family.p_values):,} tests",
    )


def odds_ratio(inference: Inference) -> Estimate | None:
    """From a logistic regression with the same adjustments, for a 0/1 outcome."""
    if inference.kind not in ("difference", "slope") or not inference.is_rate:
        return None
    logit = estimate(replace(inference, kind="slope", link="logit", ranked=False, median=False))
    if logit.low is None or logit.high is None or logit.high - logit.low > 50:
        return None
    ends = {name: float(np.exp(getattr(logit, name))) for name in ("value", "low", "high")}
    return logit.model_copy(update=ends)


def standardised(inference: Inference) -> Estimate | None:
    """The effect without its units. `method` names the measure: Cohen's d, or r."""
    if inference.kind == "count" or inference.link != "identity":
        return None
    own = estimate(replace(inference, median=False) if inference.median else inference)
    if inference.kind in ("correlation", "association"):
        return own.model_copy(update={"method": "r"})
    outcome, exposure = inference.outcome, inference.exposure
    if exposure is None:
        spread, name = outcome.std(), "d"
    elif inference.levels:
        spread, name = (outcome - outcome.groupby(exposure).transform("mean")).std(ddof=2), "d"
    else:
        alone = replace(inference, exposure=None)
        net = (net_of_adjustments(replace(alone, outcome=side)) for side in (outcome, exposure))
        spread, name = next(net).std() / next(net).std(), "r"
    if not spread > 0 or own.low is None or own.high is None:
        return None
    value, low, high = ((end - inference.null) / spread for end in (own.value, own.low, own.high))
    return Estimate(value=value, low=low, high=high, p_value=own.p_value, method=name)


def changes_conclusion(before: Estimate, after: Estimate) -> bool:
    if before.p_value is None or after.p_value is None:
        return False
    return (before.p_value < ALPHA) != (after.p_value < ALPHA)


def widening(before: Estimate, after: Estimate) -> float | None:
    """How many times as wide the second interval is."""
    if before.low is None or before.high is None or after.low is None or after.high is None:
        return None
    return (
        (after.high - after.low) / (before.high - before.low) if before.high > before.low else None
    )
