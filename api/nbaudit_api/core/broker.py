"""The broker, which only wakes workers: a lost message costs a moment, never a job."""

import logging
import queue
import sqlite3
import threading
import time
from contextlib import closing
from functools import cached_property
from typing import Any

from nbaudit_api.core.files import exclusively
from nbaudit_api.core.settings import Settings

WORK_TASK = "nbaudit.work"
WAKE_PAUSE_SECONDS = 0.1
log = logging.getLogger(__name__)


def celery_app(broker_url: str) -> Any:
    from celery import Celery

    app = Celery("nbaudit", broker=broker_url, set_as_current=False, fixups=[])
    app.conf.update(
        task_default_queue="nbaudit",
        task_ignore_result=True,
        task_publish_retry=False,
        broker_connection_retry_on_startup=True,
        broker_connection_max_retries=None,
        broker_transport_options={"max_retries": 0},
        worker_enable_remote_control=False,
        worker_prefetch_multiplier=0,
    )
    return app


def prepare_embedded_broker(settings: Settings) -> None:
    """Create its tables and queue once, since kombu's own first use races between processes."""
    if settings.broker_url:
        return
    with exclusively(settings.home):
        with closing(sqlite3.connect(settings.broker_file)) as broker:
            broker.execute("PRAGMA journal_mode=WAL")
        celery_app(settings.broker).send_task(WORK_TASK)


class Waker:
    """Publishes from a thread of its own, so that no request waits for a broker that is down."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings

    def wake(self, workers: int = 1) -> None:
        self._wanted.put(workers)

    @cached_property
    def _wanted(self) -> queue.SimpleQueue[int]:
        wanted: queue.SimpleQueue[int] = queue.SimpleQueue()
        threading.Thread(target=self._publish, args=[wanted], name="waker", daemon=True).start()
        return wanted

    def _publish(self, wanted: queue.SimpleQueue[int]) -> None:
        app = celery_app(self.settings.broker)
        while True:
            workers = wanted.get() + sum(wanted.get() for _ in range(wanted.qsize()))
            try:
                # A woken worker goes on until no job is left, so a few messages serve any number.
                for _ in range(min(workers, self.settings.slots)):
                    app.send_task(WORK_TASK)
            except Exception as error:
                log.warning("Could not wake a worker: %s", type(error).__name__)
            time.sleep(WAKE_PAUSE_SECONDS)
