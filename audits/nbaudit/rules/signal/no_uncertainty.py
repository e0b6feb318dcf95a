"""The claimed number comes with no measure of its uncertainty.

Flagged when: a claim quotes a score, an effect or an average, and neither it, the prose nor any
output gives an interval, a standard error or the spread over folds for that number. A p-value is
none of these. It only ever warns, and has no effect on the verdict.

Not flagged: a claim with no number; a count of tests; a number with any of those beside it.

Shown: the missing 95% interval. For a number worked out by hand from a rate, such as a return from
a win rate, the rate's interval is carried through the notebook's own arithmetic.

Method: the outputs are searched for a pair of numbers that bracket the claimed one, or a labelled
number of its standard error's size, so an interval on some other quantity does not count.
"""

import math
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from nbaudit.analysis.audited import is_the_students
from nbaudit.analysis.case import Case
from nbaudit.analysis.derived import Derived, derived_interval, from_rates
from nbaudit.analysis.evaluation import Evaluation
from nbaudit.analysis.inference import Family, Inference
from nbaudit.analysis.uncertainty import shows_uncertainty
from nbaudit.claims.claim import Claim
from nbaudit.claims.english.numbers import quoted_numbers
from nbaudit.evidence.events import Site
from nbaudit.refits.effects import odds_ratio
from nbaudit.refits.estimates import estimate
from nbaudit.refits.scores import as_estimate
from nbaudit.report import Estimate
from nbaudit.rules.effect_wording import regression_call
from nbaudit.rules.result import Result
from nbaudit.rules.wording import code, number


def check(case: Case) -> Iterator[Result]:
    for claim in case.claims:
        reading = claim.reading
        if not (reading.figure or reading.group_figures) or isinstance(claim.analysis, Family):
            continue
        if not is_the_students(case, claim):
            claim = replace(claim, analysis=None)
        own, site = _own_estimate(case, claim)
        if own is None:
            continue
        if reading.has_interval or _shown(case, claim, own):
            yield from _other_figures(case, claim)
            yield Result("pass", "The claimed number comes with its uncertainty.", claim.analysis)
        else:
            yield _flagged(case, claim, own, site)


def _other_figures(case: Case, claim: Claim) -> Iterator[Result]:
    """A payoff that a claim quotes beside its score is uncertain in its own right."""
    quoted = [one.figure for one in quoted_numbers(claim.text)]
    if not isinstance(claim.analysis, Evaluation) or claim.reading.has_interval or len(quoted) < 2:
        return
    for derived in from_rates(case):
        own = derived.estimate
        is_other = not np.isclose(own.value, claim.analysis.value or 0)
        if is_other and any(figure.fits(own.value) for figure in quoted):
            if not shows_uncertainty(case, [(own.value, _margin(own))], over_folds=False):
                yield _flagged(case, replace(claim, analysis=None), own, derived.site)
            return


def _own_estimate(case: Case, claim: Claim) -> tuple[Estimate | None, Site | None]:
    if isinstance(claim.analysis, Evaluation):
        return as_estimate(claim.analysis), None
    if isinstance(claim.analysis, Inference):
        return estimate(claim.analysis), None
    figure = claim.reading.figure
    if figure is None or figure.bound or figure.rough:
        return None, None
    derived = derived_interval(case, figure.fits)
    if derived:
        return derived.estimate, derived.site
    printed = case.shown(figure.value)
    return (Estimate(value=figure.value, method=""), printed.site) if printed else (None, None)


def _margin(own: Estimate) -> float | None:
    return None if own.low is None or own.high is None else (own.high - own.low) / 2


def _shown(case: Case, claim: Claim, own: Estimate) -> bool:
    analysis, margin = claim.analysis, _margin(own)
    if case.notebook is None:
        return False
    forms = [(own.value, margin)]
    figure = claim.reading.figure
    if figure and margin and own.value and figure.scale not in ("ratio", "odds ratio"):
        # The claim may give the effect in other units, or relative to something.
        forms.append((figure.value, margin * abs(figure.value / own.value)))
    elif figure:
        forms.append((figure.value, None))
    if isinstance(analysis, Inference):
        forms += _other_forms(analysis, own)
    folds = analysis.fold_values if isinstance(analysis, Evaluation) else []
    if len(folds) > 2 and all(_printed(case, value) for value in folds):
        return True
    return shows_uncertainty(case, forms, over_folds=not isinstance(analysis, Inference))


def _other_forms(inference: Inference, own: Estimate) -> list[tuple[float, float | None]]:
    """A ratio in place of its logarithm, and each group's mean in place of their difference."""
    margin = _margin(own)
    if inference.link != "identity" and abs(own.value) < 50:
        ratio = math.exp(own.value)
        return [(ratio, margin and margin * ratio)]
    if inference.kind != "difference":
        return []
    means = inference.outcome.groupby(inference.exposure).mean()
    odds = odds_ratio(inference)
    return [(mean, margin) for mean in means] + ([(odds.value, _margin(odds))] if odds else [])


def _printed(case: Case, value: float) -> bool:
    return any(
        abs(abs(one.value) - abs(value)) <= 0.51 * 10.0 ** -max(one.decimals, 2)
        for one in case.numbers
        if one.decimals is not None
    )


def _is_rate(claim: Claim, own: Estimate) -> bool:
    if isinstance(claim.analysis, Evaluation):
        return claim.analysis.metric.name in ("accuracy", "precision")
    return getattr(claim.analysis, "kind", "proportion") == "proportion" and 0 < own.value < 1


def _follows_from(case: Case, rate: float) -> Derived | None:
    """The last thing that the notebook works out from the rate, such as a return."""
    found = (one for one in from_rates(case) if np.isclose(one.rate or 0, rate, atol=1e-9))
    return max(
        found, key=lambda one: (one.site or Site(0, 0), -abs(one.estimate.value)), default=None
    )


def _flagged(case: Case, claim: Claim, own: Estimate, site: Site | None) -> Result:
    analysis = claim.analysis
    quantity = analysis.quantity if analysis else "claimed number"
    follows = _follows_from(case, own.value) if _is_rate(claim, own) else None
    if follows and isinstance(analysis, Inference):
        own = estimate(replace(analysis, clusters=None, serial=None))
    summary = f"The {quantity}, {number(own.value)}, comes with no interval or standard error"
    if own.low is not None:
        summary += f"; its 95% interval is {number(own.low)} to {number(own.high)}"
        summary += "" if analysis else f", {own.method}"
    if follows:
        ends = (number(end) for end in (follows.estimate.low, follows.estimate.high))
        summary += f", which puts {code(follows.name)} between {' and '.join(ends)}"
    return Result(
        "warn",
        f"{summary}.",
        analysis,
        site,
        evidence={"value": own.value, "low": own.low, "high": own.high, "method": own.method},
        fix=f"Report the {quantity} with a 95% interval, {_means(case, claim)}.",
        prompt=(
            f"Add a 95% interval for the {quantity} by bootstrapping the rows that it was computed "
            "on. Check whether those rows are independent, and "
            "resample whole units if they are not."
        ),
    )


def _means(case: Case, claim: Claim) -> str:
    analysis = claim.analysis
    if isinstance(analysis, Inference) and analysis.kind in ("difference", "slope"):
        return f"such as {code(regression_call(case, analysis) + '.fit().conf_int()')} gives"
    if isinstance(analysis, Evaluation) and len(analysis.fold_values) > 1:
        return "or with the standard deviation of the folds' scores"
    rows = "the scored rows" if isinstance(analysis, Evaluation) else "the rows behind it"
    return f"from `scipy.stats.bootstrap` on {rows}"
