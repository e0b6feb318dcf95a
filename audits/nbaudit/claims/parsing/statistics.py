"""The technical phrases of a sentence, which have fixed forms: p-values, intervals and names."""

import re

from nbaudit.claims.english.figure import Figure
from nbaudit.claims.english.metrics import METRICS, MODELS
from nbaudit.claims.english.numbers import quoted_numbers
from nbaudit.claims.english.wording import pattern
from nbaudit.claims.meaning import Reading

_NUMBER = r"[-−+]?\$?(?:\d[\d,]*(?:\.\d+)?|\.\d+)(?:e[-−+]?\d+)?\s?%?"
_P_VALUE = re.compile(
    r"(?<![\w&])p(?:[ -]?values?|(?=\s*[=<>≤≥≈]| (?:is|was|of|below|under) ))\s*(?:is|was|of)?\s*"
    r"(?P<sign>[=<>≤≥≈:]=?|below|under|less than|above|greater than)?\s*(?:about )?"
    rf"(?P<number>{_NUMBER})",
    re.IGNORECASE,
)
_INTERVAL = re.compile(
    rf"""(?:\d\d\s?%\s*)?(?:\bCI\b|(?:confidence|bootstrap|credible)\sinterval)
            (?:[^\d\n]{{0,12}}?{_NUMBER}\s*(?:,|to|and|–|-)\s*{_NUMBER})?
      | (?:±|\+/-|\\pm|\b(?:SE|SD|standard\s(?:error|deviation))\s*(?:of|=|:)?)\s*{_NUMBER}
      | [(\[]\s*{_NUMBER}\s*(?:,\s|to)\s*{_NUMBER}\s*[)\]]""",
    re.IGNORECASE | re.VERBOSE,
)
# Numbers that describe the method, not the result.
_METHOD = pattern(rf"""
    (?:t|z|F|U|H|W|n|k|df|alpha|α|χ2|χ²|chi2|chi-squared?)\s*(?:\([\d, .]+\))?\s*=\s*{_NUMBER}
    \w+[ -]fold(?= cross[ -]validat| CV)|\d\d[/-]\d\d(?= (?:train\W+test )?split)
    \d\d ?%(?= (?:prediction|conformal) interval)
    at (?:the|an?) {_NUMBER} ?(?:(?:significance )?level|false discovery rate|FDR)
""")
_POWER_OF_TEN = re.compile(r"(?<=\d) ?(?:[x×*]|\\times) ?10 ?(?:\^|\*\*)?[{(]?[-−](\d+)[})]?")
_RANKED = pattern(r"spearman|rho|ρ|rank correlation")
_RANKS = pattern(r"than|beats?|outperform\w*|w[io]ns?|best|worst|lowest|highest")
_TRIVIAL = pattern(r"chance|guess\w*|baseline|naive|majority|dummy|always|coin|mean|average")
_SIGNIFICANT = pattern(r"significant(?:ly)?")


def in_e_notation(sentence: str) -> str:
    """1.2 × 10^-5 becomes 1.2e-5."""
    return _POWER_OF_TEN.sub(r"e-\1", sentence)


def read_statistics(sentence: str, reading: Reading) -> None:
    reading.significant = bool(_SIGNIFICANT.search(sentence))
    reading.ranked = bool(_RANKED.search(sentence))
    reading.has_interval = bool(_INTERVAL.search(_P_VALUE.sub(_blank, sentence)))
    if found := _P_VALUE.search(sentence):
        reading.p_value = _p_value(found)
    if len(metrics := {name for _, name in metrics_in(sentence)}) == 1:
        reading.metric = metrics.pop()
    models = _named(MODELS, sentence)
    # Of two models that a sentence names, either could have the number.
    if len(models) == 1 and "than" not in sentence[: models[0][0]]:
        reading.model = models[0][1]


def ranks_models(sentence: str) -> bool:
    """Whether it sets one model against another, and not just against guessing."""
    models = {name for _, name in _named(MODELS, sentence)} - {"dummy"}
    is_alone = len(models) == 1 and _TRIVIAL.search(sentence)
    return bool(models and _RANKS.search(sentence) and not is_alone)


def metrics_in(sentence: str) -> list[tuple[int, str]]:
    """Each metric that the sentence names, with its place, in order."""
    return _named(METRICS, sentence)


def without_method(sentence: str) -> str:
    """The sentence with its p-values, intervals and settings blanked out."""
    for phrase in (_P_VALUE, _INTERVAL, _METHOD):
        sentence = phrase.sub(_blank, sentence)
    return sentence


def _named(names: dict[str, re.Pattern[str]], sentence: str) -> list[tuple[int, str]]:
    found = []
    for name, phrase in names.items():
        found += [(match.start(), name) for match in phrase.finditer(sentence)]
        sentence = phrase.sub(_blank, sentence)
    return sorted(found)


def _blank(match: re.Match[str]) -> str:
    return " " * len(match[0])


def _p_value(found: re.Match[str]) -> Figure | None:
    quoted = next(quoted_numbers(found["number"]), None)
    if quoted is None:
        return None
    sign = (found["sign"] or "").lower()
    if sign[:1] in ("<", "≤", "b", "u", "l"):
        return quoted.figure.model_copy(update={"bound": "<="})
    if sign[:1] in (">", "≥", "a", "g"):
        return quoted.figure.model_copy(update={"bound": ">="})
    return quoted.figure
