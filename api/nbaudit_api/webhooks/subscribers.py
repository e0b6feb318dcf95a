"""Until release a message holds only what the student could see: the findings are the key."""

from nbaudit_api.assignments.models import Assignment
from nbaudit_api.core.database import Database
from nbaudit_api.core.events import on
from nbaudit_api.events import (
    GradeChanged,
    GradeReleased,
    ReportReady,
    StudentGrade,
    SubmissionsReceived,
)
from nbaudit_api.submissions.models import Submission
from nbaudit_api.submissions.viewing import show_submission
from nbaudit_api.webhooks.models import EventType
from nbaudit_api.webhooks.outbox import publish, subscribed


@on(SubmissionsReceived)
def submissions_received(db: Database, event: SubmissionsReceived) -> None:
    _publish_receipts(db, "submission.received", event.assignment, event.submissions)


@on(ReportReady)
def report_ready(db: Database, event: ReportReady) -> None:
    _publish_receipts(db, "report.ready", event.submission.assignment, [event.submission])


@on(GradeReleased)
def grade_released(db: Database, grade: GradeReleased) -> None:
    _publish_grade(db, "grade.released", grade)


@on(GradeChanged)
def grade_changed(db: Database, grade: GradeChanged) -> None:
    _publish_grade(db, "grade.changed", grade)


def _publish_receipts(
    db: Database, event: EventType, assignment: Assignment, works: list[Submission]
) -> None:
    for endpoint in subscribed(db, assignment.course_id, event):
        receipts = {work.user_id: show_submission(work) for work in works if not work.trial}
        publish(db, endpoint, event, assignment, receipts)


def _publish_grade(db: Database, event: EventType, grade: StudentGrade) -> None:
    for endpoint in subscribed(db, grade.assignment.course_id, event):
        publish(db, endpoint, event, grade.assignment, {grade.student.id: _shown(grade)})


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
