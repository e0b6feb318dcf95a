"""Until release a message holds only what the student could see: the findings are the key."""

from nbaudit_api.assignments.models import Assignment
from nbaudit_api.core.database import Database
from nbaudit_api.core.events import on
from nbaudit_api.events import (
    GradeChanged,
    GradeReleased,
    GradesAnnounced,
    ReportReady,
    StudentGrade,
    SubmissionsReceived,
)
from nbaudit_api.submissions.models import Submission
from nbaudit_api.submissions.viewing import show_submission
from nbaudit_api.webhooks.models import GRADE_EVENTS, EventType
from nbaudit_api.webhooks.outbox import publish, subscribed


@on(SubmissionsReceived)
def submissions_received(db: Database, event: SubmissionsReceived) -> None:
    _publish_receipts(db, "submission.received", event.assignment, event.submissions)


@on(ReportReady)
def report_ready(db: Database, event: ReportReady) -> None:
    _publish_receipts(db, "report.ready", event.submission.assignment, [event.submission])


@on(GradesAnnounced)
def grades_announced(db: Database, event: GradesAnnounced) -> None:
    for name, kind in zip(GRADE_EVENTS, (GradeReleased, GradeChanged), strict=True):
        grades = [grade for grade in event.grades if isinstance(grade, kind)]
        for endpoint in subscribed(db, event.assignment.course_id, name):
            shown = {grade.student.id: _shown(grade) for grade in grades}
            publish(db, endpoint, name, event.assignment, shown)


def _publish_receipts(
    db: Database, event: EventType, assignment: Assignment, works: list[Submission]
) -> None:
    for endpoint in subscribed(db, assignment.course_id, event):
        receipts = {work.user_id: show_submission(work) for work in works if not work.trial}
        publish(db, endpoint, event, assignment, receipts)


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
