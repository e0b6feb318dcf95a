"""Estimators that staff name by import path."""

from pkgutil import resolve_name

from sklearn.base import BaseEstimator, is_classifier, is_regressor

from nbaudit.options import Challenger
from nbaudit.refits.comparison.design import Design
from nbaudit.refits.comparison.models import Predict, fit_estimator
from nbaudit.refits.comparison.rows import Rows


def challenger_name(challenger: Challenger) -> str:
    settings = ", ".join(f"{key}={value!r}" for key, value in challenger.params.items())
    return f"{challenger.import_path}({settings})" if settings else challenger.import_path


def fit_challenger(challenger: Challenger, train: Rows) -> Predict:
    kind = resolve_name(challenger.import_path)
    if not (isinstance(kind, type) and hasattr(kind, "fit") and hasattr(kind, "predict")):
        raise TypeError("it is not a class with fit and predict methods")
    estimator = kind(**challenger.params)
    if isinstance(estimator, BaseEstimator):
        if (is_regressor if train.classes else is_classifier)(estimator):
            raise TypeError(f"it is not a {'classifier' if train.classes else 'regressor'}")
        if estimator.get_params().get("random_state", 0) is None:
            estimator.set_params(random_state=0)
    train = train.sample(challenger.max_rows)
    return fit_estimator(estimator, train, Design(train))
