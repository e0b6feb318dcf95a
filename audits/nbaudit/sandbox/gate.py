"""Answer a job's requests to start a process, send a signal or remove a file (seccomp_unotify(2)).

Polling alone would let a fork bomb run between two looks, and RLIMIT_NPROC ignores root.
"""

import contextlib
import ctypes
import errno
import fcntl
import struct

from nbaudit.sandbox.usage import group_of, members

_RECEIVE, _SEND = 0xC0502100, 0xC0182101
_REQUEST = struct.Struct("QIIiIQ6Q")
_RESPONSE = struct.Struct("QqiI")
_CONTINUE = 1


class Gate:
    def __init__(self, descriptor: int, leader: int, most_processes: int) -> None:
        # It needs libseccomp, which only a machine that confines its jobs has.
        from nbaudit.sandbox import syscalls

        self.descriptor = descriptor
        # Whether the job has signalled itself, which tells its suicide from an outside kill.
        self.signalled = False
        # Until then, the job can hold no deleted file.
        self.removed_a_file = False
        self._leader = leader
        self._most_processes = most_processes
        self._signalling = syscalls.numbers_of(syscalls.SIGNALLING)
        self._removing = syscalls.numbers_of(syscalls.REMOVING)

    def answer(self) -> None:
        request = bytearray(_REQUEST.size)
        # The caller may be killed or interrupted at any point.
        with contextlib.suppress(FileNotFoundError, InterruptedError):
            fcntl.ioctl(self.descriptor, _RECEIVE, request)
            ticket, _, _, call, _, _, first_argument, *_ = _REQUEST.unpack(request)
            if call in self._removing:
                self.removed_a_file, error = True, 0
            elif call in self._signalling:
                error = self._judge_signal(ctypes.c_int(first_argument).value)
            else:
                error = errno.EAGAIN if len(members(self._leader)) >= self._most_processes else 0
            response = _RESPONSE.pack(ticket, 0, -error, 0 if error else _CONTINUE)
            fcntl.ioctl(self.descriptor, _SEND, response)

    def _judge_signal(self, target: int) -> int:
        if target in (0, -self._leader) or (target > 0 and group_of(target) == self._leader):
            self.signalled = True
            return 0
        return errno.ESRCH
