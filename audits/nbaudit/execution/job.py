"""One job, seen from outside: a folder, and the forks that work in it one after another."""

import shutil
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Literal, TypeVar

from pydantic import BaseModel, TypeAdapter, ValidationError

from nbaudit.errors import InputError, ServiceFault
from nbaudit.execution.messages import RESULT_FILE, RunRequest, Upload
from nbaudit.execution.transcript import Transcript, describe
from nbaudit.options import Limits
from nbaudit.sandbox.folders import read_result
from nbaudit.sandbox.host import ConfinementUnavailable, confinement_problem
from nbaudit.sandbox.launch import MEGABYTE, Launch, Task
from nbaudit.sandbox.supervisor import supervise
from nbaudit.sandbox.warm_process import WarmProcess

if TYPE_CHECKING:
    from typing_extensions import TypeForm

Stage = Literal["starting", "running", "auditing", "comparing"]
T = TypeVar("T")

REPORT_MB = 32
LARGE_RESULT_MB = 512

_STAGES: dict[Task, Stage] = {"run": "running", "compare": "comparing"}


@dataclass(frozen=True)
class Progress:
    stage: Stage
    cell: int | None = None
    cells: int | None = None


@dataclass(frozen=True)
class Fork:
    """A fork that has ended."""

    launch: Launch
    transcript: Transcript
    log: str

    def file(self, name: str, most_mb: int) -> bytes | None:
        return read_result(self.launch.scratch / name, most_mb * MEGABYTE)

    def result(self, shape: "TypeForm[T]", most_mb: int) -> T:
        if (failed := self.transcript.failed) and failed.kind == "refused":
            raise InputError(failed.text)
        content = self.file(RESULT_FILE, most_mb)
        if content is None or failed or self.transcript.ending.exit_code:
            raise self.fault()
        try:
            return TypeAdapter(shape).validate_json(content)
        except ValidationError as error:
            raise ServiceFault(f"The {self.launch.task} step gave an invalid result.") from error

    def check_ran(self, request: RunRequest) -> None:
        """Raise unless how the run ended is the notebook's own doing."""
        self.check_opened(request.upload.name)
        if self.transcript.has_cells and not request.may_run_code:
            raise ConfinementUnavailable(
                f"Notebooks cannot be run safely here: {confinement_problem()}. "
                "For your own files, use --trusted."
            )
        if self.transcript.failed and not self.transcript.exceeded:
            raise self.fault()

    def check_opened(self, name: str) -> None:
        """Raise if the upload was never read. No notebook code has run by then."""
        if self.transcript.opened:
            return
        self.check_within_limits(name)
        if (failed := self.transcript.failed) and failed.kind == "refused":
            raise InputError(failed.text)
        raise self.fault()

    def check_within_limits(self, name: str) -> None:
        if resource := self.transcript.exceeded:
            limit = describe(resource, self.launch.limits)
            raise InputError(f"{name} is too large: reading it {limit}.")

    def fault(self) -> ServiceFault:
        transcript = self.transcript
        if transcript.exceeded:
            detail = f"it {describe(transcript.exceeded, self.launch.limits)}"
        elif transcript.failed:
            detail = transcript.failed.text
        else:
            detail = f"exit code {transcript.ending.exit_code}. {self.log}"
        return ServiceFault(f"The {self.launch.task} step failed: {detail}")


class Job:
    def __init__(
        self, folder: Path, trusted: bool, progress: Callable[[Progress], None] | None
    ) -> None:
        self.confined = not trusted and confinement_problem() is None
        self._trusted = trusted
        self.inputs = folder / "inputs"
        self.inputs.mkdir()
        self.folder = folder
        self._progress = progress or (lambda _: None)
        self._forks = 0

    def take(self, file: Path, name: str) -> Upload:
        """Copy an upload to where forks can read it and none can change it."""
        return Upload(path=Path(shutil.copyfile(file, self.inputs / "upload")), name=name)

    def run_request(
        self, upload: Upload, data: Mapping[str, Path], shared: Mapping[str, Path]
    ) -> RunRequest:
        return RunRequest(
            upload=upload,
            data={key: path.resolve(strict=True) for key, path in data.items()},
            shared={key: path.resolve(strict=True) for key, path in shared.items()},
            may_run_code=self.confined or self._trusted,
        )

    def run(
        self,
        warm: WarmProcess,
        request: RunRequest,
        limits: Limits,
        on_message: Callable[[Transcript], bool] = lambda _: False,
    ) -> Fork:
        files = [*request.data.values(), *request.shared.values()]
        return self.fork(warm, "run", request, limits, files, on_message)

    def fork(
        self,
        warm: WarmProcess,
        task: Task,
        request: BaseModel,
        limits: Limits,
        readable: Sequence[Path] = (),
        on_message: Callable[[Transcript], bool] = lambda _: False,
    ) -> Fork:
        self._forks += 1
        launch = Launch(
            task=task,
            request=request.model_dump_json(),
            folder=self.folder / f"fork-{self._forks}",
            readable=[self.inputs, *readable],
            limits=limits,
            confined=self.confined,
        )
        transcript = Transcript()

        def tell_progress() -> None:
            cells = transcript.opened.cells if transcript.opened else None
            self._progress(Progress(_STAGES.get(task, "auditing"), transcript.cell, cells))

        def on_line(line: bytes) -> bool:
            cell = transcript.cell
            transcript.add(line)
            if transcript.cell != cell:
                tell_progress()
            return on_message(transcript)

        warm.wait_until_ready(lambda: self._progress(Progress("starting")))
        tell_progress()
        transcript.ending = supervise(warm, launch, on_line, tell_progress)
        return Fork(launch, transcript, warm.log_tail())
