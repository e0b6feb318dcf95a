"""Who is in the class, and how they are named to staff."""

import hmac

from sqlalchemy import ColumnElement, and_

from nbaudit_api.assignments.models import Assignment
from nbaudit_api.core.database import Database
from nbaudit_api.core.schemas import Output
from nbaudit_api.courses.models import User


class Person(Output):
    id: int
    email: str
    name: str


def in_class(course_id: int) -> ColumnElement[bool]:
    return and_(User.course_id == course_id, User.role == "student", User.active)


def is_in_class(user: User) -> bool:
    return user.role == "student" and user.active


def identify(
    db: Database, assignment: Assignment, student: User, anonymous: bool
) -> tuple[Person | None, str]:
    """The student and what to call them. An alias differs from one assignment to the next."""
    if not anonymous:
        return Person.model_validate(student), student.name or student.email
    code = hmac.digest(db.site.secret("alias"), f"{assignment.id} {student.id}".encode(), "sha256")
    return None, f"Student {code.hex()[:6].upper()}"
