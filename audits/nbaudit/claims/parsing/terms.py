"""Turning mentions into terms, with the values that are written beside their columns."""

import itertools

from nbaudit.claims.english import lexicon
from nbaudit.claims.english.words import SAME_STEM, SPELLED_OUT
from nbaudit.claims.meaning import Condition, Level
from nbaudit.claims.parsing.implied import PERIODS, add_implied
from nbaudit.claims.parsing.mentions import Mention
from nbaudit.claims.parsing.sentence import COMPARING, Parsed, Term
from nbaudit.claims.parsing.thresholds import add_thresholds, is_result
from nbaudit.claims.parsing.vocabulary import Column

_CHANGES = lexicon.words("""
    up down rise rises rose risen grow grows grew grown fall falls fell fallen increase increases
    increased decrease decreases decreased decline declines declined improves improved drops dropped
""")


def add_terms(parsed: Parsed, mentions: list[Mention]) -> None:
    parsed.terms = [_term(parsed, mention) for mention in mentions]
    _drop_modifiers(parsed)
    for term in list(parsed.terms):
        _settle_rivals(term, parsed.terms)
        _add_written_values(parsed, term)
    add_thresholds(parsed)
    add_implied(parsed)
    parsed.terms = _without_repeats(parsed.terms)


def _picks(column: Column, *values: Level) -> Condition:
    return Condition(column=column.name, values=list(values))


def _condition(column: Column, values: list[Level]) -> Condition | None:
    """A flag's bare name means the rows where it holds."""
    if not values and column.yes is not None:
        values = [column.yes]
    return _picks(column, *values) if values else None


def _term(parsed: Parsed, mention: Mention) -> Term:
    name, first, last = mention.name, min(mention.matched), max(mention.matched)
    condition = _condition(name.column, name.values)
    term = Term(name.column, first, last, mention.strength, condition, mention.rivals)
    words = {parsed.word(at) for at in mention.matched}
    is_unit = first == last and first > 0 and parsed.tokens[first - 1].figure is not None
    is_unit &= parsed.word(first - 2) != "the"
    is_measured = any(token.figure for token in parsed.tokens[max(first - 2, 0) : first])
    in_passing = words <= lexicon.CALENDAR or (is_measured and words <= {"point", "points"})
    is_axis = parsed.word(first - 1) in ("with", "by") or (
        parsed.word(first - 1) in ("per", "each", "every") and _CHANGES.intersection(parsed.words())
    )
    is_vague = all("size" in lexicon.MEASURES.get(word, ()) for word in words)
    is_vague |= (is_unit and not mention.complete) or parsed.words(first, last + 2) == [
        "size",
        "of",
    ]
    term.incidental = condition is None and (is_vague or (in_passing and not is_axis))
    if parsed.word(first - 1) in ("more", "fewer") and in_passing and not mention.complete:
        # In "fewer days" the days are what is measured.
        term.incidental, term.strength = False, SAME_STEM
    term.strength *= 0.9 if in_passing and not is_unit else 1
    for at, alike in mention.matched.items():
        # "Longer" both names a length and says which way it goes; "Low" as a value does not.
        if parsed.word(at) in lexicon.MEASURES and alike < SPELLED_OUT:
            parsed.tokens[at].used = False
    return term


def _drop_modifiers(parsed: Parsed) -> None:
    """In "bigger tips" and "casual riders", the two words are one quantity."""
    than = parsed.comparison_at() or len(parsed.tokens)
    terms = [term for term in parsed.terms if term.first < than or not _restates(parsed, term)]
    dropped = []
    for one, other in itertools.pairwise(terms):
        between = parsed.words(one.last + 1, other.first)
        says_who = lexicon.ROW_NOUNS.intersection(between or [parsed.word(other.first)])
        if one.is_quantity and other.is_quantity and says_who and len(between) <= 1:
            is_graded = parsed.word(one.first - 1) in lexicon.POLARITY or _is_adjective(parsed, one)
            other.incidental |= not between or (not is_graded and other.strength < one.strength)
        elif not between and _qualifies(parsed, one, other):
            dropped.append(one)
        elif not between and one.is_quantity and other.is_quantity:
            is_verb = parsed.word(other.first) in lexicon.MEASURE_VERBS
            other.incidental |= other.strength < one.strength and not is_verb
    parsed.terms = [term for term in terms if term not in dropped]


def _restates(parsed: Parsed, term: Term) -> bool:
    """ "Than smaller tables" and "than those who pay" name the other rows, not another column."""
    is_verb = term.is_quantity and parsed.word(term.first - 1) in ("who", "that", "which")
    return _is_adjective(parsed, term) or (is_verb and term.strength < SPELLED_OUT)


