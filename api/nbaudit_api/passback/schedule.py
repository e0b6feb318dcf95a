"""When each link is next synchronised. Hold the course's lock to change it.

A course has one job for all its links, so calls with one token never overlap.
"""

from datetime import datetime, timedelta

from sqlalchemy import Select, select

from nbaudit_api.assignments.models import Assignment
from nbaudit_api.core.database import Database
from nbaudit_api.core.tables import now
from nbaudit_api.jobs.service import NewJob, bring_forward, enqueue
from nbaudit_api.passback.models import LmsLink

SYNC_JOB = "sync-lms"
CHECK_EVERY = timedelta(minutes=10)
# An assignment whose dates are all this far back is checked once a day.
QUIET_AFTER = timedelta(days=60)


def links_of(course_id: int) -> Select[LmsLink]:
    assignments = select(Assignment.id).filter_by(course_id=course_id)
    return select(LmsLink).where(LmsLink.assignment_id.in_(assignments)).order_by(LmsLink.due_at)


def sync_soon(db: Database, link: LmsLink, insist: bool = False) -> None:
    """An LMS that is down or throttling keeps its pause, unless staff insist."""
    if insist or not link.failures:
        link.due_at = now()
    queue_sync(db, link.assignment.course_id, link.due_at)


def sync_course_soon(db: Database, course_id: int, insist: bool = False) -> None:
    for link in db.scalars(links_of(course_id)).all():
        sync_soon(db, link, insist)


def queue_sync(db: Database, course_id: int, at: datetime) -> None:
    """A job that is already running looks at the links again before it ends."""
    key, later = f"{SYNC_JOB}:{course_id}", at if at > now() else None
    payload = {"course": course_id}
    if not enqueue(db, NewJob(SYNC_JOB, payload, key=key, course_id=course_id, run_after=later)):
        bring_forward(db, key, at)


def next_check(link: LmsLink) -> datetime:
    dates = [link.created_at, link.assignment.deadline, link.assignment.released_at]
    is_quiet = max(filter(None, dates)) < now() - QUIET_AFTER
    return now() + (timedelta(days=1) if is_quiet else CHECK_EVERY)


def next_try(failures: int, asked_for: timedelta) -> datetime:
    backoff = min(timedelta(seconds=2 ** min(failures, 10)), CHECK_EVERY)
    return now() + max(backoff, asked_for)
