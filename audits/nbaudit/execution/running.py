"""The first fork: run a notebook's cells in order, under the tracer."""

import json
import os
from pathlib import Path
from typing import Any

import numpy as np

from nbaudit import tracing
from nbaudit.execution.adapting.surroundings import Surroundings
from nbaudit.execution.diagnosis import Diagnosis
from nbaudit.execution.messages import (
    EVIDENCE_FOLDER,
    OUTPUTS_FILE,
    RESULT_FILE,
    CellBegan,
    Channel,
    Finished,
    Opened,
    RunRequest,
    SealedCall,
)
from nbaudit.execution.names import parse_cell
from nbaudit.execution.outputs import OutputLog
from nbaudit.execution.shell import notebook_shell
from nbaudit.execution.uploads import open_upload
from nbaudit.intake.tables import read_table
from nbaudit.notebook import Cell
from nbaudit.sandbox.launch import Launch
from nbaudit.tracing.recorder import Recorder

# Deep enough that a notebook can also write to ../ and ../../.
_NOTEBOOK_FOLDER = "files/course/notebook"


def run_upload(launch: Launch, channel: Channel) -> None:
    request = RunRequest.model_validate_json(launch.request)
    contents = open_upload(request.upload, launch.scratch / _NOTEBOOK_FOLDER)
    if contents.notebook is None:
        channel.send(Opened(cells=None))
        return
    opened = Opened(cells=len(contents.notebook.cells))
    if not request.may_run_code:
        channel.send(opened)
        return
    surroundings = Surroundings(launch, request, contents, channel)
    run = _Run(launch, channel, contents.notebook.of_kind("code"), surroundings)
    channel.send(opened)
    tampering = run.run_cells()
    function = run.shell.user_ns.get(request.sealed.function) if request.sealed else None
    channel.send(Finished(tampering=tampering, wants_features=callable(function)))
    if request.sealed and callable(function):
        channel.wait_for_answer()
        _predict(function, request.sealed, launch.scratch / RESULT_FILE)


class _Run:
    def __init__(
        self, launch: Launch, channel: Channel, cells: list[Cell], surroundings: Surroundings
    ) -> None:
        self.shell = notebook_shell()
        self._channel = channel
        self._cells = cells
        self._surroundings = surroundings
        self._pid = os.getpid()
        self._trees = {cell.number: parse_cell(self.shell, cell.source) for cell in cells}
        self._diagnosis = Diagnosis(cells, self._trees, surroundings.files, surroundings.portable)
        surroundings.install(self.shell, "\n".join(cell.source for cell in cells))
        self._log = OutputLog(launch.scratch / OUTPUTS_FILE, launch.limits.output_kb * 1024)
        self._log.capture_descriptors(launch.scratch / "printed")
        self.shell.log_to(self._log)
        self._evidence = launch.scratch / EVIDENCE_FOLDER

    def run_cells(self) -> list[str]:
        """Later cells run whatever earlier ones raised. Returns the signs of tampering."""
        with tracing.recording(self.shell, self._evidence) as recorder:
            for cell in self._cells:
                error = self._run_cell(cell, recorder)
                if isinstance(error, MemoryError):
                    raise error
                if error is None:
                    self._diagnosis.succeeded(cell)
                else:
                    self._channel.send(self._diagnosis.failed(cell, error))
        return recorder.tampering()

    def _run_cell(self, cell: Cell, recorder: Recorder) -> BaseException | None:
        self._channel.send(CellBegan(number=cell.number))
        self._surroundings.before_cell(cell, self._trees[cell.number])
        self._log.begin_cell(cell.number)
        recorder.begin_cell(cell.number)
        error = self.shell.execute(cell.number, cell.source)
        if os.getpid() != self._pid:
            # The cell forked, and this copy must not run the later ones as well.
            os._exit(0)
        recorder.flush()
        self._log.end_cell()
        return error


def _predict(function: Any, sealed: SealedCall, result: Path) -> None:
    features = read_table(sealed.features.path, sealed.features.name)
    predictions = np.asarray(function(features))
    if predictions.ndim == 2 and predictions.shape[1] == 1:
        predictions = predictions[:, 0]
    result.write_text(json.dumps(predictions.tolist(), default=lambda value: value.item()))
