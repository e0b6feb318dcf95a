"""The first fork: run a notebook's cells in order, under the tracer."""

import os
import sys
import traceback

from nbaudit import tracing
from nbaudit.execution.messages import (
    EVIDENCE_FOLDER,
    OUTPUTS_FILE,
    CellBegan,
    CellFailed,
    Channel,
    Finished,
    Opened,
    RunRequest,
)
from nbaudit.execution.outputs import OutputLog
from nbaudit.execution.shell import message_of, notebook_shell
from nbaudit.execution.uploads import open_upload
from nbaudit.report import CellError
from nbaudit.sandbox.launch import Launch


def run_upload(launch: Launch, channel: Channel) -> None:
    request = RunRequest.model_validate_json(launch.request)
    contents = open_upload(request.upload, launch.scratch / "notebook")
    notebook = contents.notebook
    if notebook is None or not request.may_run_code:
        channel.send(Opened(cells=notebook and len(notebook.cells)))
        return
    os.chdir(contents.folder)
    sys.path.insert(0, "")
    for name, path in (request.shared | request.data).items():
        for place in (contents.folder / name, contents.folder / "data" / name):
            place.parent.mkdir(parents=True, exist_ok=True)
            place.symlink_to(path)
    shell = notebook_shell()
    log = OutputLog(launch.scratch / OUTPUTS_FILE, launch.limits.output_kb * 1024)
    shell.log_to(log)
    evidence = launch.scratch / EVIDENCE_FOLDER
    evidence.mkdir()
    recorder = tracing.start(shell, evidence)
    channel.send(Opened(cells=len(notebook.cells)))
    for cell in notebook.of_kind("code"):
        channel.send(CellBegan(number=cell.number))
        log.begin_cell(cell.number)
        recorder.begin_cell(cell.number)
        error = shell.execute(cell.number, cell.source)
        recorder.end_cell()
        log.end_cell()
        if error is not None:
            frames = traceback.extract_tb(error.__traceback__)
            lines = [f.lineno for f in frames if f.filename == f"<cell {cell.number}>"]
            described = CellError(
                cell=cell.number,
                line=lines[-1] if lines else None,
                name=type(error).__name__,
                message=message_of(error),
            )
            channel.send(CellFailed(error=described, may_be_versions=True))
    channel.send(Finished(tampering=recorder.tampering()))
