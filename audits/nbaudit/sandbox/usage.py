"""Measure what a job's processes use together."""

import contextlib
import os
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Literal

import psutil

from nbaudit.options import Limits
from nbaudit.sandbox.launch import MEGABYTE

Resource = Literal["time", "memory", "processes", "disk", "messages"]

_THREADS_PER_PROCESS = 16
# Charging this much for an empty file bounds the number of files too.
_SMALLEST_FILE = 16 * 1024
_GONE = (psutil.Error, OSError)


def group_of(pid: int) -> int | None:
    try:
        return os.getpgid(pid)
    except OSError:
        return None


def members(leader: int) -> list[int]:
    return [pid for pid in psutil.pids() if group_of(pid) == leader]


def exceeded(leader: int, folder: Path, limits: Limits, removed_a_file: bool) -> Resource | None:
    pids = members(leader)
    resident = threads = 0
    for pid in pids:
        with contextlib.suppress(*_GONE):
            process = psutil.Process(pid)
            resident += process.memory_info().rss
            threads += process.num_threads()
    if len(pids) > 2 * limits.processes or threads > _THREADS_PER_PROCESS * limits.processes:
        return "processes"
    memory = limits.memory_mb * MEGABYTE
    # Forks share pages, which only the slower measure counts once.
    if resident > memory and sum(map(_proportional_memory, pids)) > memory:
        return "memory"
    # Searching a process for deleted files takes longer than all the rest.
    return "disk" if over_disk(folder, pids if removed_a_file else [], limits) else None


def _proportional_memory(pid: int) -> int:
    try:
        memory = psutil.Process(pid).memory_full_info()
    except _GONE:
        return 0
    return int(memory.pss if sys.platform == "linux" else memory.uss)


def over_disk(folder: Path, pids: list[int], limits: Limits) -> bool:
    room = limits.disk_mb * MEGABYTE
    deleted = {status.st_ino: status for pid in pids for status in _deleted_open_files(pid)}
    room -= sum(map(_charge, deleted.values()))
    # The size of a deleted file that only a mapping keeps alive cannot be read.
    mapped = {inode for pid in pids for inode in _deleted_mapped_inodes(pid, folder)}
    room -= len(mapped - deleted.keys()) * limits.disk_mb * MEGABYTE // 4
    try:
        for status in _walk(folder):
            room -= _charge(status)
            if room < 0:
                break
    except OSError:
        # A folder that cannot be read, or lies too deep, could hold anything.
        return True
    return room < 0


def _charge(status: os.stat_result) -> int:
    return max(status.st_blocks * 512, _SMALLEST_FILE)


def _walk(folder: Path) -> Iterator[os.stat_result]:
    waiting = [str(folder)]
    while waiting:
        with contextlib.suppress(FileNotFoundError, NotADirectoryError):
            for entry in list(os.scandir(waiting.pop())):
                with contextlib.suppress(FileNotFoundError):
                    yield entry.stat(follow_symlinks=False)
                    if entry.is_dir(follow_symlinks=False):
                        waiting.append(entry.path)


def _deleted_open_files(pid: int) -> Iterator[os.stat_result]:
    with contextlib.suppress(*_GONE):
        for descriptor in Path(f"/proc/{pid}/fd").iterdir():
            with contextlib.suppress(*_GONE):
                if (status := descriptor.stat()).st_nlink == 0:
                    yield status


def _deleted_mapped_inodes(pid: int, folder: Path) -> Iterator[int]:
    with contextlib.suppress(*_GONE):
        for line in Path(f"/proc/{pid}/maps").read_bytes().splitlines():
            if line.endswith(b" (deleted)") and bytes(folder) in line:
                yield int(line.split()[4])
