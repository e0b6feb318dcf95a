"""What tracing adds to a cell that computes for seconds."""

import json
from pathlib import Path

import numpy as np

from benchmarks.speed.measuring import print_row
from benchmarks.speed.notebooks import HEAVY, timing_itself, write_case
from benchmarks.speed.peers import Peers
from nbaudit.auditor import Auditor


def show_tracing_cost(auditor: Auditor, peers: Peers, folder: Path, repeats: int) -> None:
    print(f"\nCPU seconds inside a heavy cell, least of {repeats}")
    print_row("", "nbclient", "traced", "added")
    for name, work in HEAVY.items():
        runs = []
        for _ in range(repeats):
            notebook, table = write_case(folder, timing_itself(work), seed=0)
            rerun = auditor.audit(notebook, data={table.name: table}).notebook
            peers.nbclient(notebook)
            runs.append([_shown(notebook.read_bytes()), _shown(rerun)])
        plain, traced = np.min(runs, axis=0)
        print_row(name, f"{plain:.2f}", f"{traced:.2f}", f"{traced / plain - 1:.0%}")


def _shown(notebook: bytes) -> float:
    return float("".join(json.loads(notebook)["cells"][-1]["outputs"][0]["text"]))
