"""Takes jobs in order of priority while it has room for them."""

import os
import socket
import threading
from collections.abc import Sequence

from nbaudit.auditor import Auditor
from nbaudit.environments.store import available
from nbaudit_api.core.site import Site
from nbaudit_api.jobs import leases
from nbaudit_workers.attempts import attempt
from nbaudit_workers.kinds import all_kinds
from nbaudit_workers.run import Run

# Jobs that need no auditor, such as webhooks, have slots of their own and never wait for an audit.
LIGHT_SLOTS = 4


class Worker:
    def __init__(self, site: Site, auditors: Sequence[Auditor]) -> None:
        self.site = site
        self.name = f"{socket.gethostname()}:{os.getpid()}"
        self.kinds = all_kinds()
        self.slots = len(auditors)
        self.closing = threading.Event()
        self._idle_auditors = [*auditors]
        self._runs: list[Run] = []
        self._lock = threading.Lock()

    @property
    def runs(self) -> list[Run]:
        return self._runs.copy()

    @property
    def has_idle_auditor(self) -> bool:
        return bool(self._idle_auditors)

    def environments(self) -> list[str]:
        return available(self.site.settings.environments_folder)

    def kinds_with_room(self) -> list[str]:
        if self.closing.is_set():
            return []
        light_room = sum(run.slot is None for run in self.runs) < LIGHT_SLOTS
        return [
            name
            for name, kind in self.kinds.items()
            if (self.has_idle_auditor if kind.needs_auditor else light_room)
        ]

    def work(self) -> None:
        """Run jobs until none is left that fits. Any number of threads may call this."""
        while run := self._take():
            try:
                attempt(self.kinds[run.job.kind], run)
            finally:
                self._put_back(run)

    def _take(self) -> Run | None:
        with self._lock:
            with self.site.transaction() as db:
                job = leases.claim(db, self.kinds_with_room(), self.environments())
            if job is None:
                return None
            needs_auditor = self.kinds[job.kind].needs_auditor
            run = Run(self.site, job, self._idle_auditors.pop() if needs_auditor else None)
            self._runs.append(run)
            return run

    def _put_back(self, run: Run) -> None:
        with self._lock:
            self._runs.remove(run)
            if run.slot:
                self._idle_auditors.append(run.slot)
