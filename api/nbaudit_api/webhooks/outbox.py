"""Writes a message in the transaction that makes it true, so neither exists without the other."""

import secrets
from collections.abc import Callable
from typing import Any

from pydantic_core import to_json
from sqlalchemy import select

from nbaudit_api.assignments.models import Assignment
from nbaudit_api.core.database import Database
from nbaudit_api.core.problems import Problem
from nbaudit_api.core.tables import now
from nbaudit_api.courses.models import User
from nbaudit_api.jobs.models import Priority
from nbaudit_api.jobs.service import bring_forward, enqueue
from nbaudit_api.webhooks.models import GRADE_EVENTS, Endpoint, EventType, Message

SEND_JOB = "send-webhook"


def publish(
    db: Database, event: EventType, assignment: Assignment, user: User, data: Callable[[], Any]
) -> None:
    """An endpoint that is turned off still gets its entry in the log, to replay later."""
    endpoints = db.scalars(select(Endpoint).filter_by(course_id=assignment.course_id))
    for endpoint in [each for each in endpoints if event in each.events]:
        message = Message(
            webhook_id=f"msg_{secrets.token_hex(16)}",
            endpoint=endpoint,
            assignment_id=assignment.id,
            user_id=user.id,
            event=event,
            body="",
        )
        db.add(message)
        db.flush()
        body = {"type": event, "timestamp": now(), "sequence": message.id, "data": data()}
        message.body = to_json(body).decode()
        _queue(db, message)


def replay(db: Database, message: Message) -> None:
    """Send it again under the same id, with a new round of retries."""
    if not message.endpoint.active:
        raise Problem(409, "The endpoint is turned off. Turn it on first.")
    if is_superseded(db, message):
        raise Problem(409, "This student has a newer grade. Replay that message instead.")
    _queue(db, message)


def is_superseded(db: Database, message: Message) -> bool:
    if message.event not in GRADE_EVENTS:
        return False
    newer = select(Message.id).where(
        Message.endpoint_id == message.endpoint_id,
        Message.assignment_id == message.assignment_id,
        Message.user_id == message.user_id,
        Message.event.in_(GRADE_EVENTS),
        Message.id > message.id,
    )
    return db.scalar(newer.limit(1)) is not None


def _queue(db: Database, message: Message) -> None:
    message.state, message.next_attempt_at = "pending", now()
    key, payload = f"{SEND_JOB}:{message.id}", {"message": message.id}
    # A slow receiver must not keep grades from the LMS.
    if not enqueue(db, SEND_JOB, payload, key=key, user_id=message.user_id, priority=Priority.BULK):
        bring_forward(db, key, now())
