"""Finds the user that another system's file means."""

from collections import defaultdict

from sqlalchemy import select

from nbaudit_api.core.database import Database
from nbaudit_api.courses.models import Course, User

IDENTIFIERS = ("email", "canvas_id", "student_number")


class Directory:
    def __init__(self, db: Database, course: Course) -> None:
        self._users: dict[tuple[str, str], set[User]] = defaultdict(set)
        for user in db.scalars(select(User).filter_by(course_id=course.id)):
            self.add(user)

    def add(self, user: User) -> None:
        for identifier in IDENTIFIERS:
            if value := getattr(user, identifier):
                self._users[identifier, value.lower()].add(user)

    def find(self, **identifiers: str) -> User | None:
        """By the first identifier that exactly one user has. A name is never enough."""
        for identifier in IDENTIFIERS:
            users = self._users[identifier, identifiers.get(identifier, "").strip().lower()]
            if len(users) == 1:
                return next(iter(users))
        return None
