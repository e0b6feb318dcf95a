"""The verdict on a claim: the first of the five that fits."""

import logging
import math

from nbaudit.analysis.case import Case
from nbaudit.analysis.effects.inference import Family, Inference
from nbaudit.analysis.models.evaluation import Evaluation
from nbaudit.claims.claim import Claim
from nbaudit.claims.describe import describe
from nbaudit.claims.judging.blind_spots import (
    gap_in_checks,
    gap_in_reproduction,
    how_run_ended,
    shown_as,
)
from nbaudit.claims.judging.reproduction import Reproduction, reproduce
from nbaudit.claims.judging.soundness import Ruling, rule_on_effect, rule_on_score
from nbaudit.claims.linking.views import View
from nbaudit.refits.estimates import estimate
from nbaudit.refits.scores import as_estimate, baseline
from nbaudit.report import ClaimResult, Estimate
from nbaudit.rules.catalogue import catalogue
from nbaudit.rules.result import Result
from nbaudit.rules.wording import interval, listed, number

logger = logging.getLogger(__name__)
_MOVE_THE_BASELINE = ("temporal-leak", "dropped-rows", "column-types")


def judge(
    claim: Claim, case: Case, results: list[Result], corrected: Estimate | None
) -> ClaimResult:
    """`results` are those of the claim's analysis and of the notebook as a whole."""
    figure = claim.reading.figure
    report = ClaimResult(
        text=claim.text,
        read_as=describe(claim.reading),
        verdict="undetermined",
        claimed=figure.value if figure else None,
        cell=claim.cell,
        candidates=claim.candidates,
    )
    if claim.analysis is None:
        choice = f": {listed(claim.candidates, most=6)}" if claim.candidates else ""
        ending = f" Also, {how_run_ended(case)}." if how_run_ended(case) else ""
        if figure and (shown := shown_as(figure, case)):
            report.reproduced, report.cell = shown.value, shown.cell
            ending += f" Cell {shown.cell} does print that number."
        report.reason = f"The claim cannot be checked, because {claim.problem}{choice}.{ending}"
        return report
    if claim.reading.problem:
        report.read_as = describe(claim.reading, claim.analysis.quantity)
    report.analysis = claim.analysis.id
    report.cell = claim.analysis.site.cell if claim.analysis.site else claim.cell
    try:
        report.verdict, report.reason = _decide(claim, case, results, corrected, report)
    except Exception:
        logger.exception("Could not judge a claim")
        report.reason = "The claim cannot be checked, because nbaudit met an internal error."
    if report.verdict in ("contradicted", "overstated"):
        report.rests_on = _deciding_rules(case, results)
    return report


def _deciding_rules(case: Case, results: list[Result]) -> list[str]:
    """The rules whose findings moved the verdict."""

    def decides(rule: str, result: Result) -> bool:
        is_trivial = rule == "base-rate" and result.status == "fail"
        return result.flagged and bool(result.repair or result.overstates or is_trivial)

    return [
        rule.id
        for rule in catalogue()
        if any(one in results and decides(rule.id, one) for one in case.results(rule.id))
    ]


def _decide(
    claim: Claim, case: Case, results: list[Result], corrected: Estimate | None, report: ClaimResult
) -> Ruling:
    found = reproduce(claim, case)
    report.quantity, report.reproduced = found.view.quantity, found.value
    report.claimed = found.view.claimed.value if found.view.claimed else None
    ruling, seen = _weigh(claim, case, results, None if claim.gap else corrected, found, report)
    if found.mismatch:
        if gap := gap_in_reproduction(claim, case):
            return "undetermined", f"The claim cannot be checked: {found.mismatch}, but {gap}."
        place = "In the table" if case.notebook is None else "When the notebook is run again"
        return "not_reproduced", f"{place}, {found.mismatch}."
    # A ruling already states what the repairs did.
    flaws = [one for one in results if one.flagged and not (ruling and one.sound)]
    clauses = [one.overstates for one in flaws if one.overstates]
    if ruling or clauses:
        verdict, clause = ruling or ("overstated", "")
        return verdict, f"It reproduces, but {'; and '.join(filter(None, [clause, *clauses[:2]]))}."
    if gap := gap_in_checks(claim, case, results, corrected):
        return "undetermined", f"It reproduces, but cannot be called sound: {gap}."
    holds = "its flaws do not weaken it" if corrected else "it survives every check"
    return "supported", f"It reproduces, and {holds}: {seen}."


def _weigh(
    claim: Claim,
    case: Case,
    results: list[Result],
    corrected: Estimate | None,
    found: Reproduction,
    report: ClaimResult,
) -> tuple[Ruling | None, str]:
    """Fills in the sound estimate. Gives its ruling, if any, and a clause that states it."""
    analysis = claim.gap or claim.analysis
    if isinstance(analysis, Evaluation):
        report.reference = _trivial_score(analysis, case)
        sound = corrected or as_estimate(analysis)
        ruling = rule_on_score(claim, analysis, case, results, corrected, report.reference)
    else:
        assert isinstance(analysis, Inference)
        is_count = isinstance(analysis, Family)
        sound = corrected or (
            Estimate(value=found.value, method=analysis.method) if is_count else estimate(analysis)
        )
        is_level = is_count or claim.reading.kind in ("mean", "proportion")
        report.reference = None if is_level else found.view.convert(analysis.null) + 0.0
        ruling = rule_on_effect(claim, analysis, sound, _stated(sound, found.view, corrected))
    if corrected is not None or case.notebook is None:
        report.corrected = _converted(sound, found.view)
    return ruling, _stated(sound, found.view, corrected)


def _trivial_score(score: Evaluation, case: Case) -> float | None:
    """The baseline that the rule held it against, which for a forecast may be the last value."""
    for result in case.flagged("base-rate", score):
        if result.status == "fail" and "baseline" in result.evidence:
            return float(result.evidence["baseline"])
    flaws = (one for rule in _MOVE_THE_BASELINE for one in case.flagged(rule, score))
    trivial = baseline(score, [one.repair for one in flaws if one.repair])
    return trivial.value if trivial else None


def _stated(sound: Estimate, view: View, corrected: Estimate | None) -> str:
    shown = interval(_converted(sound, view))
    if sound.low is None and sound.p_value is not None:
        shown += f" (p = {number(sound.p_value)})"
    return f"{'done soundly, ' if corrected else ''}the {view.quantity} is {shown}"


def _converted(sound: Estimate, view: View) -> Estimate:
    ends = [view.convert(end) for end in (sound.low, sound.high) if end is not None]
    low, high = sorted(ends) if len(ends) == 2 and all(map(math.isfinite, ends)) else (None, None)
    return sound.model_copy(update={"value": view.convert(sound.value), "low": low, "high": high})
