"""Handling folders whose contents a job chose."""

import fcntl
import os
import shutil
import stat
import subprocess
import tempfile
from pathlib import Path

from nbaudit.errors import ServiceFault

_PREFIX = "auditor-"


class OwnedFolder:
    """A private folder, locked while its owner lives so that a dead owner's can be swept away."""

    def __init__(self, parent: Path) -> None:
        parent.mkdir(parents=True, exist_ok=True)
        parent_lock = _lock(parent, fcntl.LOCK_EX)
        try:
            for folder in parent.glob(f"{_PREFIX}*"):
                remove_if_abandoned(folder)
            self.path = Path(tempfile.mkdtemp(prefix=_PREFIX, dir=parent)).resolve()
            self._lock = _lock(self.path, fcntl.LOCK_EX)
        finally:
            os.close(parent_lock)

    def remove(self) -> None:
        remove_folder(self.path)
        os.close(self._lock)


def _lock(folder: Path, operation: int) -> int:
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        fcntl.flock(descriptor, operation)
    except OSError:
        os.close(descriptor)
        raise
    return descriptor


def remove_if_abandoned(folder: Path) -> None:
    try:
        lock = _lock(folder, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError:
        return
    remove_folder(folder)
    os.close(lock)


def remove_folder(folder: Path) -> None:
    try:
        shutil.rmtree(folder)
    except (OSError, RecursionError):
        # A job can nest folders too deeply for rmtree, or make them unreadable.
        for command in (["chmod", "-R", "u+rwx"], ["rm", "-rf"]):
            subprocess.run([*command, folder], capture_output=True, check=False)


def read_result(path: Path, limit: int) -> bytes | None:
    """Read a file that a fork left directly in its scratch folder, following no link."""
    try:
        descriptor = os.open(path, os.O_RDONLY | os.O_NOFOLLOW | os.O_NONBLOCK)
    except FileNotFoundError:
        return None
    except OSError as error:
        raise ServiceFault(f"The job's {path.name} cannot be read: {error.strerror}.") from error
    try:
        status = os.fstat(descriptor)
        if not stat.S_ISREG(status.st_mode) or status.st_size > limit:
            raise ServiceFault(f"The job's {path.name} is not a file of at most {limit} bytes.")
        with open(descriptor, "rb", closefd=False) as file:
            return file.read(limit)
    finally:
        os.close(descriptor)
