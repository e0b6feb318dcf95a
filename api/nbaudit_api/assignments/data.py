"""Data files that staff upload once, for every notebook of an assignment to read."""

from collections.abc import Sequence
from pathlib import Path, PurePosixPath
from typing import IO

from nbaudit_api.assignments.models import Assignment, AssignmentFile
from nbaudit_api.core.database import Database
from nbaudit_api.core.problems import Problem

MAX_LOCATION = 1000
MAX_NAME_BYTES = 255


def put_data_file(
    db: Database, assignment: Assignment, source: bytes | IO[bytes], locations: Sequence[str]
) -> None:
    """Serve a file at each path or URL, in place of any that is there."""
    places = [*dict.fromkeys(map(_checked, locations))]
    _refuse_nesting([*places, *(file.location for file in assignment.data)])
    content = db.site.files.put(source)
    db.lock(assignment)
    existing = {file.location: file for file in assignment.data}
    for place in places:
        if place not in existing:
            existing[place] = AssignmentFile(location=place)
            assignment.data.append(existing[place])
        existing[place].sha256, existing[place].size = content.digest, content.size
    db.flush()


def shared_files(db: Database, assignment: Assignment) -> dict[str, Path]:
    return {file.location: db.site.files.path(file.sha256) for file in assignment.data}


def _is_url(location: str) -> bool:
    return location.startswith(("http://", "https://"))


def _checked(location: str) -> str:
    location = location.strip()
    if not location.isprintable() or len(location) > MAX_LOCATION:
        raise Problem(422, f"A location is printable text of at most {MAX_LOCATION} characters.")
    if _is_url(location):
        return location
    path = PurePosixPath(location.replace("\\", "/"))
    if not path.name or path.is_absolute() or ".." in path.parts or ":" in path.parts[0]:
        raise Problem(
            422,
            f"{location!r} is neither a URL nor a path inside the notebook's folder, such as "
            "data/games.csv. A notebook that looks elsewhere still finds the file by its name.",
        )
    if any(len(part.encode()) > MAX_NAME_BYTES for part in path.parts):
        raise Problem(422, f"A file's or folder's name has at most {MAX_NAME_BYTES} bytes.")
    return str(path)


def _refuse_nesting(locations: list[str]) -> None:
    paths = {PurePosixPath(location) for location in locations if not _is_url(location)}
    for path in paths:
        for folder in paths.intersection(path.parents):
            raise Problem(422, f"{folder} cannot be both a file and the folder of {path}.")
