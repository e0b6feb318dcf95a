"""Deciding which term is the outcome, which are compared, and which only say where."""

from nbaudit.claims.english.wording import pattern
from nbaudit.claims.meaning import Condition, Reading
from nbaudit.claims.parsing.sentence import Parsed
from nbaudit.claims.parsing.terms import Term

_MAKE_UP = pattern(r"(?:makes?|made) up|account(?:s|ed)? for|represents?|comprises?")
# With these, the outcome is named before the exposure.
_OUTCOME_FIRST = pattern(r"""
    depend\w* on|var(?:y|ies|ied) (?:\w+ )?(?:with|by|across)|(?:explained|driven|caused|affected) by
    due to|because of|(?:for|with) (?:each|every)|per|(?<=\w )(?<!much )as|(?<=\w )when|slope of
    (?:ris|increas|decreas|declin|fall|fell|drop|grow|go|improv|climb|shrink)\w* (?:\w+ ){0,3}with
""")
# A mention this much weaker than the others is taken for chance when there is no role left for it.
_DOUBTFUL = 0.74


class Unreadable(Exception):
    def __init__(self, problem: str, candidates: list[str] | None = None) -> None:
        self.problem, self.candidates = problem, candidates or []


def column_of(term: Term) -> str:
    """The term's column, once it is certain."""
    if term.rivals:
        raise Unreadable("its wording fits more than one column or value", term.meanings())
    return term.column.name


def condition_of(term: Term) -> Condition:
    column_of(term)
    assert term.condition is not None
    return term.condition


def set_outcome(reading: Reading, term: Term) -> None:
    reading.outcome, reading.event = column_of(term), term.condition


def set_filters(reading: Reading, terms: list[Term]) -> None:
    """Values of one column are alternatives; different columns narrow the rows in turn."""
    by_column: dict[tuple[str, str], Condition] = {}
    for term in terms:
        if term.condition is None or (term.rivals and term.strength < _DOUBTFUL):
            continue
        condition = condition_of(term)
        earlier = by_column.setdefault((condition.column, condition.op), condition.model_copy())
        earlier.values = list(dict.fromkeys([*earlier.values, *condition.values]))
    reading.where = list(by_column.values())


def surest(terms: list[Term], wanted: int) -> list[Term]:
    """Drop passing and doubtful mentions, weakest first, while there are more than `wanted`."""
    kept = list(terms)
    for term in sorted(terms, key=lambda term: (not term.incidental, term.strength)):
        if len(kept) > wanted and (term.incidental or term.strength < _DOUBTFUL):
            kept.remove(term)
    return kept


def _only(terms: list[Term], wanted: int) -> list[Term]:
    kept = surest(terms, wanted)
    if len(kept) > wanted:
        names = [term.column.name for term in kept]
        raise Unreadable("it names more columns than one comparison can use", names)
    return kept


def _quantities(terms: list[Term]) -> list[Term]:
    return [term for term in terms if term.condition is None and term.column.kind == "quantity"]


def _factors(terms: list[Term]) -> list[Term]:
    return [term for term in terms if term.condition is None and term.column.kind == "category"]


def _selections(terms: list[Term]) -> list[Term]:
    return [term for term in terms if term.condition is not None]


def _pick_event(parsed: Parsed, selections: list[Term]) -> Term:
    """The value whose frequency is measured: by default the last that is not a setting."""
    if rates := [term for term in selections if parsed.is_rate(term)]:
        return rates[0]
    if parsed.find(_MAKE_UP) is not None:
        return selections[0]
    stated = [term for term in selections if not parsed.opens(term)] or selections
    plain = [term for term in stated if not parsed.preposition(term)] or stated
    if (than := parsed.comparison_at()) is not None:
        plain = [term for term in plain if term.first < than] or plain
    return plain[-1]


