"""Run one fork to its end, and bound all of its processes together."""

import contextlib
import os
import select
import signal
import socket
import time
from collections.abc import Callable
from dataclasses import dataclass

from nbaudit.errors import ServiceFault
from nbaudit.sandbox import usage
from nbaudit.sandbox.gate import Gate
from nbaudit.sandbox.launch import MEGABYTE, OPENING_SECONDS, Launch
from nbaudit.sandbox.protocol import kill_group
from nbaudit.sandbox.warm_process import WarmProcess

_LOOK_SECONDS = 0.1
_TICK_SECONDS = 1.0
_MOST_MESSAGE_BYTES = 16 * MEGABYTE

# Takes one line from the fork, and returns whether to let it go on from a pause.
OnLine = Callable[[bytes], bool]


@dataclass(frozen=True)
class Ending:
    exit_code: int
    exceeded: usage.Resource | None


def supervise(
    warm: WarmProcess, launch: Launch, on_line: OnLine, on_tick: Callable[[], None]
) -> Ending:
    """Returns once none of the fork's processes is left."""
    pid, channel = warm.fork(launch)
    supervisor = _Supervisor(launch, pid, channel, on_line)
    try:
        supervisor.watch(warm.control, on_tick)
        exit_code = warm.receive()
        supervisor.read_remaining()
    except BaseException:
        kill_group(pid)
        warm.close()
        raise
    finally:
        supervisor.close()
    return supervisor.ending(exit_code)


class _Supervisor:
    def __init__(self, launch: Launch, pid: int, channel: socket.socket, on_line: OnLine) -> None:
        self._launch = launch
        self._pid = pid
        self._channel = channel
        self._on_line = on_line
        self._gate: Gate | None = None
        self._exceeded: usage.Resource | None = None
        self._unfinished_line = b""
        self._bytes_read = 0
        self._has_spoken = False
        self._deadline = time.monotonic() + OPENING_SECONDS + launch.limits.seconds
        self._poller = select.poll()
        self._poller.register(channel, select.POLLIN)
        channel.setblocking(False)

    def watch(self, control: socket.socket, on_tick: Callable[[], None]) -> None:
        """Returns when the warm process has the exit code to tell."""
        self._poller.register(control, select.POLLIN)
        started = time.monotonic()
        next_look, next_tick = started + _LOOK_SECONDS, started + _TICK_SECONDS
        while True:
            for descriptor, event in self._poller.poll(_LOOK_SECONDS * 1000):
                if descriptor == control.fileno():
                    return
                if not (event & select.POLLIN and self._serve(descriptor)):
                    self._poller.unregister(descriptor)
            if (now := time.monotonic()) >= next_look:
                self._look()
                next_look = time.monotonic() + _LOOK_SECONDS
            if now >= next_tick:
                on_tick()
                next_tick = now + _TICK_SECONDS

    def _serve(self, descriptor: int) -> bool:
        if self._gate and descriptor == self._gate.descriptor:
            self._gate.answer()
            return True
        return self._read()

    def _look(self) -> None:
        launch, removed_a_file = self._launch, not self._gate or self._gate.removed_a_file
        if time.monotonic() > self._deadline:
            self._stop("time")
        elif resource := usage.exceeded(self._pid, launch.scratch, launch.limits, removed_a_file):
            self._stop(resource)

    def _stop(self, resource: usage.Resource) -> None:
        self._exceeded = self._exceeded or resource
        kill_group(self._pid)

    def _read(self) -> bool:
        """Pass on the lines that have arrived. False once there can be no more."""
        try:
            # Only the first message, sent before any task begins, may carry the gate.
            data, gates, _, _ = socket.recv_fds(self._channel, 65536, int(not self._bytes_read))
        except (BlockingIOError, ConnectionError):
            return False
        if gates:
            self._gate = Gate(gates[0], self._pid, self._launch.limits.processes)
            self._poller.register(gates[0], select.POLLIN)
        self._bytes_read += len(data)
        if self._bytes_read > _MOST_MESSAGE_BYTES:
            self._stop("messages")
            return False
        *lines, self._unfinished_line = (self._unfinished_line + data).split(b"\n")
        for line in filter(None, lines):
            if not self._has_spoken:
                self._has_spoken = True
                self._deadline = time.monotonic() + self._launch.limits.seconds
            if self._on_line(line):
                with contextlib.suppress(OSError):
                    self._channel.send(b"\n")
        return bool(data)

    def read_remaining(self) -> None:
        while self._read():
            pass

    def ending(self, exit_code: int) -> Ending:
        launch = self._launch
        if not self._exceeded and usage.over_disk(launch.scratch, [], launch.limits):
            self._exceeded = "disk"
        killed = exit_code == -signal.SIGKILL and not self._exceeded
        if killed and self._gate and not self._gate.signalled:
            raise ServiceFault("The job was killed from outside; the machine may lack memory.")
        return Ending(exit_code, self._exceeded)

    def close(self) -> None:
        self._channel.close()
        if self._gate:
            os.close(self._gate.descriptor)
