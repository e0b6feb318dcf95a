"""Build a named environment from a requirements file."""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from uv import find_uv_bin

from nbaudit.auditor import Auditor
from nbaudit.environments.store import DEFAULT, NAME, available, interpreter
from nbaudit.errors import InputError, ServiceFault
from nbaudit.options import AuditOptions

AUDIT_REQUIREMENTS = Path(__file__).with_name("audit_requirements.txt")
DEFINITIONS = {file.stem: file for file in Path(__file__).with_name("definitions").glob("*.txt")}

_TRIAL = """
import pandas as pd
from sklearn.linear_model import LinearRegression

frame = pd.DataFrame({"x": range(20), "y": range(20)})
print(LinearRegression().fit(frame[["x"]], frame["y"]).score(frame[["x"]], frame["y"]))
"""


def build(folder: Path, name: str, requirements: Path | None, python: str | None = None) -> None:
    """An earlier environment of that name stays until the new one has audited a trial."""
    if name == DEFAULT or not NAME.fullmatch(name):
        raise InputError(
            f"Name an environment with lower-case letters, digits and dashes, and not {DEFAULT}."
        )
    requirements = requirements or DEFINITIONS.get(name)
    if requirements is None:
        shipped = " and ".join(sorted(DEFINITIONS))
        raise InputError(f"Give a requirements file for {name}. Only {shipped} come with one.")
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".building-", dir=folder) as temporary:
        staging = Path(temporary).absolute()
        _uv("venv", "--relocatable", "--python", python or sys.executable, staging / name)
        files = ("-r", requirements, "-r", AUDIT_REQUIREMENTS)
        _uv("pip", "install", "--compile-bytecode", "--python", interpreter(staging, name), *files)
        _try_out(staging, name)
        if (folder / name).exists():
            (folder / name).rename(staging / ".earlier")
        (staging / name).rename(folder / name)


def remove(folder: Path, name: str) -> None:
    if name == DEFAULT or name not in available(folder):
        raise InputError(f"No environment named {name} has been built in {folder}.")
    shutil.rmtree(folder / name)


def versions(folder: Path, name: str) -> dict[str, str]:
    lines = _uv("pip", "list", "--format", "freeze", "--python", interpreter(folder, name))
    return dict(line.split("==", 1) for line in lines.splitlines())


def _uv(*arguments: str | Path) -> str:
    command = [find_uv_bin(), *arguments]
    finished = subprocess.run(command, capture_output=True, text=True, check=False)
    if finished.returncode:
        raise InputError(f"The environment could not be built:\n{finished.stderr[-3000:]}")
    return finished.stdout


def _try_out(staging: Path, name: str) -> None:
    script = staging / ".trial.py"
    script.write_text(_TRIAL)
    try:
        with Auditor(staging / ".jobs", environments_folder=staging, trusted=True) as auditor:
            outcome = auditor.audit(script, options=AuditOptions(environments=[name]))
    except ServiceFault as error:
        raise InputError(f"nbaudit does not work with these requirements. {error}") from error
    if errors := outcome.report.execution.errors:
        raise InputError(f"A trial analysis fails with these requirements: {errors[0].message}")
