"""A confined, traced run and the full audit, with no service around them, against nbclient."""

from pathlib import Path

import numpy as np

from benchmarks.speed.measuring import clocks, print_row, ratio, seconds
from benchmarks.speed.notebooks import LIGHT, write_case
from benchmarks.speed.peers import Peers
from nbaudit.auditor import Auditor, Progress
from nbaudit.options import AuditOptions


def compare_execution(auditor: Auditor, peers: Peers, folder: Path, repeats: int) -> None:
    print(f"\nExecution: CPU / wall seconds, median of {repeats}")
    print_row("", "nbclient", "traced run", "faster by", "full audit", "faster by")
    for name, cells in LIGHT.items():
        cases = (write_case(folder, cells, seed) for seed in range(repeats))
        runs = [[peers.nbclient(case[0]), *_run_and_audit(auditor, *case)] for case in cases]
        peer, traced, full = np.median(runs, axis=0)
        ours = (text for times in (traced, full) for text in (seconds(times), ratio(peer / times)))
        print_row(name, seconds(peer), *ours)


def _run_and_audit(auditor: Auditor, notebook: Path, table: Path) -> np.ndarray:
    executed = []

    def note_end_of_run(progress: Progress) -> None:
        if progress.stage == "auditing" and not executed:
            executed.append(clocks())

    options, started = AuditOptions(comparison="off"), clocks()
    outcome = auditor.audit(
        notebook, data={table.name: table}, options=options, progress=note_end_of_run
    )
    times = np.array([executed[0], clocks()]) - started
    assert outcome.report.execution.status == "ok" and outcome.report.execution.confined
    return times
