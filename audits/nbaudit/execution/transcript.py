"""What a fork said, gathered outside it, and the account of the run that follows from that."""

import signal
from dataclasses import dataclass, field

from pydantic import ValidationError

from nbaudit.execution import messages
from nbaudit.options import Limits
from nbaudit.report import CellError, Execution, ExecutionStatus
from nbaudit.sandbox.supervisor import Ending
from nbaudit.sandbox.usage import Resource

_MOST_REMARKS = 200
_STATUS: dict[Resource, ExecutionStatus] = {"time": "timeout", "memory": "out_of_memory"}


@dataclass
class Transcript:
    opened: messages.Opened | None = None
    cell: int | None = None
    failures: list[messages.CellFailed] = field(default_factory=list)
    notes: list[messages.Noted] = field(default_factory=list)
    finished: messages.Finished | None = None
    failed: messages.Failed | None = None
    garbled: bool = False
    ending: Ending = field(default_factory=lambda: Ending(0, None))

    def add(self, line: bytes) -> None:
        try:
            message = messages.MESSAGE.validate_json(line)
        except ValidationError:
            self.garbled = True
            return
        match message:
            case messages.Opened():
                self.opened = self.opened or message
            case messages.CellBegan(number=number):
                self.cell = number
            case messages.CellFailed() if len(self.failures) < _MOST_REMARKS:
                self.failures.append(message)
            case messages.Noted() if len(self.notes) < _MOST_REMARKS:
                self.notes.append(message)
            case messages.Finished():
                self.finished = message
            case messages.Failed():
                self.failed = message

    @property
    def exceeded(self) -> Resource | None:
        if self.failed and self.failed.kind == "out_of_memory":
            return "memory"
        return self.ending.exceeded

    @property
    def has_cells(self) -> bool:
        return self.opened is not None and self.opened.cells is not None

    @property
    def errors(self) -> list[CellError]:
        return [failure.error for failure in self.failures]

    @property
    def may_be_versions(self) -> bool:
        noted = any(note.may_be_versions for note in self.notes)
        return noted or any(failure.may_be_versions for failure in self.failures)

    @property
    def trouble(self) -> tuple[bool, int, int]:
        """Orders runs of one notebook from best to worst."""
        return not self.finished, len(self.failures), sum(n.may_be_versions for n in self.notes)

    def execution(self, limits: Limits, environment: str, confined: bool) -> Execution:
        status, cell, reason = self._outcome(limits)
        tampering = self.finished.tampering[:_MOST_REMARKS] if self.finished else []
        if self.garbled:
            tampering = [*tampering, "The notebook wrote to nbaudit's own channel."]
        return Execution(
            status=status,
            reason=reason,
            cell=cell,
            errors=self.errors,
            notes=[note.text for note in self.notes],
            environment=environment,
            confined=confined,
            tampering=tampering,
        )

    def _outcome(self, limits: Limits) -> tuple[ExecutionStatus, int | None, str]:
        where = f"in cell {self.cell}" if self.cell else "before its first cell"
        if self.exceeded:
            reason = f"The notebook was stopped {where}: it {describe(self.exceeded, limits)}."
            return _STATUS.get(self.exceeded, "crashed"), self.cell, reason
        if not self.finished:
            return "crashed", self.cell, f"Python {_death(self.ending.exit_code)} {where}."
        if self.errors:
            first = self.errors[0]
            return "cell_errors", first.cell, f"Cell {first.cell} raised {first.name}."
        return "ok", None, ""


def describe(resource: Resource, limits: Limits) -> str:
    return {
        "time": f"ran past the limit of {limits.seconds:g} seconds",
        "memory": f"needed more than the limit of {limits.memory_mb} MB of memory",
        "disk": f"wrote more than the limit of {limits.disk_mb} MB of files",
        "processes": "started too many threads or processes",
        "messages": "flooded nbaudit's own channel",
    }[resource]


def _death(exit_code: int) -> str:
    if exit_code < 0:
        return f"died ({signal.strsignal(-exit_code)})"
    return f"exited with code {exit_code}"
