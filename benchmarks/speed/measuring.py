"""Clocks and table cells. A time is an array of two: CPU seconds and wall seconds."""

import time

import numpy as np
import psutil


def clocks(pid: int | None = None) -> np.ndarray:
    """The CPU seconds are those of a process and all its descendants, living or not."""
    root = psutil.Process(pid)
    cpu = sum(sum(process.cpu_times()[:4]) for process in [root, *root.children(recursive=True)])
    return np.array([cpu, time.perf_counter()])


def seconds(times: np.ndarray) -> str:
    return " / ".join(f"{value:.2f}" for value in times)


def ratio(times: np.ndarray) -> str:
    return " / ".join(f"{value:.1f}x" for value in times)


def print_row(name: str, *cells: str) -> None:
    print(f"{name:28}", *(f"{cell:>18}" for cell in cells), sep="", flush=True)
