"""Runs nbclient, nbgrader and otter from their own environment, without a network."""

import os
import shutil
import subprocess
import tempfile
from pathlib import Path

import nbformat
import numpy as np

from benchmarks.speed.measuring import clocks

# Kernels talk over loopback, which a new network namespace leaves down.
OFFLINE = ["unshare", "-rn", "sh", "-c", 'ip link set lo up && exec "$@"', "sh"]
# Each grader is given the least that it can mark: one check, worth one point.
CHECK = "len(visits) > 0"
OTTER_TEST = {
    "name": "q1",
    "points": 1,
    "suites": [{"cases": [{"code": f">>> {CHECK}\nTrue"}]}],
}


class Peers:
    def __init__(self, venv: Path, folder: Path) -> None:
        self._venv = venv
        self._folder = folder
        self._environment = os.environ | {
            "PATH": f"{venv.absolute() / 'bin'}:{os.environ['PATH']}",
            "OMP_NUM_THREADS": "1",
            "OPENBLAS_NUM_THREADS": "1",
        }

    def has(self, command: str) -> bool:
        return (self._venv / "bin" / command).exists()

    def nbclient(self, *notebooks: Path, at_once: int = 1) -> np.ndarray:
        script = Path(__file__).with_name("run_nbclient.py")
        printed = self._run(self._folder, "python", "-P", script, str(at_once), *notebooks)
        return np.array(printed.split(), dtype=float)

    def nbgrader(self, notebook: Path, table: Path) -> np.ndarray:
        course = Path(tempfile.mkdtemp(dir=self._folder))
        marked = nbformat.read(notebook, 4)
        test = {"grade": True, "grade_id": "q1", "points": 1, "locked": True, "solution": False}
        metadata = {"nbgrader": test | {"schema_version": 3}}
        marked.cells.append(nbformat.v4.new_code_cell(f"assert {CHECK}", metadata=metadata))
        source = course / "source" / "hw"
        source.mkdir(parents=True)
        nbformat.write(marked, source / notebook.name)
        shutil.copy(table, source)
        self._run(course, "nbgrader", "generate_assignment", "hw")
        shutil.copytree(course / "release", course / "submitted" / "student1")
        started = clocks()
        self._run(course, "nbgrader", "autograde", "hw")
        times = clocks() - started
        graded = nbformat.read(course / "autograded" / "student1" / "hw" / notebook.name, 4)
        assert graded.cells[-1].execution_count and not graded.cells[-1].outputs, graded.cells[-1]
        return times

    def otter(self, notebook: Path, table: Path) -> np.ndarray:
        course = Path(tempfile.mkdtemp(dir=self._folder))
        (course / "tests").mkdir()
        (course / "tests" / "q1.py").write_text(f"OK_FORMAT = True\ntest = {OTTER_TEST!r}\n")
        shutil.copy(table, course)
        self._run(course, "otter", "generate", table.name)
        started = clocks()
        printed = self._run(course, "otter", "run", notebook)
        times = clocks() - started
        assert "1.000 / 1.000" in printed, printed
        return times

    def _run(self, folder: Path, *command: str | Path) -> str:
        done = subprocess.run(
            [*OFFLINE, *command], cwd=folder, env=self._environment, capture_output=True, text=True
        )
        assert done.returncode == 0, done.stderr
        return done.stdout
