"""Records LightGBM's and XGBoost's own training functions as their scikit-learn classes."""

from types import ModuleType
from typing import Any

from wrapt import when_imported

from nbaudit.evidence.estimators import describe
from nbaudit.tracing.hooks import EVERY_CALL, Call, Observer, hook

_CLASSIFIES = ("binary", "multi", "softmax", "cross_entropy", "reg:logistic")
_NOT_SETTINGS = {
    "metric",
    "eval_metric",
    "verbose",
    "verbosity",
    "num_class",
    "early_stopping_round",
}
# By the id of a Dataset or DMatrix: the snapshots of its features and outcome.
_datasets: dict[int, tuple[int | None, int | None]] = {}
_roles: dict[int, str] = {}


def _dataset(call: Call) -> None:
    given = (call.argument(1, "data"), call.argument(2, "label"))
    features, outcome = (call.snapshot(one) if call.detailed else None for one in given)
    _datasets[id(call.args[0])] = (features, outcome)


def _train(prefix: str, default_rounds: int, watched: str) -> Observer:
    def observe(call: Call) -> None:
        params = dict(call.argument(0, "params"))
        features, outcome = _datasets.get(id(call.argument(1, "train_set", "dtrain")), (None, None))
        classifies = str(params.get("objective", "")).startswith(_CLASSIFIES)
        role = _roles[id(call.result)] = "classification" if classifies else "regression"
        settings = {
            key: describe(value) for key, value in params.items() if key not in _NOT_SETTINGS
        }
        settings["n_estimators"] = call.argument(2, "num_boost_round", default=default_rounds)
        stopped = call.kwargs.get(watched) and getattr(call.result, "best_iteration", 0)
        last: Any = call.kwargs[watched][-1] if stopped else None
        call.emit(
            "fit",
            model=id(call.result),
            name=None,
            estimator={
                "class": prefix + ("Classifier" if classifies else "Regressor"),
                "params": settings,
            },
            role=role,
            features=features,
            outcome=outcome,
            stopped_on=_datasets.get(id(last[0] if isinstance(last, tuple) else last), (None,))[0],
        )

    return observe


def _predict(call: Call) -> None:
    booster, rows = call.args[0], call.argument(1, "data")
    if id(booster) in _roles:
        is_dataset = type(rows).__name__.endswith("DMatrix")
        call.emit(
            "predict",
            model=id(booster),
            method="predict_proba" if _roles[id(booster)] == "classification" else "predict",
            features=_datasets[id(rows)][0] if is_dataset else call.snapshot(rows),
            output=call.snapshot(call.result),
        )


@when_imported("lightgbm")
def _hook_lightgbm(lightgbm: ModuleType) -> None:
    hook(lightgbm.Dataset, "__init__", _dataset, direct=True, calls=EVERY_CALL)
    hook(lightgbm, "train", _train("lightgbm.LGBM", 100, "valid_sets"), calls=EVERY_CALL)
    hook(lightgbm.Booster, "predict", _predict)


@when_imported("xgboost")
def _hook_xgboost(xgboost: ModuleType) -> None:
    hook(xgboost.DMatrix, "__init__", _dataset, direct=True, calls=EVERY_CALL)
    hook(xgboost, "train", _train("xgboost.XGB", 10, "evals"), calls=EVERY_CALL)
    hook(xgboost.Booster, "predict", _predict)
