"""Marks the rows that are about one analysis."""

from nbaudit.grading.audit_rows.citations import citations_in, remarks_in
from nbaudit.grading.audit_rows.lookup import Lookup, look_up, unmarked_citations
from nbaudit.grading.audit_rows.matcher import Matcher, Statement, with_lookalikes_merged
from nbaudit.grading.audit_rows.reading import cluster_named
from nbaudit.grading.audit_rows.source import (
    Passage,
    Source,
    own_passages,
    printed,
    reference_passages,
)
from nbaudit.grading.audit_rows.topics import Topic, topics_for
from nbaudit.grading.audit_rows.vagueness import is_stuffed, says_nothing
from nbaudit.grading.audit_rows.vocabulary import gist_of
from nbaudit.grading.marks import AuditRow, RowMark, RowOutcome
from nbaudit.grading.rubric import AuditTable
from nbaudit.grading.text import shorten, words
from nbaudit.grading.work import Work
from nbaudit.report import FLAGGED, Finding

COUNTED: frozenset[RowOutcome] = frozenset({"credit", "wrong_cluster"})
# With its reason.
Outcome = tuple[RowOutcome, str]


class RowMarker:
    def __init__(self, topics: list[Topic], source: Source, is_complete: bool) -> None:
        self.topics = topics
        self.issues = [topic.issue for topic in topics if topic.issue]
        self.computed = {topic.issue.id for topic in topics if topic.issue and topic.findings}
        self.matcher = Matcher(topics)
        self._source = source
        # If the analysis did not run through, what a row cites may be missing through no fault.
        self._is_complete = is_complete

    def mark_all(self, rows: list[AuditRow]) -> list[RowMark]:
        """Of several rows on one issue, the first that is rightly filed counts."""
        marks = [self.mark(row) for row in rows]
        seen = set()
        for mark in sorted(marks, key=lambda mark: mark.outcome != "credit"):
            if mark.matched and mark.outcome in COUNTED:
                if mark.matched.id in seen:
                    mark.outcome, mark.reason = "duplicate", "Another row gives the same issue."
                seen.add(mark.matched.id)
        return marks

    def read(self, row: AuditRow) -> tuple[Statement, list[Lookup]]:
        remarks = remarks_in(row.evidence)
        cited = look_up(citations_in(row.evidence), self._source)
        passages = [passage for item in cited for passage in item.passages]
        passages += unmarked_citations(remarks, self._source)
        # Words copied from the analysis, even without marks, are not the student's account of it.
        copied = {word for passage in passages for word in words(passage.text)}
        context = " ".join([row.why, *(word for word in words(remarks) if word not in copied)])
        return Statement(row.issue, context, passages, cluster_named(row.cluster)), cited

    def mark(self, row: AuditRow) -> RowMark:
        statement, cited = self.read(row)
        topic, passages = self.matcher.best(statement), statement.cited
        on_evidence = self._evidence_problem(row, cited, passages)
        outcome, reason = (
            _statement_problem(row, on_evidence)
            or on_evidence
            or self._match_outcome(row, topic, passages)
        )
        matched = topic.issue if topic and outcome not in ("vague", "invented") else None
        return RowMark(row=row, outcome=outcome, reason=reason, matched=matched)

    def _evidence_problem(
        self, row: AuditRow, cited: list[Lookup], passages: list[Passage]
    ) -> Outcome | None:
        doubted = [item for item in cited if item.result != "found"]
        # A line's number shows that the line exists, not that it says what the row says.
        placed = {p for item in cited if item.citation.kind == "place" for p in item.passages}
        for item in doubted:
            only_number = item.citation.kind == "number" and placed.issuperset(passages)
            if self._is_complete and (item.result == "absent" or only_number):
                return "invented", f"{_named(item)} is not in this analysis."
        if doubted:
            return "needs_ta", f"{_named(doubted[0])} could not be confirmed in this analysis."
        if passages:
            return None
        in_issue = look_up(citations_in(row.issue), self._source)
        if cited or any(item.passages and item.citation.kind != "number" for item in in_issue):
            return "needs_ta", "The evidence column points to nothing that could be checked."
        return "vague", "It cites no line, number or sentence."

    def _match_outcome(self, row: AuditRow, topic: Topic | None, cited: list[Passage]) -> Outcome:
        if topic is None or not (topic.issue or topic.rule):
            return "needs_ta", "It matches no finding and nothing in the key. It may well be right."
        if topic.issue is None:
            return (
                "needs_ta",
                f"It reads like {topic.rule}, which was not flagged. It may be right.",
            )
        nearby = [line for passage in cited for line in self._source.around(passage)]
        about = gist_of(" ".join([row.issue, *topic.wordings]))
        cells = {finding.cell for finding in topic.findings}
        if not any(
            topic.shows_in(line)
            or about & gist_of(line.text)
            or (line.kind == "output" and line.cell and line.cell in cells)
            for line in nearby
        ):
            return "needs_ta", "What it cites is there, but may not bear on this issue."
        if cluster_named(row.cluster) not in topic.clusters:
            return "wrong_cluster", f"A real issue, which belongs under {topic.issue.cluster}."
        return "credit", "A real issue, and its evidence is there."


def _statement_problem(row: AuditRow, on_evidence: Outcome | None) -> Outcome | None:
    if row.report is None:
        return "needs_ta", "It does not say which analysis it is about."
    if is_stuffed(row.issue):
        return "vague", "It lists terms and does not state one issue."
    if says_nothing(row) and not (on_evidence and on_evidence[0] == "invented"):
        return "vague", "It does not say what is wrong."
    return None


def marker_for(criterion: AuditTable, work: Work) -> RowMarker:
    materials, whole = work.materials, work.answers.whole
    if criterion.report == "own":
        parts = [work.answers.by_part[name] for name in criterion.analysis_in] or [whole]
        findings = [finding for part in parts for finding in work.findings_in(part)]
        passages = own_passages(parts)
        # What a copy of the reference prints is no evidence about their own analysis.
        cells = [cell for cell in whole.code if cell.number not in whole.copied]
        is_complete = all(part.found and work.ran_cleanly(part) for part in parts)
    else:
        report = materials.reference_report
        rules = work.dismissed.rules
        findings = [f for f in report.findings if f.rule not in rules] if report else []
        passages = reference_passages(materials.starter, materials.reference_notebook)
        cells = whole.code
        is_complete = materials.reference_notebook is not None
    key = [issue for issue in materials.key if issue.report in (criterion.report, "both")]
    last_cell = len(work.notebook.cells) if work.notebook else 0
    results = printed(cells) + printed(cells, saved=True) + _measured(findings)
    source = Source(passages, results, last_cell)
    return RowMarker(with_lookalikes_merged(topics_for(findings, key)), source, is_complete)


def _measured(findings: list[Finding]) -> list[Passage]:
    return [Passage("output", finding.summary) for finding in findings if finding.status in FLAGGED]


def _named(item: Lookup) -> str:
    return f"“{shorten(item.citation.text, 80)}”"
