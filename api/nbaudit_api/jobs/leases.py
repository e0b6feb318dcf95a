"""A worker holds a job under a lease. If it stops renewing, the job goes to another."""

import secrets
from collections.abc import Collection
from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import Select, bindparam, select, update

from nbaudit_api.core.database import Database
from nbaudit_api.core.tables import now
from nbaudit_api.jobs.models import Job

IS_DUE = (Job.status == "queued") & (Job.run_after <= bindparam("now"))
IS_WANTED = IS_DUE & Job.kind.in_(bindparam("kinds"))
ENVIRONMENTS_ASKED = select(Job.environments).where(IS_WANTED).distinct()
IN_ORDER = (
    select(Job.id)
    .where(IS_WANTED, Job.environments.in_(bindparam("met")))
    .order_by(Job.priority, Job.turn, Job.id)
)
FIRST = IN_ORDER.limit(1)
TAKE = (
    update(Job)
    .where(Job.id == bindparam("job"), IS_DUE)
    .values(status="running", attempts=Job.attempts + 1)
    .values(lease=bindparam("new_lease"), lease_until=bindparam("until"))
    .returning(Job)
    .execution_options(synchronize_session=False, populate_existing=True)
)


class LeaseLost(Exception):
    """The job now belongs to another worker, or was erased, so this result must be dropped."""


def runnable(db: Database, kinds: Collection[str], environments: Collection[str]) -> Select[Any]:
    """The ids of the jobs that such a worker could start now, in the order to take them."""
    return IN_ORDER.params(_within_reach(db, kinds, environments))


def claim(db: Database, kinds: Collection[str], environments: Collection[str]) -> Job | None:
    wanted = _within_reach(db, kinds, environments)
    while wanted["met"] and (job_id := db.scalar(FIRST, wanted)):
        lease = {"new_lease": secrets.token_hex(8), "until": _lease_end(db)}
        taken: Job | None = db.scalar(TAKE, {"job": job_id, "now": now(), **lease})
        if taken:
            return taken
    return None


def renew(db: Database, leases: Collection[str]) -> None:
    db.execute(
        update(Job)
        .where(Job.status == "running", Job.lease.in_(leases))
        .values(lease_until=_lease_end(db))
    )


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


def _within_reach(
    db: Database, kinds: Collection[str], environments: Collection[str]
) -> dict[str, Any]:
    due = {"now": now(), "kinds": [*kinds]}
    asked = db.scalars(ENVIRONMENTS_ASKED, due)
    return due | {"met": [names for names in asked if set(names.split()) <= set(environments)]}


def _lease_end(db: Database) -> datetime:
    return now() + timedelta(seconds=db.site.settings.lease_seconds)
