"""One installation: its settings, database, files and secret."""

import hashlib
import hmac
import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cached_property
from pathlib import Path
from tempfile import NamedTemporaryFile

from nbaudit.auditor import Auditor
from nbaudit_api.core.broker import Waker
from nbaudit_api.core.database import Database, connect
from nbaudit_api.core.discovery import feature_modules
from nbaudit_api.core.files import FileStore
from nbaudit_api.core.settings import Settings

SECRET_FILE = "secret.key"


class Site:
    def __init__(self, settings: Settings) -> None:
        feature_modules("models")
        feature_modules("subscribers")
        settings.home.mkdir(mode=0o700, parents=True, exist_ok=True)
        self.settings = settings
        self.engine = connect(settings.database)
        self.files = _file_store(settings)
        self.waker = Waker(settings)

    @contextmanager
    def transaction(self) -> Iterator[Database]:
        """A session that commits at the end of the block, or rolls back on an error."""
        with Database(self) as db:
            yield db
            db.commit()

    def auditor(self) -> Auditor:
        """A new auditor, whose jobs can read nothing of this site but their own files."""
        return Auditor(
            self.settings.home / "jobs",
            environments_folder=self.settings.environments_folder,
            trusted=self.settings.trusted,
            private_paths=[self.settings.home],
        )

    def secret(self, purpose: str) -> bytes:
        """32 bytes that differ for each purpose and installation. The database never holds them."""
        return hmac.digest(self._secret_key.encode(), purpose.encode(), hashlib.sha256)

    @property
    def key_fingerprint(self) -> str:
        """Equal on two machines exactly when they share the secret key."""
        return self.secret("fingerprint").hex()[:16]

    @cached_property
    def _secret_key(self) -> str:
        if self.settings.secret_key:
            return self.settings.secret_key.get_secret_value()
        path = self.settings.home / SECRET_FILE
        if not path.exists():
            _create_once(path, secrets.token_urlsafe(48))
        return path.read_text().strip()


def _file_store(settings: Settings) -> FileStore:
    if settings.files_url is None:
        return FileStore(settings.home / "files")
    # boto3 takes a while to import, and most sites do without it.
    from nbaudit_api.core.s3_files import S3FileStore

    return S3FileStore(settings.home / "cache", settings.files_url)


def _create_once(path: Path, text: str) -> None:
    """Of several processes that start together, one wins, and none sees a partial file."""
    with NamedTemporaryFile("w", dir=path.parent) as draft, suppress(FileExistsError):
        draft.write(text)
        draft.flush()
        os.fsync(draft.fileno())
        path.hardlink_to(draft.name)
