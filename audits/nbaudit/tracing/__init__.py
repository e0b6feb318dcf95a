"""Watches a notebook run, and records the places where its analysis commits itself."""

import importlib
import pkgutil
from pathlib import Path
from typing import Any

from nbaudit.tracing import hooks, libraries
from nbaudit.tracing.recorder import Recorder


def install() -> None:
    """Hook each library, now or when it is imported. Hooks do nothing until `start`."""
    for module in pkgutil.iter_modules(libraries.__path__):
        importlib.import_module(f"{libraries.__name__}.{module.name}")


def start(shell: Any, folder: Path) -> Recorder:
    recorder = Recorder(shell, folder)
    hooks.report_to(recorder)
    return recorder
