"""From a stored report to a stored grade. No code is run, so a class regrades in moments."""

from nbaudit.grading.grade import Grade, grade
from nbaudit.notebook import Notebook
from nbaudit.report import Report
from nbaudit_api.core.database import Database
from nbaudit_api.courses.models import User
from nbaudit_api.submissions.models import StoredReport, Submission


def compute_grade(
    db: Database, submission: Submission, report: Report, notebook: Notebook | None
) -> Grade:
    assignment = submission.assignment
    return grade(assignment.rubric, report, notebook=notebook, materials=assignment.materials)


def grade_to_show(
    db: Database, submission: Submission, stored: StoredReport, viewer: User
) -> Grade | None:
    """Marks reveal the staff key, so they await release even where findings do not."""
    if not (viewer.is_staff or submission.assignment.released_at):
        return None
    latest = stored.grades[-1].grade
    return latest if viewer.is_staff or latest.total is not None else None
