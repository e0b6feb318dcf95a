"""Finds, or adds, the user whom the LMS means."""

from functools import cached_property

from sqlalchemy import select

from nbaudit_api.core.database import Database
from nbaudit_api.core.problems import Problem
from nbaudit_api.courses.models import Course, Role, User
from nbaudit_api.courses.service import ensure_user
from nbaudit_api.gradebook.settling import settle
from nbaudit_api.imports.directory import Directory
from nbaudit_api.lti.claims import Member
from nbaudit_api.lti.models import Identity
from nbaudit_api.passback.schedule import sync_course_soon
from nbaudit_api.privacy.erasure import Erased

NO_ROLE = "Only the course's students and staff can open nbaudit. Student View cannot."
NO_EMAIL = "The LMS sent no email address. Its administrator must let nbaudit have them."
TAKEN = "This email address belongs to someone else in nbaudit. Ask the course staff."
NOT_A_STUDENT = "The LMS sent you as a student, but this account in nbaudit is not a student's."


class NotAStudent(Problem):
    pass


class People:
    """Hold the course's lock."""

    def __init__(self, db: Database, course: Course) -> None:
        self.db, self.course = db, course
        self._newcomers: set[User] = set()

    def admit(self, member: Member) -> User:
        """Raises before it writes anything."""
        role = member.role
        if role is None:
            raise Problem(403, NO_ROLE)
        known = select(Identity).filter_by(course_id=self.course.id, subject=member.user_id)
        identity = self.db.scalar(known) or self._introduce(member, role)
        user = identity.user
        _check_rank(user, role)
        if identity.dropped:
            identity.dropped, user.active = False, True
            self._newcomers.add(user)
        # Moodle calls every teacher an instructor, so a TA here is never promoted.
        if (user.role, role) != ("ta", "instructor"):
            user.role = role
        user.name = member.name or user.name
        user.student_number = user.student_number or member.student_number or None
        user.canvas_id = member.canvas_id or user.canvas_id
        return user

    def is_erased(self, member: Member) -> bool:
        """And has not come back since, by a launch of their own or at the hands of staff."""
        ids = {"email": member.email, "canvas_id": member.canvas_id, "subject": member.user_id}
        return bool(self._erased.when(**ids)) and self._match(member) is None

    def catch_up(self) -> None:
        """Someone who has joined or come back may have a grade waiting to be sent."""
        if self._newcomers:
            settle(self.db, self.course, [user.id for user in self._newcomers])
            sync_course_soon(self.db, self.course.id)

    @cached_property
    def _directory(self) -> Directory:
        return Directory(self.db, self.course)

    @cached_property
    def _erased(self) -> Erased:
        return Erased(self.db, self.course.id)

    def _match(self, member: Member) -> User | None:
        return self._directory.find(
            email=member.email or "",
            canvas_id=member.canvas_id or "",
            student_number=member.student_number or "",
        )

    def _introduce(self, member: Member, role: Role) -> Identity:
        user = self._match(member)
        if user is None:
            if not member.email:
                raise Problem(403, NO_EMAIL)
            user = ensure_user(self.db, self.course, member.email, role)
        # People can edit their own address in an LMS, so it never opens an account that is in use.
        if self.db.get(Identity, user.id):
            raise Problem(403, TAKEN)
        _check_rank(user, role)
        identity = Identity(user=user, course_id=self.course.id, subject=member.user_id)
        self.db.add(identity)
        self.db.flush()
        self._newcomers.add(user)
        return identity


def _check_rank(user: User, role: Role) -> None:
    """Moodle calls staff learners when they switch roles, and in its roster if they cannot edit."""
    if user.role == "portal" or (user.is_staff and role == "student"):
        raise NotAStudent(403, NOT_A_STUDENT)
