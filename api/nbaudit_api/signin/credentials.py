"""Links and sessions. As with tokens, the database holds only a hash of each secret."""

import secrets
from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta
from functools import cache
from typing import Any, TypeVar

from sqlalchemy import Select, bindparam, delete, select
from sqlalchemy.orm import contains_eager

from nbaudit_api.core.database import Database
from nbaudit_api.core.problems import Problem
from nbaudit_api.core.schemas import Output
from nbaudit_api.core.tables import now
from nbaudit_api.courses.models import Course, User
from nbaudit_api.courses.tokens import hash_secret
from nbaudit_api.signin.models import BrowserSession, SignInLink

Kind = TypeVar("Kind", SignInLink, BrowserSession)

MAILED_LINK = timedelta(days=14)
HANDED_OVER_LINK = timedelta(minutes=10)
STUDENT_SESSION = timedelta(days=120)
STAFF_SESSION = timedelta(days=30)
# Whoever came from an LMS can come again with one click.
LAUNCHED_SESSION = timedelta(hours=12)


class LinkOut(Output):
    email: str
    name: str
    url: str
    expires_at: datetime


def issue_link(
    db: Database,
    user: User,
    lifetime: timedelta = MAILED_LINK,
    destination: str = "/",
    framed_by: Sequence[str] = (),
) -> LinkOut:
    if user.role == "portal" or not user.active:
        raise Problem(409, f"{user.email} is inactive or a portal, and cannot sign in.")
    until = now() + lifetime
    secret = _add(db, SignInLink, user, until, destination=destination, framed_by=[*framed_by])
    url = f"{db.site.settings.public_url}/signin/{secret}"
    return LinkOut(email=user.email, name=user.name, url=url, expires_at=until)


def issue_roster_links(db: Database, course: Course) -> list[LinkOut]:
    students = select(User).filter_by(course_id=course.id, role="student", active=True)
    return [issue_link(db, user) for user in db.scalars(students.order_by(User.email)).all()]


def find_link(db: Database, secret: str) -> SignInLink | None:
    link: SignInLink | None = db.scalar(_valid(SignInLink), _offering([secret]))
    return link


def spend_link(db: Database, link: SignInLink) -> bool:
    """Of two requests that race, only one is told that it spent the link."""
    spending = delete(SignInLink).filter_by(id=link.id).returning(SignInLink.id)
    return db.scalar(spending) is not None


def start_session(
    db: Database, user: User, lifetime: timedelta, framed_by: Sequence[str] = ()
) -> str:
    for kind in (SignInLink, BrowserSession):
        db.execute(delete(kind).where(kind.user_id == user.id, kind.expires_at < now()))
    return _add(db, BrowserSession, user, now() + lifetime, framed_by=[*framed_by])


def find_sessions(db: Database, offered: Iterable[str]) -> Sequence[BrowserSession]:
    """Newest first."""
    return db.scalars(_valid(BrowserSession), _offering(offered)).all()


def revoke_sessions(db: Database, user: User) -> None:
    """Unused links go too, since each would start a new session."""
    for kind in (SignInLink, BrowserSession):
        db.execute(delete(kind).filter_by(user_id=user.id))


def _add(db: Database, kind: type[Kind], user: User, until: datetime, **fields: Any) -> str:
    secret = secrets.token_urlsafe(32)
    identity = {"user_id": user.id, "role": user.role, "secret_hash": hash_secret(secret)}
    db.add(kind(**identity, expires_at=until, **fields))
    return secret


def _offering(offered: Iterable[str]) -> dict[str, object]:
    return {"hashes": [hash_secret(secret) for secret in offered], "now": now()}


@cache
def _valid(kind: type[Kind]) -> Select[Kind]:
    return (
        select(kind)
        .join(kind.user)
        .options(contains_eager(kind.user))
        .where(kind.secret_hash.in_(bindparam("hashes")), kind.expires_at > bindparam("now"))
        .where(kind.role == User.role, User.active)
        .order_by(kind.id.desc())
    )
