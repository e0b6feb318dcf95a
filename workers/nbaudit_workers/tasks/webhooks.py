"""Sends the outbox's messages. The job's row holds the time of the next attempt."""

import random
from datetime import timedelta

from sqlalchemy import delete

from nbaudit_api.core.database import Database
from nbaudit_api.core.site import Site
from nbaudit_api.core.tables import now
from nbaudit_api.jobs.models import Job
from nbaudit_api.outbound.errors import RemoteError
from nbaudit_api.outbound.session import GuardedSession
from nbaudit_api.webhooks.models import GRADE_EVENTS, Attempt, Message, MessageState
from nbaudit_api.webhooks.outbox import SEND_JOB, is_superseded
from nbaudit_api.webhooks.signing import signed_headers
from nbaudit_workers.kinds import job, periodic
from nbaudit_workers.run import Retry, Run

DELAYS = [
    timedelta(seconds=5),
    *(timedelta(minutes=minutes) for minutes in (5, 30)),
    *(timedelta(hours=hours) for hours in (2, 5, 10, 14, 20, 24)),
]
KEEP_FOR = timedelta(days=90)
GONE = 410


def _show_next_attempt(db: Database, stopped: Job) -> None:
    if message := db.get(Message, stopped.payload["message"]):
        if stopped.status == "parked":
            _end(message, "failed")
        else:
            message.next_attempt_at = stopped.run_after


@job(SEND_JOB, max_attempts=len(DELAYS) + 1, on_stopped=_show_next_attempt)
def send_webhook(run: Run) -> None:
    with run.site.transaction() as db:
        message = db.get(Message, run.job.payload["message"])
        if message is None:
            return None
        if is_superseded(db, message):
            return _end(message, "superseded")
        obstacle = _obstacle(message)
    try:
        if obstacle:
            raise RemoteError(obstacle)
        status = _post(run.site, message)
    except RemoteError as error:
        _fail(run, error)
    else:
        with run.finish() as db:
            if message := db.get(Message, message.id):
                db.add(Attempt(message_id=message.id, status=status, error=""))
                _end(message, "delivered")


@periodic("tidy-webhooks", every=timedelta(hours=6))
def tidy_webhooks(site: Site) -> None:
    with site.transaction() as db:
        old = Message.created_at < now() - KEEP_FOR
        db.execute(delete(Message).where(old, Message.state != "pending"))


def _obstacle(message: Message) -> str:
    if not message.endpoint.active:
        return "The endpoint is turned off."
    if message.event in GRADE_EVENTS and message.assignment.released_at is None:
        return "The release was taken back."
    return ""


def _post(site: Site, message: Message) -> int:
    endpoint, body = message.endpoint, message.body.encode()
    headers = signed_headers(site, endpoint, message.webhook_id, body)
    headers["Content-Type"] = "application/json"
    with (
        GuardedSession(site.settings) as session,
        session.post(endpoint.url, data=body, headers=headers, stream=True) as response,
    ):
        return response.status_code


def _fail(run: Run, error: RemoteError) -> None:
    with run.site.transaction() as db:
        message = db.get(Message, run.job.payload["message"])
        if message is None:
            return None
        db.add(Attempt(message_id=message.id, status=error.status, error=error.reason))
        if error.status == GONE:
            message.endpoint.active = False
        if not message.endpoint.active or run.job.attempts > len(DELAYS):
            return _end(message, "failed")
    delay = DELAYS[run.job.attempts - 1] * random.uniform(0.9, 1.1)
    raise Retry(error.reason, after=max(delay, error.retry_after))


def _end(message: Message, state: MessageState) -> None:
    message.state, message.next_attempt_at = state, None
