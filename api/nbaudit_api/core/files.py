"""Files stored under the SHA-256 of their content, and on disk before `keep` returns."""

import errno
import fcntl
import hashlib
import os
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path
from tempfile import mkstemp
from typing import IO

from nbaudit.errors import ServiceFault

CHUNK_BYTES = 256 * 1024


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


@dataclass(frozen=True)
class Staged(Content):
    path: Path


class FileStore:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.incoming = folder / "incoming"
        self.incoming.mkdir(parents=True, exist_ok=True)

    def put(self, source: bytes | IO[bytes]) -> Content:
        with self.staged(source) as content:
            self.keep(content)
        return content

    @contextmanager
    def staged(self, source: bytes | IO[bytes]) -> Iterator[Staged]:
        """Copy to a temporary file, which vanishes unless it is passed to `keep`."""
        reader = BytesIO(source) if isinstance(source, bytes) else source
        descriptor, name = mkstemp(dir=self.incoming)
        path, digest, size = Path(name), hashlib.sha256(), 0
        try:
            with os.fdopen(descriptor, "wb") as file:
                while chunk := reader.read(CHUNK_BYTES):
                    digest.update(chunk)
                    size += file.write(chunk)
            yield Staged(digest.hexdigest(), size, path)
        finally:
            path.unlink(missing_ok=True)

    def keep(self, *files: Staged) -> None:
        for staged in files:
            target = self.local_path(staged.digest)
            try:
                # A running job may read the existing file, so it is marked as wanted, not replaced.
                os.utime(target)
            except FileNotFoundError:
                staged.path.chmod(0o400)
                _sync(staged.path)
                staged.path.replace(target)
        _sync(self.folder)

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
