"""Carries a session in a cookie, and makes sure that a change comes from our own pages."""

import hmac
from collections.abc import Sequence
from datetime import timedelta

from fastapi import Request, Response

from nbaudit_api.core.database import Database
from nbaudit_api.core.problems import Problem
from nbaudit_api.courses.models import User
from nbaudit_api.signin.credentials import find_sessions, start_session
from nbaudit_api.signin.models import BrowserSession
from nbaudit_api.ui.rendering import Visit

CSRF_HEADER = "X-CSRF-Token"
SAFE_METHODS = {"GET", "HEAD", "OPTIONS"}
STALE_PAGE = "This page is from an earlier sign-in, so nothing was changed. Reload it."


def user_of_cookie(request: Request, db: Database) -> User | None:
    session = current_session(request, db)
    if session is None:
        return None
    token = hmac.new(db.site.secret("csrf"), session.secret_hash.encode(), "sha256").hexdigest()
    request.state.visit = Visit(token, session.framed_by)
    sent = request.headers.get(CSRF_HEADER, "").encode()
    if request.method not in SAFE_METHODS and not hmac.compare_digest(sent, token.encode()):
        raise Problem(403, STALE_PAGE)
    return session.user


def current_session(request: Request, db: Database) -> BrowserSession | None:
    return next(iter(_sessions(request, db)), None)


def sign_in(
    request: Request,
    response: Response,
    db: Database,
    user: User,
    lifetime: timedelta,
    framed_by: Sequence[str] = (),
) -> None:
    """Replace whatever session this browser had."""
    _end_sessions(request, db)
    secret = start_session(db, user, lifetime, framed_by)
    _set_cookie(response, db, secret, lifetime, framed=bool(framed_by))


def sign_out(request: Request, response: Response, db: Database) -> None:
    _end_sessions(request, db)
    for framed in (False, True):
        _set_cookie(response, db, "", timedelta(0), framed)


def _sessions(request: Request, db: Database) -> Sequence[BrowserSession]:
    names = {_cookie_name(db, framed) for framed in (False, True)} & request.cookies.keys()
    return find_sessions(db, [request.cookies[name] for name in names]) if names else []


def _end_sessions(request: Request, db: Database) -> None:
    for session in _sessions(request, db):
        db.delete(session)


def _is_secure(db: Database) -> bool:
    return db.site.settings.public_url.startswith("https://")


def _cookie_name(db: Database, framed: bool) -> str:
    # The prefix stops a neighbouring subdomain from planting a cookie of its own.
    prefix = "__Host-" if _is_secure(db) else ""
    return f"{prefix}nbaudit-{'framed' if framed else 'session'}"


def _set_cookie(
    response: Response, db: Database, secret: str, lifetime: timedelta, framed: bool
) -> None:
    # Written by hand because Python's cookies know Partitioned only from 3.14.
    parts = [f"{_cookie_name(db, framed)}={secret}", f"Max-Age={lifetime.total_seconds():.0f}"]
    parts += ["Path=/", "HttpOnly", "SameSite=None; Partitioned" if framed else "SameSite=Lax"]
    parts += ["Secure"] if framed or _is_secure(db) else []
    response.headers.append("Set-Cookie", "; ".join(parts))
