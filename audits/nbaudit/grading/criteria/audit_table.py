"""Whether an audit table names enough real issues, over enough clusters."""

from nbaudit.grading.answers import Answer
from nbaudit.grading.audit_rows.marker import COUNTED, marker_for
from nbaudit.grading.audit_rows.reading import cluster_named, read_audit_rows
from nbaudit.grading.marks import Judgement, RowMark, for_ta
from nbaudit.grading.rubric import AuditTable
from nbaudit.grading.work import Work, show_answer

# The share of the points that spread over clusters earns; the rest is for distinct issues.
SPREAD_SHARE = 1 / 3


def judge_audit_table(criterion: AuditTable, answer: Answer, work: Work) -> Judgement:
    written = read_audit_rows(answer.rows) or read_audit_rows(work.answers.whole.rows)
    if not written:
        return for_ta("No audit table could be read.", show_answer(answer))
    marker = marker_for(criterion, work)
    rows = marker.mark_all([row for row in written if row.report in (criterion.report, None)])
    found = {row.matched.id for row in rows if row.matched and row.outcome in COUNTED}
    points, reason = _score(criterion, rows, marker.computed)
    undecided = sum(row.outcome == "needs_ta" for row in rows)
    is_open = undecided > 0 and points < criterion.points
    if is_open:
        reason += f" That earns {points:g} so far; a TA must judge {undecided} more."
    return Judgement(
        state="needs_ta" if is_open else "suggested",
        points=None if is_open else points,
        reason=reason,
        rows=rows,
        missed=[issue for issue in marker.issues if issue.id not in found],
    )


def _score(criterion: AuditTable, rows: list[RowMark], computed: set[str]) -> tuple[float, str]:
    issues = {row.matched.id for row in rows if row.matched and row.outcome in COUNTED}
    clusters = {cluster_named(row.row.cluster) for row in rows if row.outcome == "credit"}
    beyond = len(issues - computed)
    counted = min(len(issues), criterion.issues - max(0, criterion.beyond_computed - beyond))
    share = (1 - SPREAD_SHARE) * max(0, counted) / criterion.issues
    share += SPREAD_SHARE * min(1, len(clusters) / criterion.clusters)
    reason = (
        f"Distinct issues with evidence: {len(issues)} of {criterion.issues}. "
        f"Clusters: {len(clusters)} of {criterion.clusters}."
    )
    if criterion.beyond_computed:
        reason += f" Beyond the computed findings: {beyond} of {criterion.beyond_computed}."
    return round(criterion.points * share, 2), reason
