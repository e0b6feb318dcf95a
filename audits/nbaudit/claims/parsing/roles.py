"""Choosing among a sentence's terms: the outcome, the groups, and those that only say where."""

from nbaudit.claims.english import lexicon
from nbaudit.claims.english.figure import Figure
from nbaudit.claims.english.wording import pattern
from nbaudit.claims.meaning import Condition, Reading
from nbaudit.claims.parsing.sentence import Parsed, Term, Unreadable

# A mention this weak is taken for chance when there is no role left for it.
DOUBTFUL = 0.74
_MAKE_UP = pattern(r"(?:makes?|made) up|account(?:s|ed)? for|represents?|comprises?")


def selections(terms: list[Term]) -> list[Term]:
    return [term for term in terms if term.condition is not None]


def set_outcome(reading: Reading, term: Term) -> None:
    reading.outcome, reading.event = term.certain_column(), term.condition


def set_filters(reading: Reading, terms: list[Term]) -> None:
    """Values of one column are alternatives; different columns narrow the rows in turn."""
    merged: dict[tuple[str, str], Condition] = {}
    for term in selections(terms):
        if (
            term.column.name in (reading.outcome, reading.exposure)
            and term.column.kind != "quantity"
        ):
            continue
        if term.strength < 0.42 or (term.rivals and term.strength < DOUBTFUL):
            continue
        condition = term.certain_condition()
        if condition == reading.event or condition in reading.groups:
            continue
        earlier = merged.setdefault((condition.column, condition.op), condition.model_copy())
        earlier.values = list(dict.fromkeys([*earlier.values, *condition.values]))
    reading.where = list(merged.values())


def surest(terms: list[Term], wanted: int) -> list[Term]:
    """Drop passing and doubtful mentions, weakest first, while there are more than `wanted`."""
    kept = list(terms)
    for term in sorted(terms, key=lambda term: (not term.incidental, term.strength)):
        if len(kept) > wanted and (term.incidental or term.strength < DOUBTFUL):
            kept.remove(term)
    return kept


def only(terms: list[Term], wanted: int) -> list[Term]:
    kept = surest(terms, wanted)
    if len(kept) > wanted:
        names = [str(term.condition or term.column.name) for term in kept]
        raise Unreadable("it names more columns than one comparison can use", names)
    return kept


def could_be_events(parsed: Parsed, terms: list[Term]) -> list[Term]:
    """The values whose frequency the sentence could be measuring."""
    return [
        term
        for term in selections(terms)
        if parsed.is_rate(term)
        or (
            not (parsed.opens(term) or parsed.preposition(term) or term.column.kind == "identifier")
            and not (parsed.is_repeated(term) and not term.column.is_binary)
        )
    ]


def pick_event(parsed: Parsed, terms: list[Term]) -> Term:
    """The value whose frequency is measured: by default the last that is not a setting."""
    if rates := [term for term in terms if parsed.is_rate(term)]:
        return rates[0]
    if parsed.find(_MAKE_UP) is not None:
        return terms[0]
    stated = [term for term in terms if not parsed.opens(term)] or terms
    plain = could_be_events(parsed, stated) or stated
    plain = [term for term in plain if not parsed.is_repeated(term)] or plain
    if than := parsed.comparison_at():
        plain = [term for term in plain if term.first < than] or plain
    # "Churn is higher for those with a contract" names what it measures first.
    if len(plain) > 1 and parsed.is_relative(plain[-1]) and _is_noun_subject(parsed, plain[0]):
        return plain[0]
    return plain[-1]


def _is_noun_subject(parsed: Parsed, term: Term) -> bool:
    following = parsed.words(term.last + 1, term.last + 4)
    return following[:1] in (["is"], ["was"]) and any(w in lexicon.POLARITY for w in following)


def read_summary(parsed: Parsed, reading: Reading) -> None:
    """A mean or a proportion."""
    quantities = [term for term in parsed.terms if term.is_quantity]
    values, figure = selections(parsed.terms), reading.figure
    if figure is None:
        raise Unreadable("it states no number, comparison or link to check")
    is_share = figure.scale == "percent" or (not quantities and 0 <= figure.value <= 1)
    if figure.scale == "percent" and "of" in parsed.free_words():
        # "A third of them had a claim" counts the rows in which a count is not zero.
        for term in [term for term in quantities if _is_had(parsed, term)]:
            term.condition = Condition(column=term.column.name, op=">", values=[0])
            quantities.remove(term)
            values.append(term)
    is_averaged = {"average", "mean", "median"} & set(parsed.free_words())
    if (
        values
        and is_share
        and not (is_averaged and surest(quantities, 0))
        and not _holds_share(quantities)
    ):
        reading.kind = "proportion"
        event = pick_event(parsed, values)
        if (
            parsed.preposition(event)
            and "are" not in parsed.words(0, event.first)
            and len(parsed.free_words(event.last)) > 2
            and not parsed.is_rate(event)
        ):
            raise Unreadable(f"it does not say what is counted where {event.condition}")
        set_outcome(reading, event)
    elif quantities and (figure.scale != "percent" or any(map(_fits_percent, quantities))):
        reading.kind = "mean"
        possible = [term for term in quantities if _could_average(term, figure)]
        outcome = only(possible or quantities, 1)[0]
        if not possible and outcome.strength < DOUBTFUL:
            raise Unreadable(f"its number is far outside the range of {outcome.column.name}")
        set_outcome(reading, outcome)
    else:
        raise Unreadable("it names no column that its number could measure")
    set_filters(reading, values)


