"""What is left of a report's verdicts and refits once staff have dismissed findings."""

from nbaudit.grading.marks import Dismissals
from nbaudit.report import FLAGGED, ClaimResult, Refit, Report


def standing_claims(report: Report, dismissed: Dismissals) -> list[ClaimResult]:
    return [_reconsidered(claim, report, dismissed) for claim in report.claims]


def standing_refits(report: Report, dismissed: Dismissals) -> list[Refit]:
    return [
        refit
        for refit in report.refits
        if not (refit.rule and _is_ruled_out(refit.rule, refit.analysis, report, dismissed))
    ]


def _reconsidered(claim: ClaimResult, report: Report, dismissed: Dismissals) -> ClaimResult:
    """The sound estimate made every repair at once, so none can be taken back out of it."""
    gone = [
        rule for rule in claim.rests_on if _is_ruled_out(rule, claim.analysis, report, dismissed)
    ]
    if not gone:
        return claim
    left = [rule for rule in claim.rests_on if rule not in gone]
    reason = "It reproduces. Staff dismissed a finding on which its verdict rested."
    if left:
        reason += f" These still stand against it: {', '.join(left)}."
    withdrawn = {"verdict": "undetermined", "reason": reason, "corrected": None, "rests_on": left}
    return claim.model_copy(update=withdrawn)


def _is_ruled_out(rule: str, analysis: str | None, report: Report, dismissed: Dismissals) -> bool:
    findings = [
        finding
        for finding in report.findings
        if finding.rule == rule and finding.status in FLAGGED
        if finding.analysis in (None, analysis)
    ]
    return bool(findings) and all(map(dismissed.covers, findings))
