"""Runs in every worker: keeps its leases alive, and recovers what a crash or the broker lost."""

import logging
import math
import time
from contextlib import suppress
from datetime import timedelta

from sqlalchemy import select

from nbaudit_api.core.database import Database
from nbaudit_api.core.tables import now
from nbaudit_api.jobs import leases
from nbaudit_api.jobs.models import Job, Priority, WorkerRecord
from nbaudit_api.jobs.service import NewJob, enqueue
from nbaudit_workers.attempts import stop
from nbaudit_workers.run import Retry
from nbaudit_workers.worker import Worker

PATIENCE = timedelta(seconds=3)
log = logging.getLogger(__name__)


class Sweeper:
    def __init__(self, worker: Worker) -> None:
        self.worker = worker
        self._last_beat = -math.inf

    def run_forever(self) -> None:
        while True:
            try:
                self.sweep()
            except Exception:
                log.exception("The sweep failed, and will be tried again")
            time.sleep(min(1, self.worker.site.settings.lease_seconds / 6))

    def sweep(self) -> None:
        for step in (self._beat, self._recover, self._schedule, self._wake, self._make_way):
            with self.worker.site.transaction() as db:
                step(db)

    def _beat(self, db: Database) -> None:
        worker = self.worker
        if time.monotonic() - self._last_beat < db.site.settings.lease_seconds / 4:
            return
        leases.renew(db, [run.job.lease for run in worker.runs if run.job.lease])
        db.merge(
            WorkerRecord(
                name=worker.name,
                seen_at=now(),
                slots=worker.slots,
                environments=worker.environments(),
                key_fingerprint=db.site.key_fingerprint,
            )
        )
        db.commit()
        self._last_beat = time.monotonic()

    def _recover(self, db: Database) -> None:
        for job in leases.expired(db):
            if kind := self.worker.kinds.get(job.kind):
                log.warning("A job lost its worker", extra={"job": job.id, "kind": job.kind})
                with suppress(leases.LeaseLost):
                    stop(db, kind, job, Retry("Its worker stopped.", after=timedelta(0)))

    def _schedule(self, db: Database) -> None:
        periods = {name: kind.every for name, kind in self.worker.kinds.items() if kind.every}
        waiting = set(db.scalars(select(Job.key).where(Job.key.in_(periods))))
        for name in periods.keys() - waiting:
            enqueue(db, NewJob(name, {}, key=name, run_after=now() + periods[name]))

    def _wake(self, db: Database) -> None:
        due = leases.runnable(db, self.worker.kinds_with_room(), self.worker.environments())
        if count := len(db.scalars(due.limit(self.worker.slots + 1)).all()):
            db.site.waker.wake(count)

    def _make_way(self, db: Database) -> None:
        """A long model comparison gives up its slot to work that someone is waiting for."""
        worker = self.worker
        deferrable = [run for run in worker.runs if run.slot and run.can_wait]
        if worker.has_idle_auditor or not deferrable:
            return
        heavy = [name for name, kind in worker.kinds.items() if kind.needs_auditor]
        waiting = leases.runnable(db, heavy, worker.environments()).where(
            Job.priority <= int(Priority.NORMAL), Job.run_after < now() - PATIENCE
        )
        if db.scalar(waiting.limit(1)):
            deferrable[-1].interrupt.set()
