"""Records NumPy's own fits as their scikit-learn equivalents. Coefficients name the model."""

from typing import Any

import numpy as np

from nbaudit.tracing.hooks import Call, hook

_LINE = "sklearn.linear_model.LinearRegression"


def _model(coefficients: Any) -> int:
    return hash(np.asarray(coefficients, dtype=float).tobytes())


def _polyfit(call: Call) -> None:
    degree = int(call.argument(2, "deg"))
    line: dict[str, Any] = {"class": _LINE, "params": {}}
    steps = [
        {"tuple": ["scale", {"class": "sklearn.preprocessing.StandardScaler", "params": {}}]},
        {
            "tuple": [
                "powers",
                {"class": "sklearn.preprocessing.PolynomialFeatures", "params": {"degree": degree}},
            ]
        },
        {"tuple": ["line", line]},
    ]
    if isinstance(call.result, np.ndarray) and call.result.ndim == 1:
        call.emit(
            "fit",
            model=_model(call.result),
            name=None,
            estimator={"class": "sklearn.pipeline.Pipeline", "params": {"steps": steps}},
            role="regression",
            features=call.snapshot(call.argument(0, "x")),
            outcome=call.snapshot(call.argument(1, "y")),
            inferential=degree == 1,
        )


def _polyval(call: Call) -> None:
    if np.ndim(call.result) == 1:
        call.emit(
            "predict",
            model=_model(call.argument(0, "p")),
            method="predict",
            features=call.snapshot(call.argument(1, "x", "val")),
            output=call.snapshot(call.result),
        )


def _least_squares(call: Call) -> None:
    coefficients = call.result[0]
    if coefficients.ndim == 1:
        call.emit(
            "fit",
            model=_model(coefficients),
            name=None,
            estimator={"class": _LINE, "params": {"fit_intercept": False}},
            role="regression",
            features=call.snapshot(call.argument(0, "a")),
            outcome=call.snapshot(call.argument(1, "b")),
            coefficients=coefficients,
            inferential=True,
        )


hook(np.linalg, "lstsq", _least_squares, direct=True)
hook(np, "polyfit", _polyfit, direct=True)
hook(np, "polyval", _polyval, direct=True)
hook(np.poly1d, "__call__", _polyval, direct=True)
