"""Records the coefficients of statsmodels' regressions: `regression` and `anova` events.

A model crosses as its design matrix, since its formula could run any code.
"""

import contextlib
import warnings
from types import ModuleType
from typing import Any

import numpy as np
import pandas as pd
from wrapt import when_imported

from nbaudit.tracing.hooks import EVERY_CALL, Call, hook

MODELS = {
    "statsmodels.regression.linear_model": ("RegressionModel",),
    "statsmodels.regression.mixed_linear_model": ("MixedLM",),
    "statsmodels.genmod.generalized_linear_model": ("GLM",),
    "statsmodels.genmod.generalized_estimating_equations": ("GEE",),
    "statsmodels.discrete.discrete_model": ("Logit", "Probit", "Poisson", "NegativeBinomial"),
}
READS_P_VALUES = frozenset({"pvalues", "f_pvalue", "summary", "summary2", "anova_lm"})


def _regression(call: Call) -> None:
    reads_p_values = not READS_P_VALUES.isdisjoint(call.statement.names)
    if not (call.detailed or reads_p_values):
        call.loop.ignored = True
        return
    # The bare result holds arrays. Its wrapper would build a Series for each attribute.
    result = getattr(call.result, "_results", call.result)
    model = result.model
    if model.exog is None or model.endog.ndim != 1:
        return
    terms = _terms(call, model)
    # A notebook that never asks for p-values must not hear warnings about them.
    with contextlib.nullcontext() if reads_p_values else warnings.catch_warnings(action="ignore"):
        p_values = np.asarray(result.pvalues).tolist()[: len(terms)]
        fields = {"terms": terms, "p_values": p_values}
        if call.detailed or call.statement.wins(min(p_values[1:] or p_values)):
            call.emit("regression", **fields, **_details(call, result, len(terms)))
        else:
            call.recorder.emit_soon("regression", call.loop.site, fields)


def _terms(call: Call, model: Any) -> list[str]:
    """Making up names for an array's columns is slow beside a small fit, so a loop reuses them."""
    loop, width = call.loop, model.exog.shape[1]
    if call.detailed or type(model.data.orig_exog) is not np.ndarray or len(loop.terms) != width:
        loop.terms = model.exog_names[:width]
    return loop.terms


def _details(call: Call, result: Any, terms: int) -> dict[str, Any]:
    model = result.model
    rows = model.data.row_labels
    # A formula's categorical outcome has a name for each of its two levels.
    name = str(np.ravel(model.endog_names)[0])
    outcome = model.endog if rows is None else pd.Series(model.endog, rows, name=name)
    groups = getattr(model, "groups", None)
    if groups is None:
        groups = (getattr(result, "cov_kwds", None) or {}).get("groups")
    family = getattr(model, "family", None)
    weights = model.weights if type(model).__name__ == "WLS" else None
    extras = (getattr(model, name, None) for name in ("offset", "exposure", "_offset_exposure"))
    return {
        "model": type(model).__name__,
        "identity": id(model),
        "link": type(family.link).__name__ if family else None,
        "covariance": getattr(result, "cov_type", "nonrobust"),
        "table": call.sample(getattr(model.data, "frame", None)),
        "outcome": call.sample(outcome),
        "design": call.sample(model.exog),
        "groups": None if groups is None else call.sample(np.asarray(groups)),
        "weights": None if weights is None else call.sample(weights),
        "offset": any(isinstance(extra, np.ndarray) for extra in extras) or _has_frequencies(model),
        "coefficients": np.asarray(result.params)[:terms],
        "statistics": np.asarray(result.tvalues)[:terms],
        "draws": call.statement.draws,
    }


def _has_frequencies(model: Any) -> bool:
    return any(np.any(getattr(model, name, 1) != 1) for name in ("freq_weights", "var_weights"))


def _anova(call: Call) -> None:
    table = call.result
    if len(call.args) == 1 and "PR(>F)" in table:
        tested = table[["F", "PR(>F)"]].dropna()
        terms = dict(zip(map(str, tested.index), tested.to_numpy(), strict=True))
        call.emit("anova", identity=id(call.args[0].model), terms=terms)


def _hook_models(module: ModuleType) -> None:
    for name in MODELS[module.__name__]:
        hook(getattr(module, name), "fit", _regression, direct=True, calls=EVERY_CALL)
    if hasattr(module, "RegressionResults"):
        hook(
            module.RegressionResults,
            "get_robustcov_results",
            _regression,
            direct=True,
            calls=EVERY_CALL,
        )


for _module in MODELS:
    when_imported(_module)(_hook_models)
for _module in ("statsmodels.stats.anova", "statsmodels.stats.api"):
    when_imported(_module)(lambda module: hook(module, "anova_lm", _anova, direct=True))
