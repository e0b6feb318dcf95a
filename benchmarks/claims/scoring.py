"""Whether a claim was read as its writer meant. Groups and filters are compared by their rows."""

import math
from typing import Any, Literal

import pandas as pd

from nbaudit.claims.meaning import Condition, Reading
from nbaudit.claims.parsing.vocabulary import Vocabulary
from nbaudit.claims.statements import statements

Outcome = Literal["correct", "undetermined", "wrong"]
Case = dict[str, Any]
NEITHER = -1.0
_REVERSED = {"higher": "lower", "lower": "higher", "any": "any", "none": "none"}


def read(text: str, vocabulary: Vocabulary) -> list[Reading]:
    found = statements(text, lambda statement: statement.read(vocabulary))
    return [statement.read(vocabulary) for statement in found]


def outcome(case: Case, readings: list[Reading], table: pd.DataFrame) -> Outcome:
    readable = [reading for reading in readings if not reading.problem]
    if case["kind"] == "unclear":
        return "wrong" if readable else "correct"
    if not readable:
        return "undetermined"
    return "correct" if len(readings) == 1 and _agrees(case, readable[0], table) else "wrong"


def _agrees(case: Case, reading: Reading, table: pd.DataFrame) -> bool:
    meant = table.query(case["where"]) if case.get("where") else table
    return (
        reading.rows_of(table).index.equals(meant.index)
        and (reading.causal and not reading.hedged) == case.get("causal", False)
        and sorted(reading.adjusted_for) == sorted(case.get("adjusted_for", []))
        and _same_numbers(case, reading)
        and _same_analysis(case, reading, meant)
    )


def _same_numbers(case: Case, reading: Reading) -> bool:
    def same(meant: float | None, figure: Any) -> bool:
        if meant is None or figure is None:
            return meant is None and figure is None
        return math.isclose(abs(meant), abs(figure.value), rel_tol=0.01)

    meant_pair = sorted(case.get("group_numbers", []))
    pair = sorted(reading.group_figures, key=lambda figure: figure.value)
    same_pair = len(pair) == len(meant_pair) and all(map(same, meant_pair, pair))
    is_majority = reading.figure and reading.figure.bound and reading.figure.value == 0.5
    same_number = same(case.get("number"), reading.figure) or (is_majority and "number" not in case)
    return bool(same_pair and same_number and same(case.get("p"), reading.p_value))


def _same_analysis(case: Case, reading: Reading, table: pd.DataFrame) -> bool:
    kind = case["kind"]
    if kind in ("score", "count", "mean", "proportion") and reading.kind != kind:
        return False
    if kind == "score":
        return _same_score(case, reading, table)
    if kind == "count":
        return (
            reading.unit is not None
            and table[reading.unit].nunique() == table[case["unit"]].nunique()
        )
    if kind in ("mean", "proportion"):
        return _relation(_outcome(case, table), reading.outcome_in(table)) == 1
    if reading.kind in ("score", "count", "mean", "proportion"):
        return False
    if (kind == "paired") != (reading.kind == "paired"):
        return False
    meant = _outcome(case, table), _exposure(case, table)
    seen = reading.outcome_in(table), _read_exposure(reading, table)
    straight = _relation(meant[0], seen[0]) * _relation(meant[1], seen[1])
    swapped = _relation(meant[0], seen[1]) * _relation(meant[1], seen[0])
    # A slope's number depends on which column is the outcome; a correlation's does not.
    may_swap = kind == "paired" or reading.figure is None or reading.figure.scale == "r"
    sign = straight or may_swap * swapped * (-1 if kind == "paired" else 1)
    return _same_direction(case, reading, sign)


def _same_direction(case: Case, reading: Reading, sign: int) -> bool:
    direction = reading.direction if sign > 0 else _REVERSED[reading.direction]
    return sign != 0 and direction == case.get("direction", "any")


def _same_score(case: Case, reading: Reading, table: pd.DataFrame) -> bool:
    if reading.outcome != case["outcome"] or reading.metric != case.get("metric"):
        return False
    inputs = reading.features or [c for c in [reading.prediction] if c and "features" in case]
    names = {one.column if isinstance(one, Condition) else one for one in inputs}
    if names != set(case.get("features", [])):
        return False
    if "first" not in case:
        return not reading.groups
    sign = (
        _relation(_exposure(case, table), _read_exposure(reading, table)) if reading.groups else 0
    )
    return _same_direction(case, reading, sign)


def _rows(query: str, table: pd.DataFrame) -> pd.Series:
    return table.eval(query).astype(bool)


def _outcome(case: Case, table: pd.DataFrame) -> pd.Series:
    return _rows(case["event"], table).astype(float) if "event" in case else table[case["outcome"]]


def _exposure(case: Case, table: pd.DataFrame) -> pd.Series:
    if "first" not in case:
        return table[case["exposure"]]
    first = _rows(case["first"], table)
    second = _rows(case["second"], table) if case.get("second") else None
    return first.astype(float) if second is None else _sides(first, second)


def _read_exposure(reading: Reading, table: pd.DataFrame) -> pd.Series:
    return _sides(*reading.sides_in(table)) if reading.groups else table[reading.exposure]


def _sides(first: pd.Series, second: pd.Series) -> pd.Series:
    return first.astype(float).where(first | second, NEITHER)


def _relation(meant: pd.Series, seen: pd.Series) -> int:
    """1 for the same values, -1 for the same two groups the other way round, else 0."""
    known = meant.notna() & seen.notna()
    meant, seen = meant[known], seen[known]
    if not all(map(pd.api.types.is_numeric_dtype, (meant, seen))):
        pairs = pd.DataFrame({"meant": meant, "seen": seen}).drop_duplicates()
        return int(len(pairs) == meant.nunique() == seen.nunique())
    meant, seen = meant.astype(float), seen.astype(float)
    flipped = seen.map({1.0: 0.0, 0.0: 1.0, NEITHER: NEITHER})
    return 1 if _same_values(meant, seen) else -1 if _same_values(meant, flipped) else 0


def _same_values(meant: pd.Series, seen: pd.Series) -> bool:
    """A few rows with a missing value are "the rest" in a query, but in no group of a reading."""
    return bool((meant == seen).mean() > 0.96) and meant.equals(seen.where(seen != NEITHER, meant))