def read_summary(parsed: Parsed, reading: Reading) -> None:
    """A mean or a proportion."""
    quantities, selections = _quantities(parsed.terms), _selections(parsed.terms)
    is_share = reading.figure is not None and reading.figure.scale == "percent"
    firm = [term for term in quantities if not term.incidental and term.strength >= _DOUBTFUL]
    if selections and (not quantities or (is_share and not firm)):
        event = _pick_event(parsed, selections)
        reading.kind = "proportion"
        set_outcome(reading, event)
        selections.remove(event)
    elif quantities:
        reading.kind = "mean"
        set_outcome(reading, _only(quantities, 1)[0])
    else:
        raise Unreadable("it names no column of the data")
    set_filters(reading, selections)


def pair_of_groups(parsed: Parsed) -> list[Term]:
    """Two values of one column that are set against each other, the subject first."""
    selections = _selections(parsed.terms)
    than = parsed.comparison_at()
    for column in dict.fromkeys(term.column for term in reversed(selections)):
        same = {str(term.condition): term for term in selections[::-1] if term.column is column}
        terms = sorted(same.values(), key=lambda term: term.first)
        if len(terms) < 2 or all(parsed.opens(term) for term in terms):
            continue
        if than is None:
            return terms[:2] if len(terms) == 2 else []
        before = [term for term in terms if term.first < than]
        after = [term for term in terms if term.first > than]
        if than == 0:
            return [terms[-1], _merged(terms[:-1])]
        if before and after:
            return [_merged(before), _merged(after)]
        if len(terms) == 2 and parsed.word(than) != "than":
            return terms
    return []


def _merged(terms: list[Term]) -> Term:
    conditions = [condition_of(term) for term in terms]
    values = [value for condition in conditions for value in condition.values]
    if all(condition.op == "is" for condition in conditions):
        terms[0].condition = Condition(column=conditions[0].column, values=values)
    return terms[0]


def read_relation(parsed: Parsed, reading: Reading) -> None:
    """A difference between groups or columns, or a trend."""
    groups = pair_of_groups(parsed)
    terms = [term for term in parsed.terms if not groups or term.column is not groups[0].column]
    quantities, selections, factors = _quantities(terms), _selections(terms), _factors(terms)
    roles = [term for term in selections if not parsed.opens(term)]
    if groups:
        outcome = _outcome_for_groups(parsed, quantities, selections, factors)
        _set_difference(reading, outcome, groups, selections)
        return
    quantities = surest(quantities, 2 if not roles else 0 if len(roles) > 1 else 1) or (
        [] if len(roles) > 1 else quantities
    )
    if len(quantities) >= 2:
        _set_trend(parsed, reading, _only(quantities, 2))
        set_filters(reading, selections)
    elif quantities and roles and not (factors and all(map(parsed.preposition, roles))):
        _read_quantity_and_value(parsed, reading, quantities[0], selections)
    elif len(roles) >= 2 or (len(selections) == 2 and not factors and not quantities):
        event = _pick_event(parsed, selections)
        others = [term for term in selections if term is not event]
        _set_difference(reading, event, [_pick_group(parsed, others)], selections)
    elif factors and len(quantities + roles + factors) >= 2:
        _read_factor(reading, quantities, roles, factors, selections)
    elif quantities and selections:
        _read_quantity_and_value(parsed, reading, quantities[0], selections)
    else:
        named = [term.column.name for term in terms]
        raise Unreadable(
            f"it names only {named[0]}, and no other column or value to compare it by"
            if named
            else "it names no column of the data"
        )


def _outcome_for_groups(
    parsed: Parsed, quantities: list[Term], selections: list[Term], factors: list[Term]
) -> Term:
    rates = [term for term in selections if parsed.is_rate(term)]
    events = [term for term in selections if not parsed.preposition(term)]
    quantities = surest(quantities, 0 if events else 1)
    if quantities and not rates:
        return _only(quantities, 1)[0]
    if selections:
        return _pick_event(parsed, selections)
    if factors:
        return factors[0]
    raise Unreadable("it names the groups, but no column to compare them on")


