"""The score that a predictive claim calls for, made from a table."""

import pandas as pd

from nbaudit.analysis.metrics import METRICS
from nbaudit.analysis.models.evaluation import Evaluation
from nbaudit.analysis.models.table_evaluations import evaluate_table, score_predictions
from nbaudit.claims.english.words import name_parts
from nbaudit.claims.meaning import Condition, Reading
from nbaudit.claims.parsing.stored_predictions import SCORE_NAMES
from nbaudit.options import AuditOptions

_FAMILIES = {
    "logistic": "linear",
    "linearreg": "linear",
    "ridge": "linear",
    "lasso": "linear",
    "forest": "forest",
    "boost": "boosting",
    "xgb": "boosting",
    "lgbm": "boosting",
    "tree": "tree",
    "neighbors": "neighbours",
}


def own_score(reading: Reading, frame: pd.DataFrame, options: AuditOptions) -> Evaluation:
    """Raises ValueError, with the reason, if the table cannot give it."""
    table = reading.rows_of(frame).reset_index(drop=True)
    metric = None if reading.groups else METRICS.get(reading.metric or "")
    if reading.outcome is None:
        raise ValueError("it does not say which column is predicted")
    if reading.prediction is None and reading.groups and _has_scores(reading, table):
        raise ValueError("it does not say which column and cut-off make the prediction")
    if reading.prediction is None:
        family = _FAMILIES.get(reading.model or "")
        if reading.event and reading.outcome and _needs_recoding(reading, table):
            table = table.assign(**{reading.outcome: reading.outcome_in(table)})
        features = reading.features or None
        return evaluate_table(
            table, reading.outcome, options, features, metric, family, reading.forecast
        )
    outcome, predictions = table[reading.outcome], _predictions(reading.prediction, table)
    if isinstance(reading.prediction, Condition):
        if reading.event is None and not outcome.dropna().isin((0, 1)).all():
            raise ValueError(f"it does not say which value of {reading.outcome} is predicted")
        outcome = reading.outcome_in(table)
    return score_predictions(table, outcome, predictions, metric)


def _has_scores(reading: Reading, table: pd.DataFrame) -> bool:
    """Errors by group are then those of the table's own scores, not of a model that we fit."""
    names = reading.features or [str(name) for name in table.columns if name != reading.outcome]
    return any(SCORE_NAMES.intersection(name_parts(name)) for name in names)


def _needs_recoding(reading: Reading, table: pd.DataFrame) -> bool:
    """Whether the event is a cut-off, one class of many, or not the class that metrics favour."""
    levels = sorted(table[reading.outcome].dropna().unique().tolist(), key=str)
    return reading.event is not None and (len(levels) > 2 or reading.event.values != levels[-1:])


def _predictions(prediction: str | Condition, table: pd.DataFrame) -> pd.Series:
    if isinstance(prediction, str):
        return table[prediction]
    known = table[prediction.column].notna()
    return prediction.rows(table).astype(float).where(known).rename(str(prediction))
