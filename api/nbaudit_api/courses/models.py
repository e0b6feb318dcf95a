from datetime import datetime
from typing import Literal
from zoneinfo import ZoneInfo

from sqlalchemy import UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column, relationship

from nbaudit.grading.assignment import SlipPolicy
from nbaudit_api.core.tables import AnyText, Base, belongs_to, now

Role = Literal["instructor", "ta", "student", "portal"]
STAFF: tuple[Role, ...] = ("instructor", "ta")


class Course(Base):
    __tablename__ = "courses"

    id: Mapped[int] = mapped_column(primary_key=True)
    slug: Mapped[str] = mapped_column(unique=True)
    title: Mapped[str]
    time_zone: Mapped[str] = mapped_column(default="UTC")
    slip_days: Mapped[int] = mapped_column(default=SlipPolicy().per_term)
    created_at: Mapped[datetime] = mapped_column(default=now)

    def local(self, moment: datetime) -> datetime:
        """A moment on the course's clock. One with no offset is taken to be on it already."""
        zone = ZoneInfo(self.time_zone)
        return moment.astimezone(zone) if moment.tzinfo else moment.replace(tzinfo=zone)


class User(Base):
    """One person in one course, so that nothing issued by a course opens another."""

    __tablename__ = "users"
    # Without AUTOINCREMENT, SQLite would give an erased student's id to the next one.
    __table_args__ = (UniqueConstraint("course_id", "email"), {"sqlite_autoincrement": True})

    id: Mapped[int] = mapped_column(primary_key=True)
    course_id: Mapped[int] = belongs_to("courses.id")
    email: Mapped[str]
    role: Mapped[Role] = mapped_column(AnyText)
    name: Mapped[str] = mapped_column(default="")
    section: Mapped[str] = mapped_column(default="")
    student_number: Mapped[str | None]
    canvas_id: Mapped[str | None]
    active: Mapped[bool] = mapped_column(default=True)
    created_at: Mapped[datetime] = mapped_column(default=now)

    course: Mapped[Course] = relationship(lazy="joined", innerjoin=True)

    @property
    def is_staff(self) -> bool:
        return self.role in STAFF


class Token(Base):
    __tablename__ = "tokens"

    id: Mapped[int] = mapped_column(primary_key=True)
    user_id: Mapped[int] = belongs_to("users.id")
    secret_hash: Mapped[str] = mapped_column(unique=True)
    created_at: Mapped[datetime] = mapped_column(default=now)
