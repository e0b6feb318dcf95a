"""Readings that differ from the likeliest only in what its sentence does not spell out."""

from collections.abc import Iterator

from nbaudit.claims.english.numbers import quoted_numbers
from nbaudit.claims.english.words import stems_of
from nbaudit.claims.meaning import Condition, Reading
from nbaudit.claims.parsing.confidence import SURE
from nbaudit.claims.parsing.statistics import metrics_in, without_method
from nbaudit.claims.parsing.vocabulary import meant_by


def neighbours(reading: Reading, sentence: str, columns: list[str]) -> Iterator[Reading]:
    if reading.kind == "score":
        yield from _with_other_numbers(reading, sentence)
        return
    if reading.confidence < SURE:
        yield from (one for one in reading.rivals if one.direction != reading.direction)
    said = meant_by(sentence)
    for picked in reading.where:
        if _is_named_in_part(picked, said):
            others = [one for one in reading.where if one != picked]
            yield reading.model_copy(update={"where": others})
    for role in ("exposure",) if reading.event else ("outcome", "exposure"):
        own = stems_of(getattr(reading, role) or "")
        for column in columns if own & said and own - said else ():
            if column not in reading.columns() and own & said <= stems_of(column):
                yield reading.model_copy(update={role: column})


def _with_other_numbers(reading: Reading, sentence: str) -> Iterator[Reading]:
    """In "it caught 82% with a precision of 84%", the metric's number is the one right after it."""
    for start, _ in metrics_in(sentence) if reading.figure and not reading.groups else ():
        following = next(quoted_numbers(without_method(sentence[start:])), None)
        if following and following.figure.is_distinctive:
            yield reading.model_copy(update={"figure": following.figure})


def _is_named_in_part(picked: Condition, said: frozenset[str]) -> bool:
    """A word for all the rows, such as "parcels", may also be half of a value's name."""
    values = [stems_of(value) for value in picked.values if isinstance(value, str)]
    return any(stems & said and stems - said for stems in values)
