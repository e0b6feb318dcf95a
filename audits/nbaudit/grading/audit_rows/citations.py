"""Picks out what a row cites: code, quotations, places and numbers."""

import re
from dataclasses import dataclass
from typing import Literal

from nbaudit.claims.english.figure import Figure
from nbaudit.grading.figures import figures_in

Kind = Literal["code", "quotation", "place", "number"]

_BRACKETS = r"(?:\((?:[^()]|\([^()]*\))*\)|\[(?:[^\[\]]|\[[^\[\]]*\])*\])"
_TO = r"\s*(?:[-–&]|to|and|through|thru)\s*"
# "line 7", "l.7", "#7", "cells 3 to 5" or "7th line".
PLACE = re.compile(
    rf"(?:(?P<unit>\b(?:lines?|ln\.?|l\.|l(?=\d)|cells?)|(?<!\w)(?=#))\s*[#\[(]?\s*(?P<first>\d{{1,9}})"
    rf"(?:{_TO}(?P<last>\d{{1,9}})\b(?![.,]?\d|%))?\]?"
    r"|\b(?P<ordinal>\d{1,9})(?:st|nd|rd|th) (?P<counted>line|cell))",
    re.I,
)
_ANY_PLACE = re.sub(r"\?P<\w+>", "?:", PLACE.pattern)
_PATTERNS: list[tuple[Kind, re.Pattern[str]]] = [
    ("code", re.compile(r"`+([^`]+)`+")),
    # Code without backticks: a call or an index, before its strings can pass for quotations.
    ("code", re.compile(rf"(\b[A-Za-z_][\w.]+(?!\(s\)){_BRACKETS}(?:\.\w+|{_BRACKETS})*)")),
    ("quotation", re.compile(r"[\"“”]([^\"“”]+)[\"“”]")),
    ("quotation", re.compile(r"(?<!\w)['‘]((?:[^'‘’]|(?<=\w)['’](?=\w))+)['’](?!\w)")),
    ("place", re.compile(rf"({_ANY_PLACE}(?:[\s,:]+(?:of |in )?{_ANY_PLACE})?)", re.I)),
    ("code", re.compile(r"(\[[\d.]+(?:, ?[\d.]+){2,}\])")),
    # A keyword argument, a snake_case name or a CamelCase one.
    ("code", re.compile(r"\b([A-Za-z_]\w+ ?= ?(?:True|False)|[A-Za-z]\w*_\w+(?: ?= ?\d[\d.]*)?)")),
    ("code", re.compile(r"\b([A-Z][a-z]{2,}[A-Z][a-z]{2}\w*|[A-Z]{2}[a-z]{3}\w*)")),
]
# "2a", "2023-24", "paragraph 2" and "95% interval" are not results.
_LABEL = re.compile(
    r"(?<![\w.])\d[a-d]\b|\b(19|20)\d\d([-–/]\d+)?\b(?![.,]\d| (?!seasons)\w+s\b)"
    r"|\b9[059]% (CI|conf|int|boot)"
    r"|\b(?i:paragraph|para|sentence|prompt|step|part|problem|lec\w*|chapter|week) #?\d+\b"
)
_NEW_QUANTITY = re.compile(r"[,;(]|\d|\b(?:than|against|and|on|from|with)\b")
# What follows these is what the analysis lacks or the world has, not what the analysis says.
_NOT_CLAIMED = re.compile(
    r"\b(no|not|never|without|missing|lacks?|instead of|rather than|should|would|could|needs?"
    r"|like|such as|e\.g\.|typical\w*|usual\w*|often|real|actual\w*|break.?even"
    r"|vs|versus|whereas|compared|expect\w*|closer to|always|if)"
    r"(?:\W+\w+){0,4}?[^\w;]*$",
    re.I,
)


@dataclass(frozen=True)
class Citation:
    kind: Kind
    text: str
    # False for "it never calls `shift()`": that need not be found.
    claimed: bool
    figure: Figure | None = None
    # The words on either side of a number, which say what it measures.
    beside: str = ""
    # Everything else that the student says about the evidence.
    remarks: str = ""


def citations_in(text: str) -> list[Citation]:
    found = []
    rest = text
    for kind, pattern in _PATTERNS:
        for match in pattern.finditer(rest):
            found.append(Citation(kind, match[1].strip(), _is_claimed(text[: match.start()])))
        rest = pattern.sub(lambda match: " " * len(match[0]), rest)
    rest = _LABEL.sub(lambda match: " " * len(match[0]), rest)
    for quoted in figures_in(rest):
        before, after = rest[: quoted.start], rest[quoted.end :]
        beside = _NEW_QUANTITY.split(before)[-1].split()[-3:]
        beside += re.findall(r"^(?: of \d+)?[ -](\w+)", after)
        written = rest[quoted.start : quoted.end]
        figure = quoted.figure.model_copy(update={"value": abs(quoted.figure.value)})
        is_claimed = _is_claimed(before)
        found.append(
            Citation("number", written, is_claimed, figure, " ".join([*beside, written]), rest)
        )
    return found


def remarks_in(text: str) -> str:
    """What the student says in their own words, between the things that they cite."""
    for _, pattern in _PATTERNS:
        text = pattern.sub(" ", text)
    return text


def _is_claimed(before: str) -> bool:
    clause = re.split(r"[;:,]\s|(?<!e\.g)\.\s|[`\"”]\s|\b(?:but|yet|just|only)\b", before)[-1]
    return not _NOT_CLAIMED.search(clause)
