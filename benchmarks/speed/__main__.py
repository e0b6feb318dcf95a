"""nbaudit against nbclient, side by side: python -m benchmarks.speed [--quick]

nbclient only executes each notebook, in a fresh kernel. nbaudit's warm process is started before
the clock, as it is in a worker; its start-up is shown apart. Both use one BLAS thread.
"""

import argparse
import json
import os
import tempfile
import time
from pathlib import Path

import nbformat
import numpy as np
import psutil
from nbclient import NotebookClient

from benchmarks.speed.notebooks import HEAVY, LIGHT, timing_itself, write_case
from nbaudit.auditor import Auditor


def clocks() -> np.ndarray:
    """CPU seconds of this process and all its descendants, living or not, and wall seconds."""
    this = psutil.Process()
    cpu = sum(sum(process.cpu_times()[:4]) for process in [this, *this.children(recursive=True)])
    return np.array([cpu, time.perf_counter()])


def with_nbclient(notebook: Path) -> tuple[np.ndarray, dict]:
    started = clocks()
    client = NotebookClient(
        nbformat.read(notebook, 4),
        resources={"metadata": {"path": notebook.parent}},
        extra_arguments=["--log-level=ERROR"],
    )
    executed = client.execute()
    return clocks() - started, executed


def with_nbaudit(auditor: Auditor, notebook: Path, table: Path) -> tuple[np.ndarray, dict]:
    """The times of the execution alone and of the full audit."""
    executed = []

    def note_end_of_execution(progress):
        if progress.stage == "auditing" and not executed:
            executed.append(clocks())

    started = clocks()
    outcome = auditor.audit(notebook, data={table.name: table}, progress=note_end_of_execution)
    times = np.array([executed[0], clocks()]) - started
    execution = outcome.report.execution
    assert execution.status == "ok" and execution.confined, execution
    return times, json.loads(outcome.notebook)


def light_notebooks(auditor: Auditor, folder: Path, repeats: int) -> None:
    print(f"\nCPU / wall seconds, median of {repeats}")
    print(
        f"{'':24}{'nbclient':>14}{'traced run':>14}{'faster':>14}{'full audit':>14}{'faster':>14}"
    )
    for name, cells in LIGHT.items():
        runs = []
        for seed in range(repeats):
            notebook, table = write_case(folder, cells, seed)
            runs.append([with_nbclient(notebook)[0], *with_nbaudit(auditor, notebook, table)[0]])
        peer, traced, full = np.median(runs, axis=0)
        columns = [_pair(peer), _pair(traced), _pair(peer / traced, "x")]
        print(f"{name:24}", *columns, _pair(full), _pair(peer / full, "x"), sep="")


def tracing_cost(auditor: Auditor, folder: Path, repeats: int) -> None:
    print(f"\nCPU seconds inside the heavy cell, least of {repeats}")
    print(f"{'':24}{'nbclient':>14}{'traced':>14}{'added':>14}")
    for name, work in HEAVY.items():
        notebook, table = write_case(folder, timing_itself(work), seed=0)
        runs = [
            [_shown(with_nbclient(notebook)[1]), _shown(with_nbaudit(auditor, notebook, table)[1])]
            for _ in range(repeats)
        ]
        plain, traced = np.min(runs, axis=0)
        print(f"{name:24}{plain:14.2f}{traced:14.2f}{traced / plain - 1:14.0%}")


def _shown(notebook: dict) -> float:
    return float(notebook["cells"][-1]["outputs"][0]["text"])


def _pair(times: np.ndarray, unit: str = "") -> str:
    return " / ".join(f"{value:.{1 if unit else 2}f}{unit}" for value in times).rjust(14)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true", help="light notebooks only, once each")
    quick = parser.parse_args().quick
    os.environ.update(OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1")
    with tempfile.TemporaryDirectory() as temporary, Auditor(Path(temporary)) as auditor:
        folder = Path(temporary)
        (_, start_up), _ = with_nbaudit(auditor, *write_case(folder, ["pass"], seed=0))
        print(f"nbaudit's start-up, once per worker: {_pair(start_up).strip()} CPU / wall seconds")
        light_notebooks(auditor, folder, repeats=1 if quick else 7)
        if not quick:
            tracing_cost(auditor, folder, repeats=3)


if __name__ == "__main__":
    main()
