"""Reading a claim about a model's score or its errors."""

from nbaudit.claims.english import lexicon
from nbaudit.claims.english.wording import pattern
from nbaudit.claims.english.words import name_parts
from nbaudit.claims.meaning import Reading
from nbaudit.claims.parsing.roles import (
    Unreadable,
    column_of,
    condition_of,
    pair_of_groups,
    set_filters,
    surest,
)
from nbaudit.claims.parsing.sentence import Parsed
from nbaudit.claims.parsing.terms import Term
from nbaudit.claims.parsing.vocabulary import Column, Vocabulary

PREDICTING = pattern(r"""
    predict(?:s|ed|ing|ors?|ive|able|ions?)?|forecast(?:s|ed|ing)?|classif(?:y|ies|ied|ying|ication)
    detect(?:s|ed|ing)?|identif(?:y|ies|ied|ying)|distinguish(?:es|ed|ing)?|diagnos(?:e|es|ed|ing)
    (?:can|could|to) (?:\w+ly )?(?:tell|estimate|guess|spot|separate|flag|determine)|separates
    (?:be|is|are) (?:\w+ly )?(?:estimated|inferred|guessed|told|determined)|estimates|catches|spots
""")
_EXPLAINING = pattern(r"explain(?:s|ed|ing)?|account(?:s|ed)? for|captures?|model(?:l?ed|l?ing)")
_MODEL_OF = pattern(r"(?:model|classifier|regression) (?:of|for)")
_SOURCES = lexicon.words("from using with by given based on")
_PREDICTION_NAMES = lexicon.words("pred preds predicted prediction predictions yhat hat forecast")
_SCORE_NAMES = lexicon.words("prob proba probability score risk flagged")
_OUTCOME_NAMES = lexicon.words("actual true truth label target outcome observed y")


def read_score(parsed: Parsed, reading: Reading) -> None:
    reading.kind = "score"
    terms = [term for term in parsed.terms if not parsed.opens(term) or term.condition is None]
    if reading.groups:
        terms = [term for term in terms if term.column.name != reading.exposure]
    stored = [term for term in terms if _is_named(term.column, _PREDICTION_NAMES)]
    target = _target(parsed, [term for term in terms if term not in stored], reading)
    if target is not None:
        reading.outcome = column_of(target)
        same = [term for term in terms if term.column is target.column]
        reading.event = target.condition if len(same) == 1 else None
    others = [term for term in terms if target is None or term.column is not target.column]
    rules = [term for term in others if _is_rule(parsed, term)]
    settings = [term for term in others if term not in rules and _is_setting(parsed, term)]
    inputs = [term for term in surest(others, 1) if term not in settings and not term.incidental]
    if rules and len(inputs) == 1:
        reading.prediction = condition_of(rules[0])
    elif stored:
        reading.prediction = column_of(stored[0])
    else:
        reading.features = _features(inputs, reading)
    opening = [term for term in parsed.terms if parsed.opens(term)]
    set_filters(reading, [*opening, *settings])


def read_score_groups(parsed: Parsed, reading: Reading) -> None:
    """The groups of "more false positives for women than for men"."""
    groups = pair_of_groups(parsed)
    if not groups:
        groups = [term for term in parsed.terms if _is_setting(parsed, term)][:1]
    if groups:
        reading.groups = [condition_of(term) for term in groups]
        reading.exposure = groups[0].column.name


