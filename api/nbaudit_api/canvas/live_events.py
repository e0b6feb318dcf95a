"""An event only makes us look sooner. What we store always comes from Canvas's REST API.

So an event that is repeated, late or out of order can do no harm.
"""

from datetime import timedelta
from typing import Any

import jwt
from pydantic import AwareDatetime, BaseModel, ValidationError
from sqlalchemy import select

from nbaudit_api.canvas.client import CanvasId
from nbaudit_api.canvas.models import CanvasAttempt, CanvasConnection
from nbaudit_api.core.database import Database
from nbaudit_api.core.problems import Problem
from nbaudit_api.core.settings import Settings
from nbaudit_api.core.tables import now
from nbaudit_api.courses.models import User
from nbaudit_api.outbound.key_sets import find_key
from nbaudit_api.passback.models import LmsLink
from nbaudit_api.passback.schedule import links_of, sync_soon
from nbaudit_api.passback.service import locked_link

SUBMISSION_EVENTS = {"submission_created", "submission_updated"}
# Canvas stops retrying long before this.
MAX_AGE = timedelta(hours=6)
NOT_SIGNED = "The event is not signed by Canvas, or has expired. Turn on Sign Payload."


class Metadata(BaseModel):
    event_name: str
    event_time: AwareDatetime
    root_account_uuid: str


class HandedIn(BaseModel):
    assignment_id: CanvasId
    user_id: CanvasId
    attempt: int | None = None


def receive(db: Database, body: bytes) -> None:
    """The school is checked first, so that a site with no Canvas never asks for Canvas's keys."""
    token = body.strip().strip(b'"')
    try:
        metadata, work = _read(jwt.decode(token, options={"verify_signature": False}))
        courses = _courses_of_school(db, metadata.root_account_uuid)
        _verify(db.site.settings, token)
    except jwt.PyJWTError:
        raise Problem(401, NOT_SIGNED) from None
    if metadata.event_time < now() - MAX_AGE:
        raise Problem(401, NOT_SIGNED)
    if work and work.attempt:
        for course_id in courses:
            _look_for(db, course_id, work)


def _read(claims: dict[str, Any]) -> tuple[Metadata, HandedIn | None]:
    try:
        metadata = Metadata.model_validate(claims.get("metadata"))
        if metadata.event_name not in SUBMISSION_EVENTS:
            return metadata, None
        return metadata, HandedIn.model_validate(claims.get("body"))
    except ValidationError:
        raise Problem(422, "This is not an event in the Canvas format.") from None


def _verify(settings: Settings, token: bytes) -> None:
    key_id = jwt.get_unverified_header(token).get("kid", "")
    key = find_key(settings, settings.canvas_event_keys_url, key_id)
    if key is None:
        raise jwt.InvalidKeyError
    jwt.decode(
        token, jwt.PyJWK(key, "RS256"), ["RS256"], {"verify_aud": False, "verify_iat": False}
    )


def _courses_of_school(db: Database, uuid: str) -> list[int]:
    query = select(CanvasConnection.course_id).filter_by(root_account_uuid=uuid)
    courses = [*db.scalars(query.order_by(CanvasConnection.course_id))] if uuid else []
    if not courses:
        raise Problem(403, "No course here is connected to this Canvas account.")
    return courses


def _look_for(db: Database, course_id: int, work: HandedIn) -> None:
    """Our own grading causes an event too, for an attempt that we already have."""
    linked = links_of(course_id).where(
        LmsLink.via == "canvas", LmsLink.target == work.assignment_id
    )
    if link := db.scalar(linked):
        known = select(CanvasAttempt).filter_by(link_id=link.id, number=work.attempt)
        if not db.scalar(known.join(CanvasAttempt.user).where(User.canvas_id == work.user_id)):
            sync_soon(db, locked_link(db, link.assignment))
