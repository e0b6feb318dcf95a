"""Numbers as people write them: 0.91, 91%, $1,200, 30k, 157/171, two thirds, twice."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from nbaudit.claims.english.figure import Figure, Scale

_UNITS = "zero one two three four five six seven eight nine"
_TEENS = "ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
CARDINALS = {word: value for value, word in enumerate(f"{_UNITS} {_TEENS}".split())} | {
    f"{tens}-{unit}".removesuffix("-zero"): 10 * step + value
    for step, tens in enumerate(_TENS.split(), 2)
    for value, unit in enumerate(_UNITS.split())
}
_SPELLED = rf"(?:{_TENS})(?:-(?:{_UNITS.removeprefix('zero ')}))?|{_TEENS}|{_UNITS}".replace(
    " ", "|"
)
ORDINALS = {"first": 1, "second": 2, "third": 3, "fourth": 4, "fifth": 5}
_FRACTIONS = {"half": 2, "third": 3, "quarter": 4, "fifth": 5, "tenth": 10}
_MULTIPLES = {"twice": 2.0, "double": 2.0, "triple": 3.0, "quadruple": 4.0, "halve": 0.5}
_MAGNITUDES = {"k": 1e3, "thousand": 1e3, "million": 1e6, "billion": 1e9, "cent": 0.01}

_COUNT = rf"(?:\d{{1,3}}(?:,\d{{3}}){{1,6}}|\d{{1,15}}|{_SPELLED})"
_NUMBER = re.compile(
    rf"""(?<![\w.])(?:
        (?P<top>{_COUNT})(?:/|\s(?:(?:times\s)?out\sof(?:\severy)?|of\sthe|of|in(?:\severy)?)\s)
            (?!(?:19|20)\d\d\b)(?P<bottom>{_COUNT})(?![\w%]|[.,]\d)
      | (?P<parts>a|one|two|three|four)[ -](?P<fraction>half|third|quarter|fifth|tenth)s?\b
            (?![ -]class)
      | (?P<half>half)\b
      | (?P<multiple>twice|double|triple|quadruple|halve)[sd]?\b(?!-)
      | (?: (?P<sign>(?<![\d%)])[-−–+])?[$€£]?
            (?P<digits>\d{{1,3}}(?:,\d{{3}}){{1,6}}(?:\.\d+)?(?!\d)|\d{{0,15}}\.\d{{1,20}}|\d{{1,15}})
            (?:e(?P<exponent>[-−+]?\d{{1,3}}))?(?!\d)
          | (?P<word>{_SPELLED})(?=fold|\b) )
        (?:(?P<magnitude>k|\s(?:thousand|million|billion|cent(?=s?\b)))s?\b)?
        (?: (?P<points>[ -]?(?:percentage[ -]points?|%\s?points?|pp|ppt)\b)
          | (?P<percent>\s?(?:\\?%|per\s?cent\b))
          | (?P<ratio>\s?(?:[x×](?!\w)|times\b|-?fold\b(?![ -](?:cross|cv)))) )?
    )""",
    re.VERBOSE | re.IGNORECASE | re.ASCII,
)


@dataclass(frozen=True)
class Quoted:
    figure: Figure
    start: int
    end: int
    # "37 of 431" also quotes a count.
    numerator: float | None = None


def quoted_numbers(text: str) -> Iterator[Quoted]:
    for match in _NUMBER.finditer(text):
        if not match["top"]:
            yield Quoted(_figure(match), *match.span())
            continue
        top, bottom = _count(match["top"]), _count(match["bottom"])
        if bottom > 0 and top <= bottom:
            rough = bottom <= 10
            share = Figure(value=top / bottom, unit=0.001, scale="percent", rough=rough)
            yield Quoted(share, *match.span(), numerator=top)
        else:
            yield Quoted(Figure(value=top, unit=1), *match.span("top"))
            yield Quoted(Figure(value=bottom, unit=1), *match.span("bottom"))


def _count(text: str) -> float:
    return float(CARDINALS.get(text.lower(), text.replace(",", "")))


def _figure(match: re.Match[str]) -> Figure:
    if match["half"] or match["fraction"]:
        parts = CARDINALS.get((match["parts"] or "one").lower(), 1)
        share = parts / _FRACTIONS[(match["half"] or match["fraction"]).lower()]
        return Figure(value=share, unit=0.02, scale="percent", rough=True)
    if match["multiple"]:
        multiple = _MULTIPLES[match["multiple"].lower()]
        return Figure(value=multiple, unit=multiple / 10, scale="ratio", rough=True)
    digits = (match["digits"] or str(CARDINALS[match["word"].lower()])).replace(",", "")
    scale: Scale = "plain"
    for name in ("points", "percent", "ratio"):
        if match[name]:
            scale = name
    factor = _MAGNITUDES.get((match["magnitude"] or "").strip().lower(), 1.0)
    factor *= 10.0 ** min(int((match["exponent"] or "0").replace("−", "-")), 100)
    divisor = 100 if scale in ("percent", "points") else 1
    sign = 1 if match["sign"] in (None, "+") else -1
    return Figure(
        value=float(f"{sign * float(digits) * factor / divisor:.15g}"),
        unit=_last_place(digits, scale) * factor / divisor,
        scale=scale,
    )


def _last_place(digits: str, scale: Scale) -> float:
    if "." in digits:
        return float(10.0 ** -len(digits.partition(".")[2]))
    if scale != "plain":
        return 1.0
    # 800 is probably rounded to the hundred, but 1,000 does not stand for 600.
    zeros = len(digits) - len(digits.rstrip("0"))
    return float(max(1.0, min(10.0**zeros, float(digits) / 8)))
