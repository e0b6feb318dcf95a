from datetime import datetime
from typing import Literal

from pydantic import BaseModel, RootModel
from sqlalchemy import BigInteger, UniqueConstraint, false
from sqlalchemy.orm import Mapped, mapped_column, relationship

from nbaudit.grading.totals import Grade
from nbaudit.intake.recognise import Kind
from nbaudit.report import ExecutionStatus, Refit, Report
from nbaudit_api.assignments.models import Assignment
from nbaudit_api.core.tables import AnyText, Base, Digest, Document, belongs_to, now, refers_to
from nbaudit_api.courses.models import User

SubmissionStatus = Literal["queued", "running", "done", "failed"]
ComparisonStatus = Literal["none", "pending", "done", "failed"]


class Progress(BaseModel):
    stage: str
    cell: int | None = None
    cells: int | None = None


class Refits(RootModel[list[Refit]]):
    pass


class Submission(Base):
    __tablename__ = "submissions"
    __table_args__ = (
        UniqueConstraint("assignment_id", "user_id", "version"),
        UniqueConstraint("assignment_id", "user_id", "idempotency_key"),
    )

    id: Mapped[str] = mapped_column(primary_key=True)
    assignment_id: Mapped[int] = belongs_to("assignments.id")
    user_id: Mapped[int] = belongs_to("users.id")
    sent_by_id: Mapped[int | None] = refers_to("users.id")
    version: Mapped[int]
    # Staff's own work: it has no quota, and no place in the gradebook.
    trial: Mapped[bool]
    source: Mapped[str]
    idempotency_key: Mapped[str | None]

    file_name: Mapped[str]
    sha256: Mapped[str] = mapped_column(Digest)
    size: Mapped[int] = mapped_column(BigInteger)
    kind: Mapped[Kind] = mapped_column(AnyText)
    claim: Mapped[str]
    received_at: Mapped[datetime]
    # Decides lateness. It differs from `received_at` for work first handed in elsewhere.
    submitted_at: Mapped[datetime]

    status: Mapped[SubmissionStatus] = mapped_column(AnyText, default="queued")
    progress: Mapped[Progress | None] = mapped_column(Document(Progress))
    # The last audit found nothing to read, as in a zip with no notebook.
    refused: Mapped[bool] = mapped_column(default=False, server_default=false())

    assignment: Mapped[Assignment] = relationship()
    user: Mapped[User] = relationship(foreign_keys="Submission.user_id")
    data: Mapped[list["SubmissionFile"]] = relationship(
        cascade="all, delete-orphan", passive_deletes=True, order_by="SubmissionFile.id"
    )
    reports: Mapped[list["StoredReport"]] = relationship(
        cascade="all, delete-orphan", passive_deletes=True, order_by="StoredReport.id"
    )

    @property
    def latest(self) -> "StoredReport | None":
        return self.reports[-1] if self.reports else None


class SubmissionFile(Base):
    __tablename__ = "submission_files"

    id: Mapped[int] = mapped_column(primary_key=True)
    submission_id: Mapped[str] = belongs_to("submissions.id")
    name: Mapped[str]
    sha256: Mapped[str] = mapped_column(Digest)
    size: Mapped[int] = mapped_column(BigInteger)


class StoredReport(Base):
    __tablename__ = "reports"
    __table_args__ = ({"sqlite_autoincrement": True},)

    id: Mapped[int] = mapped_column(primary_key=True)
    submission_id: Mapped[str] = belongs_to("submissions.id")
    created_at: Mapped[datetime] = mapped_column(default=now)
    notebook_sha256: Mapped[str | None] = mapped_column(Digest)
    # Summaries, so that a table of the whole class need not load any report.
    execution_status: Mapped[ExecutionStatus] = mapped_column(AnyText)
    verdict: Mapped[str | None]
    flagged_rules: Mapped[list[str]]
    unanswered: Mapped[list[str]]

    report: Mapped[Report] = mapped_column(Document(Report), deferred=True)

    grades: Mapped[list["StoredGrade"]] = relationship(
        cascade="all, delete-orphan", passive_deletes=True, order_by="StoredGrade.id"
    )
    comparison: Mapped["Comparison | None"] = relationship(
        cascade="all, delete-orphan", passive_deletes=True
    )


class StoredGrade(Base):
    """What the rubric made of a report, before any TA's decision. A regrade adds a row."""

    __tablename__ = "grades"

    id: Mapped[int] = mapped_column(primary_key=True)
    report_id: Mapped[int] = belongs_to("reports.id")
    created_at: Mapped[datetime] = mapped_column(default=now)
    # What it was worked out from. It is out of date once the submission's basis differs.
    basis: Mapped[str]
    grade: Mapped[Grade] = mapped_column(Document(Grade))


class Comparison(Base):
    """The model comparison that follows a report. Its input is kept until it succeeds."""

    __tablename__ = "comparisons"

    report_id: Mapped[int] = belongs_to("reports.id", primary_key=True)
    input_sha256: Mapped[str | None] = mapped_column(Digest)
    refits: Mapped[Refits | None] = mapped_column(Document(Refits))

    @property
    def status(self) -> ComparisonStatus:
        if self.refits is None:
            return "pending"
        return "failed" if self.input_sha256 else "done"
