"""Choosing among a sentence's terms: the outcome, and those that only say where."""

from nbaudit.claims.english import lexicon
from nbaudit.claims.english.wording import pattern
from nbaudit.claims.meaning import Condition, Reading
from nbaudit.claims.parsing.sentence import Parsed, Term, Unreadable

# A mention this weak is taken for chance when there is no role left for it.
DOUBTFUL = 0.74
_LOOSE, _FAINTEST_FILTER = 0.62, 0.42
_MAKE_UP = pattern(r"(?:makes?|made) up|account(?:s|ed)? for|represents?|comprises?")


def selections(terms: list[Term]) -> list[Term]:
    return [term for term in terms if term.condition is not None]


def set_outcome(reading: Reading, term: Term) -> None:
    reading.outcome, reading.event = term.certain_column(), term.condition
    reading.is_loose = term.strength < _LOOSE


def set_filters(reading: Reading, terms: list[Term]) -> None:
    """Values of one column are alternatives; different columns narrow the rows in turn."""
    merged: dict[tuple[str, str], Condition] = {}
    for term in selections(terms):
        has_role = term.column.name in (reading.outcome, reading.exposure)
        is_chance = term.strength < (DOUBTFUL if term.rivals else _FAINTEST_FILTER)
        if is_chance or (has_role and term.column.kind != "quantity"):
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
    return [t for t in selections(terms) if parsed.is_rate(t) or not _is_setting(parsed, t)]


def _is_setting(parsed: Parsed, term: Term) -> bool:
    is_shared = parsed.is_repeated(term) and not term.column.is_binary
    is_placed = parsed.opens(term) or bool(parsed.preposition(term))
    return is_shared or is_placed or term.column.kind == "identifier"


def pick_event(parsed: Parsed, terms: list[Term]) -> Term:
    """The value whose frequency is measured: by default the last that is not a setting."""
    if rates := [term for term in terms if parsed.is_rate(term) and not parsed.opens(term)]:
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
