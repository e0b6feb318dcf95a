"""Watches a notebook run, and records the places where its analysis commits itself."""

import contextlib
import importlib
import pkgutil
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from nbaudit.tracing import hooks, libraries
from nbaudit.tracing.recorder import Recorder


def install() -> None:
    """Hook each library, now or when it is imported. Hooks do nothing outside `recording`."""
    for module in pkgutil.iter_modules(libraries.__path__):
        importlib.import_module(f"{libraries.__name__}.{module.name}")


@contextlib.contextmanager
def recording(shell: Any, folder: Path) -> Iterator[Recorder]:
    """Write into `folder` the evidence of the cells that `shell` runs within the block."""
    recorder, run_code = Recorder(shell.user_ns, folder), shell.run_code
    shell.run_code = recorder.watching(run_code)
    hooks.report_to(recorder)
    try:
        yield recorder
    finally:
        hooks.report_to(None)
        shell.run_code = run_code
        recorder.writer.close()
