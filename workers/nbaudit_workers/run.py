"""One attempt at one job: what a task is given."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import timedelta

from nbaudit.auditor import Auditor
from nbaudit_api.core.database import Database
from nbaudit_api.core.site import Site
from nbaudit_api.jobs import leases
from nbaudit_api.jobs.models import Job, Priority


class Retry(Exception):
    """Try again after a delay of the task's choosing. The attempt counts."""

    def __init__(self, reason: str, after: timedelta) -> None:
        super().__init__(reason)
        self.after = after


class GiveUp(Exception):
    """No retry can help: park the job for staff."""


class Interrupted(Exception):
    """The worker wants the slot back. The attempt does not count."""


@dataclass
class Run:
    site: Site
    job: Job
    slot: Auditor | None
    interrupt: threading.Event = field(default_factory=threading.Event)
    finished: bool = False

    @property
    def auditor(self) -> Auditor:
        assert self.slot, "declare the job with needs_auditor=True"
        return self.slot

    @property
    def can_wait(self) -> bool:
        return self.job.priority >= Priority.LATER

    @contextmanager
    def finish(self) -> Iterator[Database]:
        """A transaction that also ends the job, so its writes happen exactly once."""
        with self.site.transaction() as db:
            yield db
            leases.finish(db, self.job)
        self.finished = True

    def check_interrupt(self, _progress: object = None) -> None:
        if self.interrupt.is_set():
            raise Interrupted
