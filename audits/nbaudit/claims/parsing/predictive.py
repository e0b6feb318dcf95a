"""Reading a claim about a model's score or its errors."""

from nbaudit.claims.english import lexicon
from nbaudit.claims.english.metrics import ERRORS
from nbaudit.claims.english.wording import pattern
from nbaudit.claims.meaning import Condition, Reading
from nbaudit.claims.parsing import roles
from nbaudit.claims.parsing.direction import polar_words, set_direction
from nbaudit.claims.parsing.figures import free_numbers, read_figures
from nbaudit.claims.parsing.groups import pair_of_groups
from nbaudit.claims.parsing.models import PREDICTING, read_model
from nbaudit.claims.parsing.sentence import Parsed, Term
from nbaudit.claims.parsing.stored_predictions import holds_predictions, stored_outcome

_BEATS_CHANCE = pattern(r"""
    (?:model|classifier|predict)\w*\b.*than (?:\w+ ){0,2}(?:chance|guessing|baseline|coin|random)
""")
_SCORING = pattern(r"(?:model|classifier) (?:scor|achiev|reach|get)\w*")
_FUTURE = pattern(r"forecast\w*|tomorrow\S*|next[ -]\w+|future|ahead|in advance|upcoming")
_DENIAL = pattern(r"""
    (?:\w+n['’]t|(?:can)?not|no) (?:\w+ ){0,3}(?:predict\w*|forecast|better|classif\w+|tell)
    (?:fails?|failed|unable) to
""")
_SAME_SCORE = pattern(r"same|equal\w*|similar\w*|comparable|differ\w*|gap|as")
_PRAISE = lexicon.JUDGEMENTS | lexicon.words("high low most above strong stronger strongest")


def is_predictive(parsed: Parsed, reading: Reading) -> bool:
    if reading.metric or _BEATS_CHANCE.search(parsed.text):
        return True
    if {"r", "correlation", "slope", "coefficient"} & set(parsed.free_words()):
        return False
    if {"each", "every"} & set(parsed.free_words()) and polar_words(parsed):
        return False
    if parsed.find(PREDICTING) is None:
        is_model = reading.model or _SCORING.search(parsed.text)
        return bool(is_model and free_numbers(parsed) and not polar_words(parsed))
    # "Higher income predicts lower debt" is a trend; "predicts better than chance" is not.
    words = parsed.free_words()
    points = any(word in lexicon.POLARITY and word not in _PRAISE for word in words)
    signed = any(word.startswith(("negativ", "positiv")) for word in words)
    return not (points or signed) or len(roles.surest(parsed.terms, 0)) < 2


def read_score(parsed: Parsed, reading: Reading, metric_at: int | None) -> None:
    reading.kind, reading.forecast = "score", bool(_FUTURE.search(parsed.text))
    _read_groups(parsed, reading)
    read_figures(parsed, reading, metric_at)
    if reading.groups:
        set_direction(parsed, reading, unwanted=reading.metric in ERRORS)
    elif _DENIAL.search(parsed.text) and not reading.figure:
        reading.direction = "none"
    terms = [term for term in parsed.terms if term.column.name != reading.exposure]
    stored = stored_outcome(parsed.vocabulary)
    inputs = [t for t in roles.surest(terms, 0) if t.is_quantity and t.column.name != stored]
    if stored and all(holds_predictions(term.column) for term in inputs):
        reading.outcome = stored
        roles.set_filters(reading, [t for t in terms if not holds_predictions(t.column)])
    else:
        read_model(parsed, reading, terms)


def _read_groups(parsed: Parsed, reading: Reading) -> None:
    """The groups of "more false positives for women than for men"."""
    compares = bool(polar_words(parsed)) or parsed.find(_SAME_SCORE) is not None
    numbers = len(free_numbers(parsed))
    if not reading.metric or not (compares or numbers > 1):
        return
    groups = pair_of_groups(parsed)
    if groups and {"from", "apart"} & set(parsed.words(groups[0].last, groups[1].last + 2)):
        return
    if (
        not groups
        and (polar_words(parsed) or "same" in parsed.words())
        and not _BEATS_CHANCE.search(parsed.text)
    ):
        values = roles.selections(parsed.terms)
        groups = [t for t in values if _is_group(parsed, t) and not parsed.opens(t)][:1]
    factors = [t.column for t in parsed.terms if t.is_factor and len(t.column.levels) == 2]
    if not groups and factors and parsed.find(_SAME_SCORE) is not None:
        reading.exposure = factors[0].name
        reading.groups = [
            Condition(column=factors[0].name, values=[level]) for level in factors[0].levels
        ]
    if groups:
        reading.groups = [term.certain_condition() for term in groups]
        reading.exposure = groups[0].column.name


def _is_group(parsed: Parsed, term: Term) -> bool:
    is_stored = stored_outcome(parsed.vocabulary) is not None
    return (
        is_stored
        or (term.column.kind == "category" and parsed.find(PREDICTING) is None)
        or parsed.preposition(term) in ("for", "among")
    )
