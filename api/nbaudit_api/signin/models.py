from datetime import datetime

from sqlalchemy.orm import Mapped, mapped_column, relationship

from nbaudit_api.core.tables import AnyText, Base, belongs_to, now
from nbaudit_api.courses.models import Role, User


class Credential(Base):
    __abstract__ = True

    id: Mapped[int] = mapped_column(primary_key=True)
    user_id: Mapped[int] = belongs_to("users.id")
    secret_hash: Mapped[str] = mapped_column(unique=True)
    # It lapses if the role changes, so a link that a TA made for a student never opens more.
    role: Mapped[Role] = mapped_column(AnyText)
    # The origins of an LMS that shows our pages in a frame.
    framed_by: Mapped[list[str]] = mapped_column(default=list)
    created_at: Mapped[datetime] = mapped_column(default=now)
    expires_at: Mapped[datetime]


class SignInLink(Credential):
    __tablename__ = "sign_in_links"

    destination: Mapped[str]
    user: Mapped[User] = relationship()


class BrowserSession(Credential):
    __tablename__ = "browser_sessions"

    user: Mapped[User] = relationship()
