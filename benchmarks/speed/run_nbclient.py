"""Executes notebooks in place, in the peers' environment: run_nbclient.py AT_ONCE NOTEBOOK...

Prints the CPU and wall seconds taken. They leave out nbclient's own start-up, as a worker would.
"""

import multiprocessing
import os
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import nbformat
from nbclient import NotebookClient
from traitlets.config import Config


def execute(path: Path) -> None:
    # Kernels that start together can pick the same TCP port, and one of them then dies.
    sockets = Config({"KernelManager": {"transport": "ipc", "ip": str(path.with_suffix(""))}})
    resources = {"metadata": {"path": path.parent}}
    client = NotebookClient(nbformat.read(path, 4), resources=resources, config=sockets)
    nbformat.write(client.execute(), path)


if __name__ == "__main__":
    cpu, wall = sum(os.times()[:4]), time.perf_counter()
    with ProcessPoolExecutor(int(sys.argv[1]), multiprocessing.get_context("fork")) as pool:
        list(pool.map(execute, map(Path, sys.argv[2:])))
    print(sum(os.times()[:4]) - cpu, time.perf_counter() - wall)
