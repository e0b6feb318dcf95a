"""The worker process, which `nbaudit worker` and `nbaudit serve` start."""

import os
import signal
import sys
import threading
import time
import warnings
from collections.abc import Callable
from contextlib import ExitStack

from celery.exceptions import SecurityWarning
from celery.signals import setup_logging, worker_shutting_down
from kombu.transport.sqlalchemy import Transport
from sqlalchemy import delete

from nbaudit_api.core.broker import WORK_TASK, celery_app
from nbaudit_api.core.logs import configure_logs
from nbaudit_api.core.settings import Settings
from nbaudit_api.core.site import Site
from nbaudit_api.jobs.models import WorkerRecord
from nbaudit_workers.sweeper import Sweeper
from nbaudit_workers.worker import LIGHT_SLOTS, Worker

# How often the embedded broker is asked, while an audit could start and while none could.
IDLE_POLL_SECONDS, BUSY_POLL_SECONDS = 0.05, 0.5


def main() -> None:
    site = Site(Settings())
    configure_logs(site.settings.log_format)
    with ExitStack() as stack:
        auditors = [stack.enter_context(site.auditor()) for _ in range(site.settings.slots)]
        for auditor in auditors:
            auditor.start()
        worker = Worker(site, auditors)
        _in_background(Sweeper(worker).run_forever)
        if "--follow-parent" in sys.argv:
            _in_background(_stop_when_parent_does)
        _consume(worker)
    with site.transaction() as db:
        db.execute(delete(WorkerRecord).filter_by(name=worker.name))


def _consume(worker: Worker) -> None:
    """Run Celery until a signal. Threads are enough, since the audits run in other processes."""
    Transport.polling_interval = property(
        lambda _: IDLE_POLL_SECONDS if worker.has_idle_auditor else BUSY_POLL_SECONDS
    )
    # Celery warns against root because of pickle. Its messages are JSON, and jobs drop privileges.
    warnings.filterwarnings("ignore", category=SecurityWarning)
    app = celery_app(worker.site.settings.broker)

    def work() -> None:
        worker.work()

    def close(**_: object) -> None:
        worker.closing.set()
        _in_background(lambda: _interrupt_slow_jobs(worker))

    app.task(work, name=WORK_TASK)
    worker_shutting_down.connect(close)
    # With a receiver here, Celery leaves the logs as they are.
    setup_logging.connect(lambda **_: None, weak=False)
    app.Worker(
        pool_cls="threads",
        concurrency=worker.slots + LIGHT_SLOTS + 1,
        quiet=True,
        without_gossip=True,
        without_mingle=True,
        without_heartbeat=True,
    ).start()


def _interrupt_slow_jobs(worker: Worker) -> None:
    for run in worker.runs:
        if run.can_wait:
            run.interrupt.set()
    time.sleep(worker.site.settings.shutdown_seconds)
    for run in worker.runs:
        run.interrupt.set()


def _stop_when_parent_does() -> None:
    """The parent holds the other end of standard input, which closes however it dies."""
    os.read(0, 1)
    os.kill(os.getpid(), signal.SIGTERM)


def _in_background(function: Callable[[], None]) -> None:
    threading.Thread(target=function, daemon=True).start()


main()
