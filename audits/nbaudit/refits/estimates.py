"""An inference's effect with its 95% interval and p-value, under the assumptions that it states."""

import math
from collections.abc import Callable
from dataclasses import replace
from typing import Any
from weakref import WeakKeyDictionary

import numpy as np
import pandas as pd
from scipy import stats
from statsmodels.stats.oneway import anova_oneway
from statsmodels.stats.proportion import confint_proportions_2indep, proportion_confint

from nbaudit.analysis.effects.inference import Inference
from nbaudit.refits.regressions import describe, fit, is_plain, net_of_adjustments
from nbaudit.report import Estimate

MIN_EXPECTED_COUNT = 5
RANDOM_TABLES = 4000
_known: WeakKeyDictionary[Inference, Estimate] = WeakKeyDictionary()


def estimate(inference: Inference) -> Estimate:
    """The interval and the p-value are left out where the rows cannot give them."""
    if inference not in _known:
        _known[inference] = _computed(inference)
    return _known[inference].model_copy()


def _computed(inference: Inference) -> Estimate:
    if inference.kind == "count" or not inference.refittable:
        return _as_reported(inference)
    with np.errstate(all="ignore"):
        own = _estimator(inference)(inference)
        if inference.ranked and inference.kind != "correlation":
            own.p_value = _rank_p_value(inference)
    if inference.one_sided and own.p_value is not None:
        own.p_value = own.p_value / 2 if _on_tested_side(inference, own) else 1 - own.p_value / 2
    return own


def _on_tested_side(inference: Inference, own: Estimate) -> bool:
    """A one-sided p-value is under a half just when its effect lies on the side tested."""
    was = inference.p_value is None or inference.p_value <= 0.5
    turned = (own.value - inference.null) * ((inference.value or 0) - inference.null) < 0
    return was != turned


def _as_reported(inference: Inference) -> Estimate:
    value = inference.value or 0
    margin = abs(1.96 * value / inference.statistic) if inference.statistic else math.nan
    p_value = math.nan if inference.p_value is None else inference.p_value
    return _estimate(value, (value - margin, value + margin), p_value, inference.method)


def _estimator(inference: Inference) -> Callable[[Inference], Estimate]:
    if inference.kind == "association":
        return _among_groups if inference.outcome.dtype.kind == "f" else _in_table
    if inference.kind == "correlation":
        return _correlation
    if inference.median:
        return _median if inference.exposure is None else _medians
    if inference.kind == "slope" or not is_plain(inference):
        return _coefficient
    if inference.kind == "difference":
        return _two_rates if inference.is_rate else _two_means
    return _rate if inference.kind == "proportion" else _mean


def _estimate(value: Any, ends: Any, p_value: Any, method: str) -> Estimate:
    low, high, p = (float(n) if math.isfinite(n) else None for n in (*ends, p_value))
    return Estimate(value=float(np.nan_to_num(value)), low=low, high=high, p_value=p, method=method)


def groups_of(inference: Inference) -> tuple[Any, Any]:
    """The outcomes of the first and the second of two groups."""
    outcome, first = inference.outcome.to_numpy(), np.asarray(inference.exposure) == 1
    return outcome[first], outcome[~first]


def _mean(inference: Inference) -> Estimate:
    test = stats.ttest_1samp(inference.outcome.to_numpy(), inference.null)
    method = "paired t-test" if inference.kind == "paired" else "t interval"
    return _estimate(inference.outcome.mean(), test.confidence_interval(), test.pvalue, method)


def _rate(inference: Inference) -> Estimate:
    hits, rows = int(inference.outcome.sum()), len(inference.outcome)
    p_value = stats.binomtest(hits, rows, inference.null).pvalue if inference.null else math.nan
    ends = proportion_confint(hits, rows, method="wilson")
    return _estimate(hits / rows, ends, p_value, "Wilson interval")


def _two_means(inference: Inference) -> Estimate:
    first, second = groups_of(inference)
    pooled = "equal spread" in inference.assumes
    test = stats.ttest_ind(first, second, equal_var=pooled)
    method = "Student's t-test" if pooled else "Welch's t-test"
    return _estimate(first.mean() - second.mean(), test.confidence_interval(), test.pvalue, method)


def _two_rates(inference: Inference) -> Estimate:
    first, second = groups_of(inference)
    counts = np.array([[group.sum(), len(group) - group.sum()] for group in (first, second)])
    ends = confint_proportions_2indep(first.sum(), len(first), second.sum(), len(second))
    if counts.min() < 10 * MIN_EXPECTED_COUNT:
        p_value, method = stats.fisher_exact(counts.astype(int)).pvalue, "Fisher's exact test"
    else:
        p_value, method = stats.chi2_contingency(counts, False).pvalue, "chi-square test"
    return _estimate(first.mean() - second.mean(), ends, p_value, method)


def _median(inference: Inference) -> Estimate:
    test = stats.quantile_test(inference.outcome.to_numpy(), q=inference.null)
    ends = test.confidence_interval()
    return _estimate(
        inference.outcome.median(), ends, test.pvalue, "interval from order statistics"
    )


