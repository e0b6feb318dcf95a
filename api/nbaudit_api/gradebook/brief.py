"""The brief for a review session: two questions for each student, from their own work."""

from nbaudit.grading.review_session import Question, questions
from nbaudit_api.assignments.models import Assignment
from nbaudit_api.core.database import Database
from nbaudit_api.core.schemas import Output
from nbaudit_api.gradebook.people import Person
from nbaudit_api.gradebook.table import ClassRow
from nbaudit_api.marking.grades import dismissals_of, rerun_notebook
from nbaudit_api.marking.verdicts import standing_claims
from nbaudit_api.submissions.models import Submission


class StudentBrief(Output):
    student: Person | None
    label: str
    section: str
    submission: str | None
    questions: list[Question]


def review_brief(db: Database, assignment: Assignment, rows: list[ClassRow]) -> list[StudentBrief]:
    """A student with no audited work has no questions."""
    return [
        StudentBrief(
            student=row.student,
            label=row.label,
            section=row.section,
            submission=row.submission,
            questions=_questions(db, assignment, row.submission),
        )
        for row in rows
    ]


def _questions(db: Database, assignment: Assignment, submission_id: str | None) -> list[Question]:
    submission = db.get(Submission, submission_id) if submission_id else None
    if submission is None or submission.latest is None:
        return []
    report, dismissed = submission.latest.report, dismissals_of(db, submission)
    return questions(
        assignment.rubric,
        report.model_copy(update={"claims": standing_claims(report, dismissed)}),
        notebook=rerun_notebook(db, submission.latest),
        materials=assignment.materials,
        dismissed=dismissed,
    )
