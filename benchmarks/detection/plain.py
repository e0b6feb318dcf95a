"""Runs cases as plain scripts, each in a fork of one process that has imported the libraries."""

import importlib
import multiprocessing
import os
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from benchmarks.detection.case import Case

LIBRARIES = ("pandas", "sklearn.ensemble", "statsmodels.api", "statsmodels.formula.api")


def in_fork(case: Case, work: Callable[[Path], None]) -> bool:
    """Calls `work` on the case's script, in a folder with its data. True if it did not raise."""
    os.environ.update(OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1", MPLBACKEND="agg")
    for library in LIBRARIES:
        importlib.import_module(library)
    with tempfile.TemporaryDirectory() as folder:
        script = Path(folder, "analysis.py")
        script.write_text(case.script, encoding="utf-8")
        for name, path in case.data.items():
            Path(folder, name).symlink_to(path)

        def child() -> None:
            os.chdir(folder)
            work(script)

        process = multiprocessing.get_context("fork").Process(target=child)
        process.start()
        process.join()
    return process.exitcode == 0


def run_plainly(cases: list[Case]) -> list[str]:
    """Prints each claim above its case's output, and returns the cases that raised."""
    broken = []
    for case in cases:
        print(f"\n== {case.label}: {case.claim}", flush=True)
        if not in_fork(case, _run):
            broken.append(case.label)
    return broken


def _run(script: Path) -> None:
    exec(compile(script.read_bytes(), script.name, "exec"), {"__name__": "__main__"})
    print(f"({time.process_time():.2f} CPU s)")
