"""A significant effect is too small to matter.

Flagged when: a claim rests on a significant effect whose Cohen's d or correlation is under 0.1. It
fails if the claim calls the effect large or important, or acts on it, and otherwise warns.

Not flagged: a claim that only states the effect's size; a claim or a write-up that says it is
small; a rate that changes by 5% of itself, or by 15% where the claim calls that large.

Shown: the standardised effect with its interval.

Method: the effect over the outcome's spread within groups, or the partial correlation. When the
true size is 0.2 or more, at most 5% of significant results are flagged.
"""

from collections.abc import Iterator
from dataclasses import replace

from nbaudit.analysis.audited import audited_inferences, claimed_inferences, is_the_students
from nbaudit.analysis.case import Case
from nbaudit.analysis.effects.inference import Inference
from nbaudit.claims.claim import Claim
from nbaudit.claims.english.wording import pattern
from nbaudit.claims.prose import own_sentences
from nbaudit.refits.effects import standardised
from nbaudit.refits.estimates import estimate
from nbaudit.report import Estimate
from nbaudit.rules.effect_wording import p_value
from nbaudit.rules.result import Result
from nbaudit.rules.wording import interval, number

NEGLIGIBLE = 0.1
RELATIVE_CHANGE = 0.15
_SMALL = pattern(r"""
    negligibl[ey]|tiny|trivial(?:ly)?|small|slight(?:ly)?|weak(?:ly)?|minor|marginal(?:ly)?|modest
    minuscule|minimal|barely|hardly|little|unimportant|immaterial|(?:no|not|of no) practical(?:ly)?
    not (?:\w+ )?(?:meaningful|important|worth|material)|(?:does not|doesn't|to) matter
    only (?:by )?\d
""")
_LARGE = pattern(r"""
    large|big|huge|major|strong(?:ly)?|substantial(?:ly)?|important|meaningful(?:ly)?|matters?|key
    considerabl[ey]|dramatic(?:ally)?|marked(?:ly)?|much|far|clear(?:ly)?|powerful|driver|should|must
""")


def check(case: Case) -> Iterator[Result]:
    for inference, about in _presented(case):
        claims = [claim for claim in about if claim.reading.direction != "none"]
        has_effect = inference.exposure is not None or inference.kind == "paired" or inference.null
        if not claims or not has_effect or not inference.significant:
            continue
        linear = replace(inference, link="identity") if inference.is_rate else inference
        size = standardised(linear)
        if size is None:
            continue
        said = " ".join(claim.text for claim in claims)
        stressed, measure = bool(_LARGE.search(said)), f"{size.method} = {interval(size)}"
        relative = RELATIVE_CHANGE if stressed else RELATIVE_CHANGE / 3
        if abs(size.value) >= NEGLIGIBLE or _large_for_its_rate(linear, relative):
            yield Result("pass", f"The effect is not negligible: {measure}.", inference)
        elif _SMALL.search(said) or not (stressed or _leans_on_significance(case, claims)):
            summary = f"The effect is slight ({measure}), and is not made out to be more."
            yield Result("pass", summary, inference)
        else:
            yield _flagged(inference, size, stressed)


def _presented(case: Case) -> list[tuple[Inference, list[Claim]]]:
    """Where no claim could be tied to anything, a notebook's only test is what they are about."""
    tests = audited_inferences(case)
    if len(tests) == 1 and not any(is_the_students(case, claim) for claim in case.claims):
        return [(tests[0], case.claims)]
    return [(one, case.claims_on(one)) for one in claimed_inferences(case)]


def _leans_on_significance(case: Case, claims: list[Claim]) -> bool:
    """Stating an effect's size, and no more, leaves the reader to weigh it."""
    readings = [claim.reading for claim in claims]
    plain = all((one.figure or one.group_figures) and not one.significant for one in readings)
    prose = (one.text for one in own_sentences(case) if one.is_assertion)
    return not plain and not any(map(_SMALL.search, prose))


def _large_for_its_rate(inference: Inference, relative: float) -> bool:
    if not inference.is_rate or inference.kind == "association":
        return False
    rate = inference.outcome.mean()
    change = estimate(inference).value - inference.null
    if inference.exposure is not None and not inference.levels:
        spread = inference.outcome if inference.kind == "correlation" else inference.exposure
        change *= spread.std()
    return bool(abs(change) >= relative * min(rate, 1 - rate))


def _flagged(inference: Inference, size: Estimate, stressed: bool) -> Result:
    rows = len(inference.outcome)
    return Result(
        "fail" if stressed else "warn",
        f"The {inference.quantity}, {number(inference.value)}, has {p_value(inference.p_value)} "
        f"only because there are {rows:,} rows: its size is {size.method} = {interval(size)}.",
        inference,
        evidence={
            "measure": size.method,
            "effect_size": size.value,
            "low": size.low,
            "high": size.high,
            "rows": rows,
        },
        fix=(
            f"Report the {inference.quantity} with its interval beside the spread of "
            f"`{inference.outcome.name or 'the outcome'}`, and say that "
            "it is negligible or why it is not."
        ),
        prompt=(
            f"Give the standardised effect size for the {inference.quantity}, with a 95% interval. "
            "Ask me for the smallest effect that would change a decision, and test equivalence "
            "against it with two one-sided tests."
        ),
        overstates=f"the effect is negligible ({size.method} = {number(size.value)})"
        if stressed
        else "",
    )
