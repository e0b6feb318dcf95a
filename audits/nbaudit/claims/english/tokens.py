"""A sentence as a list of words and numbers, each number with the bound put on it."""

import re
from dataclasses import dataclass

from nbaudit.claims.english import lexicon
from nbaudit.claims.english.figure import Bound, Figure
from nbaudit.claims.english.numbers import ORDINALS, Quoted, quoted_numbers
from nbaudit.claims.english.synonyms import PHRASES
from nbaudit.claims.english.words import name_parts

_PIECE = re.compile(r"n['’]t\b|['’]s\b|\w+?(?=n['’]t\b)|\w+(?:\.[^\W\d]\w+)*|[,;:()=]")
_BOUNDS: tuple[tuple[Bound, str], ...] = (
    (">=", r">=|≥|\bat least|\bno (?:less|fewer) than|\ba minimum of"),
    ("<=", r"<=|≤|\bat most|\bno more than|\bup to"),
    (">", r">|\b(?:more|greater|higher|better) than|\b(?:above|over|exceed(?:s|ed|ing)?)"),
    ("<", r"<|\b(?:less|fewer|lower) than|\b(?:below|under)"),
)
_BEFORE = [(bound, re.compile(rf"(?:{said})[\s-]*$", re.IGNORECASE)) for bound, said in _BOUNDS]
_AFTER = re.compile(
    r"\+|(?P<between>(?:[ -]\w+){0,2}?)[ -](?:or|and)[ -](?P<side>more|over|above|up|higher|greater"
    r"|older|longer|later|(?P<low>less|fewer|under|below|lower|younger|shorter|earlier))\b"
)
_ROUGH = re.compile(
    r"(?:[~≈]|\b(?:about|around|roughly|approximately|approx\.?|nearly|almost|close to|some))\s*$",
    re.IGNORECASE,
)


_CLOCK = re.compile(
    r"\b(?P<hour>1[0-2]|[1-9]) ?(?P<half>[ap]m|in the (?:morning|afternoon|evening))\b(?: hour)?",
    re.IGNORECASE,
)
_PHRASES = [
    (re.compile(rf"(?<!\w)(?:{said})(?!\w)", re.I), meant) for said, meant in PHRASES.items()
]


@dataclass
class Token:
    text: str
    start: int
    end: int
    raw: str
    figure: Figure | None = None
    numerator: float | None = None
    # Set once the token has been accounted for, so that nothing reads it twice.
    used: bool = False


def with_plain_phrases(text: str) -> str:
    """The text with idioms such as "got in" put in plain words."""
    for phrase, meant in _PHRASES:
        text = phrase.sub(meant, text)
    return _CLOCK.sub(_on_24_hours, text)


def _on_24_hours(time: re.Match[str]) -> str:
    is_late = time["half"].lower().startswith(("p", "in the a", "in the e"))
    return f"hour = {int(time['hour']) % 12 + 12 * is_late}"


def tokenise(text: str) -> list[Token]:
    tokens: list[Token] = []
    for quoted in quoted_numbers(text):
        token, rest = _number_token(text, quoted)
        # A bound written after a unit, as in "3 days or more", is blanked so it is not a word.
        text = text[: token.start] + " " * (token.end - token.start) + rest
        tokens.append(token)
    for match in _PIECE.finditer(text):
        tokens += _word_tokens(match)
    tokens.sort(key=lambda token: token.start)
    _bind_comparatives(tokens)
    return tokens


def _number_token(text: str, quoted: Quoted) -> tuple[Token, str]:
    start, end, figure = quoted.start, quoted.end, quoted.figure
    window = max(0, start - 24)
    # "More than 4-cylinder cars" compares with those cars; it puts no bound on the 4.
    is_label = re.match(r"-[A-Za-z]|(?:st|nd|rd|th)\b", text[end:]) and "than" in text[window:start]
    for bound, pattern in [] if is_label else _BEFORE:
        if found := pattern.search(text, window, start):
            start, figure = found.start(), figure.model_copy(update={"bound": bound})
            break
    if found := _ROUGH.search(text, window, start):
        start, figure = found.start(), figure.model_copy(update={"rough": True})
    rest = text[end:]
    if not figure.bound and (found := _AFTER.match(rest)):
        figure = figure.model_copy(update={"bound": "<=" if found["low"] else ">="})
        rest = (found["between"] or "").ljust(found.end()) + rest[found.end() :]
    elif found := re.match(r"(?:st|nd|rd|th)\b", rest):
        rest = "  " + rest[2:]
    # "Twice" must not match the 2 in a column's name.
    label = f"{figure.bound}{figure.value:g}{'x' if figure.scale == 'ratio' else ''}"
    return Token(label, start, end, text[start:end], figure, quoted.numerator), rest


def _word_tokens(match: re.Match[str]) -> list[Token]:
    raw = match[0]
    if raw[0] in "'’":
        return []
    if raw.lower() in ("n't", "n’t"):
        return [Token("not", *match.span(), raw)]
    parts = name_parts(raw) or [raw]
    if len(parts) == 1 and (joined := re.fullmatch(r"non(\w{4,})", parts[0])):
        parts = ["non", joined[1]]
    return [Token(str(ORDINALS.get(part, part)), *match.span(), raw) for part in parts]


def _bind_comparatives(tokens: list[Token]) -> None:
    """Read "older than 50" as "older" and "> 50"."""
    for adjective, than, number in zip(tokens, tokens[1:], tokens[2:], strict=False):
        if adjective.text in lexicon.MEASURES and than.text == "than" and number.figure:
            bound = ">" if lexicon.POLARITY[adjective.text] > 0 else "<"
            number.figure = number.figure.model_copy(update={"bound": bound})
            number.text = bound + number.text
            than.text, than.used = "", True
