"""Reading a claim that relates two things: groups that differ, a trend, or two paired columns."""

from nbaudit.claims.english import lexicon
from nbaudit.claims.english.wording import pattern
from nbaudit.claims.meaning import Reading
from nbaudit.claims.parsing import roles
from nbaudit.claims.parsing.direction import polar_words
from nbaudit.claims.parsing.groups import pair_of_groups, pick_groups
from nbaudit.claims.parsing.sentence import COMPARING, Parsed, Term, Unreadable
from nbaudit.claims.parsing.vocabulary import Column

# With these between two columns, the outcome is named before the exposure.
_OUTCOME_FIRST = pattern(r"""
    depend\w* on|var(?:y|ies|ied) (?:\w+ )?(?:with|by|across)
    (?:explained|driven|caused|affected) by
    due to|because of|(?:for|with) (?:each|every|an? \w+)|per|(?<=\w )(?<!much )as|(?<=\w )when
    (?:\w+er|more|less) (?:in|among|for|on)(?: \w+er| more| less)?$
    (?:ris|increas|decreas|declin|fall|fell|drop|grow|go|improv|climb|shrink)\w* (?:\w+ ){0,3}with
""")
_TRENDING = pattern(
    r"(?:ris|increas|decreas|declin|fall|drop|grow|go|climb|improv|worsen|shrink)\w* "
    r"(?:\w+ )?(?:with|as)"
)
_LINKED = pattern(r"correlat\w+|positive\w*|negative\w*|slope|relationship|associat\w+|trend")
_ALIKE = pattern(r"differ(?:ent)?|the same(?! direction)|similar|equal")
_GAP_BETWEEN = pattern(r"(?:differ(?:s|ence)?|gap) between")
_BEFORE = lexicon.words("before pre baseline start initial first")
_AFTER = lexicon.words("after afterwards afterward post followup end final last")


def read_relation(parsed: Parsed, reading: Reading) -> None:
    if groups := pair_of_groups(parsed):
        others = [term for term in parsed.terms if term.column is not groups[0].column]
        _set_difference(reading, _outcome_for_groups(parsed, others), groups)
    elif not _read_change(parsed, reading):
        _read_without_pair(parsed, reading)
    roles.set_filters(reading, parsed.terms)


def _outcome_for_groups(parsed: Parsed, terms: list[Term]) -> Term:
    events = roles.could_be_events(parsed, terms)
    quantities = [term for term in terms if term.is_quantity]
    likely = [term for term in events if term.column.is_binary and not parsed.is_repeated(term)]
    quantities = [term for term in quantities if not term.incidental] if likely else quantities
    if likely and not any(_is_graded(parsed, term) for term in quantities):
        quantities = roles.surest(quantities, 0)
    if quantities and not any(map(parsed.is_rate, events)):
        return _measured_after(parsed, roles.only(quantities, 1)[0])
    flags = [term for term in roles.selections(terms) if term.column.kind == "flag"]
    if events or flags:
        return roles.pick_event(parsed, events or flags)
    if factors := [term for term in terms if term.is_factor]:
        return factors[0]
    raise Unreadable("it names the groups, but no column to compare them on")


def _read_without_pair(parsed: Parsed, reading: Reading) -> None:
    values = roles.selections(parsed.terms)
    stated = [term for term in values if not parsed.opens(term)]
    factors = roles.surest([term for term in parsed.terms if term.is_factor], int(not values))
    quantities = _quantities_in_play(parsed, stated)
    measured = quantities + [term for term in stated if not parsed.preposition(term)]
    is_unsigned = reading.direction in ("any", "none")
    if len(quantities) >= 2:
        _set_trend(parsed, reading, *roles.only(quantities, 2))
    elif factors and is_unsigned and len(measured) == 1:
        _set_factor(reading, measured[0], factors)
    elif quantities and values:
        _read_quantity_and_value(parsed, reading, quantities[0], values)
    elif len({term.column for term in values}) >= 2:
        event = roles.pick_event(parsed, values)
        others = [term for term in values if term.column is not event.column]
        _set_difference(reading, event, pick_groups(parsed, others))
    elif factors and len(parsed.terms) >= 2:
        outcome = (quantities or values or parsed.terms)[0]
        _set_factor(reading, outcome, [term for term in factors if term is not outcome])
    elif parsed.terms:
        named = parsed.terms[0].certain_column()
        raise Unreadable(f"it names {named}, but no other column or value to compare it by")
    else:
        raise Unreadable("it names no column of the data")


