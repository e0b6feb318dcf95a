from datetime import datetime
from typing import Literal

from sqlalchemy import JSON, Double
from sqlalchemy.orm import Mapped, mapped_column, relationship

from nbaudit_api.assignments.models import Assignment
from nbaudit_api.core.tables import AnyText, Base, belongs_to, now
from nbaudit_api.courses.models import User

Via = Literal["canvas", "lti"]
DeliveryState = Literal["conflict", "refused", "pending", "kept", "delivered"]


class LmsLink(Base):
    """Ties an assignment to its column in the LMS's gradebook."""

    __tablename__ = "lms_links"
    __table_args__ = ({"sqlite_autoincrement": True},)

    id: Mapped[int] = mapped_column(primary_key=True)
    assignment_id: Mapped[int] = belongs_to("assignments.id", unique=True)
    via: Mapped[Via] = mapped_column(AnyText)
    # The id of a Canvas assignment, or the address of an LTI line item.
    target: Mapped[str]
    lms_name: Mapped[str]
    created_at: Mapped[datetime] = mapped_column(default=now)

    due_at: Mapped[datetime] = mapped_column(default=now)
    checked_at: Mapped[datetime | None]
    # Rounds in a row that got nowhere.
    failures: Mapped[int] = mapped_column(default=0)
    problem: Mapped[str] = mapped_column(default="")

    assignment: Mapped[Assignment] = relationship(lazy="joined", innerjoin=True)


class Delivery(Base):
    """A student's newest released grade, and what became of it. A share is points / maximum."""

    __tablename__ = "grade_deliveries"

    link_id: Mapped[int] = belongs_to("lms_links.id", primary_key=True)
    user_id: Mapped[int] = belongs_to("users.id", primary_key=True)

    points: Mapped[float] = mapped_column(Double)
    maximum: Mapped[float] = mapped_column(Double)
    submitted_at: Mapped[datetime | None]
    # Sent with every try, so that the LMS too can tell an older grade from a newer one.
    decided_at: Mapped[datetime]

    state: Mapped[DeliveryState] = mapped_column(AnyText, default="pending")
    reason: Mapped[str] = mapped_column(default="")
    tried_at: Mapped[datetime | None]
    delivered_at: Mapped[datetime | None]

    lms_share: Mapped[float | None] = mapped_column(Double)
    # What we may replace: the last that we put there, or what staff chose to overwrite.
    replaceable_share: Mapped[float | None] = mapped_column(Double)
    # Sent with no answer, so each may have arrived, or may yet.
    shares_in_doubt: Mapped[list[float]] = mapped_column(JSON, default=list)
    # Staff asked to overwrite, which also undoes an excusal or a late deduction in Canvas.
    insist: Mapped[bool] = mapped_column(default=False)

    user: Mapped[User] = relationship()

    @property
    def share(self) -> float:
        return self.points / self.maximum if self.maximum else 0

    @property
    def lms_points(self) -> float | None:
        return None if self.lms_share is None else round(self.lms_share * self.maximum, 3)
