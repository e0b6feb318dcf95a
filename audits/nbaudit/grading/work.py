"""Everything that a criterion may look at."""

from dataclasses import dataclass

from nbaudit.grading.marks import Dismissals
from nbaudit.grading.materials import Materials
from nbaudit.notebook import Notebook
from nbaudit.report import Report


@dataclass
class Work:
    report: Report
    notebook: Notebook | None
    materials: Materials
    dismissed: Dismissals

    @property
    def is_table_alone(self) -> bool:
        """Nothing ran, yet a claim was recomputed: the submission was a table."""
        reproduced = any(claim.reproduced is not None for claim in self.report.claims)
        return self.report.execution.status == "not_run" and reproduced
