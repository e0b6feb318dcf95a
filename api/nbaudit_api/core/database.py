"""Connections and sessions.

Both databases read committed data. SQLite takes its one write lock at a transaction's first write
and holds it until the commit, so do slow work before writing.
"""

from pathlib import Path
from typing import TYPE_CHECKING, Any

from sqlalchemy import Engine, create_engine, event, inspect, make_url, update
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


def connect(url: str) -> Engine:
    address = make_url(url)
    pool = {"pool_size": REQUEST_SESSIONS + 4, "max_overflow": -1, "hide_parameters": True}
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
        # SQLite has no SELECT FOR UPDATE; an update that changes nothing locks on both.
        keys = inspect(type(row)).primary_key
        is_row = [key == getattr(row, key.name) for key in keys]
        self.flush()
        self.execute(update(keys[0].table).where(*is_row).values({keys[0]: keys[0]}))
        self.refresh(row)

    def insert_if_absent(self, model: type[Base], **values: Any) -> bool:
        """Insert a row unless it breaks a unique constraint, and say whether it was inserted."""
        dialect = sqlite if self.site.engine.name == "sqlite" else postgresql
        statement = dialect.insert(model).values(**values).on_conflict_do_nothing()
        return self.execute(statement.returning(*inspect(model).primary_key)).first() is not None
