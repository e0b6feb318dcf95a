from nbaudit_api.core.database import Database
from nbaudit_api.core.events import on
from nbaudit_api.events import (
    AssignmentChanged,
    CourseChanged,
    ReportReady,
    SubmissionsReceived,
    UserChanged,
)
from nbaudit_api.gradebook import entries
from nbaudit_api.gradebook.settling import settle


@on(SubmissionsReceived)
def enter_submissions(db: Database, event: SubmissionsReceived) -> None:
    if students := [each.user_id for each in event.submissions if not each.trial]:
        entries.ensure_entries(db, event.assignment, students)
        settle(db, event.assignment.course, students, starting_at=event.assignment)


@on(ReportReady)
def enter_marks(db: Database, event: ReportReady) -> None:
    submission, assignment = event.submission, event.submission.assignment
    if submission.trial:
        return
    entries.lock_gradebook(db, assignment)
    if any(each.execution_status == "not_run" for each in submission.reports):
        # A version that is refused stops counting, and one that no longer is counts again.
        settle(db, assignment.course, [submission.user_id], starting_at=assignment)
    entries.retally_if_counted(db, submission)


@on(AssignmentChanged)
def follow_deadline(db: Database, event: AssignmentChanged) -> None:
    entries.lock_gradebook(db, event.assignment)
    settle(db, event.assignment.course)


@on(CourseChanged)
def follow_slip_policy(db: Database, event: CourseChanged) -> None:
    db.lock(event.course)
    settle(db, event.course)


@on(UserChanged)
def follow_return(db: Database, event: UserChanged) -> None:
    """A grade may have been released while they were out of the class."""
    settle(db, event.user.course, [event.user.id])
