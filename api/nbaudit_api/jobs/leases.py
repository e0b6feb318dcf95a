"""A worker holds a job under a lease. If it stops renewing, the job goes to another."""

import secrets
from collections.abc import Collection
from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import ColumnElement, Select, select, update

from nbaudit_api.core.database import Database
from nbaudit_api.core.tables import now
from nbaudit_api.jobs.models import Job


class LeaseLost(Exception):
    """The job now belongs to another worker, or was erased, so this result must be dropped."""


def runnable(db: Database, kinds: Collection[str], environments: Collection[str]) -> Select[Any]:
    """The ids of the jobs that such a worker could start now, in the order to take them."""
    due = [Job.status == "queued", Job.run_after <= now(), Job.kind.in_(kinds)]
    asked = db.scalars(select(Job.environments).where(*due).distinct())
    met = [names for names in asked if set(names.split()) <= set(environments)]
    query = select(Job.id).where(*due, Job.environments.in_(met))
    return query.order_by(Job.priority, Job.turn, Job.id)


def claim(db: Database, kinds: Collection[str], environments: Collection[str]) -> Job | None:
    while job_id := db.scalar(runnable(db, kinds, environments).limit(1)):
        taken: Job | None = db.scalar(
            update(Job)
            .where(Job.id == job_id, Job.status == "queued", Job.run_after <= now())
            .values(
                status="running",
                attempts=Job.attempts + 1,
                lease=secrets.token_hex(8),
                lease_until=_lease_end(db),
            )
            .returning(Job)
        )
        if taken:
            return taken
    return None


def renew(db: Database, leases: Collection[str]) -> None:
    db.execute(update(Job).where(*_held(leases)).values(lease_until=_lease_end(db)))


def confirm(db: Database, job: Job) -> None:
    """Before a step that two workers must not both take."""
    if db.scalar(select(Job.id).where(Job.id == job.id, Job.lease == job.lease)) is None:
        raise LeaseLost


def free_key(db: Database, job: Job) -> None:
    """Lets a job that is about to finish queue its own successor."""
    db.execute(update(Job).where(Job.id == job.id, Job.lease == job.lease).values(key=None))


def expired(db: Database) -> list[Job]:
    return [*db.scalars(select(Job).where(Job.status == "running", Job.lease_until < now()))]


def finish(db: Database, job: Job) -> None:
    _release(db, job, status="done", key=None, error="", finished_at=now())


def requeue(db: Database, job: Job, error: str, after: timedelta) -> None:
    _release(db, job, status="queued", error=error, run_after=now() + after)


def hand_back(db: Database, job: Job, error: str = "", after: timedelta = timedelta(0)) -> None:
    """Return a job that did nothing wrong, so that this attempt does not count."""
    later = now() + after
    _release(db, job, status="queued", attempts=job.attempts - 1, error=error, run_after=later)


def park(db: Database, job: Job, error: str) -> None:
    _release(db, job, status="parked", key=None, error=error, finished_at=now())


def _release(db: Database, job: Job, **changes: Any) -> None:
    still_ours = update(Job).where(Job.id == job.id, Job.lease == job.lease)
    released = still_ours.values(lease=None, lease_until=None, **changes).returning(Job.id)
    if db.scalar(released, execution_options={"synchronize_session": False}) is None:
        raise LeaseLost


def _held(leases: Collection[str]) -> list[ColumnElement[bool]]:
    return [Job.status == "running", Job.lease.in_(leases)]


def _lease_end(db: Database) -> datetime:
    return now() + timedelta(seconds=db.site.settings.lease_seconds)
