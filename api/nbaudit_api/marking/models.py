from datetime import datetime

from sqlalchemy import Double
from sqlalchemy.orm import Mapped, mapped_column, relationship

from nbaudit_api.core.tables import Base, belongs_to, now, refers_to
from nbaudit_api.courses.models import User


class StoredDecision(Base):
    """A TA's word on one criterion. It belongs to the submission, so a re-run leaves it alone.

    Rows are only added. The last for a criterion counts, and one without points withdraws.
    """

    __tablename__ = "decisions"

    id: Mapped[int] = mapped_column(primary_key=True)
    submission_id: Mapped[str] = belongs_to("submissions.id")
    criterion: Mapped[str]
    points: Mapped[float | None] = mapped_column(Double)
    out_of: Mapped[float] = mapped_column(Double)
    comment: Mapped[str] = mapped_column(default="")
    reason: Mapped[str] = mapped_column(default="")
    by_id: Mapped[int | None] = refers_to("users.id")
    at: Mapped[datetime] = mapped_column(default=now)

    by: Mapped[User | None] = relationship()


class Dismissal(Base):
    """One finding of one submission or, with neither, a rule for the whole class."""

    __tablename__ = "dismissals"
    __table_args__ = ({"sqlite_autoincrement": True},)

    id: Mapped[int] = mapped_column(primary_key=True)
    assignment_id: Mapped[int] = belongs_to("assignments.id")
    submission_id: Mapped[str | None] = belongs_to("submissions.id")
    rule: Mapped[str]
    finding: Mapped[str | None]
    reason: Mapped[str]
    by_id: Mapped[int | None] = refers_to("users.id")
    at: Mapped[datetime] = mapped_column(default=now)

    by: Mapped[User | None] = relationship()


class Hold(Base):
    """A TA has one problem of one submission in hand."""

    __tablename__ = "holds"

    submission_id: Mapped[str] = belongs_to("submissions.id", primary_key=True)
    problem: Mapped[str] = mapped_column(primary_key=True)
    assignment_id: Mapped[int] = belongs_to("assignments.id")
    by_id: Mapped[int] = belongs_to("users.id")
    until: Mapped[datetime]

    by: Mapped[User] = relationship()


class SavedComment(Base):
    __tablename__ = "saved_comments"
    __table_args__ = ({"sqlite_autoincrement": True},)

    id: Mapped[int] = mapped_column(primary_key=True)
    assignment_id: Mapped[int] = belongs_to("assignments.id")
    criterion: Mapped[str]
    text: Mapped[str]
    points: Mapped[float | None] = mapped_column(Double)
    by_id: Mapped[int | None] = refers_to("users.id")
