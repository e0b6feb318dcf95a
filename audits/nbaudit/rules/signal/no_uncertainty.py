"""The claimed number comes with no measure of its uncertainty.

Flagged when: a claim quotes a score, an effect or an average, and neither it, the prose nor any
output gives an interval, a standard error or the spread over folds for that number. A p-value is
none of these. It only ever warns, and has no effect on the verdict.

Not flagged: a claim with no number, unless it rests on a model whose payoff is printed bare; a
count of tests; a number with any of those beside it.

Shown: the missing 95% interval. For a number worked out by hand from a rate, such as a return from
a win rate, the rate's interval is carried through the notebook's own arithmetic.

Method: the outputs are searched for a pair of numbers that bracket the claimed one, or a labelled
number of its standard error's size, so an interval on some other quantity does not count.
"""

import math
from collections.abc import Iterable, Iterator
from dataclasses import replace

import numpy as np
from scipy import stats

from nbaudit.analysis.audited import is_the_students
from nbaudit.analysis.base import Analysis
from nbaudit.analysis.case import Case
from nbaudit.analysis.effects.derived import Derived, derived_interval, from_rates
from nbaudit.analysis.effects.inference import Family, Inference
from nbaudit.analysis.effects.uncertainty import shows_uncertainty
from nbaudit.analysis.models.evaluation import Evaluation
from nbaudit.claims.claim import Claim
from nbaudit.claims.english.figure import Figure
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
        if isinstance(claim.analysis, Family) or reading.kind == "count":
            continue
        if not is_the_students(case, claim):
            claim = replace(claim, analysis=None)
        elif not (reading.figure or reading.group_figures):
            continue
        own, site = _own_estimate(case, claim)
        if own is None:
            continue
        if reading.has_interval or _shown(case, claim, own):
            yield Result("pass", "The claimed number comes with its uncertainty.", claim.analysis)
        else:
            yield _flagged(case, claim.analysis, own, site)
    payoff = _payoff(case)
    if payoff and not shows_uncertainty(
        case, [(payoff.estimate.value, _margin(payoff.estimate))], over_folds=False
    ):
        yield _flagged(case, None, payoff.estimate, payoff.site)


def _payoff(case: Case) -> Derived | None:
    """What a model is said to earn: quoted beside its score, or left to the last figure printed."""
    scores = [one.value or 0 for one in case.of_type(Evaluation)]
    claims = [
        one
        for one in case.claims
        if not isinstance(one.analysis, Inference) and not one.reading.has_interval
    ]
    quoted = [one.figure for claim in claims for one in quoted_numbers(claim.text)]
    if not scores or not claims or len(quoted) == len(claims) == 1:
        return None
    found = [one for one in from_rates(case) if not np.isclose(scores, one.estimate.value).any()]
    if quoted:
        own = [claim.reading.figure for claim in claims if claim.reading.figure]
        found = [one for one in found if _any_fits(quoted, one) and not _any_fits(own, one)]
    return _last(found)


def _any_fits(figures: list[Figure], derived: Derived) -> bool:
    return any(figure.fits(derived.estimate.value) for figure in figures)


def _last(found: Iterable[Derived]) -> Derived | None:
    """Of a number and the same as a share, the share."""
    return max(
        found, key=lambda one: (one.site or Site(0, 0), -abs(one.estimate.value)), default=None
    )


def _own_estimate(case: Case, claim: Claim) -> tuple[Estimate | None, Site | None]:
    if isinstance(claim.analysis, Evaluation):
        return as_estimate(claim.analysis), None
    if isinstance(claim.analysis, Inference):
        return estimate(claim.analysis), None
    quoted = [claim.reading.figure, *(one.figure for one in quoted_numbers(claim.text))]
    figures = [one for one in quoted if one and not one.bound and not one.rough]
    for figure in figures:
        # A round number, such as a year or a size, fits some column's mean by chance.
        is_precise = figure.unit <= 0.02 * abs(figure.value) and not 1900 <= figure.value <= 2100
        derived = derived_interval(case, figure.fits) if is_precise else None
        if derived and case.shown(derived.estimate.value, digits=2):
            return derived.estimate, derived.site
    own = claim.reading.figure
    printed = case.shown(own.value) if own and own in figures else None
    return (Estimate(value=own.value, method=""), printed.site) if own and printed else (None, None)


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
    if len(folds) > 2:
        spreads = (np.std(folds), np.std(folds, ddof=1), stats.sem(folds))
        if all(_printed(case, value) for value in folds) or any(
            case.shown(float(one), 2) for one in spreads
        ):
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


def _follows_from(case: Case, rate: float) -> Derived | None:
    """The last thing that the notebook works out from a rate, such as a return."""
    return _last(one for one in from_rates(case) if np.isclose(one.rate or 0, rate, atol=1e-9))


def _is_rate(analysis: Analysis | None, own: Estimate) -> bool:
    if isinstance(analysis, Evaluation):
        return analysis.metric.name in ("accuracy", "precision")
    return getattr(analysis, "kind", "proportion") == "proportion" and 0 < own.value < 1


def _flagged(case: Case, analysis: Analysis | None, own: Estimate, site: Site | None) -> Result:
    quantity = analysis.quantity if analysis else "reported figure"
    follows = _follows_from(case, own.value) if _is_rate(analysis, own) else None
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
        fix=f"Report the {quantity} with a 95% interval, {_means(case, analysis)}.",
        prompt=(
            f"Add a 95% interval for the {quantity} by bootstrapping the rows that it was computed "
            "on. Check whether those rows are independent, and "
            "resample whole units if they are not."
        ),
    )


def _means(case: Case, analysis: Analysis | None) -> str:
    if isinstance(analysis, Inference) and analysis.kind in ("difference", "slope"):
        return f"such as {code(regression_call(case, analysis) + '.fit().conf_int()')} gives"
    if isinstance(analysis, Evaluation) and len(analysis.fold_values) > 1:
        return "or with the standard deviation of the folds' scores"
    rows = "the scored rows" if isinstance(analysis, Evaluation) else "the rows behind it"
    return f"from `scipy.stats.bootstrap` on {rows}"
