"""Until release a message holds only what the student could see: the findings are the key."""

from functools import partial

from nbaudit_api.core.database import Database
from nbaudit_api.core.events import on
from nbaudit_api.events import (
    GradeChanged,
    GradeReleased,
    ReportReady,
    StudentGrade,
    SubmissionReceived,
)
from nbaudit_api.submissions.models import Submission
from nbaudit_api.submissions.viewing import show_submission
from nbaudit_api.webhooks.models import EventType
from nbaudit_api.webhooks.outbox import publish


@on(SubmissionReceived)
def submission_received(db: Database, event: SubmissionReceived) -> None:
    _publish_receipt(db, "submission.received", event.submission)


@on(ReportReady)
def report_ready(db: Database, event: ReportReady) -> None:
    _publish_receipt(db, "report.ready", event.submission)


@on(GradeReleased)
def grade_released(db: Database, grade: GradeReleased) -> None:
    publish(db, "grade.released", grade.assignment, grade.student, partial(_shown, grade))


@on(GradeChanged)
def grade_changed(db: Database, grade: GradeChanged) -> None:
    publish(db, "grade.changed", grade.assignment, grade.student, partial(_shown, grade))


def _publish_receipt(db: Database, event: EventType, work: Submission) -> None:
    if not work.trial:
        publish(db, event, work.assignment, work.user, partial(show_submission, work))


def _shown(grade: StudentGrade) -> dict[str, object]:
    return {
        "course": grade.assignment.course.slug,
        "assignment": grade.assignment.slug,
        "user": grade.student.email,
        "student_number": grade.student.student_number,
        "submission": grade.submission and grade.submission.id,
        "points": grade.points,
        "maximum": grade.maximum,
    }
