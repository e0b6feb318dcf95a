"""Records the p-values of scikit-learn's tests of every column: `tests` events."""

from sklearn import feature_selection

from nbaudit.tracing.hooks import Call, hook


def _each_column(call: Call) -> None:
    call.emit("tests", method=call.name, p_values=call.result[1], ranks_features=True)


for _name in ("f_regression", "f_classif", "chi2"):
    hook(feature_selection, _name, _each_column, direct=True, calls=1)
