from datetime import datetime
from typing import Literal

from sqlalchemy import Double
from sqlalchemy.orm import Mapped, mapped_column, relationship

from nbaudit_api.assignments.models import Assignment
from nbaudit_api.core.tables import AnyText, Base, belongs_to, now, refers_to
from nbaudit_api.courses.models import User

RegradeStatus = Literal["open", "answered"]


class RegradeRequest(Base):
    __tablename__ = "regrade_requests"
    __table_args__ = ({"sqlite_autoincrement": True},)

    id: Mapped[int] = mapped_column(primary_key=True)
    assignment_id: Mapped[int] = belongs_to("assignments.id")
    student_id: Mapped[int] = belongs_to("users.id")
    submission: Mapped[str | None] = refers_to("submissions.id")
    problem: Mapped[str]
    text: Mapped[str]
    created_at: Mapped[datetime] = mapped_column(default=now)
    points_before: Mapped[float] = mapped_column(Double)

    status: Mapped[RegradeStatus] = mapped_column(AnyText, default="open")
    reply: Mapped[str] = mapped_column(default="")
    answered_at: Mapped[datetime | None]
    points_after: Mapped[float | None] = mapped_column(Double)

    assignment: Mapped[Assignment] = relationship()
    student: Mapped[User] = relationship()
