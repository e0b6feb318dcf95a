"""The ways in which a test can fail to fit its data, each with the change that would fit."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
import pandas as pd
from scipy import stats
from statsmodels.stats.diagnostic import het_breuschpagan

from nbaudit.analysis.audited import exposure_name
from nbaudit.analysis.effects.inference import Inference
from nbaudit.refits.estimates import MIN_EXPECTED_COUNT, counts_of
from nbaudit.refits.regressions import codes_of, residuals

LEVEL = 0.005
SMALL_SAMPLE = 30
HEAVY_SKEW = 1.5
SPREAD_RATIO = 1.5


@dataclass(frozen=True)
class Breach:
    kind: str
    # What is wrong, as the start of a sentence.
    what: str
    # The right test, and the fields of an Inference that give it.
    remedy: str
    changes: dict[str, Any]
    figures: dict[str, Any]
    # It does harm only if the right interval is this many times wider or narrower.
    harmless_within: float = 1.0


def find_breach(inference: Inference) -> Breach | None:
    checks: list[Callable[[Inference], Breach | None]] = [
        _unused_pairs,
        _sparse_counts,
        _skew,
        _unequal_spreads,
        _uneven_residuals,
    ]
    return next(filter(None, (check(inference) for check in checks)), None)


def pairs_of(inference: Inference) -> pd.Series | None:
    """What matches each row of one group with one of the other, if the matches are correlated."""
    if inference.exposure is None or len(inference.levels) != 2 or inference.design is not None:
        return None
    first, outcome = inference.exposure.to_numpy() == 1, inference.outcome
    half = int(first.sum())
    if half < 5 or not 0.8 <= half / max((~first).sum(), 1) <= 1.25:
        return None
    tested = (outcome.name, exposure_name(inference))
    keys = [] if inference.origins is None else [inference.origins.rename("row")]
    keys += [key for name, key in inference.context.iloc[:, :60].items() if name not in tested]
    if _is_sorted(outcome[first]) and _is_sorted(outcome[~first]):
        return None
    if tested[1] is None and 2 * half == len(first):
        # Two separate lists of one length.
        keys.append(pd.Series(np.arange(len(first)) % half, name="position"))
    for key in keys:
        sides = [pd.Index(key[side]) for side in (first, ~first)]
        if (key.dtype.kind == "f" and (key % 1).any()) or not all(side.is_unique for side in sides):
            continue
        partner = sides[1].get_indexer(sides[0])
        matched = partner >= 0
        if matched.mean() >= 0.8:
            ranks = outcome.rank().to_numpy()
            test = stats.pearsonr(ranks[first][matched], ranks[~first][partner[matched]])
            if test.statistic > 0.2 and test.pvalue < 4 * LEVEL:
                return key
    return None


def _is_sorted(values: pd.Series) -> bool:
    return bool(values.is_monotonic_increasing or values.is_monotonic_decreasing)


def _unused_pairs(inference: Inference) -> Breach | None:
    is_plain = inference.clusters is None and inference.strata is None
    pairs = pairs_of(inference) if is_plain and inference.link == "identity" else None
    if pairs is None:
        return None
    count = int(pairs.duplicated().sum())
    return Breach(
        "pairs",
        f"The two groups are {count:,} pairs, matched by `{pairs.name}`, "
        "but are tested as independent",
        "a paired test",
        {"clusters": pairs, "assumes": frozenset()},
        {"pairs": count, "matched_by": pairs.name},
    )


def _sparse_counts(inference: Inference) -> Breach | None:
    if "large counts" not in inference.assumes:
        return None
    if inference.exposure is None:
        expected = len(inference.outcome) * np.array([inference.null, 1 - inference.null])
    else:
        expected = stats.contingency.expected_freq(counts_of(inference))
    sparse = int((expected < MIN_EXPECTED_COUNT).sum())
    # Cochran's rule.
    decisive = expected.sum() >= 200 and (inference.p_value or 0) < 1e-4
    if sparse <= 0.2 * expected.size or not expected.all() or decisive:
        return None
    return Breach(
        "sparse counts",
        f"{sparse} of the table's {expected.size} expected counts are under {MIN_EXPECTED_COUNT} "
        f"(the smallest is {expected.min():.1f})",
        "an exact test",
        {"assumes": frozenset()},
        {"sparse_cells": sparse, "cells": expected.size, "smallest_expected": expected.min()},
    )


def _samples(inference: Inference) -> list[Any]:
    outcome = inference.outcome.to_numpy()
    if inference.exposure is None:
        return [outcome]
    if inference.kind == "correlation":
        return [outcome, inference.exposure.to_numpy()]
    codes = codes_of(inference.exposure)
    return [outcome[codes == code] for code in range(codes.max() + 1)]


def _skew(inference: Inference) -> Breach | None:
    if "normal" not in inference.assumes or inference.is_rate:
        return None
    samples = _samples(inference)
    small = [one for one in samples if 5 <= len(one) <= SMALL_SAMPLE and np.ptp(one)]
    suspects = small + [one for one in samples if SMALL_SAMPLE < len(one) <= 2 * SMALL_SAMPLE]
    if len(small) == len(samples) > 1 and inference.kind != "correlation":
        # Groups too small to show it alone may show it together.
        suspects.append(np.concatenate([stats.zscore(one) for one in small]))
    for sample in suspects:
        size, skew = min(len(sample), max(map(len, samples))), stats.skew(sample, bias=False)
        is_heavy = abs(skew) > HEAVY_SKEW * (1 if size <= SMALL_SAMPLE else 2)
        if is_heavy and stats.shapiro(sample).pvalue < LEVEL / len(suspects):
            return Breach(
                "skew",
                f"A sample of only {size} is heavily skewed (skewness {skew:.1f})",
                "a test on ranks",
                {"ranked": True, "assumes": frozenset()},
                {"rows": size, "skewness": skew},
            )
    return None


def _unequal_spreads(inference: Inference) -> Breach | None:
    if "equal spread" not in inference.assumes or inference.kind == "slope" or inference.is_rate:
        return None
    samples = _samples(inference)
    sizes = [len(sample) for sample in samples]
    if len(samples) < 2 or min(sizes) < 3 or max(sizes) < 1.3 * min(sizes):
        return None
    spreads = [sample.std(ddof=1) for sample in samples]
    if max(spreads) < SPREAD_RATIO * min(spreads) or not stats.levene(*samples).pvalue < LEVEL:
        return None
    return Breach(
        "unequal spreads",
        f"The test pools the variance of groups whose spreads run from {min(spreads):.3g} to "
        f"{max(spreads):.3g} and whose sizes from {min(sizes):,} to {max(sizes):,}",
        "Welch's test",
        {"assumes": inference.assumes - {"equal spread"}},
        {"spreads": spreads, "sizes": sizes},
        harmless_within=1.2,
    )


def _uneven_residuals(inference: Inference) -> Breach | None:
    if "equal spread" not in inference.assumes or inference.kind != "slope":
        return None
    errors = residuals(replace(inference, ranked=False))[0]
    fitted = inference.outcome.to_numpy() - errors
    if len(errors) < 20 or not np.ptp(fitted) or errors.std() < 1e-9 * fitted.std():
        return None
    along = [fitted] if inference.design is None else [fitted, np.asarray(inference.exposure)]
    terms = [stats.zscore(term) for term in along]
    p_value = het_breuschpagan(errors, np.column_stack([np.ones(len(errors)), *terms]))[1]
    if not p_value < LEVEL:
        return None
    thirds = [part.std() for part in np.array_split(errors[np.argsort(fitted, kind="stable")], 3)]
    ratio = max(thirds) / max(min(thirds), 1e-12 * max(thirds))
    return Breach(
        "uneven residuals",
        f"The residuals' spread varies {ratio:.1f}-fold along the fit",
        "robust (HC3) errors",
        {"assumes": frozenset()},
        {"spread_ratio": ratio, "breusch_pagan_p": p_value},
        harmless_within=1.0 if ratio >= 2.5 and not inference.is_rate else 1.25,
    )
