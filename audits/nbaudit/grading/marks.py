"""A mark on one criterion, with what a TA needs to see beside it."""

from typing import Literal

from pydantic import Field

from nbaudit.grading.rubric import Comment, Points, Strict, Subject
from nbaudit.report import Cluster, Finding

# automatic: final unless a TA overrides it. suggested: counts once a TA confirms it.
# needs_ta: has no points yet. decided: a TA confirmed or set it.
State = Literal["automatic", "suggested", "needs_ta", "decided"]
SETTLED: frozenset[State] = frozenset({"automatic", "decided"})

# credit: a real issue, with evidence that exists. wrong_cluster: the same, filed under another
# question; it counts as an issue and not towards the clusters. duplicate: an earlier row's issue.
# vague: it cites nothing specific. invented: what it cites is not there. needs_ta: specific and
# true to the text, but neither a finding nor in the key.
RowOutcome = Literal["credit", "wrong_cluster", "duplicate", "vague", "invented", "needs_ta"]


class Exhibit(Strict):
    """Something to show beside a mark. `text` may be the student's: escape it."""

    kind: Literal["prose", "code", "output", "finding", "error", "claim"]
    text: str
    cell: int | None = None
    line: int | None = None
    finding: str | None = Field(None, description="The key under which to dismiss the finding.")


class Issue(Strict):
    """A flaw that a student could have found: a flagged finding or an entry of the staff key."""

    id: str
    source: Literal["finding", "key"]
    cluster: Cluster
    summary: str


class AuditRow(Strict):
    """One row of an audit table, as the student wrote it."""

    report: Subject | None
    cluster: str
    issue: str
    evidence: str
    why: str = ""
    cell: int | None = None


class RowMark(Strict):
    row: AuditRow
    outcome: RowOutcome
    reason: str
    matched: Issue | None = None


class Judgement(Strict):
    state: State
    points: float | None = Field(description="None exactly when the state is `needs_ta`.")
    reason: str
    exhibits: list[Exhibit] = Field([], description="The evidence for the mark.")
    rows: list[RowMark] = Field([], description="An audit table's rows.")
    missed: list[Issue] = Field([], description="What an audit table left out.")


class Mark(Judgement):
    criterion: str
    kind: str
    title: str
    problem: str
    part: str
    maximum: float
    comments: list[Comment] = Field([], description="The rubric's reusable comments.")
    comment: str = Field("", description="What the TA wrote.")


class Decision(Strict):
    """A TA's word on one criterion. To confirm a suggestion, repeat its points."""

    points: Points
    out_of: Points = Field(description="The maximum then. Points keep their share if it changes.")
    comment: str = ""


class Dismissals(Strict):
    """What staff have ruled out: whole rules, and single findings by their `finding_key`."""

    rules: frozenset[str] = frozenset()
    findings: frozenset[str] = frozenset()

    def covers(self, finding: Finding) -> bool:
        return finding.rule in self.rules or finding_key(finding) in self.findings


def finding_key(finding: Finding) -> str:
    """Names a finding within its submission, the same on every re-run."""
    return f"{finding.rule}:{finding.analysis or ''}:{finding.cell or ''}"


def show_finding(finding: Finding) -> Exhibit:
    return Exhibit(
        kind="finding",
        text=f"{finding.rule} ({finding.status}): {finding.summary}",
        cell=finding.cell,
        line=finding.line,
        finding=finding_key(finding),
    )


def for_ta(reason: str, exhibits: list[Exhibit] | None = None) -> Judgement:
    return Judgement(state="needs_ta", points=None, reason=reason, exhibits=exhibits or [])
