"""The class table. It reads only stored lines, and never a report."""

from datetime import datetime
from typing import Any, Literal

from pydantic import BaseModel, Field
from sqlalchemy import ColumnElement, Row, and_, func, select
from sqlalchemy.orm import lazyload

from nbaudit.report import ExecutionStatus, Verdict
from nbaudit_api.assignments.models import Assignment
from nbaudit_api.core.database import Database
from nbaudit_api.core.problems import found
from nbaudit_api.core.schemas import Output
from nbaudit_api.courses.models import User
from nbaudit_api.gradebook.models import Entry
from nbaudit_api.gradebook.people import Person, identify, in_class
from nbaudit_api.marking.grades import full_marks
from nbaudit_api.regrades.models import RegradeRequest
from nbaudit_api.submissions.models import Submission

# failed: the service could not audit it. time_needed: it is late by an unknown amount.
RowStatus = Literal["missing", "auditing", "failed", "time_needed", "to_mark", "graded"]


class ClassRow(Output):
    student: Person | None = Field(description="Null when names are hidden.")
    label: str
    section: str
    status: RowStatus
    submission: str | None = Field(description="The one that counts.")
    version: int | None
    versions: int
    submitted_at: datetime | None
    extension: datetime | None
    days_late: int | None
    slip_days: int
    too_late: bool
    points: float | None = Field(description="Null while ungraded, which is not a zero.")
    maximum: float
    overridden: bool
    released_points: float | None = Field(description="What the student and LMS were last told.")
    reopened: bool = Field(description="It was released, and needs marking again.")
    open_problems: list[str]
    open_regrades: int
    provisional: float | None = Field(None, description="With every suggestion accepted.")
    execution_status: ExecutionStatus | None = None
    refused: bool = Field(False, description="The file could not be read, so nothing was audited.")
    verdict: str | None = None
    flagged_rules: list[str] = Field(default_factory=list)
    unanswered: list[str] = Field(default_factory=list)

    @property
    def is_late(self) -> bool:
        return self.submission is not None and self.days_late != 0

    @property
    def is_broken(self) -> bool:
        return self.refused or self.execution_status not in (None, "ok", "not_run")


class ClassFilter(BaseModel):
    search: str = Field("", description="Part of a name, alias or email address.")
    section: str | None = None
    status: RowStatus | None = None
    late: bool | None = None
    rule: str | None = Field(None, description="Only work on which this rule is flagged.")
    verdict: Verdict | None = None
    execution_status: ExecutionStatus | None = None
    broken: bool | None = Field(None, description="Whether it was refused, raised or was stopped.")
    open_problem: str | None = None
    reopened: bool | None = None
    regrade: bool | None = Field(None, description="Whether a regrade request is open.")
    anonymous: bool = Field(False, description="Give aliases in place of names.")
    sort: Literal["name", "points", "submitted_at"] = "name"
    descending: bool = False

    def admits(self, row: ClassRow) -> bool:
        wanted_and_actual = [
            (self.section, row.section),
            (self.status, row.status),
            (self.verdict, row.verdict),
            (self.execution_status, row.execution_status),
            (self.late, row.is_late),
            (self.reopened, row.reopened),
            (self.broken, row.is_broken),
            (self.regrade, row.open_regrades > 0),
        ]
        names = f"{row.label} {row.student.email if row.student else ''}"
        return (
            all(wanted in (None, actual) for wanted, actual in wanted_and_actual)
            and self.rule in (None, *row.flagged_rules)
            and self.open_problem in (None, *row.open_problems)
            and self.search.strip().casefold() in names.casefold()
        )


def class_table(
    db: Database, assignment: Assignment, wanted: ClassFilter | None = None
) -> list[ClassRow]:
    """A row for every active student, whether or not they handed anything in."""
    wanted = wanted or ClassFilter()
    rows = _rows(db, assignment, in_class(assignment.course_id), wanted.anonymous)
    rows = sorted(filter(wanted.admits, rows), key=lambda row: row.label.casefold())
    if wanted.sort == "name":
        return rows[::-1] if wanted.descending else rows
    blank = [row for row in rows if getattr(row, wanted.sort) is None]
    filled = [row for row in rows if getattr(row, wanted.sort) is not None]
    filled.sort(key=lambda row: getattr(row, wanted.sort), reverse=wanted.descending)
    return filled + blank


def class_row(db: Database, assignment: Assignment, student: User) -> ClassRow:
    whose = and_(User.id == student.id, User.role == "student")
    return found(next(iter(_rows(db, assignment, whose, anonymous=False)), None), "student")


def _rows(
    db: Database, assignment: Assignment, whose: ColumnElement[bool], anonymous: bool
) -> list[ClassRow]:
    regrades = (
        select(RegradeRequest.student_id, func.count().label("open_regrades"))
        .filter_by(assignment_id=assignment.id, status="open")
        .group_by(RegradeRequest.student_id)
        .subquery()
    )
    query = (
        select(User, Entry, Submission.status, Submission.version, Submission.submitted_at)
        .add_columns(regrades.c.open_regrades)
        .select_from(User)
        .outerjoin(Entry, and_(Entry.user_id == User.id, Entry.assignment_id == assignment.id))
        .outerjoin(Submission, Submission.id == Entry.submission_id)
        .outerjoin(regrades, regrades.c.student_id == User.id)
        .where(whose)
        .order_by(User.id)
        .options(lazyload(User.course))
    )
    maximum = full_marks(assignment.rubric)
    blank = Entry(versions=0, slip_days=0, too_late=False, reopened=False)
    rows = []
    for row in db.execute(query):
        student, label = identify(db, assignment, row.User, anonymous)
        rows.append(_show(row, row.Entry or blank, student, label, maximum))
    return rows


def _show(
    row: Row[Any], entry: Entry, student: Person | None, label: str, maximum: float
) -> ClassRow:
    return ClassRow(
        student=student,
        label=label,
        section=row.User.section if student else "",
        status=_status(entry, row.status),
        submission=entry.submission_id,
        version=row.version,
        versions=entry.versions,
        submitted_at=row.submitted_at,
        extension=entry.extension,
        days_late=entry.days_late,
        slip_days=entry.slip_days,
        too_late=entry.too_late,
        points=entry.points,
        maximum=maximum,
        overridden=entry.override is not None,
        released_points=entry.released_points,
        reopened=entry.reopened,
        open_problems=entry.open_problems,
        open_regrades=row.open_regrades or 0,
        **(entry.tally.model_dump(exclude={"total", "open_problems"}) if entry.tally else {}),
    )


def _status(entry: Entry, audit_status: str | None) -> RowStatus:
    if entry.points is not None:
        return "graded"
    if entry.submission_id is None:
        return "missing"
    if entry.tally is None:
        return "failed" if audit_status == "failed" else "auditing"
    return "time_needed" if entry.time_needed else "to_mark"
