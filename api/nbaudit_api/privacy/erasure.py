"""Erases a student, and remembers just enough that no sync with an LMS undoes it."""

import hmac
from datetime import datetime

from sqlalchemy import select

from nbaudit_api.core.database import Database
from nbaudit_api.core.problems import Problem
from nbaudit_api.core.tables import now, storable
from nbaudit_api.courses.models import User
from nbaudit_api.lti.models import Identity
from nbaudit_api.operations.erasing import discarding_files
from nbaudit_api.privacy.models import Erasure


class Erased:
    """A course's erased students, who can be recognised but not listed."""

    def __init__(self, db: Database, course_id: int) -> None:
        self.course_id, self._key = course_id, db.site.secret("erased")
        query = select(Erasure.fingerprint, Erasure.at).filter_by(course_id=course_id)
        self._times = dict(db.execute(query).all())

    def when(self, **identifiers: str | None) -> datetime | None:
        times = map(self._times.get, self.fingerprints(**identifiers))
        return max(filter(None, times), default=None)

    def fingerprints(self, **identifiers: str | None) -> list[str]:
        known = [
            f"{self.course_id} {name} {value.strip().lower()}"
            for name, value in identifiers.items()
            if value
        ]
        return [hmac.digest(self._key, storable(each).encode(), "sha256").hex() for each in known]


def erase_student(db: Database, student: User) -> None:
    """Every row that belongs to them goes now, and their files go soon after."""
    if student.role != "student":
        raise Problem(409, "Only a student can be erased. Make staff inactive instead.")
    db.lock(student.course)
    subject = db.scalar(select(Identity.subject).filter_by(user_id=student.id))
    for fingerprint in Erased(db, student.course_id).fingerprints(
        email=student.email, canvas_id=student.canvas_id, subject=subject
    ):
        db.merge(Erasure(course_id=student.course_id, fingerprint=fingerprint, at=now()))
    with discarding_files(db):
        db.delete(student)
