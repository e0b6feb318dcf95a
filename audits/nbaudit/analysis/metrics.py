"""The metrics that nbaudit can recompute, under scikit-learn's short names."""

import warnings
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, Literal

import numpy as np
from sklearn import config_context, metrics

Task = Literal["classification", "regression"]


@dataclass(frozen=True)
class Metric:
    name: str
    label: str
    task: Task
    function: Callable[..., Any]
    higher_is_better: bool = True
    # It takes the positive class's probability or score, not a predicted label.
    needs_scores: bool = False
    # It is about one class of two, so the outcome must be reduced to "is that class".
    binary: bool = False

    def gain(self, value: float, other: float) -> float:
        """How much better `value` is than `other`."""
        return value - other if self.higher_is_better else other - value

    def score(
        self, outcome: Any, predictions: Any, positive: Any = None, weights: Any = None
    ) -> float:
        """NaN where it is undefined. `positive` defaults to the last class in sorted order."""
        outcome, predictions = np.asarray(outcome), np.asarray(predictions)
        if self.name == "accuracy":
            return float(np.average(outcome == predictions, weights=weights))
        if self.binary and predictions.ndim == 1:
            positive = np.unique(outcome)[-1] if positive is None else positive
            outcome = outcome == positive
            predictions = predictions if self.needs_scores else predictions == positive
        with warnings.catch_warnings(), config_context(skip_parameter_validation=True):
            warnings.simplefilter("ignore")
            try:
                return float(self.function(outcome, predictions, sample_weight=weights))
            except ValueError:
                return float("nan")


def _specificity(outcome: Any, predictions: Any, **options: Any) -> float:
    return float(metrics.recall_score(~outcome, ~predictions, **options))


def _one_minus(name: str, label: str, function: Callable[..., Any], *, binary: bool) -> Metric:
    def complement(outcome: Any, predictions: Any, **options: Any) -> float:
        return 1 - float(function(outcome, predictions, **options))

    return Metric(name, label, "classification", complement, higher_is_better=False, binary=binary)


def _averaged() -> list[Metric]:
    functions = {
        "precision": metrics.precision_score,
        "recall": metrics.recall_score,
        "f1": metrics.f1_score,
    }
    found = []
    for name, function in functions.items():
        label = "F1" if name == "f1" else name
        found.append(Metric(name, label, "classification", function, binary=True))
        for average in ("macro", "weighted"):
            averaged = partial(function, average=average)
            found.append(
                Metric(f"{name}_{average}", f"{average} {label}", "classification", averaged)
            )
    return found


_Ranking = partial(Metric, task="classification", needs_scores=True, binary=True)
_Error = partial(Metric, task="regression", higher_is_better=False)
METRICS: dict[str, Metric] = {
    metric.name: metric
    for metric in [
        Metric("accuracy", "accuracy", "classification", metrics.accuracy_score),
        Metric(
            "balanced_accuracy",
            "balanced accuracy",
            "classification",
            metrics.balanced_accuracy_score,
        ),
        *_averaged(),
        Metric("specificity", "specificity", "classification", _specificity, binary=True),
        _one_minus("false_positive_rate", "false-positive rate", _specificity, binary=True),
        _one_minus("false_negative_rate", "false-negative rate", metrics.recall_score, binary=True),
        _one_minus("error_rate", "error rate", metrics.accuracy_score, binary=False),
        Metric("mcc", "Matthews correlation", "classification", metrics.matthews_corrcoef),
        Metric("kappa", "Cohen's kappa", "classification", metrics.cohen_kappa_score),
        _Ranking("roc_auc", "AUC", function=partial(metrics.roc_auc_score, multi_class="ovr")),
        _Ranking(
            "average_precision", "average precision", function=metrics.average_precision_score
        ),
        _Ranking("log_loss", "log loss", function=metrics.log_loss, higher_is_better=False),
        _Ranking("brier", "Brier score", function=metrics.brier_score_loss, higher_is_better=False),
        Metric("r2", "R²", "regression", metrics.r2_score),
        _Error("mae", "MAE", function=metrics.mean_absolute_error),
        _Error("mse", "MSE", function=metrics.mean_squared_error),
        _Error("rmse", "RMSE", function=metrics.root_mean_squared_error),
        _Error("mape", "MAPE", function=metrics.mean_absolute_percentage_error),
        _Error("median_ae", "median absolute error", function=metrics.median_absolute_error),
    ]
}
DEFAULT_METRIC: dict[Task, str] = {"classification": "accuracy", "regression": "r2"}
_ALIASES = {
    "mean_absolute_error": "mae",
    "mean_squared_error": "mse",
    "root_mean_squared_error": "rmse",
    "mean_absolute_percentage_error": "mape",
    "median_absolute_error": "median_ae",
    "brier_score_loss": "brier",
    "matthews_corrcoef": "mcc",
    "cohen_kappa": "kappa",
    "roc_auc_ovr": "roc_auc",
    "roc_curve": "roc_auc",
    "f1_micro": "accuracy",
}


def metric_named(name: str) -> Metric | None:
    """The metric behind a scikit-learn function's or scorer's name, or one of our own names."""
    short = name.removeprefix("neg_").removesuffix("_score")
    return METRICS.get(_ALIASES.get(short, short))
