from nbaudit_api.core.database import Database
from nbaudit_api.core.events import on
from nbaudit_api.events import AssignmentChanged, CourseChanged, ReportReady, SubmissionReceived
from nbaudit_api.gradebook import entries


@on(SubmissionReceived)
def enter_submission(db: Database, event: SubmissionReceived) -> None:
    submission = event.submission
    if not submission.trial:
        entries.lock_gradebook(db, submission.assignment)
        entries.ensure_entry(db, submission.assignment, submission.user)
        entries.settle(db, submission.assignment.course, submission.user)


@on(ReportReady)
def enter_marks(db: Database, event: ReportReady) -> None:
    if not event.submission.trial:
        entries.lock_gradebook(db, event.submission.assignment)
        entries.retally_if_counted(db, event.submission)


@on(AssignmentChanged)
def follow_deadline(db: Database, event: AssignmentChanged) -> None:
    entries.lock_gradebook(db, event.assignment)
    entries.settle(db, event.assignment.course)


@on(CourseChanged)
def follow_slip_policy(db: Database, event: CourseChanged) -> None:
    db.lock(event.course)
    entries.settle(db, event.course)
