"""Cut-offs that pick rows: "over 50", "3 or more days of rest", "between 20 and 30"."""

import math
from dataclasses import replace
from typing import Literal

from nbaudit.claims.english import lexicon
from nbaudit.claims.meaning import Condition
from nbaudit.claims.parsing.sentence import COMPARING, Parsed, Term
from nbaudit.claims.parsing.vocabulary import Column

Op = Literal[">", ">=", "<", "<=", "between"]
_DATED: dict[str, Op] = {"after": ">", "since": ">=", "before": "<", "post": ">", "pre": "<"}
_AMOUNTS = lexicon.words("""
    more less fewer higher lower greater longer shorter older younger heavier lighter extra cheaper
    additional bigger smaller larger wider deeper taller
""")
_SUMMARIES = lexicon.words("average averages averaged mean median typical typically")
_CLAUSE_WORDS = lexicon.words("who whose that which those with when if where among for aged")
_PARTING = COMPARING | {",", ";"}
_NEW_PHRASE = lexicon.FUNCTION_WORDS - lexicon.words("of a per from the in") | _AMOUNTS
_FARTHEST = 3


def is_result(parsed: Parsed, at: int) -> bool:
    """Whether the number at `at` is what the sentence reports, and does not pick rows."""
    figure, following = parsed.tokens[at].figure, parsed.word(at + 1)
    if figure is None or figure.scale in ("points", "ratio") or parsed.word(at - 1) == "by":
        return True
    in_clause = not _CLAUSE_WORDS.isdisjoint(parsed.words(at - 4, at))
    if following in _AMOUNTS or (
        figure.scale == "percent" and (following in ("of", "as") or not in_clause)
    ):
        return True
    if parsed.word(at + 2) in _AMOUNTS and not in_clause:
        # "Over 3 years longer", but not "people over 50 earn more".
        is_unit = following not in lexicon.FUNCTION_WORDS | lexicon.MEASURE_VERBS
        return is_unit and parsed.word(at - 1) not in lexicon.ROW_NOUNS
    # "The mean is over 150."
    said = set(parsed.free_words())
    numbers = [place for place, one in enumerate(parsed.tokens) if one.figure and not one.used]
    is_last = numbers[-1:] == [at] and (len(numbers) == 1 or not in_clause)
    return is_last and bool(said & _SUMMARIES) and not said & (COMPARING | _AMOUNTS)


def add_thresholds(parsed: Parsed) -> None:
    """Give each cut-off to the quantity beside it, or failing that to the one already cut."""
    latest: Term | None = None
    for at, token in enumerate(parsed.tokens):
        op, values, last = _cut_at(parsed, at)
        if token.used or op is None or (op != "between" and is_result(parsed, at)):
            continue
        owner = _beside(parsed, at, last, values[0]) or _implied(parsed, latest, at, values[0])
        if owner is None:
            continue
        if owner not in parsed.terms:
            parsed.terms.append(owner)
        in_percent = token.figure and token.figure.scale == "percent"
        if in_percent and owner.column.span and owner.column.span[1] > 1:
            values = [value * 100 for value in values]
        owner.condition = Condition(column=owner.column.name, op=op, values=list(values))
        owner.first, owner.last = min(owner.first, at), max(owner.last, last)
        owner.incidental, latest = False, owner
        for inside in parsed.tokens[owner.first : owner.last + 1]:
            inside.used |= inside.figure is not None or inside.text in lexicon.MEASURES
    parsed.terms.sort(key=lambda term: term.first)


def _cut_at(parsed: Parsed, at: int) -> tuple[Op | None, list[float], int]:
    figure, before = parsed.tokens[at].figure, parsed.word(at - 1)
    if figure is None:
        return None, [], at
    if figure.bound:
        return figure.bound, [figure.value], at
    if before in _DATED and 1800 <= figure.value <= 2100:
        return _DATED[before], [figure.value], at
    last = at + 1 + (parsed.word(at + 1) in ("and", "to"))
    upper = parsed.tokens[last].figure if last < len(parsed.tokens) else None
    if upper and before in ("between", "aged", "ages") and not 1800 <= figure.value <= 2100:
        return "between", [figure.value, upper.value], last
    return None, [], at


def _holds(column: Column, value: float) -> bool:
    """Whether a cut-off there would leave rows on both sides, in percent or not."""
    low, high = column.span or (value, value)
    return low <= value <= high or (value < 1 and low <= value * 100 <= high)


def _beside(parsed: Parsed, first: int, last: int, value: float) -> Term | None:
    free = [term for term in parsed.terms if term.is_quantity and _holds(term.column, value)]
    distances = {term: _distance(parsed, term, first, last) for term in free}
    near = [term for term in free if distances[term] <= _FARTHEST]
    return min(near, key=distances.__getitem__, default=None)


def _distance(parsed: Parsed, term: Term, first: int, last: int) -> float:
    between = parsed.words(term.last + 1, first) + parsed.words(last + 1, term.first)
    if _PARTING.intersection(between) or lexicon.ROW_NOUNS.intersection(between[-1:]):
        return math.inf
    # After the number comes its unit, never a new phrase: "over 50 have higher incomes".
    starts_anew = (
        _NEW_PHRASE.intersection(between) or parsed.word(term.first) in lexicon.MEASURE_VERBS
    )
    if term.first > last and starts_anew:
        return math.inf
    is_bare_unit = set(parsed.words(term.first, term.last + 1)) <= lexicon.CALENDAR
    return len(between) + 2.5 * is_bare_unit


def _implied(parsed: Parsed, latest: Term | None, at: int, value: float) -> Term | None:
    """ "Patients over 50" leaves the age unsaid, and "homes after 2000" the year."""
    if latest is not None and _holds(latest.column, value):
        return replace(latest, first=at, last=at)
    if "$" in parsed.tokens[at].raw:
        return None
    wanted = "year" if value >= 1800 else "size" if parsed.word(at - 1) == "of" else "age"
    columns = parsed.vocabulary.columns.values()
    fitting = [one for one in columns if one.span and wanted in one.parts and _holds(one, value)]
    return Term(fitting[0], at, at) if len(fitting) == 1 else None
