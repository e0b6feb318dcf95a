"""A backup is a folder laid out as an embedded home, whichever database and storage it came from.

So restoring one also moves an installation from SQLite to PostgreSQL, or from a disk to S3.
"""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import Connection, func, select

from nbaudit.errors import InputError, ServiceFault
from nbaudit_api.core.files import FileStore
from nbaudit_api.core.migrate import migrate
from nbaudit_api.core.settings import DATABASE_FILE, Settings
from nbaudit_api.core.site import SECRET_FILE, Site
from nbaudit_api.core.tables import Base
from nbaudit_api.courses.models import Course
from nbaudit_api.operations.erasing import digests_in_use

ROWS_AT_A_TIME = 200


def back_up(site: Site, folder: Path) -> int:
    """Copy one moment of a running site to a new folder. Returns the number of files."""
    if folder.exists():
        raise InputError(f"{folder} already exists. Name a new folder.")
    folder.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=folder.parent, prefix=f"{folder.name}.partial-") as partial:
        home = Path(partial) / "home"
        with _embedded(home) as copy, copy.engine.begin() as target:
            with site.engine.connect() as source:
                _begin_snapshot(source)
                _copy_rows(source, target)
            count = _copy_files(digests_in_use(target), site.files, copy.files)
        _copy_secret(site.settings.home, home)
        home.rename(folder)
    return count


def restore(site: Site, folder: Path) -> int:
    """Fill a site that has no course from a backup, which is left as it was."""
    if not (folder / DATABASE_FILE).is_file():
        raise InputError(f"{folder} is not a backup: it has no {DATABASE_FILE}.")
    with site.transaction() as db:
        if db.scalar(select(Course.id).limit(1)):
            raise InputError("This installation already has a course. Restore into an empty one.")
    with TemporaryDirectory(dir=site.settings.home) as scratch:
        # A copy, since a backup from an earlier version has to be migrated.
        for part in folder.glob(f"{DATABASE_FILE}*"):
            shutil.copy(part, scratch)
        with _embedded(Path(scratch)) as old, old.engine.connect() as source:
            count = _copy_files(digests_in_use(source), FileStore(folder / "files"), site.files)
            _copy_secret(folder, site.settings.home)
            with site.engine.begin() as target:
                _copy_rows(source, target)
    return count


@contextmanager
def _embedded(home: Path) -> Iterator[Site]:
    site = Site(Settings(home=home, database_url=None, files_url=None))
    try:
        migrate(site)
        yield site
    finally:
        site.engine.dispose()


def _begin_snapshot(connection: Connection) -> None:
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql("BEGIN")
    else:
        connection.execution_options(isolation_level="REPEATABLE READ")


def _copy_rows(source: Connection, target: Connection) -> None:
    for table in Base.metadata.sorted_tables:
        target.execute(table.delete())
        query = table.select().order_by(*table.primary_key)
        rows = source.execute(query.execution_options(yield_per=ROWS_AT_A_TIME))
        for batch in rows.mappings().partitions():
            target.execute(table.insert(), [dict(row) for row in batch])
        counter = table.autoincrement_column
        if counter is not None and target.dialect.name == "postgresql":
            sequence = func.pg_get_serial_sequence(table.name, counter.name)
            target.execute(select(func.setval(sequence, func.max(counter))))


def _copy_files(digests: set[str], source: FileStore, target: FileStore) -> int:
    for digest in digests:
        with source.path(digest).open("rb") as file:
            if target.put(file).digest != digest:
                raise ServiceFault(f"The stored file {digest} is damaged.")
    return len(digests)


def _copy_secret(source: Path, target: Path) -> None:
    if (source / SECRET_FILE).exists():
        shutil.copy(source / SECRET_FILE, target)
