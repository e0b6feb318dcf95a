"""Run by Alembic, for `nbaudit serve` and for the `alembic` command alike."""

from typing import Any, Literal

from alembic import context
from sqlalchemy import TypeDecorator, text

from nbaudit_api.core.settings import Settings
from nbaudit_api.core.site import Site
from nbaudit_api.core.tables import Base

ADVISORY_LOCK = 0x6E626175


def render_item(kind: str, item: Any, _context: Any) -> str | Literal[False]:
    """Write the plain type, so that a revision never depends on today's code."""
    if kind == "type" and isinstance(item, TypeDecorator):
        return f"sa.{item.impl!r}"
    return False


site = context.config.attributes.get("site") or Site(Settings())
with site.engine.begin() as connection:
    # One transaction, one process at a time: an upgrade that is cut short leaves no trace.
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql("BEGIN IMMEDIATE")
    else:
        connection.execute(text(f"SELECT pg_advisory_xact_lock({ADVISORY_LOCK})"))
    context.configure(connection, target_metadata=Base.metadata, render_item=render_item)
    context.run_migrations()
