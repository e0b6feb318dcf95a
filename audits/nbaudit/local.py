"""One whole audit of files on this machine, for the command line and for Python."""

import os
import tempfile
from collections.abc import Callable, Iterable
from pathlib import Path

from nbaudit.auditor import Auditor, Outcome, Progress
from nbaudit.errors import InputError
from nbaudit.intake.limits import MAX_FILES, check_count
from nbaudit.intake.recognise import recognise
from nbaudit.options import AuditOptions


def audit_locally(
    file: str | Path,
    *,
    claim: str,
    data: Iterable[str | Path],
    options: AuditOptions | None,
    trusted: bool,
    environments_folder: Path | None = None,
    progress: Callable[[Progress], None] | None = None,
) -> Outcome:
    options = options or AuditOptions()
    if not Path(file).is_file():
        raise InputError(f"{file} is not a file.")
    files = files_by_name([data] if isinstance(data, str | Path) else data, Path(file).parent)
    is_table = recognise(Path(file), Path(file).name) == "table"
    with (
        tempfile.TemporaryDirectory(prefix="nbaudit-") as folder,
        Auditor(
            Path(folder),
            environments_folder=environments_folder,
            trusted=trusted,
            purpose="one table" if is_table else "one notebook",
        ) as auditor,
    ):
        outcome = auditor.audit(
            Path(file), claim=claim, data=files, options=options, progress=progress
        )
        if outcome.comparison_input is not None and options.comparison != "off":
            outcome.report.refits += auditor.compare(outcome.comparison_input, options, progress)
    return outcome


def files_by_name(paths: Iterable[str | Path], beside: Path) -> dict[str, Path]:
    """A file goes by its name. A folder's files keep their paths from the notebook if they can."""
    files: dict[str, Path] = {}
    for path in map(Path, paths):
        if not path.exists():
            raise InputError(f"The data file {path} does not exist.")
        for name, file in _named_files(path, beside.resolve()):
            if not files.setdefault(name, file).samefile(file):
                raise InputError(f"Two data files are named {name}: {files[name]} and {file}.")
    return files


def _named_files(path: Path, beside: Path) -> list[tuple[str, Path]]:
    if not path.is_dir():
        return [(path.name, path)]
    folder = path.resolve()
    start = beside if folder.is_relative_to(beside) else folder
    files = []
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        files += [Path(parent, name) for name in sorted(names) if not name.startswith(".")]
        check_count(str(path), len(files), MAX_FILES, "files", "Name a smaller folder.")
    return [(file.relative_to(start).as_posix(), file) for file in files if file.is_file()]
