from datetime import datetime
from typing import Literal

from sqlalchemy.orm import Mapped, mapped_column, relationship

from nbaudit_api.assignments.models import Assignment
from nbaudit_api.core.tables import AnyText, Base, belongs_to, now

EventType = Literal["submission.received", "report.ready", "grade.released", "grade.changed"]
GRADE_EVENTS: tuple[EventType, ...] = ("grade.released", "grade.changed")
MessageState = Literal["pending", "delivered", "failed", "superseded"]


class HasSecret:
    """A signing secret, and for a while after a rotation the one before it."""

    encrypted_secret: Mapped[str]
    encrypted_old_secret: Mapped[str | None]
    old_secret_until: Mapped[datetime | None]


class Endpoint(HasSecret, Base):
    __tablename__ = "webhook_endpoints"
    __table_args__ = ({"sqlite_autoincrement": True},)

    id: Mapped[int] = mapped_column(primary_key=True)
    course_id: Mapped[int] = belongs_to("courses.id")
    url: Mapped[str]
    events: Mapped[list[str]]
    active: Mapped[bool] = mapped_column(default=True)


class Inlet(HasSecret, Base):
    """Lets whoever holds its secret hand in work for the course's students."""

    __tablename__ = "webhook_inlets"

    course_id: Mapped[int] = belongs_to("courses.id", primary_key=True)


class Attempt(Base):
    __tablename__ = "webhook_attempts"

    id: Mapped[int] = mapped_column(primary_key=True)
    message_id: Mapped[int] = belongs_to("webhook_messages.id")
    at: Mapped[datetime] = mapped_column(default=now)
    status: Mapped[int | None]
    error: Mapped[str]


class Message(Base):
    """The outbox: one event for one endpoint."""

    __tablename__ = "webhook_messages"
    __table_args__ = ({"sqlite_autoincrement": True},)

    id: Mapped[int] = mapped_column(primary_key=True)
    webhook_id: Mapped[str]
    endpoint_id: Mapped[int] = belongs_to("webhook_endpoints.id")
    assignment_id: Mapped[int] = belongs_to("assignments.id")
    user_id: Mapped[int] = belongs_to("users.id")
    event: Mapped[EventType] = mapped_column(AnyText)
    body: Mapped[str]
    state: Mapped[MessageState] = mapped_column(AnyText, default="pending")
    created_at: Mapped[datetime] = mapped_column(default=now)
    next_attempt_at: Mapped[datetime | None]

    endpoint: Mapped[Endpoint] = relationship()
    assignment: Mapped[Assignment] = relationship()
    attempts: Mapped[list[Attempt]] = relationship(order_by=Attempt.id, passive_deletes=True)
