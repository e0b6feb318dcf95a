"""Adding jobs, and what staff can do with them."""

from collections.abc import Iterable
from datetime import datetime
from typing import Any

from sqlalchemy import event, func, select, update

from nbaudit_api.core.database import Database
from nbaudit_api.core.events import emit
from nbaudit_api.core.problems import Problem
from nbaudit_api.core.tables import now
from nbaudit_api.events import JobRetried
from nbaudit_api.jobs.models import Job, Priority

PENDING = ("queued", "running")


def enqueue(
    db: Database,
    kind: str,
    payload: dict[str, Any],
    *,
    priority: Priority = Priority.NORMAL,
    run_after: datetime | None = None,
    key: str | None = None,
    course_id: int | None = None,
    user_id: int | None = None,
    environments: Iterable[str] = (),
) -> bool:
    """Add a job in this transaction. False if one with the same key is waiting or running."""
    added = db.insert_if_absent(
        Job,
        kind=kind,
        payload=payload,
        key=key,
        course_id=course_id,
        user_id=user_id,
        environments=" ".join(sorted(environments)),
        priority=int(priority),
        turn=_jobs_ahead(db, user_id, priority) if user_id else 0,
        run_after=run_after or now(),
    )
    if added and run_after is None:
        _wake_after_commit(db)
    return added


def bring_forward(db: Database, key: str, to: datetime) -> None:
    waiting = update(Job).where(Job.key == key, Job.status == "queued", Job.run_after > to)
    db.execute(waiting.values(run_after=to))


def retry_parked(db: Database, job: Job) -> None:
    db.lock(job)
    if job.status != "parked":
        raise Problem(409, f"Only a parked job can be retried, and this one is {job.status}.")
    job.status, job.attempts, job.run_after, job.finished_at = "queued", 0, now(), None
    emit(db, JobRetried(job))
    _wake_after_commit(db)


def _jobs_ahead(db: Database, user_id: int, priority: Priority) -> int:
    theirs = select(func.count()).where(
        Job.user_id == user_id, Job.priority == int(priority), Job.status.in_(PENDING)
    )
    return db.scalar(theirs) or 0


def _wake_after_commit(db: Database) -> None:
    db.info["new_jobs"] = db.info.get("new_jobs", 0) + 1


@event.listens_for(Database, "after_commit")
def _wake(db: Database) -> None:
    if new_jobs := db.info.pop("new_jobs", 0):
        db.site.waker.wake(new_jobs)
