from datetime import datetime

from pydantic import Field
from sqlalchemy import Select, false, select
from sqlalchemy.orm import joinedload

from nbaudit_api.assignments.models import Assignment
from nbaudit_api.core.database import Database
from nbaudit_api.core.problems import Problem
from nbaudit_api.core.schemas import Input, Output, Reason
from nbaudit_api.core.tables import now
from nbaudit_api.courses.models import User
from nbaudit_api.gradebook.entries import find_entry, lock_gradebook
from nbaudit_api.gradebook.history import record
from nbaudit_api.gradebook.people import Person
from nbaudit_api.marking.queue import check_problem
from nbaudit_api.regrades.models import RegradeRequest, RegradeStatus


class NewRegrade(Input):
    problem: str
    text: Reason


class Reply(Input):
    text: Reason


class RegradeOut(Output):
    id: int
    student: Person
    submission: str | None
    problem: str
    text: str
    status: RegradeStatus
    reply: str
    created_at: datetime
    answered_at: datetime | None
    points_before: float
    points_after: float | None = Field(description="The grade when the request was answered.")


def request_regrade(
    db: Database, assignment: Assignment, student: User, new: NewRegrade
) -> RegradeRequest:
    lock_gradebook(db, assignment)
    entry = find_entry(db, assignment.id, student.id)
    # One refusal for all three, so that it tells nothing of the marking before release.
    if assignment.released_at is None or entry is None or entry.points is None:
        raise Problem(409, "You can ask for a regrade once your grade has been released.")
    check_problem(assignment, new.problem)
    if db.scalar(regrades_for(student, assignment, "open").filter_by(problem=new.problem)):
        raise Problem(409, f"Your request about problem {new.problem} is still open.")
    request = RegradeRequest(
        **dict(new),
        assignment=assignment,
        student=student,
        submission=entry.submission_id,
        points_before=entry.points,
    )
    db.add(request)
    db.flush()
    return request


def answer_regrade(db: Database, request: RegradeRequest, by: User, reply: Reply) -> None:
    """Close a request. Any mark that is to change is changed first, in the usual way."""
    lock_gradebook(db, request.assignment)
    db.refresh(request)
    if request.status != "open":
        raise Problem(409, "This request has been answered already.")
    entry = find_entry(db, request.assignment_id, request.student_id)
    request.status, request.reply, request.answered_at = "answered", reply.text, now()
    request.points_after = entry.points if entry else None
    what = f"Answered the regrade request on problem {request.problem}"
    record(db, request.assignment, by, what, reply.text, request.student)


def regrades_for(
    viewer: User, assignment: Assignment, status: RegradeStatus | None = None
) -> Select[RegradeRequest]:
    """Oldest first. They hold marks, so only staff see them while a release is taken back."""
    query = select(RegradeRequest).filter_by(assignment_id=assignment.id)
    if viewer.role == "student":
        query = query.filter_by(student_id=viewer.id)
    if not (viewer.is_staff or assignment.released_at):
        query = query.where(false())
    if status:
        query = query.filter_by(status=status)
    return query.options(joinedload(RegradeRequest.student)).order_by(RegradeRequest.id)


def show_regrade(request: RegradeRequest) -> RegradeOut:
    return RegradeOut.model_validate(request)
