from datetime import datetime

from sqlalchemy import BigInteger, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column, relationship

from nbaudit.grading.assignment import SlipPolicy
from nbaudit.grading.materials import Materials
from nbaudit.grading.rubric import Rubric
from nbaudit.options import AuditOptions
from nbaudit_api.core.tables import Base, Digest, Document, belongs_to, now
from nbaudit_api.courses.models import Course


class Assignment(Base):
    __tablename__ = "assignments"
    __table_args__ = (UniqueConstraint("course_id", "slug"),)

    id: Mapped[int] = mapped_column(primary_key=True)
    course_id: Mapped[int] = belongs_to("courses.id")
    slug: Mapped[str]
    title: Mapped[str]
    description: Mapped[str] = mapped_column(default="")
    deadline: Mapped[datetime | None]
    slip_days: Mapped[int] = mapped_column(default=SlipPolicy().per_assignment)
    instant_findings: Mapped[bool] = mapped_column(default=False)
    released_at: Mapped[datetime | None]
    created_at: Mapped[datetime] = mapped_column(default=now)
    simulated_data: Mapped[bool] = mapped_column(default=False)
    starter_sha256: Mapped[str | None] = mapped_column(Digest)
    # The trial that audits the reference analysis. A foreign key here would make a cycle.
    reference_id: Mapped[str | None]
    # Takes a new value when the rubric, the materials or the dismissed rules change.
    revision: Mapped[int] = mapped_column(default=0)

    # Large, and needed by few requests, so each is loaded when it is first used.
    options: Mapped[AuditOptions] = mapped_column(
        Document(AuditOptions), default=lambda: AuditOptions(), deferred=True
    )
    rubric: Mapped[Rubric] = mapped_column(
        Document(Rubric), default=lambda: Rubric(), deferred=True
    )
    materials: Mapped[Materials] = mapped_column(
        Document(Materials), default=lambda: Materials(), deferred=True
    )

    course: Mapped[Course] = relationship()
    data: Mapped[list["AssignmentFile"]] = relationship(
        cascade="all, delete-orphan", passive_deletes=True, order_by="AssignmentFile.location"
    )


class AssignmentFile(Base):
    __tablename__ = "assignment_files"
    __table_args__ = (UniqueConstraint("assignment_id", "location"),)

    id: Mapped[int] = mapped_column(primary_key=True)
    assignment_id: Mapped[int] = belongs_to("assignments.id")
    # The relative path or the URL at which notebooks expect the file.
    location: Mapped[str]
    sha256: Mapped[str] = mapped_column(Digest)
    size: Mapped[int] = mapped_column(BigInteger)
