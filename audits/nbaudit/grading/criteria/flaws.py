"""Whether flaws are absent."""

from nbaudit.grading.marks import Judgement, for_ta, show_finding
from nbaudit.grading.rubric import FlawsAbsent
from nbaudit.grading.work import Work
from nbaudit.report import FLAGGED, Finding


def judge_flaws(criterion: FlawsAbsent, work: Work) -> Judgement:
    findings = [
        finding
        for finding in work.report.findings
        if (finding.rule in criterion.rules or finding.cluster in criterion.clusters)
        and not work.dismissed.covers(finding)
    ]
    flagged = [finding for finding in findings if finding.status in FLAGGED]
    unsettled = [
        finding for finding in findings if finding.status in ("not_checked", "needs_human")
    ]
    shown = [show_finding(finding) for finding in flagged + unsettled]
    points = max(0.0, criterion.points - _cost(criterion, flagged))
    reason = f"Flagged: {_rules(flagged)}." if flagged else "No rule is flagged."
    if unsettled:
        return for_ta(f"{reason} A person must judge: {_rules(unsettled)}.", shown)
    if work.report.execution.status != "ok" and not work.is_table_alone:
        return for_ta(f"{reason} But some cells did not run, so flaws may be unseen.", shown)
    return Judgement(state="automatic", points=points, reason=reason, exhibits=shown)


def _cost(criterion: FlawsAbsent, flagged: list[Finding]) -> float:
    failed = {finding.rule for finding in flagged if finding.status == "fail"}
    warned = {finding.rule for finding in flagged} - failed
    per_rule = criterion.points if criterion.per_rule is None else criterion.per_rule
    return per_rule * (len(failed) + criterion.warning_share * len(warned))


def _rules(findings: list[Finding]) -> str:
    return ", ".join(dict.fromkeys(finding.rule for finding in findings))
