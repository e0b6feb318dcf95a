"""Audit uploads in confined forks of warm processes. Importing this loads no pandas."""

import contextlib
import tempfile
import threading
from collections.abc import Callable, Iterable, Iterator, Mapping
from pathlib import Path
from types import MappingProxyType
from typing import Self

from nbaudit.claims.tagging.pretrained import pretrained_folder
from nbaudit.environments.store import DEFAULT, interpreter
from nbaudit.errors import ServiceFault
from nbaudit.execution.choosing import run_where_it_suits
from nbaudit.execution.job import LARGE_RESULT_MB, REPORT_MB, Fork, Job, Progress
from nbaudit.execution.messages import (
    COMPARISON_FILE,
    CompareRequest,
    ReviewRequest,
)
from nbaudit.execution.outcome import Outcome, outcome_of
from nbaudit.execution.proof import Proof, prove
from nbaudit.execution.sealed import Predictions, SealedRun
from nbaudit.intake.hand_ins import HandIn
from nbaudit.intake.recognise import kind_of
from nbaudit.options import AuditOptions, Limits
from nbaudit.report import Execution, Refit
from nbaudit.sandbox.folders import OwnedFolder, remove_folder
from nbaudit.sandbox.host import readable_paths
from nbaudit.sandbox.launch import Task
from nbaudit.sandbox.protocol import Purpose
from nbaudit.sandbox.warm_process import WarmProcess
from nbaudit.sealed.messages import Score, ScoreRequest, SealedRows, SealRequest

__all__ = ["Auditor", "Outcome", "Predictions", "Progress", "Proof"]

OnProgress = Callable[[Progress], None] | None

_NO_FILES: Mapping[str, Path] = MappingProxyType({})
_DEFAULT_OPTIONS = AuditOptions()


