"""The `test` event, which every library's tests, intervals and correlations share.

Its `shape` says what the test was given: "one" sample, "paired" ones, "groups", a "correlation"
or a "line" (x, then y), a "table" of counts, a "count" of successes and failures, or
something "other", of which only the p-value is kept.
"""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from nbaudit.tracing.hooks import Call
from nbaudit.tracing.loops import SIGNIFICANT

MAX_CELLS = 2500
MAX_GROUPS = 60


def recorded_briefly(call: Call, p_value: Any) -> bool:
    """Most of a long loop's tests keep only their p-value, so nothing else need be worked out."""
    brief = not call.detailed and isinstance(p_value, float) and p_value >= SIGNIFICANT
    if brief:
        call.recorder.emit_soon("test", call.loop.site, {"p_value": float(p_value)})
    return brief


def record_test(
    call: Call,
    shape: str,
    method: str,
    given: Sequence[Any],
    *,
    statistic: Any = None,
    p_value: Any = None,
    **details: Any,
) -> None:
    """`details` may hold `null`, `ranked`, `assumes`, `one_sided` and `incidental`."""
    if p_value is None and not call.detailed:
        return
    if getattr(p_value, "size", 1) > 1:
        _record_many(call, method, np.asarray(p_value, dtype=float), shape)
        return
    p = math.nan if p_value is None else np.asarray(p_value).item()
    fields: dict[str, Any] = {"p_value": p}
    if (call.detailed or call.statement.wins(p)) and len(given) <= MAX_GROUPS:
        fields |= {"shape": shape, "method": method, "draws": call.statement.draws, **details}
        fields["statistic"] = None if statistic is None else np.asarray(statistic).item()
        if shape in ("table", "count"):
            fields |= _counts(given[0])
        else:
            fields["samples"] = [call.sample(sample) for sample in given]
    call.emit("test", **fields)


def _counts(table: Any) -> dict[str, Any]:
    if np.size(table) > MAX_CELLS:
        return {}
    axes = getattr(table, "axes", [])
    return {"counts": np.asarray(table, dtype=float), "axes": [axis.name for axis in axes]}


def _record_many(call: Call, method: str, p_values: Any, shape: str) -> None:
    """One call that tested every column of a matrix, or every pair of them."""
    if call.detailed:
        is_matrix = shape == "correlation" and p_values.ndim == 2
        found = p_values[np.triu_indices_from(p_values, 1)] if is_matrix else p_values.ravel()
        call.emit("tests", method=method, p_values=found, draws=call.statement.draws)


def record_correction(call: Call) -> None:
    if call.detailed:
        call.emit("correction", function=call.name)
