"""Audit uploads in confined forks of warm processes. Importing this loads no pandas."""

import contextlib
import tempfile
import threading
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from types import MappingProxyType
from typing import Self

from nbaudit.environments.store import DEFAULT, interpreter
from nbaudit.errors import ServiceFault
from nbaudit.execution.job import Fork, Job, Progress
from nbaudit.execution.messages import (
    COMPARISON_FILE,
    NOTEBOOK_FILE,
    CompareRequest,
    ReviewRequest,
    RunRequest,
)
from nbaudit.execution.transcript import describe
from nbaudit.execution.unreviewed import unreviewed_report
from nbaudit.intake.recognise import recognise
from nbaudit.options import AuditOptions, Limits
from nbaudit.report import Execution, Refit, Report
from nbaudit.sandbox.folders import OwnedFolder, remove_folder
from nbaudit.sandbox.host import ConfinementUnavailable, confinement_problem, readable_paths
from nbaudit.sandbox.warm_process import WarmProcess

__all__ = ["Auditor", "Outcome", "Progress"]

OnProgress = Callable[[Progress], None] | None

_NO_FILES: Mapping[str, Path] = MappingProxyType({})
_DEFAULT_OPTIONS = AuditOptions()
_REPORT_MB = 32
_LARGE_RESULT_MB = 512


@dataclass(frozen=True)
class Outcome:
    report: Report
    # The re-executed .ipynb.
    notebook: bytes | None
    comparison_input: bytes | None


class Auditor:
    """Keeps one warm process per environment, and runs one job at a time."""

    def __init__(
        self,
        work_folder: Path,
        *,
        environments_folder: Path | None = None,
        trusted: bool = False,
        private_paths: Iterable[Path] = (),
    ) -> None:
        _check_private([work_folder, *private_paths])
        self._environments_folder = environments_folder
        self._trusted = trusted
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
        kind = recognise(file, name)
        with self._job(progress, trusted) as job:
            upload = job.take(file, name)
            environment = (options.environments or [DEFAULT])[0]
            execution = Execution(status="not_run", confined=job.confined)
            scratch = None
            if kind != "table":
                request = RunRequest(
                    upload=upload,
                    data={key: path.resolve() for key, path in data.items()},
                    shared={key: path.resolve() for key, path in shared.items()},
                    may_run_code=job.confined or trusted or self._trusted,
                )
                run = self._run(job, environment, request, options.limits)
                if run.transcript.opened and run.transcript.opened.cells is not None:
                    scratch = run.launch.scratch
                    execution = run.transcript.execution(options.limits, environment, job.confined)
            review = ReviewRequest(
                upload=upload, claim=claim, options=options, execution=execution, run=scratch
            )
            return self._review(job, environment, review)

    def compare(
        self, comparison_input: bytes, options: AuditOptions, progress: OnProgress = None
    ) -> list[Refit]:
        with self._job(progress) as job:
            request = CompareRequest(comparison_input=job.inputs / COMPARISON_FILE, options=options)
            request.comparison_input.write_bytes(comparison_input)
            fork = job.fork(self._warm(DEFAULT), "compare", request, _own_limits(options.limits))
            return fork.result(list[Refit], _REPORT_MB)

    def read_table(self, path: Path, name: str) -> list[dict[str, str]]:
        with self._job(None) as job:
            fork = job.fork(self._warm(DEFAULT), "read_table", job.take(path, name), Limits())
            fork.check_within_limits(name)
            return fork.result(list[dict[str, str]], _LARGE_RESULT_MB)

    def _run(self, job: Job, environment: str, request: RunRequest, limits: Limits) -> Fork:
        files = [*request.data.values(), *request.shared.values()]
        run = job.fork(self._warm(environment), "run", request, limits, files)
        run.check_opened(request.upload.name)
        if not request.may_run_code and run.transcript.opened and run.transcript.opened.cells:
            raise ConfinementUnavailable(
                f"Notebooks cannot be run safely here: {confinement_problem()}. "
                "For your own files, use --trusted."
            )
        return run

    def _review(self, job: Job, environment: str, request: ReviewRequest) -> Outcome:
        limits = _own_limits(request.options.limits)
        readable = [request.run] if request.run else []
        fork = job.fork(self._warm(environment), "review", request, limits, readable)
        fork.check_opened(request.upload.name)
        notebook = fork.file(NOTEBOOK_FILE, _LARGE_RESULT_MB)
        exceeded, failed = fork.transcript.exceeded, fork.transcript.failed
        if exceeded:
            why = f"The audit {describe(exceeded, limits)}, so this was not checked."
        elif request.run and failed and failed.kind == "refused":
            why = f"The record of the run is damaged, so this was not checked. {failed.text}"
        else:
            report = fork.result(Report, _REPORT_MB)
            return Outcome(report, notebook, fork.file(COMPARISON_FILE, _LARGE_RESULT_MB))
        report = unreviewed_report(request.execution, request.claim, request.options.rules_off, why)
        return Outcome(report, notebook, None)

    @contextlib.contextmanager
    def _job(self, progress: OnProgress, trusted: bool = False) -> Iterator[Job]:
        confined = not (trusted or self._trusted) and confinement_problem() is None
        with self._busy:
            try:
                folder = Path(tempfile.mkdtemp(prefix="job-", dir=self._folder.path))
                try:
                    yield Job(folder, confined, progress)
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
            warm = self._warm_processes[environment] = WarmProcess(python, self._folder.path)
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
