"""The record of what staff did. Rows are only ever added."""

from datetime import datetime

from sqlalchemy import select
from sqlalchemy.orm import joinedload

from nbaudit_api.assignments.models import Assignment
from nbaudit_api.core.database import Database
from nbaudit_api.core.schemas import Output
from nbaudit_api.courses.models import User
from nbaudit_api.gradebook.models import Action
from nbaudit_api.gradebook.people import Person


class ActionOut(Output):
    at: datetime
    by: Person | None
    student: Person | None
    what: str
    reason: str


def record(
    db: Database,
    assignment: Assignment,
    by: User,
    what: str,
    reason: str = "",
    student: User | None = None,
) -> None:
    db.add(Action(assignment_id=assignment.id, student=student, by=by, what=what, reason=reason))


def history(db: Database, assignment: Assignment, student: User | None = None) -> list[ActionOut]:
    """Newest first: what was done to the whole class or, given a student, to them."""
    query = (
        select(Action)
        .filter_by(assignment_id=assignment.id, student_id=student and student.id)
        .options(joinedload(Action.by), joinedload(Action.student))
        .order_by(Action.id.desc())
    )
    return [*map(ActionOut.model_validate, db.scalars(query))]
