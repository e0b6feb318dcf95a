from datetime import datetime

from sqlalchemy import ForeignKey, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column, relationship

from nbaudit_api.core.tables import Base, belongs_to, now
from nbaudit_api.courses.models import Course, User


class Platform(Base):
    """An LMS that the operator has registered. Hosted Canvas schools share one issuer."""

    __tablename__ = "lti_platforms"
    __table_args__ = (UniqueConstraint("issuer", "client_id"), {"sqlite_autoincrement": True})

    id: Mapped[int] = mapped_column(primary_key=True)
    issuer: Mapped[str]
    client_id: Mapped[str]
    deployment_ids: Mapped[list[str]]
    login_url: Mapped[str]
    token_url: Mapped[str]
    keys_url: Mapped[str]


class Pairing(Base):
    """Says which of our courses a course in the LMS opens."""

    __tablename__ = "lti_pairings"
    __table_args__ = (UniqueConstraint("platform_id", "deployment_id", "context_id"),)

    course_id: Mapped[int] = belongs_to("courses.id", primary_key=True)
    platform_id: Mapped[int] = belongs_to("lti_platforms.id")
    deployment_id: Mapped[str]
    context_id: Mapped[str]
    title: Mapped[str]
    roster_url: Mapped[str | None]
    roster_synced_at: Mapped[datetime | None]
    roster_problem: Mapped[str] = mapped_column(default="")

    course: Mapped[Course] = relationship()
    platform: Mapped[Platform] = relationship(lazy="joined", innerjoin=True)


class Identity(Base):
    """Who a user is to the paired LMS."""

    __tablename__ = "lti_identities"
    __table_args__ = (UniqueConstraint("course_id", "subject"),)

    user_id: Mapped[int] = belongs_to("users.id", primary_key=True)
    course_id: Mapped[int] = mapped_column(ForeignKey(Pairing.course_id, ondelete="CASCADE"))
    subject: Mapped[str]
    # The roster made them inactive, so it may also bring them back.
    dropped: Mapped[bool] = mapped_column(default=False)

    user: Mapped[User] = relationship(lazy="joined", innerjoin=True)


class SpentNonce(Base):
    __tablename__ = "lti_spent_nonces"

    nonce: Mapped[str] = mapped_column(primary_key=True)
    spent_at: Mapped[datetime] = mapped_column(default=now)


class ToolKey(Base):
    """The one key with which this installation signs."""

    __tablename__ = "lti_tool_keys"

    id: Mapped[int] = mapped_column(primary_key=True)
    encrypted_pem: Mapped[str]
