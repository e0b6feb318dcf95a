"""Records pandas' and NumPy's correlations and fitted lines, and pandas' tables of counts."""

import numpy as np
import pandas as pd

from nbaudit.tracing.hooks import Call, hook
from nbaudit.tracing.statistical_tests import record_test

METHODS = {
    "pearson": "Pearson's correlation",
    "spearman": "Spearman's correlation",
    "kendall": "Kendall's tau",
}


def _record(call: Call, pair: list[object], method: str, value: object) -> None:
    if method in METHODS:
        details = {"ranked": method != "pearson", "incidental": True}
        record_test(call, "correlation", METHODS[method], pair, statistic=value, **details)


def _series(call: Call) -> None:
    pair = [call.argument(1, "other"), call.args[0]]
    _record(call, pair, call.argument(2, "method", default="pearson"), call.result)


def _corrcoef(call: Call) -> None:
    if np.shape(call.result) == (2, 2) and call.argument(1, "y") is not None:
        _record(call, [call.argument(0, "x"), call.argument(1, "y")], "pearson", call.result[0, 1])


def _before_matrix(call: Call) -> None:
    # A function of the notebook's own may run a test on each pair.
    call.transparent = callable(call.argument(1, "method"))


def _matrix(call: Call) -> None:
    method = call.argument(1, "method", default="pearson")
    if method in METHODS:
        call.emit(
            "correlations",
            method=METHODS[method],
            table=call.sample(call.args[0]),
            columns=list(map(str, call.result.columns)),
            values=call.result.to_numpy() if len(call.result) <= 40 else None,
        )


def _polyfit(call: Call) -> None:
    pair = [call.argument(0, "x"), call.argument(1, "y")]
    if call.argument(2, "deg") == 1 and "w" not in call.kwargs:
        record_test(call, "line", "least squares", pair, incidental=True)


def _crosstab(call: Call) -> None:
    sides = [call.argument(0, "index"), call.argument(1, "columns")]
    counts = not {"values", "normalize", "margins"} & call.kwargs.keys()
    if counts and all(isinstance(side, pd.Series | np.ndarray) for side in sides):
        call.emit("crosstab", sides=[call.sample(side) for side in sides])


hook(pd.Series, "corr", _series, direct=True)
hook(pd.DataFrame, "corr", _matrix, before=_before_matrix, direct=True)
hook(pd, "crosstab", _crosstab, direct=True)
hook(np, "corrcoef", _corrcoef, direct=True)
hook(np, "polyfit", _polyfit, direct=True)
