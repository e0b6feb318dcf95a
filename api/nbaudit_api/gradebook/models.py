from datetime import datetime

from pydantic import BaseModel
from sqlalchemy import Double, false
from sqlalchemy.orm import Mapped, mapped_column, relationship

from nbaudit.report import ExecutionStatus
from nbaudit_api.assignments.models import Assignment
from nbaudit_api.core.tables import Base, Document, belongs_to, now, refers_to
from nbaudit_api.courses.models import User


class Tally(BaseModel):
    """What the class table needs of a report and its marks."""

    total: float | None
    provisional: float
    open_problems: list[str]
    execution_status: ExecutionStatus
    refused: bool = False
    verdict: str | None
    flagged_rules: list[str]
    unanswered: list[str]


class Breakdown(BaseModel):
    """What the class summary needs besides, by criterion. An open mark has no points."""

    points: dict[str, float]
    missed: dict[str, list[str]]


class Entry(Base):
    """One student's line for one assignment."""

    __tablename__ = "entries"

    assignment_id: Mapped[int] = belongs_to("assignments.id", primary_key=True)
    user_id: Mapped[int] = belongs_to("users.id", primary_key=True)

    # Set by staff.
    extension: Mapped[datetime | None]
    chosen_id: Mapped[str | None] = refers_to("submissions.id")
    override: Mapped[float | None] = mapped_column(Double)

    # Kept up to date by `settling.settle` and `entries.retally`.
    submission_id: Mapped[str | None] = refers_to("submissions.id")
    versions: Mapped[int] = mapped_column(default=0)
    # None while an import says that the work was late, but not how late.
    days_late: Mapped[int | None]
    too_late: Mapped[bool] = mapped_column(default=False)
    slip_days: Mapped[int] = mapped_column(default=0)
    tally: Mapped[Tally | None] = mapped_column(Document(Tally))
    breakdown: Mapped[Breakdown | None] = mapped_column(Document(Breakdown), deferred=True)

    # What the student and the LMS were last told.
    released_points: Mapped[float | None] = mapped_column(Double)
    released_maximum: Mapped[float | None] = mapped_column(Double)
    # They were told a grade, and now there is none until some marking is done.
    reopened: Mapped[bool] = mapped_column(default=False, server_default=false())

    assignment: Mapped[Assignment] = relationship()
    user: Mapped[User] = relationship()

    @property
    def time_needed(self) -> bool:
        return self.submission_id is not None and self.days_late is None

    @property
    def points(self) -> float | None:
        """The grade. Work that is missing, unaudited or partly marked has none."""
        return self.points_for(self.tally.total if self.tally else None)

    def points_for(self, total: float | None) -> float | None:
        if self.override is not None:
            return self.override
        if self.too_late:
            return 0.0
        return None if self.time_needed else total

    @property
    def open_problems(self) -> list[str]:
        return self.tally.open_problems if self.tally and self.points is None else []


class Action(Base):
    """Who did what to a student's grade, or to the whole class's, and why."""

    __tablename__ = "actions"

    id: Mapped[int] = mapped_column(primary_key=True)
    assignment_id: Mapped[int] = belongs_to("assignments.id")
    student_id: Mapped[int | None] = belongs_to("users.id")
    by_id: Mapped[int | None] = refers_to("users.id")
    at: Mapped[datetime] = mapped_column(default=now)
    what: Mapped[str]
    reason: Mapped[str]

    student: Mapped[User | None] = relationship(foreign_keys="Action.student_id")
    by: Mapped[User | None] = relationship(foreign_keys="Action.by_id")