def _target(parsed: Parsed, terms: list[Term], reading: Reading) -> Term | None:
    terms = surest(terms, 1) if all(term.incidental for term in terms[1:]) else terms
    verb = next(
        (
            at
            for phrase in (PREDICTING, _MODEL_OF, _EXPLAINING)
            if (at := parsed.find(phrase)) is not None
        ),
        None,
    )
    if verb is None:
        stated = [term for term in terms if not _is_rule(parsed, term)]
        if reading.metric not in ("accuracy", "r2", "roc_auc", "mae", "rmse", "mse"):
            stated = [term for term in stated if term.column.kind == "flag"]
        return next((term for term in stated if not _is_source(parsed, term, 0)), None)
    before = [term for term in terms if term.first < verb and not _is_source(parsed, term, 0)]
    after = [term for term in terms if term.first > verb and not _is_source(parsed, term, verb)]
    firm = [term for term in after if not term.incidental] or after
    passive = parsed.word(verb) in ("be", "is", "are") or parsed.word(verb).endswith(("ed", "able"))
    if (
        passive
        and before
        and {"be", "is", "are", "was", "were"}
        & set(token.text for token in parsed.tokens[: verb + 1])
    ):
        return before[-1]
    if firm:
        # In "predicts which students will default", the first term only says who.
        asks_which = parsed.word(verb + 1) in ("which", "whether", "if", "who")
        return firm[-1] if asks_which else firm[0]
    return (
        before[-1]
        if before and parsed.word(verb).startswith("classif")
        else (before[-1] if before and parsed.word(verb).startswith("prediction") else None)
    )


def _is_source(parsed: Parsed, term: Term, start: int) -> bool:
    """Whether the term comes after "from" or "using", with no comma-ended phrase between."""
    words = [token.text for token in parsed.tokens[start : term.first] if not token.used]
    sources = [at for at, word in enumerate(words) if word in _SOURCES - {"with", "on"}]
    if start == 0 and sources and sources[-1] <= 1 and "," in words:
        return False
    return bool(sources) or (start > 0 and words[-1:] == ["with"])


def _is_rule(parsed: Parsed, term: Term) -> bool:
    """A cut-off on a quantity, such as "a score of 5 or more", makes the prediction itself."""
    is_cut = term.condition is not None and term.condition.op not in ("is", "is not")
    return is_cut and parsed.preposition(term) not in ("among", "within")


def _is_setting(parsed: Parsed, term: Term) -> bool:
    is_value = term.condition is not None and not _is_rule(parsed, term)
    return is_value and (term.column.kind != "flag" or bool(parsed.preposition(term)))


def _features(terms: list[Term], reading: Reading) -> list[str]:
    """A loose plural such as "bill measurements" means every column that it fits."""
    names = [term.column.name for term in terms]
    names += [rival.column.name for term in terms for rival in term.rivals]
    return [name for name in dict.fromkeys(names) if name != reading.outcome]


def _is_named(column: Column, words: frozenset[str]) -> bool:
    return bool(words & set(name_parts(column.name)))


def complete(reading: Reading, vocabulary: Vocabulary, previous: Reading | None) -> None:
    """Supply what the sentence leaves unsaid, from the claim before it or the table's header."""
    if previous and previous.kind == "score" and reading.outcome in (None, previous.outcome):
        reading.outcome, reading.event = previous.outcome, reading.event or previous.event
        if not reading.features and not reading.prediction and not reading.model:
            reading.features, reading.prediction = previous.features, previous.prediction
            reading.model = previous.model
    _fill_from_names(reading, vocabulary)


def _fill_from_names(reading: Reading, vocabulary: Vocabulary) -> None:
    """A table of predictions and outcomes usually says in its header which is which."""
    columns = [column for column in vocabulary.columns.values() if column.kind != "identifier"]
    predicted = [column.name for column in columns if _is_named(column, _PREDICTION_NAMES)]
    scored = [column.name for column in columns if _is_named(column, _SCORE_NAMES)]
    if reading.outcome is None:
        outcomes = [column.name for column in columns if _is_named(column, _OUTCOME_NAMES)]
        outcomes = [name for name in outcomes if name not in predicted + scored]
        if len(outcomes) != 1 and (predicted or reading.prediction):
            flags = [column.name for column in columns if column.kind == "flag"]
            outcomes = [name for name in flags if name not in predicted + reading.columns()]
        if len(outcomes) != 1:
            raise Unreadable("it does not say which column is predicted", outcomes)
        reading.outcome = outcomes[0]
    if predicted and not reading.features and reading.prediction is None:
        ranks = reading.metric in ("roc_auc", "average_precision", "log_loss", "brier")
        fitting = [name for name in scored if name != reading.outcome] if ranks else []
        fitting = fitting or [name for name in predicted if name not in scored] or predicted
        if len(fitting) > 1:
            raise Unreadable("the table holds more than one column of predictions", fitting)
        reading.prediction = fitting[0]
