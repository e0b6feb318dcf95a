"""Whether flaws are absent, or else acknowledged."""

from nbaudit.grading.answers import Answer
from nbaudit.grading.audit_rows.matcher import Matcher, Statement
from nbaudit.grading.audit_rows.reading import read_audit_rows
from nbaudit.grading.audit_rows.topics import topics_for
from nbaudit.grading.marks import Exhibit, Judgement, for_ta, show_finding
from nbaudit.grading.rubric import AuditTable, FlawsAbsent
from nbaudit.grading.text import sentences
from nbaudit.grading.work import Work, show_answer
from nbaudit.report import FLAGGED, Finding


def judge_flaws(criterion: FlawsAbsent, answer: Answer, work: Work) -> Judgement:
    findings = [
        finding
        for finding in work.findings_in(answer)
        if finding.rule in criterion.rules or finding.cluster in criterion.clusters
    ]
    flagged = [finding for finding in findings if finding.status in FLAGGED]
    # A rule that has failed already costs all that it can, whatever else it could not settle.
    failed = {finding.rule for finding in flagged if finding.status == "fail"}
    open_findings = (f for f in findings if f.status in ("not_checked", "needs_human"))
    unsettled = [finding for finding in open_findings if finding.rule not in failed]
    shown = [show_finding(finding) for finding in flagged + unsettled]
    reason = f"Flagged: {_rules(flagged)}." if flagged else "No rule is flagged."
    if unsettled:
        return for_ta(f"{reason} A person must judge: {_rules(unsettled)}.", shown)
    if any(finding.cell in answer.staff_code for finding in flagged):
        return for_ta(f"{reason} It shows in staff's code, so the cause may be theirs.", shown)
    if not work.ran_cleanly(answer):
        return for_ta(f"{reason} But some cells did not run, so flaws may be unseen.", shown)
    if not flagged and not _has_analysis(answer, work):
        return for_ta("No analysis was found to check.", show_answer(answer))
    if not (flagged and criterion.or_acknowledged):
        points = _points(criterion, flagged)
        return Judgement(state="automatic", points=points, reason=reason, exhibits=shown)
    admitted = _admissions(flagged, answer, work)
    return Judgement(
        state="suggested",
        points=_points(criterion, [f for f in flagged if f.rule not in admitted]),
        reason=f"{reason} Acknowledged: {', '.join(admitted) or 'none'}.",
        exhibits=shown + (list(admitted.values()) or show_answer(answer)),
    )


def _has_analysis(answer: Answer, work: Work) -> bool:
    """Work that does nothing has no flaws either, and has not earned the points."""
    if answer is not work.answers.whole:
        return bool(answer.code)
    report = work.report
    return any(f.analysis for f in report.findings) or any(c.analysis for c in report.claims)


def _points(criterion: FlawsAbsent, flagged: list[Finding]) -> float:
    failed = {finding.rule for finding in flagged if finding.status == "fail"}
    warned = {finding.rule for finding in flagged} - failed
    per_rule = criterion.points if criterion.per_rule is None else criterion.per_rule
    cost = per_rule * (len(failed) + criterion.warning_share * len(warned))
    return round(max(0.0, criterion.points - cost), 2)


def _admissions(flagged: list[Finding], answer: Answer, work: Work) -> dict[str, Exhibit]:
    """By rule, a sentence of the part or a row of its audit table that describes the flaw."""
    said = [(line.cell, text) for line in answer.prose for text in sentences(line.text)]
    for _, part, table in work.rubric.criteria():
        if isinstance(table, AuditTable) and table.report == "own":
            audited = [work.answers.by_part[name] for name in table.analysis_in]
            if not audited or answer is work.answers.whole or any(a is answer for a in audited):
                rows = read_audit_rows(work.answers.by_part[part.id].rows)
                said += [(r.cell or 0, r.issue) for r in rows if r.report != "reference"]
    matcher = Matcher(topics_for(flagged, []))
    return {
        topic.rule: Exhibit(kind="prose", text=text, cell=cell)
        for cell, text in said
        if (topic := matcher.best(Statement(text))) and topic.issue and topic.rule
    }


def _rules(findings: list[Finding]) -> str:
    return ", ".join(dict.fromkeys(finding.rule for finding in findings))
