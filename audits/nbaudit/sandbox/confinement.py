"""Confine the calling process for good: Landlock for files, seccomp for the rest."""

import ctypes
import math
import os
import resource
import signal
import socket
from collections.abc import Iterable
from pathlib import Path

import psutil
from landlock import FSAccess, Ruleset

from nbaudit.options import Limits
from nbaudit.sandbox import syscalls
from nbaudit.sandbox.host import readable_paths
from nbaudit.sandbox.launch import MEGABYTE, OPENING_SECONDS, Launch

_PR_SET_PDEATHSIG, _PR_SET_CHILD_SUBREAPER, _PR_SET_NO_NEW_PRIVS = 1, 36, 38
_CAPABILITY_VERSION = 0x20080522
_READ = FSAccess.READ_FILE | FSAccess.READ_DIR
# A pipe in place of a file would hang its reader, and a job's own binary could hide from /proc.
_NEVER = (
    FSAccess.MAKE_FIFO
    | FSAccess.MAKE_SOCK
    | FSAccess.MAKE_CHAR
    | FSAccess.MAKE_BLOCK
    | FSAccess.EXECUTE
)

_libc = ctypes.CDLL(None, use_errno=True)


class Confinement:
    """Prepared once in the warm process, and applied in each fork."""

    def __init__(self) -> None:
        self._system = readable_paths()
        self._allow_list = syscalls.allow_list()
        # A job's orphans come to the warm process, which can then wait until all have gone.
        _prctl(_PR_SET_CHILD_SUBREAPER, 1)

    def apply(self, launch: Launch, channel: socket.socket) -> None:
        _prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)
        _prctl(_PR_SET_NO_NEW_PRIVS, 1)
        _set_backstops(launch.limits)
        self._restrict_files(launch)
        _drop_capabilities()
        gate = syscalls.load_gate()
        if gate is not None:
            socket.send_fds(channel, [b"\n"], [gate])
            os.close(gate)
        self._allow_list.load()

    def _restrict_files(self, launch: Launch) -> None:
        ctypes.set_errno(0)  # As in confinement_problem.
        rules = Ruleset()
        _allow(rules, self._system, _READ | FSAccess.EXECUTE)
        _allow(rules, [*launch.readable, Path("/proc/self")], _READ)
        _allow(rules, [launch.scratch, Path(os.devnull)], FSAccess.all() & ~_NEVER)
        rules.apply()
        os.close(rules._fd)


def _allow(rules: Ruleset, paths: Iterable[Path], access: FSAccess) -> None:
    for path in paths:
        rules.allow(path, rules=access if path.is_dir() else access & FSAccess.all_file())


def _set_backstops(limits: Limits) -> None:
    """Looser than the supervisor's bounds: these act only if it is starved or gone."""
    address_space = psutil.Process().memory_info().vms + (2 * limits.memory_mb + 4096) * MEGABYTE
    for kind, value in (
        (resource.RLIMIT_AS, address_space),
        (
            resource.RLIMIT_CPU,
            math.ceil(limits.seconds + OPENING_SECONDS) * (os.cpu_count() or 1) * 2,
        ),
        (resource.RLIMIT_FSIZE, 2 * limits.disk_mb * MEGABYTE),
        (resource.RLIMIT_NOFILE, 512),
        (resource.RLIMIT_CORE, 0),
    ):
        _, ceiling = resource.getrlimit(kind)
        allowed = value if ceiling == resource.RLIM_INFINITY else min(value, ceiling)
        resource.setrlimit(kind, (allowed, allowed))


def _drop_capabilities() -> None:
    header = (ctypes.c_uint32 * 2)(_CAPABILITY_VERSION, 0)
    _check(_libc.capset(header, (ctypes.c_uint32 * 6)()))


def _prctl(option: int, value: int) -> None:
    _check(_libc.prctl(option, *map(ctypes.c_ulong, (value, 0, 0, 0))))


def _check(result: int) -> None:
    if result != 0:
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))
