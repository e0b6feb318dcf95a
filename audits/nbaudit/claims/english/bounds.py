"""The words around a number that bound or blur it: "at least 3", "65 or younger", "about 40"."""

import re

from nbaudit.claims.english.figure import Bound

_BEFORE: dict[Bound, str] = {
    ">=": r">=|≥|\bat least|\ba minimum of",
    "<=": r"<=|≤|\bat most|\bup to",
    ">": r">|\b(?:more|greater|higher|better) than|\b(?:above|over|exceed(?:s|ed|ing)?)",
    "<": r"<|\b(?:less|fewer|lower|worse) than|\b(?:below|under)",
}
_AFTER: dict[Bound, str] = {
    ">=": r"\+|(?: \w+)? (?:or|and) (?:more|over|above|up|higher|older|longer|later)\b",
    "<=": r"(?: \w+)? (?:or|and) (?:less|fewer|under|below|lower|younger|shorter|earlier)\b",
}
_DENIAL = r"\bno |(?:\bnot|n['’]t|\bnever|\bexcluding|\bexcept) (?:(?!\w+ly |just )\w+ ){0,2}"
_OPPOSITE: dict[Bound, Bound] = {">": "<=", ">=": "<", "<": ">=", "<=": ">"}
_ROUGH = (
    r"[~≈]|\b(?:about|around|roughly|approximately|approx\.?|nearly|almost|close to|some"
    r"|just (?:over|under))"
)


def bound_on(before: str, after: str) -> Bound:
    """From the text on each side of the number."""
    bounds = [one for one, said in _BEFORE.items() if _ends_with(said, before)]
    bounds += [one for one, said in _AFTER.items() if re.match(said, after)]
    if not bounds:
        return ""
    is_denied = _ends_with(rf"(?:{_DENIAL})(?:{_BEFORE[bounds[0]]}|)", before)
    return _OPPOSITE[bounds[0]] if is_denied else bounds[0]


def is_rough(before: str) -> bool:
    return _ends_with(_ROUGH, before)


def _ends_with(phrase: str, text: str) -> bool:
    return bool(re.search(rf"(?:{phrase})[\s-]*$", text[-60:], re.IGNORECASE))
