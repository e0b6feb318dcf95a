"""Arranges a report for reading."""

from collections import Counter, defaultdict
from dataclasses import dataclass

from nbaudit.report import (
    FLAGGED,
    QUESTIONS,
    WORST_FIRST,
    Cluster,
    Finding,
    Refit,
    Report,
    Status,
)
from nbaudit.rules.wording import interval
from nbaudit_api.reports.cells import read_cells
from nbaudit_api.reports.code import Line


@dataclass(frozen=True)
class Question:
    cluster: Cluster
    text: str
    findings: list[Finding]

    @property
    def status(self) -> Status:
        """That of its worst finding. A question on which no rule spoke has not passed."""
        return self.findings[0].status if self.findings else "not_checked"

    @property
    def counts(self) -> Counter[Status]:
        return Counter(finding.status for finding in self.findings)

    def having(self, *statuses: Status) -> list[Finding]:
        return [finding for finding in self.findings if finding.status in statuses]


class ReportLayout:
    def __init__(self, report: Report, notebook: bytes | None) -> None:
        self.report = report
        self.cells = read_cells(notebook)
        self.findings = sorted(report.findings, key=lambda one: WORST_FIRST.index(one.status))
        self.questions = [
            Question(cluster, text, [one for one in self.findings if one.cluster == cluster])
            for cluster, text in QUESTIONS.items()
        ]
        self.worst_first = sorted(self.questions, key=lambda one: WORST_FIRST.index(one.status))
        self.comparisons = [refit for refit in report.refits if refit.kind == "comparison"]
        self.flagged_in: dict[int | None, list[Finding]] = defaultdict(list)
        for finding in self.findings:
            if finding.status in FLAGGED:
                self.flagged_in[finding.cell].append(finding)

    def anchor(self, finding: Finding) -> str:
        return f"finding-{self.findings.index(finding) + 1}"

    def excerpt(self, cell: int | None, line: int | None) -> list[Line]:
        shown = self.cells.get(cell or 0)
        return shown.excerpt(line) if shown else []

    def repair_of(self, finding: Finding) -> Refit | None:
        """The sound refit with its interval, unless the summary quotes it already."""
        repairs = [
            refit
            for refit in self.report.refits
            if (refit.rule, refit.analysis) == (finding.rule, finding.analysis)
        ]
        sound = repairs[0].estimate if len(repairs) == 1 and finding.status in FLAGGED else None
        if sound is None or sound.low is None or interval(sound) in finding.summary:
            return None
        return repairs[0]
