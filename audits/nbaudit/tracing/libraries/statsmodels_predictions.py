"""Records statsmodels regressions as predictors, in the terms of scikit-learn's equivalents."""

from types import ModuleType
from typing import Any

import pandas as pd
from wrapt import when_imported

from nbaudit.evidence.estimators import Description
from nbaudit.tracing.hooks import Call, hook

_EQUIVALENTS: dict[str, tuple[str, dict[str, Any]]] = {
    "OLS": ("LinearRegression", {}),
    "Gaussian": ("LinearRegression", {}),
    "Logit": ("LogisticRegression", {"C": 1e12, "solver": "newton-cholesky"}),
    "Binomial": ("LogisticRegression", {"C": 1e12, "solver": "newton-cholesky"}),
    "Poisson": ("PoissonRegressor", {"alpha": 0, "solver": "newton-cholesky"}),
}


def _equivalent(model: Any) -> Description | None:
    found = _EQUIVALENTS.get(type(getattr(model, "family", model)).__name__)
    if found is None:
        return None
    # The design matrix has its own constant, if any.
    return {
        "class": f"sklearn.linear_model.{found[0]}",
        "params": found[1] | {"fit_intercept": False},
    }


def _classifies(model: Any) -> bool:
    return type(getattr(model, "family", model)).__name__ in ("Logit", "Binomial")


def _fit(call: Call) -> None:
    model = call.args[0]
    estimator = _equivalent(model)
    if estimator is None or model.endog.ndim != 1:
        return
    labels = model.data.row_labels
    features = call.snapshot(_design(model, model.exog, labels))
    call.emit(
        "fit",
        model=id(model),
        name=None,
        estimator=estimator,
        role="classification" if _classifies(model) else "regression",
        features=features,
        outcome=call.snapshot(pd.Series(model.endog, labels, name=str(model.endog_names))),
        inferential=True,
    )
    _emit_prediction(call, model, features, model.predict(call.result.params))


def _predict(call: Call) -> None:
    results, given = call.args[0], call.argument(1, "exog")
    model = results.model
    if _equivalent(model) is None or given is None:
        return
    design, labels = results._transform_predict_exog(given, call.kwargs.get("transform", True))
    features = call.snapshot(_design(model, design, labels))
    _emit_prediction(call, model, features, model.predict(results.params, design))


def _design(model: Any, values: Any, labels: Any) -> Any:
    return values if labels is None else pd.DataFrame(values, labels, model.exog_names)


def _emit_prediction(call: Call, model: Any, features: int | None, output: Any) -> None:
    method = "predict_proba" if _classifies(model) else "predict"
    call.emit(
        "predict", model=id(model), method=method, features=features, output=call.snapshot(output)
    )


@when_imported("statsmodels.regression.linear_model")
def _hook_linear(module: ModuleType) -> None:
    hook(module.RegressionModel, "fit", _fit, direct=True)
    hook(module.RegressionResults, "predict", _predict)
    hook(module.RegressionResults, "get_prediction", _predict)


@when_imported("statsmodels.discrete.discrete_model")
def _hook_discrete(module: ModuleType) -> None:
    hook(module.Logit, "fit", _fit, direct=True)
    hook(module.Poisson, "fit", _fit, direct=True)
    hook(module.DiscreteResults, "predict", _predict)


@when_imported("statsmodels.genmod.generalized_linear_model")
def _hook_generalised(module: ModuleType) -> None:
    hook(module.GLM, "fit", _fit, direct=True)
    hook(module.GLMResults, "predict", _predict)
