"""The rows that a claim is about, and the columns that it holds fixed."""

import itertools

from nbaudit.claims.english.lexicon import words
from nbaudit.claims.meaning import Reading
from nbaudit.claims.parsing.choices import Incoherent, Unreadable
from nbaudit.claims.parsing.conditions import conditions
from nbaudit.claims.parsing.mentions import Mentions
from nbaudit.claims.tagging.tagger import likeliest

_COMPARING = words("than vs versus")
_IN_PASSING = words(
    "minutes hour hours day days week month year years season time size points score"
)


def read_setting(mentions: Mentions, reading: Reading) -> None:
    _require_shared_filters(mentions)
    filters = conditions(mentions, "w")
    held = [one for phrase in mentions.of("c") for one in mentions.columns(phrase, several=True)]
    narrowed = [column for column in filters if not column.span]
    for column in (*narrowed, *held):
        if column.name in (reading.outcome, reading.exposure):
            raise Incoherent(f"it gives {column} two parts")
    if held and reading.kind == "paired":
        raise Incoherent("it compares two columns row by row, so nothing else can be held fixed")
    reading.where = [one for some in filters.values() for one in some]
    reading.adjusted_for = [column.name for column in dict.fromkeys(held)]


def require_amounts_placed(mentions: Mentions, reading: Reading) -> None:
    """A column of amounts that is named outright cannot be beside the point."""
    tokens = mentions.tags.tokens
    loose = [token.text * (not mentions.has_role(at)) for at, token in enumerate(tokens)]
    for column in (name.column for name in mentions.tags.names if name.column.kind == "quantity"):
        parts = column.parts
        is_named = any(loose[at : at + len(parts)] == parts for at in range(len(loose)))
        if is_named and column.name not in reading.columns() and not _IN_PASSING.issuperset(parts):
            raise Unreadable(f"it names {column}, but not what part that plays")


def _require_shared_filters(mentions: Mentions) -> None:
    """Not as in "women in Leeds earn more than men in York"."""
    comparing = [at for at, token in enumerate(mentions.tags.tokens) if token.text in _COMPARING]
    for one, other in itertools.combinations(mentions.of("w"), 2):
        is_parted = any(one.places[-1] < at < other.places[0] for at in comparing)
        differs = likeliest(one.links) is not likeliest(other.links)
        if is_parted and differs and one.column is other.column:
            raise Unreadable("its two sides differ in more than one way")
