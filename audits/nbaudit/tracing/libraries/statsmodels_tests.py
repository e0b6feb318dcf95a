"""Records statsmodels' tests, intervals and corrections: `test` and `correction` events."""

from types import ModuleType
from typing import Any

import numpy as np
from wrapt import when_imported

from nbaudit.tracing.hooks import EVERY_CALL, Call, Observer, hook
from nbaudit.tracing.statistical_tests import record_correction, record_test, recorded_briefly


def _record(call: Call, shape: str, method: str, given: Any, **details: Any) -> None:
    statistic, p_value, *_ = call.result
    one_sided = call.kwargs.get("alternative", "two-sided") != "two-sided"
    details |= {"statistic": statistic, "p_value": p_value, "one_sided": one_sided}
    record_test(call, shape, method, given, **details)


def _means(call: Call) -> None:
    if recorded_briefly(call, call.result[1]):
        return
    first, second = call.argument(0, "x1"), call.argument(1, "x2")
    method = "z-test" if call.name == "ztest" else "t-test"
    null = call.kwargs.get("value", 0)
    if second is None:
        _record(call, "one", method, [first], null=null, assumes=["normal"])
    else:
        pooled = [] if call.kwargs.get("usevar") == "unequal" else ["equal spread"]
        _record(call, "groups", method, [first, second], null=null, assumes=["normal", *pooled])


def _counts(call: Call) -> Any:
    """Successes and failures, a row for each group."""
    hits, rows = (np.ravel(call.argument(*where)) for where in ((0, "count"), (1, "nobs")))
    return np.column_stack([hits, rows - hits])


def _proportions(call: Call) -> None:
    if recorded_briefly(call, call.result[1]):
        return
    counts, null = _counts(call), call.argument(2, "value") or 0
    shape, given = ("count", counts[0]) if len(counts) == 1 else ("table", counts)
    _record(call, shape, "z-test of proportions", [given], null=null, assumes=["large counts"])


def _binom_test(call: Call) -> None:
    null = call.argument(2, "prop", default=0.5)
    record_test(call, "count", "binomial test", _counts(call)[:1], p_value=call.result, null=null)


def _proportion_interval(call: Call) -> None:
    if call.detailed and len(counts := _counts(call)) == 1:
        record_test(call, "count", "interval for a proportion", counts, incidental=True)


def _two_proportions(call: Call) -> None:
    names = ("count1", "nobs1", "count2", "nobs2")
    hits_1, rows_1, hits_2, rows_2 = (call.argument(*where) for where in enumerate(names))
    table = [[hits_1, rows_1 - hits_1], [hits_2, rows_2 - hits_2]]
    p_value = getattr(call.result, "pvalue", None)
    record_test(call, "table", "comparison of two proportions", [table], p_value=p_value)


def _described(call: Call) -> None:
    sample = call.args[0]
    if (sample.weights == 1).all():
        record_test(call, "one", "t interval", [sample.data], incidental=True)


OBSERVERS: dict[str, dict[str, Observer]] = {
    "weightstats": {"ttest_ind": _means, "ztest": _means},
    "proportion": {
        "proportions_ztest": _proportions,
        "proportions_chisquare": _proportions,
        "binom_test": _binom_test,
        "proportion_confint": _proportion_interval,
        "test_proportions_2indep": _two_proportions,
        "confint_proportions_2indep": _two_proportions,
    },
    "multicomp": {"pairwise_tukeyhsd": record_correction},
    "multitest": dict.fromkeys(
        ("multipletests", "fdrcorrection", "fdrcorrection_twostage"), record_correction
    ),
}
EVERY_OBSERVER = {name: seen for group in OBSERVERS.values() for name, seen in group.items()}


def _hook_functions(module: ModuleType) -> None:
    for name in EVERY_OBSERVER.keys() & vars(module).keys():
        hook(module, name, EVERY_OBSERVER[name], direct=True, calls=EVERY_CALL)
    if hasattr(module, "DescrStatsW"):
        hook(module.DescrStatsW, "tconfint_mean", _described, direct=True)


for _module in (*OBSERVERS, "api"):
    when_imported(f"statsmodels.stats.{_module}")(_hook_functions)
