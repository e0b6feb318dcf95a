from datetime import datetime
from typing import Literal
from uuid import uuid4

from sqlalchemy import Double
from sqlalchemy.orm import Mapped, mapped_column, relationship

from nbaudit.sealed.messages import Score
from nbaudit_api.core.tables import AnyText, Base, Digest, Document, belongs_to, now
from nbaudit_api.submissions.models import Submission

SealStatus = Literal["preparing", "ready", "refused"]
ConfirmationStatus = Literal["pending", "scored", "failed", "not_started", "service_fault"]
# A pending confirmation holds its attempt, and gives it back if it ends in neither of the others.
USES_AN_ATTEMPT: tuple[ConfirmationStatus, ...] = ("pending", "scored", "failed")


class SealedSet(Base):
    """No route returns any of its files."""

    __tablename__ = "sealed_sets"

    # Random, so that a job for a set that was replaced finds nothing.
    id: Mapped[str] = mapped_column(primary_key=True, default=lambda: str(uuid4()))
    assignment_id: Mapped[int] = belongs_to("assignments.id", unique=True)
    attempts: Mapped[int]
    file_name: Mapped[str]
    table_sha256: Mapped[str] = mapped_column(Digest)
    target: Mapped[str]
    withheld: Mapped[list[str]]
    positive: Mapped[str | None]

    status: Mapped[SealStatus] = mapped_column(AnyText, default="preparing")
    reason: Mapped[str] = mapped_column(default="")
    rows: Mapped[int] = mapped_column(default=0)
    columns: Mapped[list[str]] = mapped_column(default=list)
    metrics: Mapped[list[str]] = mapped_column(default=list)
    features_sha256: Mapped[str | None] = mapped_column(Digest)
    labels_sha256: Mapped[str | None] = mapped_column(Digest)


class Confirmation(Base):
    __tablename__ = "confirmations"

    id: Mapped[str] = mapped_column(primary_key=True, default=lambda: str(uuid4()))
    sealed_set_id: Mapped[str] = belongs_to("sealed_sets.id")
    submission_id: Mapped[str] = belongs_to("submissions.id")
    function: Mapped[str]
    metric: Mapped[str]
    pass_mark: Mapped[float] = mapped_column(Double)
    idempotency_key: Mapped[str | None]
    registered_at: Mapped[datetime] = mapped_column(default=now)

    status: Mapped[ConfirmationStatus] = mapped_column(AnyText, default="pending")
    # Only ever says why the features were not delivered.
    reason: Mapped[str] = mapped_column(default="")
    score: Mapped[Score | None] = mapped_column(Document(Score))

    sealed_set: Mapped[SealedSet] = relationship()
    submission: Mapped[Submission] = relationship()
