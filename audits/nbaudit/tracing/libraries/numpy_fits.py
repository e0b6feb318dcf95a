"""Records NumPy's polynomial fits as scikit-learn pipelines. The coefficients name the model."""

from typing import Any

import numpy as np

from nbaudit.tracing.hooks import Call, hook


def _model(coefficients: Any) -> int:
    return hash(np.asarray(coefficients, dtype=float).tobytes())


def _polyfit(call: Call) -> None:
    degree = int(call.argument(2, "deg"))
    line: dict[str, Any] = {"class": "sklearn.linear_model.LinearRegression", "params": {}}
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
    if call.detailed and isinstance(call.result, np.ndarray) and call.result.ndim == 1:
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
    if call.detailed and np.ndim(call.result) == 1:
        call.emit(
            "predict",
            model=_model(call.argument(0, "p")),
            method="predict",
            features=call.snapshot(call.argument(1, "x", "val")),
            output=call.snapshot(call.result),
        )


hook(np, "polyfit", _polyfit, direct=True)
hook(np, "polyval", _polyval, direct=True)
hook(np.poly1d, "__call__", _polyval, direct=True)
