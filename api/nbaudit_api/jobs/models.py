from datetime import datetime
from enum import IntEnum
from typing import Any, Literal

from sqlalchemy import Index
from sqlalchemy.orm import Mapped, mapped_column

from nbaudit_api.core.tables import AnyText, Base, belongs_to, now

JobStatus = Literal["queued", "running", "done", "parked"]


class Priority(IntEnum):
    """Lower goes first."""

    URGENT = 0
    NORMAL = 10
    BULK = 20
    LATER = 30


class Job(Base):
    __tablename__ = "jobs"
    __table_args__ = (
        Index(None, "status", "priority", "turn", "id"),
        {"sqlite_autoincrement": True},
    )

    id: Mapped[int] = mapped_column(primary_key=True)
    kind: Mapped[str]
    payload: Mapped[dict[str, Any]]
    # While a job waits or runs, no other with the same key can be added.
    key: Mapped[str | None] = mapped_column(unique=True)
    course_id: Mapped[int | None] = belongs_to("courses.id")
    user_id: Mapped[int | None] = belongs_to("users.id")
    # The environments that a worker must have, sorted and joined by spaces.
    environments: Mapped[str]

    status: Mapped[JobStatus] = mapped_column(AnyText, default="queued")
    priority: Mapped[int]
    # How many of its user's jobs were ahead of it, so that everyone's first precedes any second.
    turn: Mapped[int]
    run_after: Mapped[datetime]
    attempts: Mapped[int] = mapped_column(default=0)
    lease: Mapped[str | None]
    lease_until: Mapped[datetime | None]
    error: Mapped[str] = mapped_column(default="")
    created_at: Mapped[datetime] = mapped_column(default=now)
    finished_at: Mapped[datetime | None]


class WorkerRecord(Base):
    """A worker's heartbeat, and what it can run."""

    __tablename__ = "workers"

    name: Mapped[str] = mapped_column(primary_key=True)
    seen_at: Mapped[datetime]
    slots: Mapped[int]
    environments: Mapped[list[str]]
    key_fingerprint: Mapped[str]
