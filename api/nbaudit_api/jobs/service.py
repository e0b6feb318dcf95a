"""Adding jobs, and what staff can do with them."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from sqlalchemy import bindparam, event, func, select, update

from nbaudit_api.core.database import Database
from nbaudit_api.core.events import emit
from nbaudit_api.core.problems import Problem
from nbaudit_api.core.tables import now
from nbaudit_api.events import JobRetried
from nbaudit_api.jobs.models import Job, Priority

PENDING_BY_USER = (
    select(Job.user_id, Job.priority, func.count())
    .where(Job.user_id.in_(bindparam("users")), Job.finished_at.is_(None))
    .group_by(Job.user_id, Job.priority)
)


@dataclass(frozen=True)
class NewJob:
    kind: str
    payload: dict[str, Any]
    priority: Priority = Priority.NORMAL
    run_after: datetime | None = None
    key: str | None = None
    course_id: int | None = None
    user_id: int | None = None
    environments: Iterable[str] = ()


def enqueue(db: Database, *jobs: NewJob) -> int:
    """Add jobs in this transaction, and count them. One whose key is in use is left out."""
    ahead = _jobs_ahead(db, [job.user_id for job in jobs if job.user_id])
    added = db.insert_absent(Job, [_row(job, ahead[job.user_id, job.priority]) for job in jobs])
    if any(job.run_after is None for job in jobs):
        _wake_after_commit(db, added)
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


def _jobs_ahead(db: Database, users: list[int]) -> Counter[tuple[int | None, int]]:
    rows = db.execute(PENDING_BY_USER, {"users": users}).all() if users else []
    return Counter({(user, priority): count for user, priority, count in rows})


def _row(job: NewJob, turn: int) -> dict[str, Any]:
    return vars(job) | {
        "environments": " ".join(sorted(job.environments)),
        "priority": int(job.priority),
        "run_after": job.run_after or now(),
        "turn": turn,
    }


def _wake_after_commit(db: Database, jobs: int = 1) -> None:
    db.info["new_jobs"] = db.info.get("new_jobs", 0) + jobs


@event.listens_for(Database, "after_commit")
def _wake(db: Database) -> None:
    if new_jobs := db.info.pop("new_jobs", 0):
        db.site.waker.wake(new_jobs)
