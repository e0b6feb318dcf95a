"""What staff set by hand for one student. Each is recorded with who and why."""

from pydantic import Field

from nbaudit.grading.rubric import Points
from nbaudit_api.assignments.models import Assignment
from nbaudit_api.core.database import Database
from nbaudit_api.core.problems import Problem
from nbaudit_api.core.schemas import Input, Moment, Reason
from nbaudit_api.core.tables import now
from nbaudit_api.courses.models import User
from nbaudit_api.gradebook import entries
from nbaudit_api.gradebook.history import record
from nbaudit_api.gradebook.models import Entry
from nbaudit_api.gradebook.settling import DATED, UNDATED_LATE, UNDATED_ON_TIME, settle
from nbaudit_api.marking.grades import full_marks
from nbaudit_api.submissions.models import Submission

CLOCK = "%Y-%m-%d %H:%M %Z"


class Extension(Input):
    until: Moment | None = Field(description="Null removes the extension.")
    reason: Reason


class VersionChoice(Input):
    submission: str | None = Field(description="Null goes back to the last that is in time.")
    reason: Reason


class GradeOverride(Input):
    points: Points | None = Field(description="Null goes back to the marks.")
    reason: Reason


class HandedIn(Input):
    submitted_at: Moment
    reason: Reason


def set_extension(
    db: Database, assignment: Assignment, student: User, by: User, extension: Extension
) -> None:
    entry = _locked_entry(db, assignment, student)
    until = extension.until and assignment.course.local(extension.until)
    if until and not assignment.deadline:
        raise Problem(409, "The assignment has no deadline to extend.")
    if until and assignment.deadline and until <= assignment.deadline:
        deadline = assignment.course.local(assignment.deadline)
        raise Problem(422, f"until: an extension must end after the deadline, {deadline:{CLOCK}}.")
    entry.extension = until
    what = f"Extended the deadline to {until:{CLOCK}}" if until else "Removed the extension"
    record(db, assignment, by, what, extension.reason, student)
    settle(db, assignment.course, [student.id])


def choose_version(
    db: Database, assignment: Assignment, student: User, by: User, choice: VersionChoice
) -> None:
    entry = _locked_entry(db, assignment, student)
    what = "Let the last version in time count"
    if choice.submission is not None:
        chosen = db.get(Submission, choice.submission)
        theirs = (assignment.id, student.id, False)
        if chosen is None or (chosen.assignment_id, chosen.user_id, chosen.trial) != theirs:
            raise Problem(422, "submission: it is not this student's work for this assignment.")
        what = f"Chose version {chosen.version} to count"
    entry.chosen_id = choice.submission
    record(db, assignment, by, what, choice.reason, student)
    settle(db, assignment.course, [student.id])


def override_grade(
    db: Database, assignment: Assignment, student: User, by: User, override: GradeOverride
) -> None:
    entry = _locked_entry(db, assignment, student)
    points, maximum = override.points, full_marks(assignment.rubric)
    if points is not None and points > maximum:
        raise Problem(422, f"points: the assignment is out of {maximum:g}.")
    entry.override = points
    what = "Removed the grade set by hand" if points is None else f"Set the grade to {points:g}"
    record(db, assignment, by, what, override.reason, student)
    entries.announce(db, assignment, [entry])


def correct_time(db: Database, submission: Submission, by: User, handed_in: HandedIn) -> None:
    """Say when work was really handed in. Its time of receipt stays as it is."""
    assignment = submission.assignment
    moment = assignment.course.local(handed_in.submitted_at)
    if moment > now():
        raise Problem(422, "submitted_at: that time has not come yet.")
    _locked_entry(db, assignment, submission.user)
    submission.submitted_at = moment
    if submission.source in {UNDATED_ON_TIME, UNDATED_LATE}:
        submission.source = DATED
    what = f"Dated version {submission.version} at {moment:{CLOCK}}"
    record(db, assignment, by, what, handed_in.reason, submission.user)
    settle(db, assignment.course, [submission.user_id])


def _locked_entry(db: Database, assignment: Assignment, student: User) -> Entry:
    if student.role != "student":
        raise Problem(409, "Only students have a line in the gradebook.")
    entries.lock_gradebook(db, assignment)
    entries.ensure_entries(db, assignment, [student.id])
    return db.get_one(Entry, {"assignment_id": assignment.id, "user_id": student.id})
