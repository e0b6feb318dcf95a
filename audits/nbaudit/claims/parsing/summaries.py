"""Reading a claim about one mean or one proportion."""

import re

from nbaudit.claims.english import lexicon
from nbaudit.claims.english.figure import Figure
from nbaudit.claims.meaning import Condition, Reading
from nbaudit.claims.parsing import roles
from nbaudit.claims.parsing.sentence import Parsed, Term, Unreadable

_PERSON = re.compile(
    r"(?!The |In |On |At |For |An? |Only |Most )[A-Z][a-z]+ [A-Z][a-z]+(?= [a-z]+s )"
)


def read_summary(parsed: Parsed, reading: Reading) -> None:
    figure = reading.figure
    if figure is None:
        raise Unreadable("it states no number, comparison or link to check")
    if (named := _PERSON.match(parsed.text)) and not any(t.used for t in parsed.tokens[:2]):
        raise Unreadable(f"“{named[0]}” is not a value in the data")
    if figure.scale == "percent" and "of" in parsed.free_words():
        # "A third of them had a claim" counts the rows in which a count is not zero.
        for term in parsed.terms:
            if term.is_quantity and _is_had(parsed, term):
                term.condition = Condition(column=term.column.name, op=">", values=[0])
    quantities = [term for term in parsed.terms if term.is_quantity]
    values = roles.selections(parsed.terms)
    if values and _is_share(parsed, figure, quantities):
        reading.kind = "proportion"
        roles.set_outcome(reading, _counted(parsed, values))
    elif quantities and (
        figure.scale != "percent"
        or (any(_fits_percent(term, figure) for term in quantities) and not _counts_rows(parsed))
    ):
        reading.kind = "mean"
        roles.set_outcome(reading, _averaged(quantities, figure, "total" in parsed.words()))
    else:
        raise Unreadable("it names no column that its number could measure")
    roles.set_filters(reading, values)


def _counts_rows(parsed: Parsed) -> bool:
    """ "32% of respondents" is a share of the rows, never the mean of a column."""
    is_averaged = {"average", "mean", "median", "typical"} & set(parsed.free_words())
    return not is_averaged and any(
        token.figure and parsed.word(at + 1) == "of" and parsed.word(at + 2) in lexicon.ROW_NOUNS
        for at, token in enumerate(parsed.tokens)
    )


def _is_share(parsed: Parsed, figure: Figure, quantities: list[Term]) -> bool:
    if figure.scale != "percent":
        return not quantities and 0 <= figure.value <= 1
    is_averaged = {"average", "mean", "median"} & set(parsed.free_words())
    return not (is_averaged and roles.surest(quantities, 0)) and not _holds_share(quantities)


def _counted(parsed: Parsed, values: list[Term]) -> Term:
    """In "40% of flats in Leeds have a lift", Leeds is not what is counted."""
    parts = [term for term in values if not _is_whole(parsed, term)]
    if not parts:
        raise Unreadable(f"it does not say what is counted where {values[0].condition}")
    event = roles.pick_event(parsed, parts)
    is_setting = parsed.preposition(event) and "are" not in parsed.words(0, event.first)
    if is_setting and len(parsed.free_words(event.last)) > 2 and not parsed.is_rate(event):
        raise Unreadable(f"it does not say what is counted where {event.condition}")
    return event


def _is_whole(parsed: Parsed, term: Term) -> bool:
    """The "women" of "45% of the women" and of "one in five women" are what the share is of."""
    at = term.first - 1
    while parsed.word(at) in ("the", "all", "our"):
        at -= 1
    if at < 0 or parsed.is_rate(term):
        return False
    if parsed.word(at) == "of":
        return at > 0 and parsed.tokens[at - 1].figure is not None
    return (
        parsed.tokens[at].numerator is not None and parsed.word(term.last + 1) in lexicon.ROW_NOUNS
    )


def _averaged(quantities: list[Term], figure: Figure, is_total: bool) -> Term:
    possible = [term for term in quantities if _could_average(term, figure)]
    outcome = roles.only(possible or quantities, 1)[0]
    if not possible and (outcome.strength < roles.DOUBTFUL or is_total):
        raise Unreadable(f"its number is far outside the range of {outcome.column.name}")
    return outcome


def _is_had(parsed: Parsed, term: Term) -> bool:
    is_count = term.column.span is not None and term.column.span[0] == 0 < term.column.span[1] - 1
    return is_count and bool({"had", "have", "has"} & set(parsed.words(term.first - 2, term.first)))


def _could_average(term: Term, figure: Figure) -> bool:
    low, high = term.column.span or (figure.value, figure.value)
    return (
        figure.scale == "percent"
        or low <= figure.in_units_of((low + high) / 2, within=0.9).value <= high
    )


def _fits_percent(term: Term, figure: Figure) -> bool:
    low, high = term.column.span or (0, 100)
    return high <= 1 or (high <= 100 and low <= figure.value * 100 <= high)


def _holds_share(quantities: list[Term]) -> bool:
    shares = {"rate", "pct", "percent", "share"}
    return any(shares.intersection(term.column.parts) for term in roles.surest(quantities, 0))
