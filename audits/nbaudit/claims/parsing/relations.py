"""Reading a claim that relates two things: groups that differ, a trend, or two paired columns."""

from nbaudit.claims.english.lexicon import POLARITY
from nbaudit.claims.english.wording import pattern
from nbaudit.claims.meaning import Condition, Direction, Reading
from nbaudit.claims.parsing.choices import Incoherent
from nbaudit.claims.parsing.conditions import conditions, named_by, the_rest
from nbaudit.claims.parsing.mentions import Mentions
from nbaudit.claims.parsing.vocabulary import Column
from nbaudit.claims.tagging.tagger import likeliest

_REVERSED = {"up": "down", "down": "up", "notup": "notdown", "notdown": "notup"}
_NO_EVIDENCE = pattern(r"no evidence (?:that|of an? (?:effect|difference|link|association))")
_LINKED = pattern(r"correlat\w+|associat\w+|related|relationship|linked|connected")
_SIGNED = pattern(r"positive\w*|negative\w*|inverse\w*|direct\w*|anti\w*|opposite|with \w+er")
_LOG_ODDS = pattern(r"log[ -]odds|logit|coef\w*")
_SIGNS: dict[str, Direction] = {"up": "higher", "down": "lower", "any": "any"}


def read_outcome(mentions: Mentions, reading: Reading) -> Column:
    outcome = mentions.whole("y")
    if outcome is None:
        raise Incoherent("it names no column of the data to measure")
    column, reading.event = named_by(mentions, outcome)
    reading.outcome = column.name
    # In "the average median income", the median is part of the name.
    medians = sum(token.text == "median" for token in mentions.tags.tokens)
    is_own_median = not {"median", "mdn", "md"}.isdisjoint(column.parts)
    reading.statistic = "median" if medians > is_own_median else "mean"
    return column


def read_relation(mentions: Mentions, reading: Reading) -> None:
    read_direction(mentions, reading)
    outcome = read_outcome(mentions, reading)
    exposure = read_exposure(mentions, reading)
    if exposure in (None, outcome):
        raise Incoherent(f"it names {outcome}, but no other column or value to compare it by")
    assert exposure is not None
    figure = reading.figure
    if reading.kind == "paired":
        if reading.groups or reading.event or not (outcome.span and exposure.span):
            raise Incoherent("it does not name two amounts to compare in the same rows")
    elif reading.groups:
        reading.superlative = len(reading.groups) == 1 and mentions.tags.has("top")
        if reading.event and reading.kind != "count":
            gap_in_points(mentions, reading)
    elif exposure.kind == "quantity":
        reading.kind = "slope" if figure and figure.scale != "r" else "correlation"
        step = pattern(rf"{reading.per * 100:g}[ -]?(?:%|per ?cent\w*)")
        if step.search(mentions.sentence) and max(exposure.span or [0]) > 1:
            # The step is in percent, and so is the column.
            reading.per = round(reading.per * 100, 10)
        if reading.group_figures:
            raise Incoherent("it quotes two numbers, but names no two groups that they belong to")
    elif reading.direction in ("higher", "lower"):
        raise Incoherent(f"it does not say which values of {exposure} it compares")
    if not (outcome.span or reading.event) and reading.direction in ("higher", "lower"):
        raise Incoherent(f"it does not say which value of {outcome} it counts")


def gap_in_points(mentions: Mentions, reading: Reading) -> None:
    """A gap of "20 points" between two rates is 0.2. One of "20 people" is no gap in rates."""
    gap = reading.figure
    if (
        gap is None
        or gap.scale != "plain"
        or abs(gap.value) <= 1
        or _LOG_ODDS.search(mentions.sentence)
    ):
        return
    if "point" not in mentions.sentence:
        raise Incoherent("its number cannot be the gap between two rates")
    gap.value, gap.unit, gap.scale = gap.value / 100, gap.unit / 100, "points"


def read_exposure(mentions: Mentions, reading: Reading) -> Column | None:
    """The column that sets the rows apart, and the groups of it that are compared."""
    first, second = (conditions(mentions, role) for role in "ab")
    whole = mentions.whole("x")
    named = list(dict.fromkeys([*first, *second, *(mentions.columns(whole) if whole else ())]))
    if not named:
        return None
    sides = [side.get(named[0], []) for side in (first, second)]
    if len(named) > 1 or max(map(len, sides)) > 1:
        raise Incoherent("its two sides differ in more than one way", list(map(str, named)))
    column, reading.exposure = named[0], named[0].name
    reading.groups = _groups(column, *(next(iter(side), None) for side in sides))
    return column


def _groups(column: Column, first: Condition | None, second: Condition | None) -> list[Condition]:
    if first is None and second is not None:
        first = the_rest(second, column)
    elif first is None and column.yes is not None:
        first = Condition(column=column.name, values=[column.yes])
    if first is None:
        return []
    if second is None and (column.kind == "flag" or len(column.levels) == 2):
        second = the_rest(first, column)
    others = second.values if second and second.op == "is" else column.levels
    has_no_rival = first.op == "is" and others and set(others) <= set(first.values)
    if has_no_rival or first == second:
        raise Incoherent(f"it does not say which values of {column} it compares")
    return [first, second] if second else [first]


def read_direction(mentions: Mentions, reading: Reading) -> None:
    chances = dict(mentions.tags.of_sentence["direction"])
    if mentions.of("x") and not mentions.of("a"):
        places = [at for phrase in mentions.of("x") for at in phrase.places]
        less = mentions.tags.chances("sense", places)["less"]
        chances = {
            way: (1 - less) * chance + less * chances[_REVERSED.get(way, way)]
            for way, chance in chances.items()
        }
    denials = {way: chances.pop(way) for way in ("same", "notup", "notdown")}
    chances["none"] = sum(denials.values())
    is_worded = any(token.text in POLARITY for token in mentions.tags.tokens)
    if not (
        is_worded or reading.figure or reading.group_figures or mentions.of("a")
    ) and _is_unsigned(mentions.sentence):
        chances["any"] += chances.pop("up") + chances.pop("down")
    if shown := _way_of_numbers(reading):
        chances[shown] += chances.pop("any")
        if reading.group_figures and not is_worded:
            chances[shown] += chances.pop(_REVERSED[shown])
    way = "none" if _NO_EVIDENCE.search(mentions.sentence) else mentions.choose(chances)
    if shown and way == _REVERSED[shown]:
        if reading.group_figures:
            raise Incoherent("its words point one way and its numbers the other")
        # "A negative correlation of 0.8" and "three times lower" leave the sign to the words.
        way = "down"
    reading.direction = _SIGNS.get(way, "none")
    if way == "none":
        reading.denied = _SIGNS.get(likeliest(denials).removeprefix("not"), "any")


def _is_unsigned(sentence: str) -> bool:
    """A negative correlation bears out "is correlated with" as well as a positive one does."""
    return bool(_LINKED.search(sentence)) and not _SIGNED.search(sentence)


def _way_of_numbers(reading: Reading) -> str:
    if reading.group_figures:
        first, second = (figure.value for figure in reading.group_figures)
        return "" if first == second else "up" if first > second else "down"
    figure = reading.figure
    if figure is None or reading.kind == "count":
        return ""
    if figure.scale in ("ratio", "odds ratio"):
        return "up" if figure.value > 1 else "down"
    return "down" if figure.value < 0 else "up" if figure.scale == "r" else ""
