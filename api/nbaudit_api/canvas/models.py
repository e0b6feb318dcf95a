from datetime import datetime

from sqlalchemy.orm import Mapped, mapped_column, relationship

from nbaudit_api.core.tables import Base, belongs_to
from nbaudit_api.courses.models import User


class CanvasConnection(Base):
    __tablename__ = "canvas_connections"

    course_id: Mapped[int] = belongs_to("courses.id", primary_key=True)
    url: Mapped[str]
    canvas_course_id: Mapped[str]
    encrypted_token: Mapped[str]
    # Every school's Live Events are signed with the same keys. This tells ours apart.
    root_account_uuid: Mapped[str] = mapped_column(index=True)


class CanvasAttempt(Base):
    """One hand-in on Canvas that has been dealt with."""

    __tablename__ = "canvas_attempts"

    link_id: Mapped[int] = belongs_to("lms_links.id", primary_key=True)
    user_id: Mapped[int] = belongs_to("users.id", primary_key=True)
    number: Mapped[int] = mapped_column(primary_key=True)
    submitted_at: Mapped[datetime]
    # Why it did not become a submission here. Empty if it did.
    refusal: Mapped[str]

    user: Mapped[User] = relationship()
