"""Reading a claim about a model's score or its errors."""

from nbaudit.claims.english import lexicon
from nbaudit.claims.english.metrics import ERRORS, FOR_QUANTITIES
from nbaudit.claims.english.wording import pattern
from nbaudit.claims.meaning import Condition, Reading
from nbaudit.claims.parsing import roles
from nbaudit.claims.parsing.direction import polar_words, set_direction
from nbaudit.claims.parsing.figures import free_numbers, read_figures
from nbaudit.claims.parsing.sentence import Parsed, Term, Unreadable
from nbaudit.claims.parsing.vocabulary import Column, Vocabulary

_PREDICTING = pattern(r"""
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
_BEATS_CHANCE = pattern(r"""
    (?:model|classifier|predict)\w*\b.*than (?:\w+ ){0,2}(?:chance|guessing|baseline|coin|random)
""")
_FUTURE = pattern(r"forecast\w*|tomorrow\S*|next[ -]\w+|future|ahead|in advance|upcoming")
_ACTIVE = pattern(r"predicts?|explains?|accounts? for|predictors?")
_MODEL_WORDS = lexicon.words("""
    i we you it this model models classifier regression algorithm network ensemble pipeline tree
    features variables columns predictors inputs measurements data stats characteristics possible
    attributes information info everything tool system approach method rule forecast
""")
_SAME_SCORE = pattern(r"same|equal\w*|similar\w*|comparable|differ\w*|gap|as")
_SOURCES = lexicon.words("from using given based")
_PRAISE = lexicon.JUDGEMENTS | lexicon.words("high low most above strong stronger strongest")
_PREDICTION_NAMES = lexicon.words("pred preds predicted prediction predictions yhat hat forecast")
SCORE_NAMES = lexicon.words("prob proba probability score risk flagged")
_OUTCOME_NAMES = lexicon.words("actual true truth label target outcome observed y")


def is_predictive(parsed: Parsed, reading: Reading) -> bool:
    if reading.metric or _BEATS_CHANCE.search(parsed.text):
        return True
    if {"r", "correlation"} & set(parsed.free_words()):
        return False
    if parsed.find(_PREDICTING) is None:
        return bool(reading.model and free_numbers(parsed) and not polar_words(parsed))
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
    elif {"not", "cannot", "no", "fails", "unable"} & set(
        parsed.free_words()
    ) and not reading.figure:
        reading.direction = "none"
    terms = [term for term in parsed.terms if term.column.name != reading.exposure]
    if stored := _stored_pair(parsed.vocabulary):
        reading.outcome = stored
        roles.set_filters(reading, [t for t in terms if not _is_named(t.column, _PREDICTION_NAMES)])
    else:
        _read_model(parsed, reading, terms)


def _read_groups(parsed: Parsed, reading: Reading) -> None:
    """The groups of "more false positives for women than for men"."""
    compares = bool(polar_words(parsed)) or parsed.find(_SAME_SCORE) is not None
    numbers = len(free_numbers(parsed))
    if not reading.metric or not (compares or numbers > 1):
        return
    groups = roles.pair_of_groups(parsed)
    if groups and {"from", "apart"} & set(parsed.words(groups[0].last, groups[1].last + 2)):
        return
    if not groups and polar_words(parsed) and not _BEATS_CHANCE.search(parsed.text):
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
    is_stored = _stored_pair(parsed.vocabulary) is not None
    return (
        is_stored
        or (term.column.kind == "category" and parsed.find(_PREDICTING) is None)
        or parsed.preposition(term) in ("for", "among")
    )


def _read_model(parsed: Parsed, reading: Reading, terms: list[Term]) -> None:
    settings = [term for term in terms if _is_setting(parsed, term)]
    stated = [term for term in terms if term not in settings]
    target = _target(parsed, reading, stated) or _target(
        parsed,
        reading,
        [t for t in settings if t.column.is_binary and parsed.preposition(t) != "among"],
    )
    if target is not None:
        reading.outcome = target.certain_column()
        is_one_class = len({str(t.condition) for t in terms if t.column is target.column}) == 1
        reading.event = target.condition if is_one_class else None
    inputs = [term for term in stated if term.column.name != reading.outcome]
    inputs = [term for term in inputs if term.strength > (0.8 if term.incidental else 0.58)]
    inputs = [t for t in inputs if not (t.incidental and _is_unit(parsed, t))]
    inputs = [term for term in inputs if term.condition is None or term.strength > roles.DOUBTFUL]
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


def _target(parsed: Parsed, reading: Reading, terms: list[Term]) -> Term | None:
    wants_quantity = reading.metric in FOR_QUANTITIES
    if reading.metric and not wants_quantity:
        classes = [t for t in terms if t.column.kind != "quantity"]
        terms = (
            classes
            or [t for t in terms if 0 < len(t.column.levels) <= 10]
            or [t for t in terms if t.strength > roles.DOUBTFUL]
        )
    terms = [t for t in terms if not t.incidental] or [t for t in terms if not _is_unit(parsed, t)]
    verb = parsed.find(_PREDICTING)
    verb = parsed.find(_MODELLING) if verb is None else verb
    if verb is None:
        named = [t for t in terms if not _is_source(parsed, t, 0) and not _is_cut(t)]
        return named[0] if named else None
    before = [t for t in terms if t.first < verb and not _is_source(parsed, t, 0)]
    after = [t for t in terms if t.first > verb and not _is_source(parsed, t, verb)]
    is_passive = {"be", "is", "are", "was", "were"} & set(parsed.words(verb - 2, verb + 1))
    if (
        before
        and is_passive
        and (parsed.word(verb) in ("be", "is", "are") or parsed.word(verb).endswith(("ed", "able")))
    ):
        return before[-1]
    if after:
        # In "predicts which students will default", the first term only says who.
        asks_which = {"which", "whether", "if", "who"} & set(parsed.words(verb, after[0].first))
        return after[-1] if asks_which and after[-1].column.is_binary else after[0]
    return (
        before[-1]
        if before
        and before[-1].last >= verb - 2
        and parsed.word(verb).startswith(("prediction", "classif", "forecast", "predictor"))
        else None
    )


def _is_source(parsed: Parsed, term: Term, start: int) -> bool:
    """Whether the term is among those that "from" or "using" introduces."""
    words = parsed.free_words(start, term.first)
    if start == 0 and _SOURCES.intersection(words[:2]) | ({"with"} & set(words[:1])):
        return not {"i", "we", "you", "model", "can"} & set(words)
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


def _is_named(column: Column, words: frozenset[str]) -> bool:
    return column.kind != "identifier" and bool(words.intersection(column.parts))


def _named(vocabulary: Vocabulary, words: frozenset[str]) -> list[str]:
    return [one.name for one in vocabulary.columns.values() if _is_named(one, words)]


def _stored_pair(vocabulary: Vocabulary) -> str | None:
    """The outcome, if the header shows a table of predictions and outcomes."""
    predicted = _named(vocabulary, _PREDICTION_NAMES)
    outcomes = [name for name in _named(vocabulary, _OUTCOME_NAMES) if name not in predicted]
    return outcomes[0] if predicted and len(outcomes) == 1 else None


def complete(reading: Reading, vocabulary: Vocabulary, previous: Reading | None) -> None:
    """Supply what the sentence leaves unsaid, from the claim before it or the table's header."""
    if previous and previous.kind == "score" and reading.outcome in (None, previous.outcome):
        reading.outcome, reading.event = previous.outcome, reading.event or previous.event
        if not reading.features and not reading.prediction and not reading.model:
            reading.features, reading.prediction = previous.features, previous.prediction
            reading.model = previous.model
    predicted, scored = _named(vocabulary, _PREDICTION_NAMES), _named(vocabulary, SCORE_NAMES)
    if reading.outcome is None:
        reading.outcome = _unnamed_outcome(reading, vocabulary, predicted + scored)
    if predicted and set(reading.features) <= set(predicted) and reading.prediction is None:
        ranks = reading.metric in ("roc_auc", "average_precision", "log_loss", "brier")
        fitting = reading.features or [name for name in scored if ranks and name != reading.outcome]
        fitting = fitting or [name for name in predicted if name not in scored] or predicted
        if len(fitting) > 1:
            raise Unreadable("the table holds more than one column of predictions", fitting)
        reading.prediction, reading.features = fitting[0], []


def _unnamed_outcome(reading: Reading, vocabulary: Vocabulary, outputs: list[str]) -> str:
    taken = outputs + reading.columns()
    labelled = [name for name in _named(vocabulary, _OUTCOME_NAMES) if name not in taken]
    flags = [
        c.name for c in vocabulary.columns.values() if c.kind == "flag" and c.name not in taken
    ]
    is_judged = (outputs or reading.prediction) and reading.metric not in {None, *FOR_QUANTITIES}
    fitting = labelled or (flags if is_judged else [])
    if len(fitting) != 1:
        raise Unreadable("it does not say which column is predicted", fitting or flags)
    return fitting[0]
