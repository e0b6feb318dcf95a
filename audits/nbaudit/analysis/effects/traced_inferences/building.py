"""Makes an Inference from an event and what was recovered of its rows."""

import math
from typing import Any

from nbaudit.analysis.effects.inference import Inference, InferenceKind, quantity_of
from nbaudit.evidence.events import Event


def finite(value: Any) -> float | None:
    return float(value) if isinstance(value, int | float) and math.isfinite(value) else None


def build(
    event: Event, kind: InferenceKind, value: Any, part: str = "", /, **fields: Any
) -> Inference:
    """`part` tells apart the inferences of one event. `fields` overrule what the event says."""
    recorded = {
        "method": event.get("method", ""),
        "statistic": event.get("statistic"),
        "p_value": event.get("p_value"),
        "null": finite(event.get("null")) or 0.0,
        "ranked": bool(event.get("ranked")),
        "one_sided": bool(event.get("one_sided")),
        "incidental": bool(event.get("incidental")),
        "assumes": frozenset(event.get("assumes", ())),
    } | fields
    for name in ("statistic", "p_value"):
        recorded[name] = finite(recorded[name])
    inference = Inference(
        id=f"test-{event.number}{'.' if part else ''}{part}",
        kind=kind,
        site=event.site,
        step=event.step,
        call=event,
        quantity="",
        value=finite(value),
        **recorded,
    )
    inference.quantity = quantity_of(inference)
    return inference
