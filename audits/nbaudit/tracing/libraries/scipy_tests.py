"""Records SciPy's tests and intervals: `test`, `tail` and `correction` events."""

from typing import Any

import numpy as np
from scipy import stats

from nbaudit.tracing.hooks import EVERY_CALL, Call, Observer, hook
from nbaudit.tracing.statistical_tests import record_correction, record_test, recorded_briefly

NORMAL = ["normal"]
MAX_AREAS = 100_000


def _record(call: Call, shape: str, method: str, given: Any, **details: Any) -> None:
    if recorded_briefly(call, call.result.pvalue):
        return
    record_test(
        call,
        shape,
        method,
        given,
        statistic=getattr(call.result, "statistic", None),
        p_value=call.result.pvalue,
        one_sided=call.kwargs.get("alternative", "two-sided") != "two-sided",
        **details,
    )


def _pair(call: Call) -> list[Any]:
    pair = call.argument(0, "a", "x", "data1"), call.argument(1, "b", "y", "data2")
    return [sample for sample in pair if sample is not None]


def _of_pair(shape: str, method: str, **details: Any) -> Observer:
    return lambda call: _record(call, shape, method, _pair(call), **details)


def _of_groups(method: str, **details: Any) -> Observer:
    return lambda call: _record(call, "groups", method, call.args, **details)


def _ttest_ind(call: Call) -> None:
    if call.kwargs.get("method") or call.kwargs.get("permutations") or call.kwargs.get("trim"):
        _record(call, "groups", "robust t-test", _pair(call))
    elif call.argument(3, "equal_var", default=True):
        _record(call, "groups", "Student's t-test", _pair(call), assumes=["normal", "equal spread"])
    else:
        _record(call, "groups", "Welch's t-test", _pair(call), assumes=NORMAL)


def _ttest_1samp(call: Call) -> None:
    sample, null = call.argument(0, "a"), call.argument(1, "popmean")
    _record(call, "one", "one-sample t-test", [sample], null=null, assumes=NORMAL)


def _f_oneway(call: Call) -> None:
    pooled = ["equal spread"] if call.kwargs.get("equal_var", True) else []
    _record(call, "groups", "ANOVA", call.args, assumes=NORMAL + pooled)


def _wilcoxon(call: Call) -> None:
    given = _pair(call)
    _record(call, "paired" if given[1:] else "one", "signed-rank test", given, ranked=True)


def _chi2_contingency(call: Call) -> None:
    table = call.argument(0, "observed")
    assumes = [] if call.kwargs.get("method") else ["large counts"]
    _record(call, "table", "chi-square test", [table], assumes=assumes)


def _exact(call: Call) -> None:
    _record(call, "table", "exact test", [call.argument(0, "table")])


def _binomtest(call: Call) -> None:
    counts = [call.result.k, call.result.n - call.result.k]
    _record(call, "count", "binomial test", [counts], null=call.argument(2, "p", default=0.5))


def _other(call: Call) -> None:
    _record(call, "other", call.name, [])


def _tail(call: Call) -> None:
    """A tail area that the notebook works out itself may be a p-value."""
    if call.statement.draws:
        call.loop.ignored = True
    elif not call.detailed and isinstance(call.result, float):
        call.loop.areas.append(call.result)
    elif np.size(call.result) <= MAX_AREAS:
        call.emit("tail", areas=np.ravel(call.result))


def _sem(call: Call) -> None:
    record_test(call, "one", "standard error", [call.argument(0, "a")], incidental=True)


def _resampling(call: Call) -> None:
    """The statistic is the notebook's own function, so only a mean or its difference is known."""
    samples = list(call.argument(0, "data"))
    if call.kwargs.get("paired") or call.kwargs.get("permutation_type") in ("samples", "pairings"):
        return
    if call.name == "permutation_test":
        _record(call, "groups", "permutation test", samples)
    elif len(samples) == 1 and call.argument(1, "statistic") is np.mean:
        record_test(call, "one", "bootstrap", samples)


OBSERVERS: dict[str, Observer] = {
    "ttest_ind": _ttest_ind,
    "ttest_rel": _of_pair("paired", "paired t-test", assumes=NORMAL),
    "ttest_1samp": _ttest_1samp,
    "wilcoxon": _wilcoxon,
    "mannwhitneyu": _of_pair("groups", "Mann-Whitney test", ranked=True),
    "ranksums": _of_pair("groups", "rank-sum test", ranked=True),
    "brunnermunzel": _of_pair("groups", "Brunner-Munzel test", ranked=True),
    "f_oneway": _f_oneway,
    "kruskal": _of_groups("Kruskal-Wallis test", ranked=True),
    "alexandergovern": _of_groups("Alexander-Govern test", assumes=NORMAL),
    "pearsonr": _of_pair("correlation", "Pearson's correlation", assumes=NORMAL),
    "pointbiserialr": _of_pair("correlation", "Pearson's correlation", assumes=NORMAL),
    "spearmanr": _of_pair("correlation", "Spearman's correlation", ranked=True),
    "kendalltau": _of_pair("correlation", "Kendall's tau", ranked=True),
    "linregress": _of_pair("line", "least squares", assumes=["equal spread"]),
    "chi2_contingency": _chi2_contingency,
    "fisher_exact": _exact,
    "barnard_exact": _exact,
    "boschloo_exact": _exact,
    "binomtest": _binomtest,
    "sem": _sem,
    "bootstrap": _resampling,
    "permutation_test": _resampling,
    **dict.fromkeys(("chisquare", "ttest_ind_from_stats", "friedmanchisquare"), _other),
    **dict.fromkeys(("false_discovery_control", "tukey_hsd", "dunnett"), record_correction),
}
for _name, _observer in OBSERVERS.items():
    hook(stats, _name, _observer, direct=True, calls=EVERY_CALL)
for _distribution in (stats.norm, stats.t, stats.chi2, stats.f):
    hook(type(_distribution), "sf", _tail, direct=True, calls=EVERY_CALL)
    hook(type(_distribution), "cdf", _tail, direct=True, calls=EVERY_CALL)
