"""Where one student stands. Before release it holds nothing about marks."""

from datetime import datetime

from pydantic import Field
from sqlalchemy import bindparam, select

from nbaudit_api.assignments.models import Assignment
from nbaudit_api.core.database import Database
from nbaudit_api.core.schemas import Output
from nbaudit_api.courses.models import User
from nbaudit_api.gradebook.entries import counted_submission
from nbaudit_api.gradebook.models import Entry
from nbaudit_api.gradebook.people import Person
from nbaudit_api.gradebook.settling import terms_for
from nbaudit_api.marking.grades import full_marks

ENTRIES = select(Entry).filter_by(user_id=bindparam("student"))


class Standing(Output):
    student: Person
    time_zone: str
    deadline: datetime | None = Field(description="The student's own, with any extension.")
    extended: bool
    last_chance: datetime | None = Field(description="With every slip day that they may spend.")
    slip_days_left: int = Field(description="For the rest of the term.")
    slip_days_used: int = Field(description="On this assignment.")
    days_late: int | None
    too_late: bool
    submission: str | None = Field(description="The one that counts.")
    version: int | None
    released: bool
    points: float | None = Field(description="Null until it is released and fully marked.")
    maximum: float | None
    reopened: bool = Field(description="The grade that was released is being marked again.")


def standing(db: Database, assignment: Assignment, student: User) -> Standing:
    course = assignment.course
    term = {each.assignment_id: each for each in db.scalars(ENTRIES, {"student": student.id})}
    entry = term.get(assignment.id) or Entry(slip_days=0, too_late=False, reopened=False)
    left = course.slip_days - sum(each.slip_days for each in term.values())
    terms = terms_for(assignment, entry.extension, left + entry.slip_days)
    counted = counted_submission(db, entry)
    released = assignment.released_at is not None
    return Standing(
        student=Person.model_validate(student),
        time_zone=course.time_zone,
        deadline=terms.deadline,
        extended=terms.is_extended,
        last_chance=terms.last_chance and course.local(terms.last_chance),
        slip_days_left=left,
        slip_days_used=entry.slip_days,
        days_late=entry.days_late,
        too_late=entry.too_late,
        submission=entry.submission_id,
        version=counted.version if counted else None,
        released=released,
        points=entry.points if released else None,
        maximum=full_marks(assignment.rubric) if released else None,
        reopened=released and entry.reopened,
    )