def _medians(inference: Inference) -> Estimate:
    """Each median's distribution-free interval, combined by their squared margins."""
    net = replace(inference, outcome=net_of_adjustments(inference))
    first, second = groups_of(net)
    middle = np.median(first) - np.median(second)
    (below_1, above_1), (below_2, above_2) = (
        np.abs(np.array(stats.quantile_test(group).confidence_interval()) - np.median(group))
        for group in (first, second)
    )
    ends = middle - math.hypot(below_1, above_2), middle + math.hypot(above_1, below_2)
    return _estimate(middle, ends, math.nan, describe(inference, "difference in medians"))


def _coefficient(inference: Inference) -> Estimate:
    result = fit(inference)
    if result is None:
        return _estimate(inference.value or 0, (math.nan,) * 2, math.nan, inference.method)
    test = result.t_test((np.eye(len(result.params))[:1], [inference.null]))
    names = {
        "identity": "least squares",
        "log": "Poisson regression",
        "logit": "logistic regression",
    }
    method = describe(inference, names.get(inference.link, "probit regression"))
    return _estimate(result.params[0], result.conf_int()[0], float(test.pvalue), method)


def _correlation(inference: Inference) -> Estimate:
    assert inference.exposure is not None
    pair = [inference.outcome, inference.exposure]
    outcome, exposure = (column.rank() for column in pair) if inference.ranked else pair
    name = "Spearman's correlation" if inference.ranked else "Pearson's correlation"
    if is_plain(inference):
        test = stats.pearsonr(outcome.to_numpy(), exposure.to_numpy())
        return _estimate(test.statistic, test.confidence_interval(), test.pvalue, name)
    # A partial correlation is the slope once both columns are adjusted and have unit spread.
    alone = replace(inference, exposure=None)
    scaled = [
        column / net_of_adjustments(replace(alone, outcome=column)).std()
        for column in (outcome, exposure)
    ]
    slope = _coefficient(replace(inference, outcome=scaled[0], exposure=scaled[1]))
    ends = np.clip(np.array([slope.low, slope.high], dtype=float), -1, 1)
    p_value = math.nan if slope.p_value is None else slope.p_value
    return _estimate(slope.value, ends, p_value, describe(inference, name))


def _among_groups(inference: Inference) -> Estimate:
    """Eta, the square root of the share of variance that lies between the groups."""
    outcome, labels = net_of_adjustments(inference), inference.exposure
    eta = outcome.groupby(labels).transform("mean").std() / outcome.std()
    if is_plain(inference):
        spread = "equal" if "equal spread" in inference.assumes else "unequal"
        groups = [group.to_numpy() for _, group in outcome.groupby(labels)]
        p_value = anova_oneway(groups, use_var=spread).pvalue
        method = "ANOVA" if spread == "equal" else "Welch's ANOVA"
    else:
        result, terms = fit(inference), pd.Series(labels).nunique() - 1
        tested = None if result is None else np.eye(len(result.params))[:terms]
        p_value = math.nan if result is None else result.f_test(tested).pvalue
        method = describe(inference, "F-test")
    return _estimate(eta, (math.nan,) * 2, float(p_value), method)


def counts_of(inference: Inference) -> Any:
    """The table of exposure by outcome."""
    rows, columns = (pd.factorize(side)[0] for side in (inference.exposure, inference.outcome))
    return stats.contingency.crosstab(rows, columns).count


def _in_table(inference: Inference) -> Estimate:
    counts = counts_of(inference)
    test = stats.chi2_contingency(counts, correction=False)
    p_value, method = test.pvalue, "chi-square test"
    if test.expected_freq.min() < MIN_EXPECTED_COUNT and "large counts" not in inference.assumes:
        tables = stats.random_table(counts.sum(1), counts.sum(0), seed=0).rvs(RANDOM_TABLES)
        drawn = ((tables - test.expected_freq) ** 2 / test.expected_freq).sum(axis=(1, 2))
        p_value = (1 + (drawn >= test.statistic - 1e-9).sum()) / (1 + RANDOM_TABLES)
        method = "permutation test on the table"
    cramers_v = np.sqrt(test.statistic / counts.sum() / np.float64(min(counts.shape) - 1))
    return _estimate(cramers_v, (math.nan,) * 2, p_value, method)


def _rank_p_value(inference: Inference) -> float | None:
    outcome = inference.outcome
    if is_plain(inference) and inference.kind == "difference":
        return float(stats.mannwhitneyu(*groups_of(inference)).pvalue)
    if inference.exposure is None:
        shifted = outcome - inference.null
        if is_plain(inference):
            return float(stats.wilcoxon(shifted).pvalue) if shifted.any() else None
        ranks = np.sign(shifted) * shifted.abs().rank()
    else:
        ranks = outcome.rank()
    on_ranks = replace(inference, outcome=ranks, null=0, ranked=False, median=False)
    return estimate(replace(on_ranks, one_sided=False)).p_value