def _quantities_in_play(parsed: Parsed, values: list[Term]) -> list[Term]:
    """A relation has two sides, so doubtful quantities give way to the values that are named."""
    quantities = [term for term in parsed.terms if term.is_quantity]
    if any(parsed.words(term.first - 1, term.last + 1) == ["with", "year"] for term in quantities):
        return roles.surest(quantities, 2)
    sides_taken = min(len({term.column for term in values}), 2)
    if sides_taken == 1 and all(map(parsed.preposition, values)):
        is_trend = _LINKED.search(parsed.text) or _TRENDING.search(parsed.text)
        sides_taken = int(len(roles.surest(quantities, 0)) < 2 and not is_trend)
    return roles.surest(quantities, 2 - sides_taken) or [
        term for term in quantities if _is_graded(parsed, term)
    ]


def _is_graded(parsed: Parsed, term: Term) -> bool:
    """Whether a word of more or less applies to it, as in "higher pay" or "heavier"."""
    return (
        parsed.word(term.first - 1) in lexicon.POLARITY
        or parsed.word(term.first) in lexicon.MEASURES
    )


def _set_difference(reading: Reading, outcome: Term, groups: list[Term]) -> None:
    reading.kind, reading.exposure = "difference", groups[0].column.name
    roles.set_outcome(reading, outcome)
    reading.groups = [term.certain_condition() for term in groups]


def _set_factor(reading: Reading, outcome: Term, factors: list[Term]) -> None:
    """ "Price differs by district": every group against the others, in no stated direction."""
    if not factors:
        raise Unreadable(f"it names {outcome.column.name}, but nothing to compare it by")
    reading.kind, reading.exposure = "difference", roles.only(factors, 1)[0].certain_column()
    roles.set_outcome(reading, outcome)


def _set_trend(parsed: Parsed, reading: Reading, first: Term, second: Term) -> None:
    between = parsed.free_words(first.last + 1, second.first)
    leading = parsed.free_words(first.first - 3, first.last + 1)
    is_ungraded = not lexicon.POLARITY.keys() & {*leading, *between[:3]}
    if first.strength < roles.DOUBTFUL and "who" in leading and is_ungraded:
        # "Those who pay by card" names a group, not an amount paid.
        raise Unreadable("the group that it names is not in the data")
    is_gap = between[-1:] == ["and"] and _ALIKE.search(parsed.text, parsed.tokens[second.last].end)
    is_gap = is_gap or _GAP_BETWEEN.search(parsed.text[: parsed.tokens[first.first].start])
    is_scatter = (reading.figure and reading.figure.scale == "r") or _LINKED.search(parsed.text)
    if (
        {"than", "above", "below", "behind", "ahead"} & set(between)
        or (COMPARING.intersection(between) and not is_scatter)
        or is_gap
    ):
        reading.kind = "paired"
        reading.outcome, reading.exposure = first.certain_column(), second.certain_column()
    elif parsed.word(first.first - 1) == "from" and between == ["to"]:
        reading.kind = "paired"
        reading.exposure, reading.outcome = first.certain_column(), second.certain_column()
    elif _outcome_comes_first(parsed, first, second):
        _set_slope(reading, exposure=second, outcome=first)
    else:
        _set_slope(reading, exposure=first, outcome=second)


def _outcome_comes_first(parsed: Parsed, first: Term, second: Term) -> bool:
    opening = set(parsed.words(0, first.first))
    if opening & {"each", "every", "as", "extra", "additional"}:
        return False
    regressed = parsed.word(second.first - 1) == "on" and opening & {
        "slope",
        "regressing",
        "regression",
    }
    start, end = parsed.tokens[first.first].start, parsed.tokens[second.first].start
    return bool(regressed or _OUTCOME_FIRST.search(parsed.text[start:end].rstrip()))


