"""Unpack a submitted zip and find the work inside it."""

import re
import shutil
import stat
import unicodedata
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from nbaudit.errors import InputError
from nbaudit.intake import limits

CLUTTER = re.compile(r"__MACOSX|__pycache__|\.ipynb_checkpoints|\.git|\.?venv|\.DS_Store|\._.*")
NOTEBOOK = re.compile(r"\.ipynb(\.json|\.txt)?$", re.IGNORECASE)
SCRIPT = re.compile(r"\.py$", re.IGNORECASE)
TABLE = re.compile(r"\.(csv|tsv|xlsx)(\.gz)?$", re.IGNORECASE)
# `zipfile` cannot bound the output of the other kinds.
USUAL_COMPRESSION = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
ZIP_AGAIN = "Zip your folder again and send the new copy."
LEAVE_OUT = "Leave out what the analysis does not read."
LONGEST_NAME_BYTES = 255


def unpack(path: Path, folder: Path) -> Path:
    """Write the zip's files beneath `folder`; return its notebook, script or table."""
    return _main_file(extract_all(path, folder), folder)


def extract_all(path: Path, folder: Path) -> list[Path]:
    with open_zip(path, "The zip") as archive:
        written = {
            _extract(archive, member, folder, parts)
            for member in archive.infolist()
            if (parts := _safe_parts(member))
        }
    return sorted(written)


@contextmanager
def open_zip(path: Path, name: str) -> Iterator[zipfile.ZipFile]:
    """A zip within the limits. `zipfile` reads no more of a member than its declared size."""
    try:
        with zipfile.ZipFile(path) as archive:
            members = archive.infolist()
            limits.check_count(name, len(members), limits.MAX_FILES, "files", LEAVE_OUT)
            size = sum(member.file_size for member in members)
            limits.check_size(name, size, limits.MAX_UNPACKED_BYTES, "when unpacked", LEAVE_OUT)
            if any(member.flag_bits & 1 for member in members):
                raise InputError(f"{name} is protected by a password. Send it without one.")
            if any(member.compress_type not in USUAL_COMPRESSION for member in members):
                raise InputError(f"{name} uses an unusual kind of compression. {ZIP_AGAIN}")
            yield archive
    except (zipfile.BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError) as error:
        raise InputError(f"{name} is damaged or cut off. Save it again and resend it.") from error


def _safe_parts(member: zipfile.ZipInfo) -> list[str]:
    """The member's path within the folder; empty for folders, links and clutter."""
    name = unicodedata.normalize("NFC", member.filename).replace("\\", "/")
    parts = [part for part in name.split("/") if part not in ("", ".")]
    if ".." in parts or re.match(r"/.|[A-Za-z]:/", name):
        raise InputError(f"The zip holds a path outside its own folder: {name!r}. {ZIP_AGAIN}")
    if name.endswith("/") or stat.S_ISLNK(member.external_attr >> 16):
        return []
    if any(CLUTTER.fullmatch(part) for part in parts):
        return []
    fix = "Move the files nearer the top."
    limits.check_count("The zip", len(parts) - 1, limits.MAX_FOLDER_DEPTH, "nested folders", fix)
    if len(name.encode()) > LONGEST_NAME_BYTES * 4 or any(
        len(part.encode()) > LONGEST_NAME_BYTES for part in parts
    ):
        raise InputError(f"The zip holds a path that is too long: {name[:60]!r}... Shorten it.")
    return parts


def _extract(
    archive: zipfile.ZipFile, member: zipfile.ZipInfo, folder: Path, parts: list[str]
) -> Path:
    target = folder.joinpath(*parts)
    if member.header_offset < 0:
        raise zipfile.BadZipFile
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        # Never write through a link to shared data that is already in the folder.
        target.unlink(missing_ok=True)
        with archive.open(member) as source, target.open("xb") as copy:
            shutil.copyfileobj(source, copy)
    except (FileExistsError, IsADirectoryError, NotADirectoryError) as error:
        raise InputError(
            f"The zip uses one name for a file and a folder: {member.filename!r}. {ZIP_AGAIN}"
        ) from error
    return target


def _main_file(files: list[Path], folder: Path) -> Path:
    notebooks, scripts, tables = (
        [file for file in files if pattern.search(file.name)]
        for pattern in (NOTEBOOK, SCRIPT, TABLE)
    )
    candidates = notebooks or _not_imported(scripts) or tables
    if len(candidates) == 1:
        return candidates[0]
    if candidates:
        raise InputError(
            f"The zip holds several files that could be the work: {_listing(candidates, folder)}. "
            "Leave only the one to audit."
        )
    raise InputError(
        f"The zip holds no notebook, script or table; it holds {_listing(files, folder)}. "
        "Add your .ipynb and send it again."
    )


def _not_imported(scripts: list[Path]) -> list[Path]:
    """The scripts that are not another's helper module."""
    imports = b" ".join(
        line
        for script in scripts
        for line in re.findall(rb"(?m)^[ \t]*(?:import|from) .*", script.read_bytes())
    )
    modules = {b"__init__", *re.findall(rb"\w+", imports)}
    return [script for script in scripts if script.stem.encode() not in modules] or scripts


def _listing(files: list[Path], folder: Path) -> str:
    names = ", ".join(str(file.relative_to(folder)) for file in files[:5])
    return (names or "nothing") + (f" and {len(files) - 5} more" if len(files) > 5 else "")
