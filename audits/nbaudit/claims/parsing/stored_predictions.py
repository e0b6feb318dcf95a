"""What a table's header says of predictions and outcomes that a sentence leaves unnamed."""

from nbaudit.claims.english import lexicon
from nbaudit.claims.english.metrics import FOR_QUANTITIES
from nbaudit.claims.meaning import Reading
from nbaudit.claims.parsing.choices import Unreadable
from nbaudit.claims.parsing.vocabulary import Column, Vocabulary

_PREDICTION_NAMES = lexicon.words("pred preds predicted prediction predictions yhat hat forecast")
SCORE_NAMES = lexicon.words("prob proba probability score risk flagged")
_OUTCOME_NAMES = lexicon.words("actual true truth label target outcome observed y")


def _is_named(column: Column, words: frozenset[str]) -> bool:
    return column.kind != "identifier" and bool(words.intersection(column.parts))


def _named(vocabulary: Vocabulary, words: frozenset[str]) -> list[str]:
    return [one.name for one in vocabulary.columns.values() if _is_named(one, words)]


def _is_a_risk(column: Column) -> bool:
    """A chance or a decile, and not the score of a game or an exam."""
    low, high = column.span or (0, 0)
    return low >= 0 and (high <= 10 or "score" not in column.parts or "risk" in column.parts)


def _stored_outcome(vocabulary: Vocabulary) -> str | None:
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
    predicted = _named(vocabulary, _PREDICTION_NAMES)
    scored = [
        name for name in _named(vocabulary, SCORE_NAMES) if _is_a_risk(vocabulary.columns[name])
    ]
    if reading.outcome in predicted:
        reading.outcome, reading.event = _stored_outcome(vocabulary) or reading.outcome, None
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
