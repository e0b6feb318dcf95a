"""The model families behind one interface. Every model is seeded and uses one thread."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Protocol

import lightgbm
import numpy as np
from sklearn.ensemble import (
    ExtraTreesClassifier,
    ExtraTreesRegressor,
    RandomForestClassifier,
    RandomForestRegressor,
)
from sklearn.linear_model import LogisticRegression, RidgeCV

from nbaudit.refits.comparison.design import Design
from nbaudit.refits.comparison.rows import Rows

# From features to one column of values, or one column of probabilities for each class.
Predict = Callable[[np.ndarray], np.ndarray]

BASELINE = "trivial baseline"
LINEAR = "linear model"
FOREST = "random forest"
BOOSTING = "gradient boosting"
SMOOTH = "smooth model"
ENSEMBLE = "ensemble"


@dataclass(frozen=True)
class Trial:
    predictions: np.ndarray
    # The number of trees at which boosting stopped improving.
    rounds: int = 0


class Candidate(Protocol):
    @property
    def family(self) -> str: ...

    @property
    def label(self) -> str: ...

    def trial(self, train: Rows, validation: Rows) -> Trial: ...

    def fit(self, train: Rows, rounds: int) -> Predict: ...


def targets(rows: Rows) -> np.ndarray:
    """The outcome in the shape of a prediction."""
    return np.eye(rows.classes)[rows.outcome] if rows.classes else rows.outcome[:, None]


def constant(value: np.ndarray) -> Predict:
    return lambda features: np.tile(value, (len(features), 1))


def fit_estimator(estimator: Any, train: Rows, prepare: Predict = np.asarray) -> Predict:
    """Fit anything that follows scikit-learn's interface."""
    if np.ptp(train.outcome) == 0:
        return constant(targets(train)[0])
    if not train.classes:
        estimator.fit(prepare(train.features), train.outcome)
        return lambda features: np.reshape(estimator.predict(prepare(features)), (-1, 1))
    # A rare class can be absent from a fold, and some estimators need classes without gaps.
    present, outcome = np.unique(train.outcome, return_inverse=True)
    estimator.fit(prepare(train.features), outcome)

    def probabilities(features: np.ndarray) -> np.ndarray:
        spread = np.eye(train.classes)[present]
        if hasattr(estimator, "predict_proba"):
            return np.asarray(estimator.predict_proba(prepare(features)) @ spread)
        return np.asarray(spread[np.ravel(estimator.predict(prepare(features)))])

    return probabilities


@dataclass(frozen=True)
class Linear:
    """Ridge or logistic regression; with `curves`, on splines of the numeric features."""

    looseness: float = 1.0
    curves: bool = False

    @property
    def family(self) -> str:
        return SMOOTH if self.curves else LINEAR

    @property
    def label(self) -> str:
        return f"{'splines' if self.curves else 'linear'}, penalty {1 / self.looseness:g}"

    def trial(self, train: Rows, validation: Rows) -> Trial:
        return Trial(self.fit(train, 0)(validation.features))

    def fit(self, train: Rows, rounds: int) -> Predict:
        if train.classes:
            estimator = LogisticRegression(C=self.looseness, max_iter=200)
        else:
            estimator = RidgeCV(np.array([0.1, 1, 10]) / self.looseness)
        return fit_estimator(estimator, train, Design(train, curves=self.curves))


@dataclass(frozen=True)
class Forest:
    trees: int
    leaf_rows: int
    feature_share: float
    extra_random: bool = False
    family = FOREST

    @property
    def label(self) -> str:
        kind = "extra trees" if self.extra_random else "forest"
        return f"{kind}, at least {self.leaf_rows} rows a leaf"

    def trial(self, train: Rows, validation: Rows) -> Trial:
        return Trial(self._fit(train, self.trees // 3)(validation.features))

    def fit(self, train: Rows, rounds: int) -> Predict:
        return self._fit(train, self.trees)

    def _fit(self, train: Rows, trees: int) -> Predict:
        if self.extra_random:
            kind = ExtraTreesClassifier if train.classes else ExtraTreesRegressor
        else:
            kind = RandomForestClassifier if train.classes else RandomForestRegressor
        width = len(train.names)
        tried = max(1, int(self.feature_share * min(width, 5 * np.sqrt(width))))
        forest = kind(trees, min_samples_leaf=self.leaf_rows, max_features=tried, random_state=0)
        return fit_estimator(forest, train)


@dataclass(frozen=True)
class Boosting:
    leaves: int
    rate: float
    most_rounds: int
    settings: Mapping[str, Any] = field(default_factory=dict)
    family = BOOSTING

    @property
    def label(self) -> str:
        extras = "".join(f", {key} {value}" for key, value in self.settings.items())
        return f"boosting, {self.leaves} leaves, rate {self.rate:g}{extras}"

    def trial(self, train: Rows, validation: Rows) -> Trial:
        data = _dataset(train)
        booster = lightgbm.train(
            self._parameters(train),
            data,
            self.most_rounds,
            valid_sets=[data.create_valid(validation.features, validation.outcome)],
            callbacks=[lightgbm.early_stopping(round(1.5 / self.rate), verbose=False)],
            keep_training_booster=True,
        )
        return Trial(_predictor(booster, train)(validation.features), booster.best_iteration)

    def fit(self, train: Rows, rounds: int) -> Predict:
        rounds = int(np.clip(rounds, 1, self.most_rounds))
        booster = lightgbm.train(
            self._parameters(train), _dataset(train), rounds, keep_training_booster=True
        )
        return _predictor(booster, train)

    def _parameters(self, train: Rows) -> dict[str, Any]:
        objective = {0: "regression", 2: "binary"}.get(train.classes, "multiclass")
        return {
            "objective": objective,
            "num_class": train.classes if objective == "multiclass" else 1,
            "num_leaves": self.leaves,
            "learning_rate": self.rate,
            "min_data_in_leaf": int(np.clip(len(train) // 30, 2, 20)),
            "min_data_per_group": int(np.clip(len(train) // 30, 2, 50)),
            "feature_fraction_bynode": 0.6,
            # Each round grows a tree for every class, over every bin of every feature.
            "feature_fraction": min(1, max(0.4, 50 / len(train.names))),
            "max_bin": 255 if len(train.names) * max(1, train.classes - 1) <= 50 else 31,
            "num_threads": 1,
            "force_col_wise": True,
            "deterministic": True,
            "seed": 0,
            "verbose": -1,
            **self.settings,
        }


def _dataset(rows: Rows) -> Any:
    return lightgbm.Dataset(rows.features, rows.outcome, categorical_feature=rows.categorical)


def _predictor(booster: Any, train: Rows) -> Predict:
    def predict(features: np.ndarray) -> np.ndarray:
        values = booster.predict(features, num_threads=1).reshape(len(features), -1)
        return np.hstack([1 - values, values]) if train.classes == 2 else values

    return predict
