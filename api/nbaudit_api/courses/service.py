import re

from sqlalchemy import select

from nbaudit_api.core.database import Database
from nbaudit_api.core.problems import Problem
from nbaudit_api.core.schemas import SLUG
from nbaudit_api.courses.models import Course, Role, User

EMAIL = re.compile(r"[^@\s<>,;]{1,64}@[^@\s<>,;]{1,190}")


def normal_email(text: str) -> str:
    email = text.strip().lower()
    if not (EMAIL.fullmatch(email) and email.isprintable()):
        raise Problem(422, f"{text[:80]!r} is not an email address.")
    return email


def find_course(db: Database, slug: str) -> Course | None:
    return db.scalar(select(Course).filter_by(slug=slug))


def ensure_course(db: Database, slug: str) -> Course:
    if not re.fullmatch(SLUG, slug):
        raise Problem(422, "A course's slug is up to 64 letters, digits, dots, - and _.")
    db.insert_if_absent(Course, slug=slug, title=slug)
    return db.scalars(select(Course).filter_by(slug=slug)).one()


def find_user(db: Database, course: Course, email: str) -> User | None:
    return db.scalar(select(User).filter_by(course_id=course.id, email=normal_email(email)))


def ensure_user(db: Database, course: Course, email: str, role: Role, name: str = "") -> User:
    """Find or add a user. One who exists keeps their role and name."""
    identity = {"course_id": course.id, "email": normal_email(email)}
    db.insert_if_absent(User, **identity, role=role, name=name)
    return db.scalars(select(User).filter_by(**identity)).one()
