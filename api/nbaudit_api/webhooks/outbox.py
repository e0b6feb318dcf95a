"""Writes a message in the transaction that makes it true, so neither exists without the other."""

import secrets
from typing import Any

from pydantic_core import to_json
from sqlalchemy import bindparam, select

from nbaudit_api.assignments.models import Assignment
from nbaudit_api.core.database import Database
from nbaudit_api.core.problems import Problem
from nbaudit_api.core.tables import now
from nbaudit_api.jobs.models import Priority
from nbaudit_api.jobs.service import NewJob, bring_forward, enqueue
from nbaudit_api.webhooks.models import GRADE_EVENTS, Endpoint, EventType, Message

SEND_JOB = "send-webhook"
OF_COURSE = select(Endpoint).filter_by(course_id=bindparam("course"))


def subscribed(db: Database, course_id: int, event: EventType) -> list[Endpoint]:
    """An endpoint that is turned off still gets its entry in the log, to replay later."""
    endpoints = db.scalars(OF_COURSE, {"course": course_id})
    return [each for each in endpoints if event in each.events]


def publish(
    db: Database, endpoint: Endpoint, event: EventType, assignment: Assignment, data: dict[int, Any]
) -> None:
    """One message for each user id in `data`."""
    messages = [
        Message(
            webhook_id=f"msg_{secrets.token_hex(16)}",
            endpoint=endpoint,
            assignment_id=assignment.id,
            user_id=user_id,
            event=event,
            body="",
            next_attempt_at=now(),
        )
        for user_id in data
    ]
    db.add_all(messages)
    db.flush()
    for message, shown in zip(messages, data.values(), strict=True):
        body = {"type": event, "timestamp": now(), "sequence": message.id, "data": shown}
        message.body = to_json(body).decode()
    enqueue(db, *map(_sending, messages))


def replay(db: Database, message: Message) -> None:
    """Send it again under the same id, with a new round of retries."""
    if not message.endpoint.active:
        raise Problem(409, "The endpoint is turned off. Turn it on first.")
    if is_superseded(db, message):
        raise Problem(409, "This student has a newer grade. Replay that message instead.")
    message.state, message.next_attempt_at = "pending", now()
    if not enqueue(db, _sending(message)):
        bring_forward(db, _key(message), now())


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


def _sending(message: Message) -> NewJob:
    # A slow receiver must not keep grades from the LMS.
    payload = {"message": message.id}
    return NewJob(SEND_JOB, payload, Priority.BULK, key=_key(message), user_id=message.user_id)


def _key(message: Message) -> str:
    return f"{SEND_JOB}:{message.id}"
