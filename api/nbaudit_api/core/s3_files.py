"""Files in S3-compatible storage, which each machine caches by their hash."""

import os
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.parse import urlsplit

import boto3
from botocore.config import Config
from botocore.exceptions import BotoCoreError, ClientError

from nbaudit.errors import ServiceFault
from nbaudit_api.core.files import FileStore, Staged, StorageDown, remove_older

CACHE_SECONDS = 24 * 3600
TRIM_EVERY_SECONDS = 3600
PATIENCE = Config(connect_timeout=5, read_timeout=30, retries={"mode": "standard"})


class S3FileStore(FileStore):
    """The endpoint and credentials come from the usual AWS_ variables."""

    def __init__(self, cache: Path, url: str) -> None:
        super().__init__(cache)
        address = urlsplit(url)
        self._bucket, self._prefix = address.netloc, address.path.strip("/")
        self._client = boto3.session.Session().client("s3", config=PATIENCE)
        self._trimmed_at = 0.0

    def keep(self, *files: Staged) -> None:
        for staged in files:
            with _as_fault(), staged.path.open("rb") as file:
                key = self._key(staged.digest)
                self._client.put_object(Bucket=self._bucket, Key=key, Body=file)
        self._cache(*files)

    def path(self, digest: str) -> Path:
        with suppress(FileNotFoundError):
            os.utime(self.local_path(digest))
            return self.local_path(digest)
        with _as_fault():
            body = self._client.get_object(Bucket=self._bucket, Key=self._key(digest))["Body"]
            with body, self.staged(body) as fetched:
                if fetched.digest != digest:
                    raise ServiceFault(f"The stored file {digest} is damaged.")
                self._cache(fetched)
        return self.local_path(digest)

    def last_kept(self, digest: str) -> float | None:
        with _as_fault():
            listing = self._client.list_objects_v2(Bucket=self._bucket, Prefix=self._key(digest))
        return next(
            (each["LastModified"].timestamp() for each in listing.get("Contents", [])), None
        )

    def delete(self, digest: str) -> None:
        with _as_fault():
            self._client.delete_object(Bucket=self._bucket, Key=self._key(digest))
        super().delete(digest)

    def _key(self, digest: str) -> str:
        return f"{self._prefix}/{digest}".lstrip("/")

    def _cache(self, *files: Staged) -> None:
        if time.time() - self._trimmed_at > TRIM_EVERY_SECONDS:
            self._trimmed_at = time.time()
            remove_older(self.folder, CACHE_SECONDS)
        super().keep(*files)


@contextmanager
def _as_fault() -> Iterator[None]:
    try:
        yield
    except ClientError as error:
        refused = error.response["ResponseMetadata"]["HTTPStatusCode"] < 500
        fault = ServiceFault if refused else StorageDown
        raise fault(f"The file storage failed: {error}") from error
    except BotoCoreError as error:
        raise StorageDown(f"The file storage cannot be reached: {error}") from error