def _is_had(parsed: Parsed, term: Term) -> bool:
    is_count = term.column.span is not None and term.column.span[0] == 0 < term.column.span[1] - 1
    return is_count and bool({"had", "have", "has"} & set(parsed.words(term.first - 2, term.first)))


def _could_average(term: Term, figure: Figure) -> bool:
    low, high = term.column.span or (figure.value, figure.value)
    return figure.scale == "percent" or low <= figure.in_units_of((low + high) / 2).value <= high


def _fits_percent(term: Term) -> bool:
    return term.column.span is None or term.column.span[1] <= 100


def _holds_share(quantities: list[Term]) -> bool:
    shares = {"rate", "pct", "percent", "share"}
    return any(shares.intersection(term.column.parts) for term in surest(quantities, 0))


def pair_of_groups(parsed: Parsed) -> list[Term]:
    """Two values of one column that are set against each other, the subject first."""
    values, than = selections(parsed.terms), parsed.comparison_at()
    for column in dict.fromkeys(term.column for term in reversed(values)):
        distinct = {str(term.condition): term for term in values[::-1] if term.column is column}
        terms = sorted(distinct.values(), key=lambda term: term.first)
        if len(terms) < 2 or all(map(parsed.opens, terms)):
            continue
        if than == 0:
            return [terms[-1], _merged(terms[:-1])]
        before = [term for term in terms if than is None or term.first < than]
        if 0 < len(before) < len(terms):
            return [_merged(before), _merged(terms[len(before) :])]
        is_listed = "or" in parsed.words(terms[0].last, terms[1].first)
        if len(terms) == 2 and parsed.word(than or 0) != "than" and not is_listed:
            return (
                terms[::-1]
                if parsed.word(terms[0].first - 1) == "from"
                and "to" in parsed.words(terms[0].last, terms[1].first)
                else terms
            )
    return []


def _merged(terms: list[Term]) -> Term:
    conditions = [term.certain_condition() for term in terms]
    if any(condition.op != "is" for condition in conditions):
        return terms[0]
    values = [value for condition in conditions for value in condition.values]
    condition = Condition(column=conditions[0].column, values=values)
    return Term(terms[0].column, terms[0].first, terms[-1].last, condition=condition)


def pick_groups(parsed: Parsed, terms: list[Term]) -> list[Term]:
    """The value that is compared with the rest; the others only narrow the rows."""
    stated = [term for term in terms if not parsed.opens(term)] or terms
    stated = [term for term in stated if not parsed.is_repeated(term)] or stated
    than = parsed.comparison_at()
    if than and (own_side := [term for term in stated if term.first < than]):
        stated = own_side
    subjects = [term for term in stated if not parsed.preposition(term)] or stated
    subjects = [term for term in subjects if parsed.preposition(term) != "among"] or subjects
    group = only(list({term.column: term for term in subjects}.values()), 1)[0]
    group = _merged([term for term in subjects if term.column is group.column])
    if than is not None and _is_reference(parsed, group, than):
        return [_other_side(group), group]
    _require_known_rival(parsed, group)
    return [group]


def _is_reference(parsed: Parsed, group: Term, than: int) -> bool:
    """Whether the only group that could be read is the one after "than"."""
    return than < group.first and not {",", ";"} & set(parsed.words(than, group.first))


def _other_side(group: Term) -> Term:
    if not group.column.is_binary and not group.certain_condition().is_cut:
        raise Unreadable(f"it does not name the value of {group.column.name} that it compares")
    return Term(group.column, group.first, group.last, condition=negated(group))


def negated(term: Term) -> Condition:
    column, condition = term.column, term.condition
    assert condition is not None
    if condition.values == [column.yes] and column.no is not None:
        return Condition(column=column.name, values=[column.no])
    others = [level for level in column.levels if level not in condition.values]
    if condition.op == "is" and len(others) == 1:
        return Condition(column=column.name, values=others)
    return condition.opposite()


def _require_known_rival(parsed: Parsed, group: Term) -> None:
    """ "Than Martians" must not be read as "than the rest"."""
    than = parsed.comparison_at()
    if not than or group.column.is_binary or group.column.kind == "quantity":
        return
    known = (
        lexicon.FUNCTION_WORDS | lexicon.NEUTRAL | lexicon.ROW_NOUNS | set(parsed.words(0, than))
    )
    words = parsed.free_words(than + 1, than + 5)
    unknown = [word for word in words if word.isalpha() and word not in known]
    if unknown and not {"other", "others", "rest", "else", "non", "not", "any"} & set(words):
        raise Unreadable(f"“{unknown[0]}” is not a value of {group.column.name}")
