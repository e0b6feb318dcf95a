"""Records what reaches anything built on scikit-learn's BaseEstimator.

That covers LightGBM's, XGBoost's and imbalanced-learn's classes and the notebook's own. The events
are `fit`, `predict`, `score`, `transform` and `resample`; `model` ties them to one object.
"""

import inspect
from functools import partial
from typing import Any

import numpy as np
from sklearn.base import BaseEstimator

from nbaudit.evidence.estimators import describe, is_opaque
from nbaudit.evidence.events import DETAILED_CALLS
from nbaudit.tracing.hooks import Call, Observer, hook
from nbaudit.tracing.libraries.sklearn_selection import search_fields, watch_folds

# Past this many fits from one line, only the last few matter, and they are seen by their scores.
DESCRIBED_FITS = 300
RECORDED_SCORES = 3000


def _features(call: Call) -> Any:
    return call.argument(1, "X", "raw_documents", "y")


def _before(call: Call) -> None:
    estimator = call.args[0]
    if _is_custom_pipeline(estimator):
        # Its steps are recorded one by one, so that the custom ones cross as their output.
        call.transparent = True
    elif call.detailed:
        call.state["features"] = call.snapshot(_features(call))
        if call.name == "fit" and hasattr(estimator, "cv"):
            watch_folds(call)


def _is_custom_pipeline(estimator: Any) -> bool:
    return type(estimator).__name__ == "Pipeline" and is_opaque(describe(estimator))


def _fit(call: Call) -> None:
    estimator = call.args[0]
    outcome = call.argument(2, "y") if len(call.args) > 1 or "X" in call.kwargs else None
    call.emit(
        "fit",
        model=id(estimator),
        best_model=id(getattr(estimator, "best_estimator_", estimator)),
        name=call.variable(estimator) if call.detailed else None,
        estimator=describe(getattr(estimator, "best_estimator_", estimator)),
        role=_role(estimator),
        out_of_bag=getattr(estimator, "oob_score_", None)
        if getattr(estimator, "oob_score", 0) is True
        else None,
        weighted=any(key.endswith("sample_weight") for key in call.kwargs),
        classes=describe(getattr(estimator, "classes_", None)),
        support=describe(estimator.get_support(indices=True))
        if hasattr(estimator, "get_support")
        else None,
        features=call.state.get("features"),
        outcome=call.snapshot(outcome) if call.detailed else None,
        stopped_on=_stopping_rows(call) if call.detailed else None,
        search=search_fields(call) if hasattr(estimator, "cv_results_") else None,
    )


def _role(estimator: Any) -> str:
    if not hasattr(estimator, "predict"):
        return "transformer"
    if hasattr(estimator, "classes_"):
        return "classification"
    kind = getattr(estimator.__sklearn_tags__(), "estimator_type", None)
    return "regression" if kind == "regressor" else "other"


def _stopping_rows(call: Call) -> int | None:
    """The rows on which a booster chose its number of trees."""
    estimator, sets = call.args[0], call.kwargs.get("eval_set")
    stops = getattr(estimator, "early_stopping_rounds", None) or getattr(
        estimator, "_best_iteration", 0
    )
    if not (sets and stops):
        return None
    return call.snapshot((sets if isinstance(sets, tuple) else sets[-1])[0])


def _output(kind: str, call: Call) -> None:
    # With `return_std`, the predictions come with their spread.
    output = call.result[0] if isinstance(call.result, tuple) else call.result
    call.emit(
        kind,
        model=id(call.args[0]),
        method=call.name,
        features=call.state["features"],
        output=call.snapshot(output),
    )


def _score(call: Call) -> None:
    if np.ndim(call.result) == 0:
        call.emit(
            "score",
            model=id(call.args[0]),
            features=call.state.get("features"),
            outcome=call.snapshot(call.argument(2, "y")) if call.detailed else None,
            scoring=describe(getattr(call.args[0], "scoring", None)),
            value=float(call.result),
        )


def _resample(call: Call) -> None:
    sampler = call.args[0]
    call.emit(
        "resample",
        estimator=describe(sampler),
        features=call.state["features"],
        outcome=call.snapshot(call.argument(2, "y")),
        output=call.snapshot(call.result[0]),
        positions=call.snapshot(getattr(sampler, "sample_indices_", None)),
    )


_predict, _transform = partial(_output, "predict"), partial(_output, "transform")
OBSERVERS: dict[str, list[Observer]] = {
    "fit": [_fit],
    "fit_transform": [_fit, _transform],
    "transform": [_transform],
    "fit_resample": [_resample],
    "predict": [_predict],
    "predict_proba": [_predict],
    "decision_function": [_predict],
    "score": [_score],
}
CALLS: dict[Observer, int] = {_fit: DESCRIBED_FITS, _score: RECORDED_SCORES}
_hooked: set[type] = set()


def _hook_class(cls: type) -> None:
    for owner in set(cls.__mro__) - _hooked:
        _hooked.add(owner)
        for name in OBSERVERS.keys() & vars(owner).keys():
            method = vars(owner)[name]
            # A method that exists only for some parameters keeps its function in `fn`.
            holder, key = (owner, name) if inspect.isfunction(method) else (method, "fn")
            if hasattr(holder, key):
                hook(holder, key, before=_before, calls=DESCRIBED_FITS)
                for observer in OBSERVERS[name]:
                    hook(holder, key, observer, calls=CALLS.get(observer, DETAILED_CALLS))


def _hook_family(cls: type[object]) -> None:
    _hook_class(cls)
    for subclass in cls.__subclasses__():
        _hook_family(subclass)


def _hook_new_subclass(cls: type, /, **kwargs: Any) -> None:
    super(BaseEstimator, cls).__init_subclass__(**kwargs)
    _hook_class(cls)


_hook_family(BaseEstimator)
BaseEstimator.__init_subclass__ = classmethod(_hook_new_subclass)
