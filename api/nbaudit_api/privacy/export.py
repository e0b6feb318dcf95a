"""A student's data is whatever erasing them would delete, so no feature has to list its tables."""

import re
import zipfile
from typing import IO, Any

from pydantic_core import to_json
from sqlalchemy import ColumnElement, Table, or_, select

from nbaudit_api.core.database import Database
from nbaudit_api.core.tables import Base, Digest
from nbaudit_api.courses.models import User

CREDENTIAL = re.compile("secret|hash|token")


def write_student_data(db: Database, student: User, target: IO[bytes]) -> None:
    """A zip of data.json, with their rows by table, and of files/SHA256 for each file named."""
    data: dict[str, list[dict[str, Any]]] = {}
    digests: set[str] = set()
    for table, is_theirs in _rows_of(student).items():
        columns = [column for column in table.columns if not CREDENTIAL.search(column.name)]
        query = select(*columns).where(is_theirs).order_by(*table.primary_key)
        if rows := [dict(row) for row in db.execute(query).mappings()]:
            data[table.name] = rows
        files = [column.name for column in columns if isinstance(column.type, Digest)]
        digests.update(row[name] for row in rows for name in files if row[name])
    with zipfile.ZipFile(target, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("data.json", to_json(data, indent=2, bytes_mode="base64"))
        for digest in sorted(digests):
            archive.write(db.site.files.path(digest), f"files/{digest}")


def _rows_of(student: User) -> dict[Table, ColumnElement[bool]]:
    """Follows the foreign keys that cascade from the user. Parents come before their children."""
    theirs = {Base.metadata.tables[User.__tablename__]: User.id == student.id}
    for table in Base.metadata.sorted_tables:
        links = [
            key.parent.in_(select(key.column).where(theirs[key.column.table]).correlate(None))
            for key in table.foreign_keys
            if key.ondelete == "CASCADE" and key.column.table in theirs
        ]
        if links:
            theirs[table] = or_(*links)
    return theirs
