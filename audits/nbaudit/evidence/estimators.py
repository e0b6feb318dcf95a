"""How an estimator crosses from the run to the audit: a class name and parameters, as JSON."""

import importlib
import inspect
from collections.abc import Iterator
from functools import cache
from typing import Any

import numpy as np

Description = dict[str, Any]

LIBRARIES = ("sklearn.", "lightgbm.", "xgboost.", "imblearn.")
# Parameters that would write files, print or start threads.
OVERRIDES = {"memory": None, "n_jobs": 1, "verbose": False}
_HELPERS = ("sklearn.model_selection._split", "sklearn.gaussian_process.kernels")


class NotRebuildable(Exception):
    """The estimator holds the student's own code, which the audit never runs."""


def describe(value: Any) -> Any:
    if isinstance(value, np.generic | np.ndarray | range):
        return describe(np.asarray(value).tolist())
    if value is None or isinstance(value, bool | int | float | str):
        return value
    if isinstance(value, list):
        return [describe(item) for item in value]
    if isinstance(value, tuple):
        return {"tuple": [describe(item) for item in value]}
    if isinstance(value, dict):
        return {"dict": [[describe(key), describe(item)] for key, item in value.items()]}
    if isinstance(value, slice):
        return {"slice": [value.start, value.stop, value.step]}
    if isinstance(value, np.random.RandomState):
        return 0
    name = getattr(value, "__name__", type(value).__name__)
    if callable(value) and _functions().get(name) in (value, inspect.unwrap(value)):
        return {"function": name}
    if type(value).__module__.startswith("pandas") and hasattr(value, "tolist"):
        return describe(value.tolist())
    path = f"{type(value).__module__}.{type(value).__name__}"
    if path.startswith(LIBRARIES) and (hasattr(value, "get_params") or _is_helper(type(value))):
        return {"class": path, "params": {k: describe(v) for k, v in _params(value).items()}}
    return {"opaque": name}


def is_opaque(description: Any) -> bool:
    if isinstance(description, dict):
        return "opaque" in description or any(map(is_opaque, description.values()))
    return isinstance(description, list) and any(map(is_opaque, description))


def class_name(description: Description) -> str:
    """The name of the estimator that does the predicting, inside any pipeline or search."""
    final = final_estimator(description)
    return str(final.get("class") or final.get("opaque", "model")).rpartition(".")[2]


def final_estimator(description: Description) -> Description:
    params = description.get("params", {})
    if params.get("steps") and isinstance(last := params["steps"][-1], dict | list):
        last = (last["tuple"] if isinstance(last, dict) else last)[1]
        return final_estimator(last) if isinstance(last, dict) else description
    if "SearchCV" in description.get("class", ""):
        return final_estimator(params["estimator"])
    return description


def rebuild(description: Any) -> Any:
    if isinstance(description, list):
        return [rebuild(item) for item in description]
    if not isinstance(description, dict):
        return description
    if "tuple" in description:
        return tuple(rebuild(description["tuple"]))
    if "dict" in description:
        return {rebuild(key): rebuild(item) for key, item in description["dict"]}
    if "slice" in description:
        return slice(*description["slice"])
    if "function" in description:
        return _functions()[description["function"]]
    if not description.get("class", "").startswith(LIBRARIES):
        raise NotRebuildable(f"{description.get('opaque', 'it')} is the notebook's own code")
    return _instantiate(description["class"], description["params"])


def _instantiate(path: str, described: dict[str, Any]) -> Any:
    module, _, name = path.rpartition(".")
    cls = getattr(importlib.import_module(module), name)
    if not (inspect.isclass(cls) and (hasattr(cls, "get_params") or _is_helper(cls))):
        raise NotRebuildable(f"{path} is no estimator")
    params = {key: rebuild(value) for key, value in described.items()}
    params |= {key: value for key, value in OVERRIDES.items() if params.get(key)}
    if params.get("random_state", 0) is None and params.get("shuffle", True):
        params["random_state"] = 0
    if "early_stopping_rounds" in params:
        # A refit has no evaluation set to stop on.
        params["early_stopping_rounds"] = None
    if path.startswith("lightgbm."):
        params |= {"verbose": -1, "n_jobs": 1}
    return cls(**params)


def _is_helper(cls: type) -> bool:
    return cls.__module__ in _HELPERS or cls.__name__ == "make_column_selector"


def _params(value: Any) -> dict[str, Any]:
    if hasattr(value, "get_params"):
        return dict(value.get_params(deep=False))
    state = vars(value) | getattr(value, "cvargs", {})
    return {
        name: state[name] for name in inspect.signature(type(value)).parameters if name in state
    }


@cache
def _functions() -> dict[str, Any]:
    from sklearn import feature_selection

    scores = ["chi2", "f_classif", "f_regression", "r_regression"]
    scores += ["mutual_info_classif", "mutual_info_regression"]
    numeric = ["log", "log1p", "log10", "exp", "expm1", "sqrt", "square", "mean"]
    numeric += ["float32", "float64", "int32", "int64", "number"]
    return (
        {name: inspect.unwrap(getattr(feature_selection, name)) for name in scores}
        | {name: getattr(np, name) for name in numeric}
        | {kind.__name__: kind for kind in (object, int, float, bool, str)}
    )


def drops_column(description: Description | None, name: object) -> bool:
    """A pipeline that picks its columns by name never passes on one that it does not name."""
    picker = next(_pickers(description), None)
    if picker is None or not isinstance(name, str):
        return False
    given_to = []
    for entry in picker["transformers"]:
        _, step, columns = entry["tuple"] if isinstance(entry, dict) else entry
        columns = columns if isinstance(columns, list) else [columns]
        if not all(isinstance(column, str) for column in columns):
            return False
        given_to += [step] * (name in columns)
    return all(step == "drop" for step in given_to or [picker["remainder"]])


def _pickers(described: Any) -> Iterator[dict[str, Any]]:
    """The parameters of each ColumnTransformer in a description, outermost first."""
    if isinstance(described, dict):
        if str(described.get("class")).endswith(".ColumnTransformer"):
            yield described["params"]
        described = list(described.values())
    for part in described if isinstance(described, list) else ():
        yield from _pickers(part)
