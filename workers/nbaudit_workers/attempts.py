"""The one base under every task: runs it, and decides what its failure means."""

import logging
import time
from contextlib import suppress
from datetime import timedelta

from sqlalchemy.exc import OperationalError

from nbaudit.errors import ServiceFault
from nbaudit_api.core.database import Database
from nbaudit_api.core.files import StorageDown, is_full_disk
from nbaudit_api.core.tables import now
from nbaudit_api.jobs import leases
from nbaudit_api.jobs.models import Job
from nbaudit_workers.kinds import Kind
from nbaudit_workers.run import GiveUp, Interrupted, Retry, Run

MAX_BACKOFF_SECONDS = 3600
OUTAGE_PAUSE = timedelta(seconds=10)
OUTAGE_PATIENCE = timedelta(days=1)
log = logging.getLogger(__name__)


def attempt(kind: Kind, run: Run) -> None:
    job, started, outcome = run.job, time.monotonic(), "done"
    try:
        kind.task(run)
        if not run.finished:
            with run.finish():
                pass
    except Exception as error:
        outcome = type(error).__name__
        if not isinstance(error, Retry | GiveUp | Interrupted | leases.LeaseLost):
            log.exception("Job %d (%s) failed", job.id, job.kind)
        with suppress(leases.LeaseLost), run.site.transaction() as db:
            stop(db, kind, job, error)
    facts = {"job": job.id, "kind": job.kind, "attempt": job.attempts, "outcome": outcome}
    level = logging.DEBUG if kind.every else logging.INFO
    log.log(level, "Job ended", extra=facts | {"seconds": round(time.monotonic() - started, 2)})


def stop(db: Database, kind: Kind, job: Job, error: Exception) -> None:
    """End an unfinished attempt, by queueing the job again or parking it for staff."""
    if isinstance(error, Interrupted):
        leases.hand_back(db, job)
    elif _is_outage(error) and now() - job.created_at < OUTAGE_PATIENCE:
        leases.hand_back(db, job, _reason(error), OUTAGE_PAUSE)
    elif isinstance(error, GiveUp) or job.attempts >= kind.max_attempts:
        leases.park(db, job, _reason(error))
    else:
        leases.requeue(db, job, _reason(error), _delay(job, error))
    if kind.on_stopped:
        kind.on_stopped(db, db.get_one(Job, job.id, populate_existing=True))


def _is_outage(error: Exception) -> bool:
    """Whether it would stop any job alike, so that parking this one would help no one."""
    return isinstance(error, OperationalError | StorageDown) or is_full_disk(error)


def _delay(job: Job, error: Exception) -> timedelta:
    if isinstance(error, Retry):
        return error.after
    return timedelta(seconds=min(5 ** (job.attempts - 1), MAX_BACKOFF_SECONDS))


def _reason(error: Exception) -> str:
    """What staff are shown. An unexpected error's text could hold anything, so only logs get it."""
    if isinstance(error, Retry | GiveUp | ServiceFault):
        return str(error)[:2000]
    if isinstance(error, OperationalError):
        return "The database could not be reached."
    return f"{type(error).__name__}: see the worker's log."
