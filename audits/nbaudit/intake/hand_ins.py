"""Read the archive in which Canvas or Gradescope exports a class's submissions."""

import os
import re
import zipfile
from collections import defaultdict
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path
from tempfile import mkstemp

import yaml
from pydantic import BaseModel, Field, TypeAdapter, ValidationError

from nbaudit.errors import InputError

METADATA = "submission_metadata.yml"
CANVAS_FILE = re.compile(r".*?_(?P<late>LATE_)?(?P<user>\d+)_\d+_(?P<name>.+)", re.DOTALL)
CANVAS_ANONYMOUS = re.compile(r"(LATE_)?anon_")
CANVAS_ENTRY = re.compile(r".*_(?P<user>\d+)_(text|link)\.html")


class HandIn(BaseModel):
    """One student's work, or why there is none."""

    label: str = Field(description="How the archive names the student or the file.")
    email: str = ""
    student_number: str = ""
    canvas_id: str = ""
    submitted_at: datetime | None = None
    on_time: bool = Field(False, description="The archive says so, though it gives no time.")
    file: Path | None = None
    name: str = ""
    problem: str = ""


class _Submitter(BaseModel):
    name: str = Field("", alias=":name")
    sid: str = Field("", alias=":sid")
    email: str = Field("", alias=":email")


class _Record(BaseModel):
    # What YAML calls null is read as text.
    submitters: list[_Submitter | str] | str = Field("", alias=":submitters")
    created_at: str = Field("", alias=":created_at")


def read_hand_ins(files: list[Path], scratch: Path) -> list[HandIn]:
    """`files` are those of the unpacked archive. Work in several files is zipped in `scratch`."""
    if found := [file for file in files if file.name == METADATA]:
        return [*_from_gradescope(min(found, key=lambda file: len(file.parts)), files, scratch)]
    if files and all(CANVAS_ANONYMOUS.match(file.name) for file in files):
        raise InputError(
            "Canvas exported this anonymously, so no file says whose it is. Turn anonymous "
            "grading off, and download the submissions again."
        )
    if not any(CANVAS_FILE.fullmatch(file.name) for file in files):
        raise InputError(
            "This is neither Canvas's “Download Submissions” zip, whose files are named "
            f"name_userid_fileid_filename, nor Gradescope's export, which holds {METADATA}."
        )
    return [*_from_canvas(files, scratch)]


def _from_canvas(files: list[Path], scratch: Path) -> Iterator[HandIn]:
    by_user = defaultdict(list)
    for file in files:
        if match := CANVAS_FILE.fullmatch(file.name):
            by_user[match["user"]].append((match, file))
        elif entry := CANVAS_ENTRY.fullmatch(file.name):
            problem = "they typed an answer or a link, and sent no file."
            yield HandIn(label=file.name, canvas_id=entry["user"], problem=problem)
        else:
            yield HandIn(label=file.name, problem="its name does not say whose it is.")
    for user, theirs in by_user.items():
        name, file = _as_one_file({match["name"]: file for match, file in theirs}, scratch)
        on_time = not any(match["late"] for match, _ in theirs)
        yield HandIn(label=theirs[0][1].name, canvas_id=user, on_time=on_time, file=file, name=name)


def _from_gradescope(metadata: Path, files: list[Path], scratch: Path) -> Iterator[HandIn]:
    folders: dict[str, dict[str, Path]] = defaultdict(dict)
    for file in files:
        if file.is_relative_to(metadata.parent):
            folder, *inside = file.relative_to(metadata.parent).parts
            folders[folder]["/".join(inside) or folder] = file
    for folder, record in _read_metadata(metadata).items():
        work = HandIn(label=folder, submitted_at=_moment(record.created_at))
        if folder in folders:
            work.name, work.file = _as_one_file(folders[folder], scratch)
        else:
            work.problem = "the archive holds no files for it."
        people = [person for person in record.submitters if isinstance(person, _Submitter)]
        for person in people:
            label = f"{person.name or person.email} ({folder})"
            who = {"label": label, "email": person.email, "student_number": person.sid}
            yield work.model_copy(update=who)
        if not people:
            yield HandIn(label=folder, problem="the archive does not say whose it is.")


def _read_metadata(path: Path) -> dict[str, _Record]:
    try:
        # Every value stays text, so that an id keeps its leading zeros. No tag is acted on.
        content = yaml.load(path.read_bytes(), Loader=yaml.CBaseLoader)
        return TypeAdapter(dict[str, _Record]).validate_python(content)
    except (yaml.YAMLError, ValidationError) as error:
        raise InputError(f"{METADATA} is damaged. Export the submissions again.") from error


def _moment(text: str) -> datetime | None:
    """Ruby writes `2027-05-28 23:10:00.000000000 Z`, with a space before the zone."""
    try:
        moment = datetime.fromisoformat(re.sub(r" (?=Z$|[+-][\d:]+$)", "", text))
    except ValueError:
        return None
    return moment if moment.tzinfo else None


def _as_one_file(files: dict[str, Path], scratch: Path) -> tuple[str, Path]:
    if len(files) == 1:
        [(name, file)] = files.items()
        return name.rpartition("/")[2], file
    descriptor, path = mkstemp(dir=scratch)
    with os.fdopen(descriptor, "wb") as target, zipfile.ZipFile(target, "w") as archive:
        for name, file in sorted(files.items()):
            # A ZipInfo's date is fixed, so the same work always gives the same bytes.
            archive.writestr(zipfile.ZipInfo(name), file.read_bytes(), zipfile.ZIP_DEFLATED)
    return "submission.zip", Path(path)
