"""Choosing, among a sentence's numbers, the one that it claims."""

import re

from nbaudit.claims.english import lexicon
from nbaudit.claims.english.figure import Figure, Scale
from nbaudit.claims.meaning import Reading
from nbaudit.claims.parsing.sentence import Parsed

_EACH = lexicon.words("each every per")
_DETERMINERS = lexicon.words("the all these those our of across on from using")
_COUNTING = lexicon.words("the than other these those all remaining")
_STEPS = lexicon.words("additional extra more unit increase rise")
_SCALES: list[tuple[Scale, frozenset[str]]] = [
    ("odds ratio", lexicon.words("odds")),
    ("r", lexicon.words("r rho ρ correlation correlated correlate correlates pearson spearman")),
    ("d", lexicon.words("cohen d")),
]


def free_numbers(parsed: Parsed) -> list[int]:
    """Positions of the numbers that are not a name, a cut-off or the size of the data."""
    return [
        at
        for at, token in enumerate(parsed.tokens)
        if token.figure and not token.used and not _describes_data(parsed, at, token.figure)
    ]


def _describes_data(parsed: Parsed, at: int, figure: Figure) -> bool:
    if figure.scale != "plain" or not figure.value.is_integer():
        return False
    noun = parsed.word(at + 1)
    is_period = noun in lexicon.CALENDAR and parsed.word(at - 1) in ("within", "after", "at", "in")
    # As in "week-20 count" and "top-5 accuracy".
    is_suffix = re.search(r"[A-Za-z]-$", parsed.text[: parsed.tokens[at].start]) is not None
    if (
        is_suffix
        or parsed.words(at - 2, at) == ["out", "of"]
        or (is_period and parsed.tokens[at].raw.isalpha())
    ):
        return True
    counted = noun.endswith("s") or noun == "other" or parsed.word(at + 2).endswith("s")
    spelled = parsed.tokens[at].raw.isalpha()
    if parsed.tokens[at].raw == "one" and parsed.word(at - 2) in ("a", "an", "the"):
        # The pronoun of "a public one".
        return True
    is_hyphenated = parsed.text[parsed.tokens[at].end :].startswith("-")
    if spelled and (
        is_hyphenated
        or not noun.isalpha()
        or noun in lexicon.FUNCTION_WORDS
        or parsed.word(at - 1) in _COUNTING
    ):
        return True
    is_value = parsed.word(at - 1) == "of" and parsed.word(at - 2) not in ("sample", "out", "set")
    return parsed.word(at - 1) in _DETERMINERS and counted and not is_value


def read_figures(parsed: Parsed, reading: Reading, metric_at: int | None) -> None:
    numbers = free_numbers(parsed)
    if reading.kind == "score":
        # A score is written in digits; "one price" and "two features" are not scores.
        numbers = [
            at
            for at in numbers
            if _figure(parsed, at).scale != "plain" or not parsed.tokens[at].raw.isalpha()
        ]
    # "Nearly three quarters (73%)" says one thing twice.
    numbers = [
        one
        for one, other in zip(numbers, [*numbers[1:], None], strict=False)
        if not _is_restated(parsed, one, other)
    ]
    steps = [at for at in numbers if _is_step(parsed, at)]
    if steps and len(numbers) > 1 and not reading.metric:
        reading.per = abs(_figure(parsed, steps[0]).value) or 1.0
        numbers.remove(steps[0])
    if not numbers:
        return
    has_groups = reading.kind != "score" or bool(reading.groups)
    if len(numbers) > 1 and _is_pair(parsed, numbers[-2], numbers[-1]) and has_groups:
        reading.group_figures = [_figure(parsed, at) for at in numbers[-2:]]
        if parsed.word(numbers[-2] - 1) == "from":
            reading.group_figures.reverse()
        numbers = numbers[:-2]
    elif len(numbers) > 2 and _is_pair(parsed, numbers[0], numbers[1]) and has_groups:
        reading.group_figures = [_figure(parsed, at) for at in numbers[:2]]
        numbers = numbers[2:]
    if numbers:
        at = numbers[0] if metric_at is None else _nearest(parsed, numbers, metric_at)
        reading.figure = _scaled(parsed, at)


def _figure(parsed: Parsed, at: int) -> Figure:
    figure = parsed.tokens[at].figure
    assert figure is not None
    return figure


def _is_restated(parsed: Parsed, one: int, other: int | None) -> bool:
    if other is None or "(" not in parsed.words(one, other):
        return False
    figure = _figure(parsed, one)
    return figure.rough and figure.scale == "percent" and figure.fits(_figure(parsed, other).value)


def _is_step(parsed: Parsed, at: int) -> bool:
    """Whether this is the 10 of "for every 10 extra years" or "a 10-year increase"."""
    before = {parsed.word(at - 1), parsed.word(at - 2)}
    after = {parsed.word(at + 1), parsed.word(at + 2)}
    opens = at <= 1 and bool(after & _STEPS)
    return bool(before & _EACH) or parsed.word(at - 1) in ("additional", "extra") or opens


def _is_pair(parsed: Parsed, one: int, other: int) -> bool:
    """Two numbers of one sort, one for each group."""
    first, second = _figure(parsed, one), _figure(parsed, other)
    between = {token.text for token in parsed.tokens[one + 1 : other]}
    is_gap = parsed.word(one + 1) in lexicon.POLARITY or "by" in (
        parsed.word(one - 1),
        parsed.word(other - 1),
    )
    if parsed.word(one + 2) in lexicon.POLARITY and "than" in between:
        return False
    same_sort = first.scale == second.scale and first.scale in ("plain", "percent")
    return same_sort and not is_gap and _scaled(parsed, other).scale != "r"


def _nearest(parsed: Parsed, numbers: list[int], offset: int) -> int:
    """In "91% accuracy" the number comes just before its metric; otherwise it follows."""
    place = parsed.position(offset)
    if place - 1 in numbers and not parsed.text[parsed.tokens[place - 1].end : offset].strip():
        return place - 1
    return min(numbers, key=lambda at: at - place if at >= place else 2 * (place - at))


def _scaled(parsed: Parsed, at: int) -> Figure:
    figure = _figure(parsed, at)
    said = [token.text for token in parsed.tokens if not token.used]
    nearby = {parsed.word(at - step) for step in range(1, 5)}
    numerator = parsed.tokens[at].numerator
    if (
        numerator is not None
        and {"average", "mean", "averages"} & set(said)
        and "out of" in parsed.tokens[at].raw
    ):
        # "An average of 4 out of 5" is a 4.
        return Figure(value=numerator, unit=1)
    is_of_other = parsed.word(at + 1) == "as" or "what" in parsed.words(at + 1, at + 3)
    is_of_other |= parsed.word(at + 1) == "the" and parsed.word(at + 2) in (
        "rate",
        "risk",
        "odds",
        "chance",
    )
    if figure.scale == "percent" and is_of_other:
        return figure.model_copy(update={"scale": "ratio"})
    if figure.scale in ("plain", "ratio") and "odds" in said:
        return figure.model_copy(update={"scale": "odds ratio"})
    if figure.scale == "plain" and nearby & {"factor", "ratio"} and parsed.word(at - 1) != "by":
        return figure.model_copy(update={"scale": "ratio"})
    for scale, cues in _SCALES[1:]:
        named = cues & set(said) if scale == "r" else cues & nearby
        if figure.scale == "plain" and named and (scale != "r" or abs(figure.value) <= 1):
            return figure.model_copy(update={"scale": scale})
    return figure
