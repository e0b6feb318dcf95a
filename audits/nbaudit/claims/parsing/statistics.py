"""The technical phrases of a sentence, read first so that none is mistaken for a column's name."""

import re

from nbaudit.claims.english.figure import Figure
from nbaudit.claims.english.metrics import CATCHING, METRICS, MODELS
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
# Numbers and words that describe the method, not the result.
_METHOD = pattern(rf"""
    (?:t|z|F|U|n|k|df|alpha|α|χ2|χ²|chi2|chi-squared?)\s*(?:\([\d, .]+\))?\s*=\s*{_NUMBER}
    (?:\w+[ -]fold )?cross[ -]validat\w+|\w+[ -]fold CV|\d\d[/-]\d\d (?:train\W+test )?split
    \d\d ?% (?:prediction|conformal) intervals?|(?:bonferroni|holm) correction
    at (?:the|an?) {_NUMBER} ?(?:(?:significance )?level|false discovery rate|FDR)
    (?:paired |welch's |two-sample )?t-tests?
    (?:held[ -]out|hold-?out|test|validation|unseen) (?:set|data|rows|split)|out[ -]of[ -]sample
    (?:in|from) (?:this|the|our|these) (?:data ?set|data|sample|table|study)
    (?:randomi[sz]ed )(?:controlled |clinical )?(?:trial|experiment)|A/B[ -]test|more or less
    at least(?= (?:in|for|among|on) )
    (?:cannot|can't|not) be (?:told apart|distinguished) from zero
    not (?:surprisingly|only|just)|no (?:surprise|doubt|question)|or not|(?<=% )of the time
    (?:all|everything) else (?:being )?equal|other things (?:being )?equal
""")
_HIT_RATE = pattern(
    r"(?:predict|classif|guess|call|identif|detect|tell)\w* "
    r".*% of (?:the time|(?:the )?cases|.*(?:right|correct))"
)
# "Predicts to within 4 days", but not "flats within 7 km".
_MARGIN = pattern(r"(?:predict|estimat|forecast|model|regression|guess)\w* .*within(?= \D{0,8}\d)")
_RANKED = pattern(r"spearman|rho|ρ|rank correlation")
_SIGNIFICANT = pattern(r"significant(?:ly)?")


def read_statistics(sentence: str, reading: Reading) -> tuple[str, int | None]:
    """Fill in the metric, model and p-value. Gives the rest, and where the metric stood."""
    reading.significant = bool(_SIGNIFICANT.search(sentence))
    reading.ranked = bool(_RANKED.search(sentence))
    if found := _P_VALUE.search(sentence):
        reading.p_value = _p_value(found)
    sentence = _P_VALUE.sub(_blank, sentence)
    sentence, intervals = _INTERVAL.subn(_blank, sentence)
    reading.has_interval = intervals > 0
    is_hit_rate = _HIT_RATE.search(sentence)
    sentence = _METHOD.sub(_blank, sentence)
    sentence, models = _take(MODELS, sentence)
    # Of two models that a sentence names, either could have the number.
    is_compared = bool(models) and "than" in sentence[: models[0][0]]
    reading.model = models[0][1] if len(models) == 1 and not is_compared else None
    sentence, metrics = _take(METRICS, sentence)
    if (catching := CATCHING.search(sentence)) and not (catching[0] == "identifies" and metrics):
        metrics = [found for found in metrics if found[1] != "accuracy"]
        metrics.append((catching.start(), "recall"))
    if is_hit_rate and not metrics:
        metrics = [(is_hit_rate.end(), "accuracy")]
    if not metrics and (margin := _MARGIN.search(sentence)):
        metrics = [(margin.end(), "mae")]
    place, reading.metric = metrics[0] if metrics else (None, None)
    return sentence, place


def metrics_in(sentence: str) -> list[tuple[int, str]]:
    """Each metric that the sentence names, with its place, in order."""
    return _take(METRICS, sentence)[1]


def without_method(sentence: str) -> str:
    """The sentence with its p-values, intervals and settings blanked out."""
    for phrase in (_P_VALUE, _INTERVAL, _METHOD):
        sentence = phrase.sub(_blank, sentence)
    return sentence


def _take(names: dict[str, re.Pattern[str]], sentence: str) -> tuple[str, list[tuple[int, str]]]:
    found = []
    for name, phrase in names.items():
        found += [(match.start(), name) for match in phrase.finditer(sentence)]
        sentence = phrase.sub(_blank_but_comparison, sentence)
    return sentence, sorted(found)


def _blank(match: re.Match[str]) -> str:
    return " " * len(match[0])


def _blank_but_comparison(match: re.Match[str]) -> str:
    kept = re.match(r"(?:more|less|equally|as)\b|", match[0])
    return (kept[0] if kept else "").ljust(len(match[0]))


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
