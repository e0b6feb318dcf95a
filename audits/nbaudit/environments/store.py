"""Named environments: one virtual environment per subfolder."""

import sys
from pathlib import Path

from nbaudit.errors import ServiceFault

DEFAULT = "default"
# Written last, so that a half-built environment is never used.
MARKER = "requirements.txt"


def available(folder: Path | None) -> list[str]:
    """The default, which is nbaudit's own interpreter, and then those that have been built."""
    built = folder.glob(f"*/{MARKER}") if folder else ()
    return [DEFAULT, *sorted(marker.parent.name for marker in built)]


def interpreter(folder: Path | None, name: str) -> Path:
    if name == DEFAULT:
        return Path(sys.executable)
    if folder is None or name not in available(folder):
        raise ServiceFault(
            f"The environment {name} is not on this machine. Build it: nbaudit env build {name}"
        )
    return folder.absolute() / name / "bin" / "python"
