"""Keeps a worker running beside the API, for `nbaudit serve`."""

import logging
import os
import subprocess
import sys
import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

# Started by name, since the API must not import the workers. -P keeps the current folder off the
# import path, where it might hold students' files.
WORKER_COMMAND = [sys.executable, "-P", "-m", "nbaudit_workers"]
RESTART_SECONDS = 1
log = logging.getLogger(__name__)


@contextmanager
def supervised_worker(settings: Mapping[str, str]) -> Iterator[None]:
    stopping = threading.Event()
    # The worker stops when this pipe closes: at the end of the block, or if this process is killed.
    lifeline, held = os.pipe()

    def keep_running() -> None:
        while not stopping.is_set():
            ended = subprocess.run(
                [*WORKER_COMMAND, "--follow-parent"],
                stdin=lifeline,
                env={**os.environ, **settings},
                start_new_session=True,
            )
            if not stopping.wait(RESTART_SECONDS):
                log.error("The worker ended; starting another", extra={"code": ended.returncode})

    keeper = threading.Thread(target=keep_running, daemon=True)
    keeper.start()
    try:
        yield
    finally:
        stopping.set()
        os.close(held)
        keeper.join()
        os.close(lifeline)
