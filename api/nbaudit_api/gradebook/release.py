"""Release shows students their findings, the key and their marks, and sends grades on."""

from collections import Counter
from datetime import datetime

from pydantic import Field
from sqlalchemy import func, select

from nbaudit_api.assignments.models import Assignment
from nbaudit_api.core.database import Database
from nbaudit_api.core.problems import Problem
from nbaudit_api.core.schemas import Output
from nbaudit_api.core.tables import now
from nbaudit_api.courses.models import User
from nbaudit_api.events import StudentGrade
from nbaudit_api.gradebook import entries
from nbaudit_api.gradebook.adjustments import CLOCK
from nbaudit_api.gradebook.history import record
from nbaudit_api.gradebook.models import Entry
from nbaudit_api.gradebook.people import Person, in_class
from nbaudit_api.gradebook.settling import settle, terms_for
from nbaudit_api.gradebook.table import ClassRow, class_table


class Waiting(Output):
    student: Person
    until: datetime
    extended: bool


class ReleaseState(Output):
    released_at: datetime | None
    graded: int
    ungraded: int = Field(description="Each of these is released when its marking is complete.")
    reopened: int = Field(description="Of the ungraded, those whose earlier grade is in the LMS.")
    missing: int
    can_still_submit: list[Waiting] = Field(description="Those with the longest left come first.")


def release_state(db: Database, assignment: Assignment) -> ReleaseState:
    rows = class_table(db, assignment)
    statuses = Counter(row.status for row in rows)
    return ReleaseState(
        released_at=assignment.released_at,
        graded=statuses["graded"],
        ungraded=len(rows) - statuses["graded"] - statuses["missing"],
        reopened=sum(row.reopened for row in rows),
        missing=statuses["missing"],
        can_still_submit=_waiting(db, assignment, rows),
    )


def release(db: Database, assignment: Assignment, by: User, insist: bool = False) -> ReleaseState:
    """Held back while anyone can still submit, since the findings are the answer key."""
    entries.lock_gradebook(db, assignment)
    state = release_state(db, assignment)
    if assignment.released_at is None:
        waiting = state.can_still_submit
        if waiting and not insist:
            raise Problem(409, _held_back(waiting))
        assignment.released_at = state.released_at = now()
        reason = f"Insisted while {len(waiting)} could still submit." if waiting else ""
        record(db, assignment, by, "Released the grades", reason)
    entries.announce(db, assignment, entries.entries_of(db, assignment))
    return state


def retract(db: Database, assignment: Assignment, by: User) -> None:
    """Hide findings and marks again. Grades that have been sent on stay where they are."""
    entries.lock_gradebook(db, assignment)
    if assignment.released_at:
        assignment.released_at = None
        record(db, assignment, by, "Took back the release")
        settle(db, assignment.course)


def released_grades(db: Database, assignment: Assignment) -> list[StudentGrade]:
    """Each grade as it was last announced."""
    if assignment.released_at is None:
        return []
    return [
        StudentGrade(
            assignment,
            entry.user,
            entries.counted_submission(db, entry),
            entry.released_points,
            entry.released_maximum,
        )
        for entry in entries.entries_of(db, assignment)
        if entry.released_points is not None and entry.released_maximum is not None
    ]


def _waiting(db: Database, assignment: Assignment, rows: list[ClassRow]) -> list[Waiting]:
    spent_elsewhere = (
        select(Entry.user_id, func.sum(Entry.slip_days))
        .join(Entry.user)
        .where(in_class(assignment.course_id), Entry.assignment_id != assignment.id)
        .group_by(Entry.user_id)
    )
    spent = dict(db.execute(spent_elsewhere).all())
    course, waiting = assignment.course, []
    for row in rows:
        assert row.student
        left = course.slip_days - spent.get(row.student.id, 0)
        terms = terms_for(assignment, row.extension, left)
        if (until := terms.last_chance) and until > now():
            until = course.local(until)
            waiting.append(Waiting(student=row.student, until=until, extended=terms.is_extended))
    return sorted(waiting, key=lambda each: each.until, reverse=True)


def _held_back(waiting: list[Waiting]) -> str:
    extended = sum(each.extended for each in waiting)
    who = "1 student" if len(waiting) == 1 else f"{len(waiting)} students"
    return (
        f"{who} can still submit ({extended} with an extension), until "
        f"{waiting[0].until:{CLOCK}} at the latest. Release would show the answer key. "
        "Wait, or insist."
    )