def _qualifies(parsed: Parsed, one: Term, other: Term) -> bool:
    if one.column.kind == "flag":
        # "The new variant" says nothing of a column called `new_user`.
        return one.strength < 0.9 and other.is_factor
    if not (one.is_quantity and other.is_quantity) or other.incidental:
        return False
    is_verb = parsed.word(other.first) in lexicon.MEASURE_VERBS
    return _is_adjective(parsed, one) or (one.strength < 0.7 and not is_verb)


def _is_adjective(parsed: Parsed, term: Term) -> bool:
    return (
        term.is_quantity and term.first == term.last and parsed.word(term.first) in lexicon.MEASURES
    )


def _settle_rivals(term: Term, terms: list[Term]) -> None:
    """A value that several columns share belongs to the one that the sentence also names."""
    named = {other.column for other in terms if other is not term and not other.rivals}
    if not term.rivals or term.condition is None:
        return
    if term.column in named:
        term.rivals = [name for name in term.rivals if name.column in named]
    elif rival := next((name for name in term.rivals if name.column in named), None):
        term.column, term.rivals = rival.column, []
        term.condition = _condition(rival.column, rival.values)


def _level_at(parsed: Parsed, column: Column, at: int) -> Level | None:
    if not 0 <= at < len(parsed.tokens) or parsed.tokens[at].used:
        return None
    token = parsed.tokens[at]
    if token.figure and (token.figure.bound or token.figure.scale != "plain" or "$" in token.raw):
        return None
    for level in column.levels:
        text = f"{level:g}" if isinstance(level, float) else str(level)
        if text.lower() == token.text and token.raw != "a":
            return level
    return None


def _add_written_values(parsed: Parsed, term: Term) -> None:
    """Values that mean nothing without their column: "department A", "third class", "treat = 0"."""
    has_equals = parsed.word(term.last + 1) == "="
    if term.condition is not None and not (has_equals and term.column.kind == "flag"):
        return
    for at in (term.last + 1 + has_equals, term.first - 1):
        level = _level_at(parsed, term.column, at)
        if level is not None and (has_equals or _is_label(parsed, term, at)):
            parsed.tokens[at].used, term.incidental = True, False
            term.condition = _picks(term.column, level)
            term.first, term.last = min(term.first, at), max(term.last, at)
            _add_second_value(parsed, term)
            return


def _is_label(parsed: Parsed, term: Term, at: int) -> bool:
    """Whether a number picks rows ("3-bedroom homes") and is not an amount ("by 3 bedrooms")."""
    token = parsed.tokens[at]
    if token.figure is None or parsed.text[token.end : token.end + 1] == "-":
        return not {"each", "every", "per"} & set(parsed.words(at - 2, at))
    if at > term.last:
        is_verb = parsed.word(term.last) in lexicon.MEASURE_VERBS
        return not is_verb and not is_result(parsed, at)
    is_ordinal = parsed.text[token.end : token.end + 2] in ("st", "nd", "rd", "th")
    return is_ordinal or (parsed.word(at - 1) in PERIODS and not is_result(parsed, at))


def _add_second_value(parsed: Parsed, term: Term) -> None:
    """The "B" of "department A than in B", and the "first" of "first and second class"."""
    places = [term.first - 2] * (parsed.word(term.first - 1) in ("and", "or"))
    places += [term.last + 2] * (parsed.word(term.last + 1) in ("and", "or"))
    for at in range(term.last + 1, len(parsed.tokens)):
        if parsed.word(at) in COMPARING:
            places += range(at + 1, at + 4)
    others = {end for other in parsed.terms for end in (other.first - 1, other.last + 1)}
    for at in places:
        if at not in others and (level := _level_at(parsed, term.column, at)) is not None:
            parsed.tokens[at].used = True
            parsed.terms.append(Term(term.column, at, at, condition=_picks(term.column, level)))
            return


def _without_repeats(terms: list[Term]) -> list[Term]:
    """One term for "two-year contracts", and for a column that is named twice."""
    picked = {term.column for term in terms if term.condition is not None}
    kept = [term for term in terms if term.condition is not None]
    for term in sorted(terms, key=lambda term: (bool(term.rivals), term.incidental)):
        named = picked | {one.column for one in kept}
        meanings = {term.column, *(name.column for name in term.rivals)}
        if term.condition is None and not meanings & named:
            kept.append(term)
        elif term.condition is None and not term.rivals:
            for earlier in kept:
                if earlier.column is term.column and earlier.condition is None:
                    earlier.strength = max(earlier.strength, term.strength)
    return sorted(kept, key=lambda term: term.first)
