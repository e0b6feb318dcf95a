"""One whole audit of files on this machine, for the command line and for Python."""

import tempfile
from collections.abc import Callable, Iterable
from pathlib import Path

from nbaudit.auditor import Auditor, Outcome, Progress
from nbaudit.errors import InputError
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
    files = files_by_name([data] if isinstance(data, str | Path) else data)
    with (
        tempfile.TemporaryDirectory(prefix="nbaudit-") as folder,
        Auditor(Path(folder), environments_folder=environments_folder, trusted=trusted) as auditor,
    ):
        outcome = auditor.audit(
            Path(file), claim=claim, data=files, options=options, progress=progress
        )
        if outcome.comparison_input is not None and options.comparison != "off":
            outcome.report.refits += auditor.compare(outcome.comparison_input, options, progress)
    return outcome


def files_by_name(paths: Iterable[str | Path]) -> dict[str, Path]:
    """A file goes by its name, and a folder's files by their paths within it."""
    files: dict[str, Path] = {}
    for path in map(Path, paths):
        if not path.exists():
            raise InputError(f"The data file {path} does not exist.")
        for name, file in _named_files(path):
            if not files.setdefault(name, file).samefile(file):
                raise InputError(f"Two data files are named {name}: {files[name]} and {file}.")
    return files


def _named_files(path: Path) -> list[tuple[str, Path]]:
    if not path.is_dir():
        return [(path.name, path)]
    inside = ((file.relative_to(path), file) for file in sorted(path.rglob("*")))
    return [
        (name.as_posix(), file)
        for name, file in inside
        if file.is_file() and not any(part.startswith(".") for part in name.parts)
    ]
