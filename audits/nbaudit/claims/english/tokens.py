"""A sentence as a list of words, numbers and punctuation marks."""

import re
from dataclasses import dataclass, field

from nbaudit.claims.english.figure import Figure
from nbaudit.claims.english.numbers import CARDINALS, ORDINALS, quoted_numbers
from nbaudit.claims.english.words import NAME_PART, unaccented

_TOKEN = re.compile(rf"(?:{NAME_PART.pattern})|[,;:()=<>≤≥+/?'’&-]")


@dataclass(frozen=True)
class Token:
    raw: str
    start: int
    end: int
    figure: Figure | None = field(default=None, compare=False)
    # "37 of 431" also quotes a count.
    numerator: float | None = None

    @property
    def text(self) -> str:
        return unaccented(self.raw).lower().replace("’", "'")

    @property
    def number(self) -> float | None:
        """The value of a column that it could stand for: also "third", "fours" and the 8 of V8."""
        if self.figure is not None:
            return self.figure.value if self.numerator is None else self.numerator
        if self.text.isdecimal():
            return float(self.text)
        return ORDINALS.get(self.text, CARDINALS.get(re.sub("e?s$", "", self.text)))


def tokenise(text: str) -> list[Token]:
    tokens = []
    for one in quoted_numbers(text):
        tokens.append(
            Token(text[one.start : one.end], one.start, one.end, one.figure, one.numerator)
        )
        text = text[: one.start] + " " * (one.end - one.start) + text[one.end :]
    tokens += [Token(found[0], *found.span()) for found in _TOKEN.finditer(text)]
    return sorted(tokens, key=lambda token: token.start)
