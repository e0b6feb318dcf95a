"""Named environments: one virtual environment per subfolder."""

import re
import sys
from pathlib import Path

from nbaudit.errors import ServiceFault

DEFAULT = "default"
NAME = re.compile(r"[a-z0-9][a-z0-9._-]{0,39}")


def available(folder: Path | None) -> list[str]:
    """The default, which is nbaudit's own interpreter, and then those that have been built."""
    built = (file.parent.name for file in folder.glob("*/pyvenv.cfg")) if folder else ()
    return [DEFAULT, *sorted(filter(NAME.fullmatch, built))]


def interpreter(folder: Path | None, name: str) -> Path:
    if name == DEFAULT:
        return Path(sys.executable)
    if folder is None or name not in available(folder):
        raise ServiceFault(
            f"The environment {name} is not on this machine. Build it: nbaudit env build {name}"
        )
    return folder.absolute() / name / "bin" / "python"
