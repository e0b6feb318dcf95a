"""Files stored under the SHA-256 of their content, and on disk before `keep` returns."""

import errno
import fcntl
import hashlib
import os
import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path
from tempfile import mkstemp
from typing import IO

from nbaudit.errors import ServiceFault


class StorageDown(ServiceFault):
    """The storage gave no answer, or failed on its side."""


def is_full_disk(error: BaseException | None) -> bool:
    if isinstance(error, OSError):
        return error.errno in {errno.ENOSPC, errno.EDQUOT}
    return error is not None and is_full_disk(error.__cause__)


@dataclass(frozen=True)
class Content:
    digest: str
    size: int
    path: Path


class FileStore:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.incoming = folder / "incoming"
        self.incoming.mkdir(parents=True, exist_ok=True)

    def put(self, source: bytes | IO[bytes]) -> Content:
        with self.staged(source) as content:
            return self.keep(content)

    @contextmanager
    def staged(self, source: bytes | IO[bytes]) -> Iterator[Content]:
        """Copy to a temporary file, which vanishes unless it is passed to `keep`."""
        descriptor, name = mkstemp(dir=self.incoming)
        path = Path(name)
        try:
            with os.fdopen(descriptor, "w+b") as file:
                shutil.copyfileobj(BytesIO(source) if isinstance(source, bytes) else source, file)
                file.seek(0)
                digest = hashlib.file_digest(file, "sha256").hexdigest()
            yield Content(digest, path.stat().st_size, path)
        finally:
            path.unlink(missing_ok=True)

    def keep(self, staged: Content) -> Content:
        target = self.local_path(staged.digest)
        try:
            # A running job may read the existing file, so it is marked as wanted, not replaced.
            os.utime(target)
        except FileNotFoundError:
            staged.path.chmod(0o400)
            _sync(staged.path)
            staged.path.replace(target)
        _sync(self.folder)
        return Content(staged.digest, staged.size, target)

    def path(self, digest: str) -> Path:
        """Where the file can be read on this machine."""
        return self.local_path(digest)

    def local_path(self, digest: str) -> Path:
        return self.folder / digest

    def read(self, digest: str) -> bytes:
        return self.path(digest).read_bytes()

    def last_kept(self, digest: str) -> float | None:
        path = self.local_path(digest)
        return path.stat().st_mtime if path.exists() else None

    def delete(self, digest: str) -> None:
        self.local_path(digest).unlink(missing_ok=True)


def remove_older(folder: Path, seconds: float) -> None:
    for path in folder.iterdir():
        with suppress(FileNotFoundError):
            if path.is_file() and time.time() - path.stat().st_mtime > seconds:
                path.unlink()


@contextmanager
def exclusively(folder: Path) -> Iterator[None]:
    """Take turns with other processes on this machine."""
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX)
        yield
    finally:
        os.close(descriptor)


def _sync(path: Path) -> None:
    descriptor = os.open(path, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