class Auditor:
    """Keeps one warm process per environment, and runs one job at a time."""

    def __init__(
        self,
        work_folder: Path,
        *,
        environments_folder: Path | None = None,
        trusted: bool = False,
        private_paths: Iterable[Path] = (),
        purpose: Purpose = "many jobs",
    ) -> None:
        """`private_paths` must be hidden from notebooks."""
        _check_private([work_folder, *private_paths])
        # Fetched now, so that a service without it fails at its start and not at a job.
        pretrained_folder()
        self._environments_folder = environments_folder
        self._trusted = trusted
        self._purpose = purpose
        self._folder = OwnedFolder(work_folder)
        self._warm_processes: dict[str, WarmProcess] = {}
        self._busy = threading.Lock()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def start(self) -> None:
        """Begin warming up now, in the background, so that the first job need not wait."""
        self._warm(DEFAULT)

    def close(self) -> None:
        while self._warm_processes:
            self._warm_processes.popitem()[1].close()
        self._folder.remove()

    def audit(
        self,
        file: Path,
        *,
        name: str | None = None,
        claim: str = "",
        data: Mapping[str, Path] = _NO_FILES,
        shared: Mapping[str, Path] = _NO_FILES,
        options: AuditOptions = _DEFAULT_OPTIONS,
        progress: OnProgress = None,
        trusted: bool = False,
    ) -> Outcome:
        """Raises InputError if the submitter can fix it, and ServiceFault if it is ours."""
        name = name or file.name
        kind = kind_of(file, name)
        with self._job(progress, trusted) as job:
            upload = job.take(file, name)
            execution = Execution(status="not_run", confined=job.confined)
            scratch = None
            if kind != "table":
                assert self._purpose != "one table"
                request = job.run_request(upload, data, shared)
                run, ran = run_where_it_suits(job, self._warm, request, options)
                if run.transcript.has_cells:
                    execution, scratch = ran, run.launch.scratch
            review = ReviewRequest(
                upload=upload, claim=claim, options=options, execution=execution, run=scratch
            )
            return self._review(job, review)

    def predict(
        self,
        file: Path,
        *,
        features: Path,
        function: str = "predict",
        name: str | None = None,
        data: Mapping[str, Path] = _NO_FILES,
        shared: Mapping[str, Path] = _NO_FILES,
        options: AuditOptions = _DEFAULT_OPTIONS,
        progress: OnProgress = None,
    ) -> Predictions:
        """Run the notebook, and only then call its function on the table `features`.

        Once they are handed over, nothing that the notebook does can raise an error here, or send
        back anything but predictions.
        """
        # Not even the cell's number is passed on, since the notebook can choose it.
        heartbeat = progress and (lambda _: progress(Progress("running")))
        with self._job(heartbeat) as job:
            request = job.run_request(job.take(file, name or file.name), data, shared)
            environment, *others = options.environments or [DEFAULT]
            if others:
                _, execution = run_where_it_suits(job, self._warm, request, options)
                environment = execution.environment or environment
            sealed = SealedRun(job, request, function, features)
            return sealed.run(self._warm(environment), options.limits)

    def compare(
        self, comparison_input: bytes, options: AuditOptions, progress: OnProgress = None
    ) -> list[Refit]:
        with self._job(progress) as job:
            request = CompareRequest(comparison_input=job.inputs / COMPARISON_FILE, options=options)
            request.comparison_input.write_bytes(comparison_input)
            fork = job.fork(self._warm(DEFAULT), "compare", request, _own_limits(options.limits))
            return fork.result(list[Refit], REPORT_MB)

    def read_table(self, path: Path, name: str) -> list[dict[str, str]]:
        with self._job(None) as job:
            fork = self._open(job, "read_table", path, name)
            return fork.result(list[dict[str, str]], LARGE_RESULT_MB)

    @contextlib.contextmanager
    def unpacked(self, path: Path, name: str) -> Iterator[list[Path]]:
        """A zip's files, which last as long as the block."""
        with self._job(None) as job:
            yield self._open(job, "unpack", path, name).result(list[Path], REPORT_MB)

    @contextlib.contextmanager
    def hand_ins(self, path: Path, name: str) -> Iterator[list[HandIn]]:
        """The work in a Canvas or Gradescope archive. Its files last as long as the block."""
        with self._job(None) as job:
            yield self._open(job, "hand_ins", path, name).result(list[HandIn], REPORT_MB)

    def seal(self, request: SealRequest) -> SealedRows:
        with self._job(None) as job:
            copy = request.model_copy(update={"path": job.take(request.path, request.name).path})
            fork = job.fork(self._warm(DEFAULT), "seal", copy, Limits())
            fork.check_within_limits(request.name)
            return fork.result(SealedRows, LARGE_RESULT_MB)

    def score(self, request: ScoreRequest) -> Score | None:
        with self._job(None) as job:
            fork = job.fork(self._warm(DEFAULT), "score", request, Limits())
            return fork.result(Score | None, REPORT_MB)

    def prove_confinement(self) -> list[Proof]:
        """Have a notebook try to cross each bound, against targets made for the purpose."""
        with self._job(None) as job:
            return prove(job, self._warm(DEFAULT))

    def _open(self, job: Job, task: Task, path: Path, name: str) -> Fork:
        fork = job.fork(self._warm(DEFAULT), task, job.take(path, name), Limits())
        fork.check_within_limits(name)
        return fork

    def _review(self, job: Job, request: ReviewRequest) -> Outcome:
        limits = _own_limits(request.options.limits)
        readable = [request.run] if request.run else []
        warm = self._warm(request.execution.environment or DEFAULT)
        return outcome_of(job.fork(warm, "review", request, limits, readable), request)

    @contextlib.contextmanager
    def _job(self, progress: OnProgress, trusted: bool = False) -> Iterator[Job]:
        with self._busy:
            try:
                folder = Path(tempfile.mkdtemp(prefix="job-", dir=self._folder.path))
                try:
                    yield Job(folder, trusted or self._trusted, progress)
                finally:
                    remove_folder(folder)
            except OSError as error:
                raise ServiceFault(f"The job could not be run: {error}") from error

    def _warm(self, environment: str) -> WarmProcess:
        warm = self._warm_processes.get(environment)
        if warm is None or not warm.alive:
            if warm:
                warm.close()
            python = interpreter(self._environments_folder, environment)
            warm = WarmProcess(python, self._folder.path, self._purpose)
            self._warm_processes[environment] = warm
        return warm


def _own_limits(limits: Limits) -> Limits:
    """Tight limits on a notebook must not starve nbaudit's own steps, but loose ones carry over."""
    return Limits(**{name: max(value, getattr(limits, name)) for name, value in Limits()})


def _check_private(paths: Iterable[Path]) -> None:
    readable = readable_paths()
    for path in paths:
        for root in readable:
            if path.resolve().is_relative_to(root):
                raise ServiceFault(f"{path} lies beneath {root}, which every notebook can read.")
