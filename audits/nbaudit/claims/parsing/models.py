"""What a model is said to predict, and from what."""

import itertools

from nbaudit.claims.english import lexicon
from nbaudit.claims.english.metrics import FOR_QUANTITIES
from nbaudit.claims.english.wording import pattern
from nbaudit.claims.english.words import FAINT
from nbaudit.claims.meaning import Reading
from nbaudit.claims.parsing import roles
from nbaudit.claims.parsing.sentence import Parsed, Term, Unreadable

PREDICTING = pattern(r"""
    predict(?:s|ed|ing|ors?|ive|able|ions?)?|forecast(?:s|ed|ing)?|classif(?:y|ies|ied|ying|ication)
    detect(?:s|ed|ing)?|identif(?:y|ies|ied|ying)|distinguish(?:es|ed|ing)?|diagnos(?:e|es|ed|ing)
    (?:can\S*|could|to|you|us) (?:\w+ly )?(?:tell|estimate|guess|spot|separate|flag|determine|call)
    (?:be|is|are) (?:\w+ly )?(?:estimated|inferred|guessed|told|determined)|estimates|catches|spots
    separates|guesses|guessing(?<!random guessing)(?<!than guessing)
""")
_MODELLING = pattern(r"""
    (?:model|classifier|regression) (?:of|for)|regress(?:ing|ed)|model(?:l?ed|l?ing)|tells?|flags
    explain(?:s|ed|ing)?|account(?:s|ed)? for|captures?
""")
_ACTIVE = pattern(r"predicts?|explains?|accounts? for|predictors?")
_MODEL_WORDS = lexicon.words("""
    i we you it this model models classifier regression algorithm network ensemble pipeline tree
    features variables columns predictors inputs measurements data stats characteristics possible
    attributes information info everything tool system approach method rule forecast
""")
_SOURCES = lexicon.words("from using given based")
_PASSIVE = lexicon.words("be is are was were")
_MOST_CLASSES = 10


def read_model(parsed: Parsed, reading: Reading, terms: list[Term]) -> None:
    settings = [term for term in terms if _is_setting(parsed, term)]
    stated = [term for term in terms if term not in settings]
    # The "malignant" of "recall for malignant cases" reads like a setting.
    classes = [t for t in settings if t.column.is_binary and parsed.preposition(t) != "among"]
    target = _target(parsed, reading, stated) or _target(parsed, reading, classes)
    if target is not None:
        reading.outcome = target.certain_column()
        is_one_class = len({str(t.condition) for t in terms if t.column is target.column}) == 1
        reading.event = target.condition if is_one_class else None
    inputs = [t for t in stated if t.column.name != reading.outcome and _is_input(parsed, t)]
    if len(inputs) == 1 and _is_cut(inputs[0]):
        reading.prediction = inputs[0].certain_condition()
    else:
        # A loose plural such as "bill measurements" means every column that it fits.
        names = [term.column.name for term in inputs]
        names += [rival.column.name for term in inputs for rival in term.rivals]
        reading.features = [name for name in dict.fromkeys(names) if name != reading.outcome]
    roles.set_filters(reading, settings)
    if target is not None and not inputs:
        _require_known_subject(parsed, reading, target)


def _is_input(parsed: Parsed, term: Term) -> bool:
    if term.incidental:
        is_rows = parsed.word(term.first) in lexicon.ROW_NOUNS
        return term.strength > roles.DOUBTFUL and not _is_unit(parsed, term) and not is_rows
    return term.strength > (roles.DOUBTFUL if term.condition else FAINT)


