"""Signs that a reading rests on a word that was not understood, and so would be a guess."""

from nbaudit.claims.english import lexicon
from nbaudit.claims.meaning import Reading
from nbaudit.claims.parsing.direction import points
from nbaudit.claims.parsing.figures import free_numbers
from nbaudit.claims.parsing.sentence import Parsed, Unreadable

_GRADING = lexicon.words("more fewer less higher lower greater better worse highest lowest")
_MEASURES_NOTHING = lexicon.words("""
    common frequent prevalent prone money frequently share shares level levels amount amounts number
    numbers count counts value values score scores grade grades total percentage odds likelihood
    incidence prevalence times half everything concentration content levels scoring performance
    relative despite given once because though although whereas since too off anyway either
""")
_UNDERSTOOD = lexicon.FUNCTION_WORDS | lexicon.NEUTRAL | lexicon.ROW_NOUNS | _MEASURES_NOTHING
_UNDERSTOOD |= lexicon.CALENDAR
_IN_POINTS = lexicon.words("point points pts")
_FAINTEST_OUTCOME = 0.42


def require_understood(parsed: Parsed, reading: Reading, says_related: bool) -> None:
    """`says_related` is whether the sentence claims a link in so many words."""
    if word := _unknown_object(parsed):
        raise Unreadable(f"“{word}” matches no column of the data")
    for at in free_numbers(parsed):
        # "At 8 in the morning, ..." sets a scene that no column was found for.
        if at <= 1 and parsed.word(at - 1) in ("at", "in", "on", "by") and "," in parsed.words():
            raise Unreadable(f"“{parsed.tokens[at].raw}” matches no value in the data")
    compares_two = reading.kind in ("difference", "paired")
    if reading.group_figures and not compares_two:
        raise Unreadable("it quotes two numbers, but names no two groups that they belong to")
    if compares_two and _is_two_sided(parsed):
        raise Unreadable("it relates two amounts, and only one of them is a column")
    if reading.kind == "difference":
        _require_plausible_gap(parsed, reading)
    is_signed = reading.direction in ("higher", "lower")
    if reading.kind == "difference" and not reading.groups and is_signed:
        raise Unreadable(f"it does not say which values of {reading.exposure} it compares")
    if reading.direction == "any" and not (says_related or reading.figure or reading.causal):
        raise Unreadable("it does not say which way the comparison goes")


def _require_plausible_gap(parsed: Parsed, reading: Reading) -> None:
    own = [term for term in parsed.terms if term.column.name == reading.outcome]
    if own and all(term.strength < _FAINTEST_OUTCOME and not term.rivals for term in own):
        raise Unreadable("it names the groups, but no column to compare them on")
    figures = [one for one in (reading.figure, *reading.group_figures) if one]
    is_amount = any(one.scale == "plain" and abs(one.value) > 1 for one in figures)
    if reading.event and is_amount and not _IN_POINTS.intersection(parsed.words()):
        raise Unreadable(f"its number cannot be a share of rows where {reading.event}")


def _is_two_sided(parsed: Parsed) -> bool:
    """As in "the bigger the lot, the more it fetches"."""
    graded = [at for at in range(len(parsed.tokens)) if points(parsed, at)]
    return (
        sum(parsed.word(at - 1) == "the" and not parsed.word(at).endswith("st") for at in graded)
        > 1
    )


def _unknown_object(parsed: Parsed) -> str:
    """The "fouls" of "more fouls", where no column is called anything like it."""
    starts = {term.first for term in parsed.terms}
    inside = {at for term in parsed.terms for at in range(term.first, term.last + 1)}
    for at in range(len(parsed.tokens)):
        if "speed" in lexicon.MEASURES.get(parsed.word(at), ()) and at not in inside:
            return parsed.word(at)
        word = parsed.word(at + 1)
        if parsed.word(at) not in _GRADING or not points(parsed, at) or at + 1 in inside:
            continue
        is_known = word in _UNDERSTOOD or word in lexicon.POLARITY or word.endswith("ly")
        leads_to_term = at + 2 in starts or (at + 3 in starts and parsed.word(at + 2) != "than")
        if word.isalpha() and not (is_known or leads_to_term or parsed.tokens[at + 1].used):
            return word
    return ""
