"""The warm process: import the libraries once, then fork for each task.

It speaks to its owner over the socket on its standard input. A request is the path of a folder and
one descriptor, the fork's channel to the supervisor. The answers are the fork's process id and,
once the whole process group has gone, its exit code. Every fork inherits this process's memory,
so it never reads a request's contents.
"""

import contextlib
import gc
import os
import select
import signal
import socket
import sys
import tempfile
import traceback
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

import psutil

from nbaudit.execution import tasks
from nbaudit.execution.preload import preload
from nbaudit.sandbox.folders import remove_if_abandoned
from nbaudit.sandbox.host import confinement_problem
from nbaudit.sandbox.launch import LAUNCH_FILE, Launch
from nbaudit.sandbox.protocol import NUMBER, Purpose, kill_group

if TYPE_CHECKING:
    from nbaudit.sandbox.confinement import Confinement

JOB_NICENESS = 10


class Forker:
    def __init__(self, control: socket.socket) -> None:
        self._control = control
        self._confinement: Confinement | None = None
        if confinement_problem() is None:
            from nbaudit.sandbox import confinement

            self._confinement = confinement.Confinement()
        self._child_ended, self._wake = socket.socketpair()
        self._wake.setblocking(False)
        signal.signal(signal.SIGCHLD, lambda *_: None)
        signal.set_wakeup_fd(self._wake.fileno(), warn_on_full_buffer=False)

    def serve(self) -> None:
        """Take requests until the owner closes the socket, or dies."""
        self._answer(os.getpid())
        while True:
            folder, channels, _, _ = socket.recv_fds(self._control, 4096, 1)
            if not folder:
                return
            pid = os.fork()
            if pid == 0:
                self._run_fork(Path(os.fsdecode(folder)), channels[0])
            os.close(channels[0])
            try:
                self._answer(pid)
                exit_code = self._wait_for(pid)
            finally:
                _end_group(pid)
            self._answer(exit_code)

    def _answer(self, number: int) -> None:
        self._control.sendall(NUMBER.pack(number))

    def _wait_for(self, pid: int) -> int:
        while True:
            ready, _, _ = select.select([self._control, self._child_ended], [], [])
            if self._control in ready:
                raise ConnectionAbortedError("The owner has gone.")
            self._child_ended.recv(4096)
            while (ended := os.waitpid(-1, os.WNOHANG))[0]:
                if ended[0] == pid:
                    return os.waitstatus_to_exitcode(ended[1])

    def _run_fork(self, folder: Path, channel_descriptor: int) -> NoReturn:
        try:
            os.setsid()
            _lower_priority()
            signal.set_wakeup_fd(-1)
            signal.signal(signal.SIGCHLD, signal.SIG_DFL)
            for inherited in (self._control, self._child_ended, self._wake):
                inherited.close()
            channel = socket.socket(fileno=_close_all_but(channel_descriptor))
            launch = Launch.model_validate_json((folder / LAUNCH_FILE).read_bytes())
            _move_into(launch.scratch)
            if launch.confined:
                assert self._confinement is not None
                self._confinement.apply(launch, channel)
            # Standard error was the owner's log until now, for failures of the steps above.
            os.dup2(1, 2)
            tasks.perform(launch, channel)
            os._exit(0)
        except BaseException:
            traceback.print_exc(file=sys.__stderr__)
        finally:
            os._exit(1)


def _close_all_but(descriptor: int) -> int:
    """Leave no inherited descriptor, yet keep the numbers taken: objects may still hold them."""
    null = os.open(os.devnull, os.O_RDWR)
    for entry in Path("/dev/fd").iterdir():
        if (number := int(entry.name)) not in (descriptor, null, 2):
            os.dup2(null, number, inheritable=number < 2)
    os.set_inheritable(descriptor, False)
    return descriptor


def _lower_priority() -> None:
    """Uploads and pages on the same machine come before a job."""
    os.nice(JOB_NICENESS)
    # Where Linux schedules each session as a group, only the group's niceness counts.
    with contextlib.suppress(OSError):
        Path("/proc/self/autogroup").write_text(str(JOB_NICENESS))


def _move_into(scratch: Path) -> None:
    home, temporary = scratch / "home", scratch / "tmp"
    home.mkdir()
    temporary.mkdir()
    os.environ.update(HOME=str(home), TMPDIR=str(temporary), XDG_CACHE_HOME=str(home / ".cache"))
    tempfile.tempdir = str(temporary)
    os.chdir(home)


def _end_group(pid: int) -> None:
    kill_group(pid)
    with contextlib.suppress(ChildProcessError):
        while True:
            os.waitpid(-pid, 0)


def main(owners_folder: Path, purpose: Purpose) -> None:
    control = socket.socket(fileno=os.dup(0))
    with open(os.devnull) as null:  # noqa: PTH123
        os.dup2(null.fileno(), 0)
    gc.disable()
    preload(purpose)
    # Forks then neither scan nor copy the pages that hold the libraries' objects.
    gc.freeze()
    gc.enable()
    if sys.platform == "linux" and psutil.Process().num_threads() != 1:
        sys.exit("A library started a thread, so forking this process would be unsafe.")
    with contextlib.suppress(ConnectionError):
        Forker(control).serve()
    remove_if_abandoned(owners_folder)
    os._exit(0)
