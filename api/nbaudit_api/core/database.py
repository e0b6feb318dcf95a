"""Connections and sessions.

Both databases read committed data. SQLite takes its one write lock at a transaction's first write
and holds it until the commit, so do slow work before writing.

Building a statement costs more than running it, so those that every upload or poll runs are
constants with bound parameters.
"""

import time
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from sqlalchemy import (
    Engine,
    Executable,
    bindparam,
    create_engine,
    event,
    inspect,
    make_url,
    select,
    update,
)
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.orm import Session

from nbaudit_api.core.files import exclusively
from nbaudit_api.core.tables import Base

if TYPE_CHECKING:
    from nbaudit_api.core.site import Site

# Sessions open at once for requests. Fewer than the server's 40 threads, so that a request that
# holds a lock always finds a thread on which to finish.
REQUEST_SESSIONS = 16
LOCK_WAIT_SECONDS = 60
GIVE_WAY_SECONDS = 0.05


def connect(url: str) -> Engine:
    address = make_url(url)
    pool = {
        "pool_size": REQUEST_SESSIONS + 4,
        "max_overflow": -1,
        "pool_use_lifo": True,
        "hide_parameters": True,
    }
    if address.get_backend_name() != "sqlite":
        return create_engine(
            address.set(drivername="postgresql+psycopg"),
            pool_pre_ping=True,
            connect_args={"connect_timeout": 5},
            **pool,
        )
    engine = create_engine(address, connect_args={"timeout": LOCK_WAIT_SECONDS}, **pool)
    event.listen(engine, "connect", _configure_sqlite)
    return engine


def _configure_sqlite(connection: Any, _record: Any) -> None:
    connection.isolation_level = "IMMEDIATE"
    # Two processes that switch a new file to WAL together fail at once, without waiting.
    with exclusively(Path(connection.execute("PRAGMA database_list").fetchone()[2]).parent):
        connection.execute("PRAGMA journal_mode=WAL").fetchall()
    connection.executescript(
        "PRAGMA synchronous=FULL; PRAGMA foreign_keys=ON; PRAGMA secure_delete=ON"
    )


class Database(Session):
    """A session that knows its site, so that a service function needs no other context."""

    def __init__(self, site: "Site") -> None:
        super().__init__(site.engine, expire_on_commit=False)
        self.site = site

    def lock(self, row: Base) -> None:
        """Reload a row, and make others who lock it wait until this transaction ends."""
        self.flush()
        lock, reload = _locking(type(row))
        keys = {f"key_{n}": key for n, key in enumerate(inspect(row).identity or ())}
        self.execute(lock, keys)
        self.expire(row)
        self.execute(reload, keys).one()

    def give_way(self) -> None:
        """Commit one step of a long task, and let waiting writers go before the next."""
        self.commit()
        if self.site.engine.name == "sqlite":
            # They do not queue, but try again now and then.
            time.sleep(GIVE_WAY_SECONDS)

    def insert_if_absent(self, model: type[Base], **values: Any) -> bool:
        """Insert a row unless it breaks a unique constraint, and say whether it was inserted."""
        return self.insert_absent(model, [values]) == 1

    def insert_absent(self, model: type[Base], rows: Sequence[dict[str, Any]]) -> int:
        """The same for several rows in one statement. Returns how many were inserted."""
        statement = _insert_or_ignore(self.site.engine.name, model)
        self.flush()
        return self.connection().execute(statement, rows).rowcount if rows else 0


@cache
def _insert_or_ignore(database: str, model: type[Base]) -> Executable:
    table = Base.metadata.tables[model.__tablename__]
    insert = (sqlite if database == "sqlite" else postgresql).insert(table)
    statement: Executable = insert.on_conflict_do_nothing().execution_options(
        preserve_rowcount=True
    )
    return statement


@cache
def _locking(model: type[Base]) -> tuple[Executable, Executable]:
    """SQLite has no SELECT FOR UPDATE. An update that changes nothing locks on both."""
    keys = inspect(model).primary_key
    is_row = [key == bindparam(f"key_{n}") for n, key in enumerate(keys)]
    lock = update(keys[0].table).where(*is_row).values({keys[0]: keys[0]})
    return lock, select(model).where(*is_row)
