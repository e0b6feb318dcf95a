"""Reading a claim of one number: a mean, a share, or a count of significant results."""

import contextlib

from nbaudit.claims.english.figure import Figure
from nbaudit.claims.meaning import Reading
from nbaudit.claims.parsing.choices import Incoherent, Unreadable
from nbaudit.claims.parsing.mentions import Mentions
from nbaudit.claims.parsing.relations import read_outcome, read_relation
from nbaudit.claims.parsing.setting import read_setting

_MAJORITY = frozenset({"most", "mostly", "majority"})
_NO_NUMBER = "it states no number, comparison or link to check"


def read_level(mentions: Mentions, reading: Reading) -> None:
    column = read_outcome(mentions, reading)
    says_most = any(token.text in _MAJORITY for token in mentions.tags.tokens)
    if reading.figure is None and reading.event and says_most:
        reading.figure = Figure(value=0.5, scale="percent", bound=">")
    if reading.figure is None:
        raise Incoherent(_NO_NUMBER)
    if reading.event:
        reading.kind = "proportion"
        if reading.figure.value > 1:
            raise Incoherent(f"its number cannot be a share of rows where {reading.event}")
    elif column.span is None:
        raise Incoherent(f"it does not say which value of {column} it counts")


def read_count(mentions: Mentions, reading: Reading) -> None:
    """What is counted is found in the notebook, so the sentence need not name it in full."""
    if reading.figure is None:
        raise Incoherent(_NO_NUMBER)
    units = [phrase.column for phrase in (*mentions.of("u"), mentions.likeliest("u"))]
    reading.unit = next((one.name for one in units if one and one.levels), None)
    outcome = mentions.whole("y")
    if outcome and outcome.column and (mentions.of("a") or mentions.of("x")):
        with contextlib.suppress(Unreadable):
            read_relation(mentions, reading)
            read_setting(mentions, reading)
    reading.kind = "count"
