from datetime import datetime

from sqlalchemy.orm import Mapped, mapped_column

from nbaudit_api.core.tables import Base, belongs_to


class Erasure(Base):
    """All that is left of an erased student: a keyed hash of each id by which an LMS knows them."""

    __tablename__ = "erasures"

    course_id: Mapped[int] = belongs_to("courses.id", primary_key=True)
    fingerprint: Mapped[str] = mapped_column(primary_key=True)
    at: Mapped[datetime]