def _target(parsed: Parsed, reading: Reading, terms: list[Term]) -> Term | None:
    terms = _suiting_metric(reading, terms)
    terms = [t for t in terms if not t.incidental] or [t for t in terms if not _is_unit(parsed, t)]
    verb = parsed.find(PREDICTING)
    verb = parsed.find(_MODELLING) if verb is None else verb
    if verb is None:
        named = [t for t in terms if not _is_source(parsed, t, 0) and not _is_cut(t)]
        # In "size gives an R² of 0.6 for price", the outcome comes last.
        last = [term for term in named[-1:] if parsed.word(term.first - 1) in ("for", "on")]
        apart = last or [term for term in named if not _is_listed(parsed, term)]
        if len({term.column for term in roles.surest(apart, 1)}) > 1 or (named and not apart):
            names = [term.column.name for term in named]
            raise Unreadable("it does not say which of its columns is predicted", names)
        return next(iter(roles.surest(apart, 1)), None)
    before = [t for t in terms if t.first < verb and not _is_source(parsed, t, 0)]
    after = [t for t in terms if t.first > verb and not _is_source(parsed, t, verb)]
    if before and _is_passive(parsed, verb):
        return before[-1]
    if after:
        # In "predicts which students will default", the first term only says who.
        asks_which = {"which", "whether", "if", "who"} & set(parsed.words(verb, after[0].first))
        return after[-1] if asks_which and after[-1].column.is_binary else after[0]
    # As in "my price predictions".
    is_noun = parsed.word(verb).startswith(
        ("prediction", "predictor", "classif", "forecast", "estimates")
    )
    return before[-1] if before and is_noun and before[-1].last >= verb - 2 else None


def _is_listed(parsed: Parsed, term: Term) -> bool:
    """Each of "age, sex and fare" is an input, wherever the list stands."""
    joints = [
        (one, other, parsed.words(one.last + 1, other.first))
        for one, other in itertools.pairwise(parsed.terms)
        if one.column is not other.column and not (one.condition and parsed.opens(one))
    ]
    return any(
        (term is one and words == [","]) or (term in (one, other) and words[-1:] == ["and"])
        for one, other, words in joints
        if len(words) <= 2
    )


def _suiting_metric(reading: Reading, terms: list[Term]) -> list[Term]:
    """What is scored by accuracy or recall is a class."""
    if reading.metric is None or reading.metric in FOR_QUANTITIES:
        return terms
    return (
        [term for term in terms if term.column.kind != "quantity"]
        or [term for term in terms if 0 < len(term.column.levels) <= _MOST_CLASSES]
        or [term for term in terms if term.strength > roles.DOUBTFUL]
    )


def _is_passive(parsed: Parsed, verb: int) -> bool:
    is_participle = parsed.word(verb) in _PASSIVE or parsed.word(verb).endswith(
        ("ed", "able", "cast")
    )
    is_headline = parsed.word(verb + 1) == "from"
    return is_participle and (
        is_headline or not _PASSIVE.isdisjoint(parsed.words(verb - 2, verb + 1))
    )


def _is_unit(parsed: Parsed, term: Term) -> bool:
    """The "days" of "to within 4 days", and the "day" of "each day"."""
    before = parsed.tokens[max(term.first - 1, 0)]
    return before.figure is not None or before.text in ("per", "each", "every", "a", "next", "of")


def _require_known_subject(parsed: Parsed, reading: Reading, target: Term) -> None:
    """ "Star sign predicts salary" must not be read as "all of the columns predict salary"."""
    verb = parsed.find(_ACTIVE)
    if verb is None or verb > target.first or reading.model:
        return
    words = [word for word in parsed.words(0, verb) if word.isalpha()]
    unknown = [word for word in words if word not in lexicon.FUNCTION_WORDS | lexicon.NEUTRAL]
    if unknown and not _MODEL_WORDS.intersection(words):
        raise Unreadable(f"“{' '.join(unknown[:3])}” names no column to predict from")


def _is_source(parsed: Parsed, term: Term, start: int) -> bool:
    """Whether the term is among those that "from" or "using" introduces."""
    words = parsed.free_words(start, term.first)
    if words[-1:] == ["who"] or words[-2:] == ["on", "whether"]:
        return False
    if start == 0 and _SOURCES.intersection(words[:2]) | ({"with"} & set(words[:1])):
        # An opening list of sources ends where the subject begins.
        after_comma = {other for one, other in itertools.pairwise(words) if one == ","}
        return not (_MODEL_WORDS | {"can"}).intersection(words) and not after_comma & {
            "a",
            "my",
            "the",
        }
    sources = _SOURCES | {"with", "by"} if start else _SOURCES
    return bool(sources.intersection(words))


def _is_cut(term: Term) -> bool:
    """A cut-off on a quantity, such as "a score of 5 or more", makes the prediction itself."""
    return term.condition is not None and term.condition.is_cut


def _is_setting(parsed: Parsed, term: Term) -> bool:
    if term.condition is None:
        return False
    if _is_cut(term) or term.column.kind == "flag":
        return parsed.preposition(term) in ("among", "within")
    return parsed.opens(term) or bool(parsed.preposition(term))