def _pick_group(parsed: Parsed, selections: list[Term]) -> Term:
    """The value that is compared with the rest; the others only narrow the rows."""
    stated = [term for term in selections if not parsed.opens(term)] or selections
    if (than := parsed.comparison_at()) is not None:
        # "Male smokers pay more than male non-smokers" repeats its setting.
        repeated = {str(term.condition) for term in stated if term.first > than}
        stated = [term for term in stated if str(term.condition) not in repeated] or stated
    subjects = [term for term in stated if not parsed.preposition(term)] or stated
    if len(subjects) > 1 and parsed.preposition(subjects[0]):
        subjects = [term for term in subjects if parsed.preposition(term) != "among"] or subjects
    subjects = _only(subjects, 1)
    return subjects[0]


def _set_difference(
    reading: Reading, outcome: Term, groups: list[Term], selections: list[Term]
) -> None:
    reading.kind = "difference"
    set_outcome(reading, outcome)
    reading.groups = [condition_of(term) for term in groups]
    reading.exposure = groups[0].column.name
    taken = {outcome.column, groups[0].column}
    set_filters(reading, [term for term in selections if term.column not in taken])


def _set_trend(parsed: Parsed, reading: Reading, pair: list[Term]) -> None:
    first, second = pair
    than = parsed.comparison_at()
    between = {token.text for token in parsed.tokens[first.last + 1 : second.first]}
    if than is not None and first.last < than < second.first:
        reading.kind, reading.outcome, reading.exposure = "paired", *map(column_of, pair)
        return
    if parsed.word(first.first - 1) == "from" and "to" in between:
        reading.kind, reading.exposure, reading.outcome = "paired", *map(column_of, pair)
        return
    if between & {"exceeds", "exceed", "exceeded", "outnumber", "outnumbers"}:
        reading.kind, reading.outcome, reading.exposure = "paired", *map(column_of, pair)
        return
    if _outcome_comes_first(parsed, first, second):
        first, second = second, first
    _set_slope(reading, exposure=first, outcome=second)


def _outcome_comes_first(parsed: Parsed, first: Term, second: Term) -> bool:
    start, end = parsed.tokens[first.first].start, parsed.tokens[second.first].start
    opens_with_step = {"each", "every"} & {token.text for token in parsed.tokens[: first.first]}
    regressed = parsed.word(second.first - 1) == "on" and "slope" in parsed.text[:start].lower()
    return not opens_with_step and (
        regressed or bool(_OUTCOME_FIRST.search(parsed.text, start, end))
    )


def _set_slope(reading: Reading, exposure: Term, outcome: Term) -> None:
    has_slope = reading.figure is not None and reading.figure.scale != "r"
    reading.kind = "slope" if has_slope else "correlation"
    reading.exposure = column_of(exposure)
    set_outcome(reading, outcome)


def _read_quantity_and_value(
    parsed: Parsed, reading: Reading, quantity: Term, selections: list[Term]
) -> None:
    """ "Students owe more" compares groups; "older people default more" follows a quantity."""
    events = [
        term
        for term in selections
        if parsed.is_rate(term)
        or (
            term.first > quantity.first
            and not parsed.preposition(term)
            and term.column.yes is not None
        )
    ]
    if events and not (reading.figure and not any(map(parsed.is_rate, events))):
        event = _pick_event(parsed, events)
        _set_slope(reading, exposure=quantity, outcome=event)
        set_filters(reading, [term for term in selections if term.column is not event.column])
    else:
        _set_difference(reading, quantity, [_pick_group(parsed, selections)], selections)


def _read_factor(
    reading: Reading,
    quantities: list[Term],
    values: list[Term],
    factors: list[Term],
    selections: list[Term],
) -> None:
    """ "Price differs by district": every group against the others, in no stated direction."""
    outcome = (quantities or values[-1:] or factors[:1])[0]
    factor = _only([term for term in factors if term is not outcome], 1)[0]
    reading.kind, reading.exposure = "difference", column_of(factor)
    set_outcome(reading, outcome)
    set_filters(reading, [term for term in selections if term is not outcome])
