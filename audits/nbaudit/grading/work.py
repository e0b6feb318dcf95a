"""Everything that a criterion may look at."""

import math
from dataclasses import dataclass
from functools import cached_property

from nbaudit.grading.answers import Answer, Answers, is_too_long, locate
from nbaudit.grading.marks import Dismissals, Exhibit
from nbaudit.grading.materials import Materials
from nbaudit.grading.rubric import Rubric
from nbaudit.grading.text import shorten
from nbaudit.notebook import Notebook, printed_text
from nbaudit.report import Finding, Report

EXHIBIT_LENGTH = 6000


@dataclass
class Work:
    rubric: Rubric
    report: Report
    notebook: Notebook | None
    materials: Materials
    dismissed: Dismissals

    def __post_init__(self) -> None:
        if self.notebook and is_too_long(self.notebook):
            self.notebook = None

    @cached_property
    def answers(self) -> Answers:
        return locate(self.rubric, self.materials.starter, self.notebook or Notebook([]))

    @property
    def is_table_alone(self) -> bool:
        """Nothing ran, yet a claim was recomputed: the submission was a table."""
        reproduced = any(claim.reproduced is not None for claim in self.report.claims)
        return self.report.execution.status == "not_run" and reproduced

    def findings_in(self, answer: Answer) -> list[Finding]:
        """Those that stand and are the student's. One with no cell concerns every part."""
        whole = self.answers.whole
        # Staff's code can expose a flaw in the student's, but not before the student has any.
        first_own = min((cell.number for cell in whole.code), default=math.inf)
        staffs = whole.copied | {cell for cell in whole.staff_code if cell < first_own}
        return [
            finding
            for finding in self.report.findings
            if not self.dismissed.covers(finding)
            and finding.cell not in staffs
            and (finding.cell is None or answer is whole or finding.cell in answer.cells)
        ]

    def ran_cleanly(self, answer: Answer) -> bool:
        execution = self.report.execution
        if execution.status == "ok" or self.is_table_alone:
            return True
        if answer is self.answers.whole or any(e.cell in answer.cells for e in execution.errors):
            return False
        stopped_later = execution.cell is not None and execution.cell > max(answer.cells, default=0)
        return execution.status == "cell_errors" or stopped_later


def show_answer(answer: Answer) -> list[Exhibit]:
    """What the student wrote and what their code printed, in the notebook's order."""
    prose: dict[int, list[tuple[int, str]]] = {}
    for line in answer.prose:
        prose.setdefault(line.cell, []).append((line.number, line.text))
    for row in answer.rows:
        prose.setdefault(row.cell, []).append((row.line, " | ".join(row.entries)))
    shown = [
        Exhibit(kind="prose", cell=cell, text="\n".join(text for _, text in sorted(lines)))
        for cell, lines in prose.items()
    ]
    for cell in answer.code:
        shown.append(Exhibit(kind="code", cell=cell.number, text=cell.source))
        if printed := printed_text(cell.outputs).strip():
            shown.append(Exhibit(kind="output", cell=cell.number, text=printed))
    for exhibit in shown:
        exhibit.text = shorten(exhibit.text, EXHIBIT_LENGTH)
    return sorted(shown, key=lambda exhibit: exhibit.cell or 0)
