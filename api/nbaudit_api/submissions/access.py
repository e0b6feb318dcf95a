from typing import Annotated

from fastapi import Depends

from nbaudit_api.core.database import Database
from nbaudit_api.core.problems import Problem, found
from nbaudit_api.core.web import Db
from nbaudit_api.courses.access import Caller
from nbaudit_api.courses.models import Course, User
from nbaudit_api.courses.service import find_user
from nbaudit_api.submissions.models import Submission
from nbaudit_api.submissions.viewing import find_visible


def submission_in_path(submission_id: str, viewer: Caller, db: Db) -> Submission:
    return found(find_visible(db, viewer, submission_id), "submission")


TheSubmission = Annotated[Submission, Depends(submission_in_path)]


def author(db: Database, sender: User, student: str | None) -> User:
    """Whose work this is: the sender's own, or that of a student whom staff or a portal name."""
    if not student:
        if sender.role == "portal":
            raise Problem(422, "student: a portal must give the student's email address.")
        return sender
    if sender.role == "student" and find_user(db, sender.course, student) is not sender:
        raise Problem(403, "A student can hand in only their own work.")
    return active_student(db, sender.course, student)


def active_student(db: Database, course: Course, email: str) -> User:
    user = find_user(db, course, email)
    if user is None or user.role != "student" or not user.active:
        raise Problem(422, f"student: {email} is not a student of this course.")
    return user
