from datetime import datetime
from typing import Literal

from sqlalchemy.orm import Mapped, mapped_column, relationship

from nbaudit_api.assignments.models import Assignment
from nbaudit_api.core.tables import AnyText, Base, Digest, belongs_to, now
from nbaudit_api.courses.models import User

ImportKind = Literal["roster", "assignment", "submissions"]
# refused: the file is at fault. failed: the service is.
ImportStatus = Literal["queued", "done", "refused", "failed"]


class Import(Base):
    __tablename__ = "imports"

    id: Mapped[int] = mapped_column(primary_key=True)
    by_id: Mapped[int] = belongs_to("users.id")
    assignment_id: Mapped[int | None] = belongs_to("assignments.id")
    kind: Mapped[ImportKind] = mapped_column(AnyText)
    file_name: Mapped[str]
    # The file holds many students' data, so it is kept only until it has been read.
    sha256: Mapped[str | None] = mapped_column(Digest)
    created_at: Mapped[datetime] = mapped_column(default=now)

    status: Mapped[ImportStatus] = mapped_column(AnyText, default="queued")
    reason: Mapped[str] = mapped_column(default="")
    added: Mapped[int] = mapped_column(default=0)
    updated: Mapped[int] = mapped_column(default=0)
    unchanged: Mapped[int] = mapped_column(default=0)

    by: Mapped[User] = relationship()
    assignment: Mapped[Assignment | None] = relationship()
    notes: Mapped[list["ImportNote"]] = relationship(
        cascade="all, delete-orphan", passive_deletes=True, order_by="ImportNote.id"
    )


class ImportNote(Base):
    """Something that was skipped or needs a look. One about a student is erased with them."""

    __tablename__ = "import_notes"

    id: Mapped[int] = mapped_column(primary_key=True)
    import_id: Mapped[int] = belongs_to("imports.id")
    student_id: Mapped[int | None] = belongs_to("users.id")
    text: Mapped[str]
