"""A claim given as JSON: the fields of a Reading, with `value` for the number."""

import json
from typing import Any

from pydantic import ValidationError

from nbaudit.analysis.metrics import METRICS
from nbaudit.claims.english.numbers import quoted_numbers
from nbaudit.claims.meaning import Reading
from nbaudit.claims.parsing.vocabulary import Vocabulary

_NEEDED = {
    "difference": ("outcome", "exposure"),
    "paired": ("outcome", "exposure"),
    "correlation": ("outcome", "exposure"),
    "slope": ("outcome", "exposure"),
    "mean": ("outcome", "figure"),
    "proportion": ("event", "figure"),
    "count": ("figure",),
    "score": (),
}


def is_structured(text: str) -> bool:
    return text.lstrip("[ \t\r\n").startswith("{")


def structured_readings(text: str) -> list[tuple[str, Reading]]:
    """Each claim's text and reading. One that is malformed has a `problem`."""
    try:
        given = json.loads(text)
    except (ValueError, RecursionError) as error:
        return [(text, Reading(problem=f"it looks like JSON, but is not valid ({error})"))]
    items = given if isinstance(given, list) else [given]
    return [(json.dumps(item, ensure_ascii=False), _reading(item)) for item in items]


def _reading(item: Any) -> Reading:
    if not isinstance(item, dict):
        return Reading(problem="a structured claim must be a JSON object")
    fields = dict(item)
    for given, name in (("value", "figure"), ("p_value", "p_value")):
        if (number := fields.pop(given, None)) is not None:
            quoted = next(quoted_numbers(str(number)), None)
            if quoted is None:
                return Reading(problem=f"its {given} is not a number")
            fields[name] = quoted.figure
    try:
        reading = Reading.model_validate(fields)
    except ValidationError as error:
        first = error.errors()[0]
        return Reading(
            problem=f"its field {'.'.join(map(str, first['loc']))} is wrong: {first['msg']}"
        )
    if reading.metric is not None and reading.metric not in METRICS:
        return Reading(problem=f"its metric is none of {', '.join(METRICS)}")
    _complete(reading)
    needed = _NEEDED[reading.kind] if reading.kind else ("kind",)
    if missing := [
        name.replace("figure", "value") for name in needed if not getattr(reading, name)
    ]:
        reading.problem = f"it lacks {' and '.join(missing)}"
    return reading


def _complete(reading: Reading) -> None:
    reading.rivals = []
    if reading.event:
        reading.outcome = reading.event.column
    if reading.groups:
        reading.exposure = reading.groups[0].column
    if reading.figure and reading.kind == "correlation":
        reading.figure.scale = "r"
    signed = reading.kind in ("difference", "paired", "correlation", "slope")
    if reading.figure and signed and reading.direction == "any":
        reading.direction = "lower" if reading.figure.value < 0 else "higher"


def checked_against(reading: Reading, vocabulary: Vocabulary) -> Reading:
    """The reading, with a problem if it names a column or a value that the table lacks."""
    problem = reading.problem
    if unknown := [name for name in reading.columns() if name not in vocabulary.columns]:
        problem = f"the data has no column named {unknown[0]}"
    for one in reading.conditions():
        if one.is_cut and str in map(type, one.values):
            problem = f"{one} compares with text, not with a number"
    return reading.model_copy(update={"problem": problem}, deep=True)
