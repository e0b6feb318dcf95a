"""Turning a claim round by one word, so that direction is learnt from wording, not habit."""

import copy
import random
import re

from nbaudit.claims.english import lexicon
from training.corpus_format import Example, Span

_PAIRS = """
    more less, higher lower, highest lowest, larger smaller, bigger smaller, longer shorter,
    older younger, older newer, heavier lighter, pricier cheaper, richer poorer, wider narrower,
    deeper shallower, taller shorter, faster slower, warmer colder, hotter cooler, farther closer,
    later earlier, better worse, more fewer, rises falls, rise fall, rose fell, raises lowers,
    increases decreases, increase decrease, increased decreased, boosts reduces, grows shrinks,
    positively negatively, positive negative, climbs drops, greater smaller
"""
_CUTS = {"over": "under", "above": "below", "after": "before", "least": "most", "older": "younger"}
_CUTS |= {other: word for word, other in _CUTS.items()}
_OPPOSITES: dict[str, list[str]] = {}
for _one, _other in map(str.split, _PAIRS.split(",")):
    _OPPOSITES.setdefault(_one, []).append(_other)
    _OPPOSITES.setdefault(_other, []).append(_one)
_TURNED = {"up": "down", "down": "up", "notup": "notdown", "notdown": "notup", "x": "x-", "x-": "x"}
_TURNED |= {">": "<", "<": ">", ">=": "<=", "<=": ">="}
_EXCLUDING = ["outside", "outside of", "excluding", "except for", "apart from", "leaving out"]
_SIGNED_NUMBERS = {"na", "nb", "r", "ratio", "odds", "d"}


def opposite(example: Example, chance: random.Random) -> Example:
    example = copy.deepcopy(example)
    for turn in (_turn_exposure, _turn_direction, _turn_cut, _turn_filter):
        if chance.random() < 0.35:
            turn(example, chance)
    return example


def _turn_exposure(example: Example, chance: random.Random) -> None:
    spans = [span for span in example.spans if span.role in ("x", "x-")]
    words = [word for word in _pointing(example) if _grades(word, spans, example)]
    is_free = example.kind == "link" and _SIGNED_NUMBERS.isdisjoint(s.role for s in example.spans)
    if not is_free or len(words) != 1 or words[0][0].lower() not in _OPPOSITES:
        return
    word = words[0][0].lower()
    # Things are newer and people are younger.
    is_dated = word == "older" and spans[0].role == "x-"
    choices = ["newer", "newer", "younger"] if is_dated else _OPPOSITES[word][:1]
    if word.endswith("er") or word in ("more", "less"):
        _replace(example, words[0], chance.choice(choices))
        for span in spans:
            span.role = _TURNED[span.role]


def _turn_direction(example: Example, chance: random.Random) -> None:
    others = [span for span in example.spans if span.role != "y" or span.op]
    words = [word for word in _pointing(example) if not _grades(word, others, example)]
    is_free = _SIGNED_NUMBERS.isdisjoint(span.role for span in example.spans)
    is_plain = len(words) == 1 and not re.search(r"[-−]\d|[:;]|\bfrom\b", example.text)
    if example.direction in _TURNED and is_free and is_plain and words[0][0].lower() in _OPPOSITES:
        _replace(example, words[0], _OPPOSITES[words[0][0].lower()][0])
        example.direction = _TURNED[example.direction]


def _turn_cut(example: Example, chance: random.Random) -> None:
    for span in example.spans:
        words = [
            word
            for word in re.compile(r"\w+").finditer(example.text, span.start, span.end)
            if word[0].lower() in _CUTS or word[0].lower() in lexicon.POLARITY
        ]
        is_alone = sum(other.columns == span.columns for other in example.spans) == 1
        if span.op in _TURNED and is_alone and len(words) == 1 and words[0][0].lower() in _CUTS:
            _replace(example, words[0], _CUTS[words[0][0].lower()])
            span.op = _TURNED[span.op]


def _turn_filter(example: Example, chance: random.Random) -> None:
    filters = [span for span in example.spans if span.role == "w"]
    if len(filters) != 1 or filters[0].op != "=" or chance.random() < 0.6:
        return
    span = filters[0]
    if word := re.search(
        r"\b(?:[Ii]n|[Aa]mong|[Ff]or|[Oo]n|[Aa]t)(?= (?:the )?$)", example.text[: span.start]
    ):
        _replace(example, word, chance.choice(_EXCLUDING))
        span.start, span.op = word.start(), "!="


def _pointing(example: Example) -> list[re.Match[str]]:
    words = re.finditer(r"\w+", example.text)
    return [
        one for one in words if one[0].lower() in lexicon.POLARITY or one[0].lower() in _OPPOSITES
    ]


def _grades(word: re.Match[str], spans: list[Span], example: Example) -> bool:
    """Whether it is in one of the spans, or is the comparative just before an exposure."""
    return any(
        span.start <= word.start() < span.end
        or (span.role[0] == "x" and example.text[word.end() : span.start] in (" ", " the "))
        for span in spans
    )


def _replace(example: Example, word: re.Match[str], other: str) -> None:
    other = other.capitalize() if word[0].istitle() else other
    example.text = example.text[: word.start()] + other + example.text[word.end() :]
    for span in example.spans:
        span.start += (len(other) - len(word[0])) * (span.start > word.start())
        span.end += (len(other) - len(word[0])) * (span.end > word.start())