def _set_slope(reading: Reading, exposure: Term, outcome: Term) -> None:
    has_slope = reading.figure is not None and reading.figure.scale != "r"
    reading.kind = "slope" if has_slope else "correlation"
    reading.exposure = exposure.certain_column()
    roles.set_outcome(reading, outcome)


def _read_quantity_and_value(
    parsed: Parsed, reading: Reading, quantity: Term, values: list[Term]
) -> None:
    """ "Students owe more" compares groups; "older people default more" follows a quantity."""
    events = [
        term
        for term in roles.could_be_events(parsed, values)
        if parsed.is_rate(term)
        or (
            term.last < quantity.first
            and _outcome_comes_first(parsed, term, quantity)
            and _TRENDING.search(parsed.text)
        )
        or (term.first > quantity.first and term.column.is_binary and not parsed.is_relative(term))
    ]
    than = parsed.comparison_at()
    events = [term for term in events if not than or term.first < than]
    is_gap = reading.figure and reading.figure.scale != "r" and not any(map(parsed.is_rate, events))
    if events and not is_gap:
        _set_slope(reading, exposure=quantity, outcome=roles.pick_event(parsed, events))
    else:
        groups = pick_groups(parsed, values)
        if not than and _is_only_a_setting(parsed, groups[0]):
            raise Unreadable("it relates two amounts, and only one of them is a column")
        _set_difference(reading, quantity, groups)


def _is_only_a_setting(parsed: Parsed, group: Term) -> bool:
    """In "within Asia, it rises with rainfall", Asia is not compared with anything."""
    is_trend = _TRENDING.search(parsed.text) or _LINKED.search(parsed.text)
    amounts = [term for term in parsed.terms if term.is_quantity]
    has_two = amounts[-1].first - amounts[0].last > 1 or len(polar_words(parsed)) > 1
    return bool(parsed.preposition(group) and (is_trend or has_two))


def _read_change(parsed: Parsed, reading: Reading) -> bool:
    """ "Scores rose after the course", where the table has columns for before and after."""
    quantities = [term for term in parsed.terms if term.is_quantity and not term.incidental]
    pair = _before_and_after(parsed, quantities[0].column) if quantities else None
    if pair is None or any(term.column not in pair for term in roles.surest(quantities, 1)):
        return False
    than = parsed.comparison_at() or len(parsed.tokens)
    groups = [term for term in roles.selections(parsed.terms) if not _is_occasion(parsed, term)]
    names_both = all(side.intersection(parsed.words()) for side in (_BEFORE, _AFTER))
    names_one = len(quantities) == 1 and not quantities[0].rivals
    if not names_both and groups and (names_one or groups[-1].first > than):
        return False
    if not groups and "who" in parsed.free_words() and not names_both:
        raise Unreadable("the group that it names is not in the data")
    reading.kind, reading.exposure, reading.outcome = "paired", pair[0].name, pair[1].name
    if _BEFORE.intersection(parsed.words(0, than)) and _AFTER.intersection(parsed.words(than)):
        reading.exposure, reading.outcome = reading.outcome, reading.exposure
    parsed.terms = groups
    return True


def _measured_after(parsed: Parsed, term: Term) -> Term:
    """What a treatment raises or lowers is the measurement taken after it."""
    pair = _before_and_after(parsed, term.column)
    changes = (lexicon.RAISING_VERBS | lexicon.LOWERING_VERBS).intersection(parsed.free_words())
    return Term(pair[1], term.first, term.last) if pair and term.rivals and changes else term


def _is_occasion(parsed: Parsed, term: Term) -> bool:
    """The "treatment" of "after the treatment" says when, not who."""
    is_general = parsed.word(term.first) in ("treatment", "therapy")
    return is_general and bool((_BEFORE | _AFTER) & set(parsed.words(term.first - 2, term.first)))


def _before_and_after(parsed: Parsed, column: Column) -> tuple[Column, Column] | None:
    def core(one: Column) -> list[str]:
        return [part for part in one.parts if part not in _BEFORE | _AFTER]

    twins = [one for one in parsed.vocabulary.columns.values() if core(one) == core(column)]
    before = [one for one in twins if _BEFORE.intersection(one.parts)]
    after = [one for one in twins if _AFTER.intersection(one.parts)]
    return (before[0], after[0]) if len(before) == len(after) == 1 else None
