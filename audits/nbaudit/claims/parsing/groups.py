"""Finding the groups that a sentence compares."""

from nbaudit.claims.english import lexicon
from nbaudit.claims.meaning import Condition
from nbaudit.claims.parsing import roles
from nbaudit.claims.parsing.sentence import Parsed, Term, Unreadable


def pair_of_groups(parsed: Parsed) -> list[Term]:
    """Two values of one column that are set against each other, the subject first."""
    values, than = roles.selections(parsed.terms), parsed.comparison_at()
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
        between = parsed.words(terms[0].last, terms[1].first)
        if len(terms) == 2 and parsed.word(than or 0) != "than" and "or" not in between:
            # "Rose from 2001 to 2005" has its subject last.
            is_span = "from" in parsed.words(terms[0].first - 4, terms[0].first) and "to" in between
            return terms[::-1] if is_span else terms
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
    group = roles.only(list({term.column: term for term in subjects}.values()), 1)[0]
    group = _merged([term for term in subjects if term.column is group.column])
    if than is not None and _is_reference(parsed, group, than):
        return [_other_side(group), group]
    if than is None and _follows_multiple(parsed, group):
        return [_other_side(group), group]
    _require_known_rival(parsed, group)
    if group.column.kind == "flag" and len(group.column.levels) > 2:
        # A third value, such as "does not apply", is on neither side.
        return [group, _other_side(group)]
    return [group]


def _is_reference(parsed: Parsed, group: Term, than: int) -> bool:
    """Whether the only group that could be read is the one after "than"."""
    return than < group.first and not {",", ";"} & set(parsed.words(than, group.first))


def _follows_multiple(parsed: Parsed, group: Term) -> bool:
    """In "twice the pay of men", the men are the reference too."""
    figures = [token.figure for token in parsed.tokens[: group.first] if token.figure]
    return parsed.word(group.first - 1) == "of" and any(one.scale == "ratio" for one in figures)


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
    if not than or group.column.is_binary or group.certain_condition().is_cut:
        return
    known = (
        lexicon.FUNCTION_WORDS | lexicon.NEUTRAL | lexicon.ROW_NOUNS | set(parsed.words(0, than))
    )
    words = parsed.free_words(than + 1, than + 5)
    unknown = [
        word for word in words if word.isalpha() and word not in known | lexicon.POLARITY.keys()
    ]
    if unknown and not {"other", "others", "rest", "else", "non", "not", "any"} & set(words):
        raise Unreadable(f"“{unknown[0]}” is not a value of {group.column.name}")
