"""Deletes stored files once no row of any feature refers to them."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from sqlalchemy import Connection, select, union

from nbaudit_api.core.database import Database
from nbaudit_api.core.tables import Base, Digest, now
from nbaudit_api.jobs.service import NewJob, enqueue

DISCARD_JOB = "discard-files"
# An upload keeps its files a moment before its row commits, and may share one that is to go.
GRACE = timedelta(minutes=10)


def digests_in_use(connection: Connection) -> set[str]:
    columns = [
        column
        for table in Base.metadata.tables.values()
        for column in table.columns
        if isinstance(column.type, Digest)
    ]
    return set(filter(None, connection.scalars(union(*map(select, columns)))))


@contextmanager
def discarding_files(db: Database) -> Iterator[None]:
    """Erase the files of the rows that this block deletes, unless other rows share them."""
    before = digests_in_use(db.connection())
    yield
    db.flush()
    discard(db, sorted(before - digests_in_use(db.connection())))


def discard(db: Database, digests: list[str]) -> None:
    if digests:
        enqueue(db, NewJob(DISCARD_JOB, {"digests": digests}, run_after=now() + GRACE))


def delete_unused(db: Database, digests: list[str]) -> None:
    files = db.site.files
    unused = set(digests) - digests_in_use(db.connection())
    cutoff = (now() - GRACE).timestamp()
    fresh = {digest for digest in unused if (files.last_kept(digest) or 0) > cutoff}
    for digest in unused - fresh:
        files.delete(digest)
    discard(db, sorted(fresh))
