"""Records calls to scikit-learn's metric functions: `metric` events."""

import numpy as np
from sklearn import metrics

from nbaudit.evidence.estimators import describe
from nbaudit.tracing.hooks import Call, hook

FUNCTIONS = (
    "accuracy_score",
    "average_precision_score",
    "balanced_accuracy_score",
    "brier_score_loss",
    "classification_report",
    "cohen_kappa_score",
    "confusion_matrix",
    "explained_variance_score",
    "f1_score",
    "fbeta_score",
    "log_loss",
    "matthews_corrcoef",
    "mean_absolute_error",
    "mean_absolute_percentage_error",
    "mean_squared_error",
    "median_absolute_error",
    "precision_recall_curve",
    "precision_recall_fscore_support",
    "precision_score",
    "r2_score",
    "recall_score",
    "roc_auc_score",
    "roc_curve",
    "root_mean_squared_error",
)
RECORDED_CALLS = 3000


def _metric(call: Call) -> None:
    truth = call.argument(0, "y_true", "y1")
    guess = call.argument(1, "y_pred", "y_score", "y_proba", "y_prob", "y2")
    call.emit(
        "metric",
        function=call.name,
        outcome=call.snapshot(truth) if call.detailed else None,
        predictions=call.snapshot(guess) if call.detailed else None,
        options={
            key: describe(call.kwargs[key])
            for key in ("average", "pos_label")
            if key in call.kwargs
        },
        value=_value(call),
    )


def _value(call: Call) -> float | None:
    if call.name == "roc_curve":
        return float(metrics.auc(*call.result[:2]))
    return float(call.result) if isinstance(call.result, float | np.floating) else None


for _name in FUNCTIONS:
    hook(metrics, _name, _metric, calls=RECORDED_CALLS)
