"""The kinds of job. Each module in `tasks/` declares its own with `job` or `periodic`."""

import logging
import pkgutil
from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta
from importlib import import_module

from nbaudit_api.core.database import Database
from nbaudit_api.core.site import Site
from nbaudit_api.jobs.models import Job
from nbaudit_workers import tasks
from nbaudit_workers.run import Run

Task = Callable[[Run], None]
Sweep = Callable[[Site], None]
OnStopped = Callable[[Database, Job], None]
log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Kind:
    task: Task
    needs_auditor: bool = False
    max_attempts: int = 3
    on_stopped: OnStopped | None = None
    every: timedelta | None = None


_kinds: dict[str, Kind] = {}


def job(
    name: str,
    *,
    needs_auditor: bool = False,
    max_attempts: int = 3,
    on_stopped: OnStopped | None = None,
) -> Callable[[Task], Task]:
    """Declare a task, which may be run more than once for the same job.

    `on_stopped` is called when an attempt ends unfinished, with the job now queued or parked.
    """

    def declare(task: Task) -> Task:
        _kinds[name] = Kind(task, needs_auditor, max_attempts, on_stopped)
        return task

    return declare


def periodic(name: str, *, every: timedelta) -> Callable[[Sweep], Sweep]:
    """Declare a sweep that one worker of all runs at each interval."""

    def declare(sweep: Sweep) -> Sweep:
        def task(run: Run) -> None:
            try:
                sweep(run.site)
            except Exception:
                log.exception("The sweep %s failed, and will run again", name)

        _kinds[name] = Kind(task, every=every)
        return sweep

    return declare


def all_kinds() -> dict[str, Kind]:
    for module in pkgutil.iter_modules(tasks.__path__):
        import_module(f"{tasks.__name__}.{module.name}")
    return _kinds
