"""The second fork: audit the evidence against the cells of the original upload."""

from pathlib import Path

import pandas as pd

from nbaudit.execution.messages import (
    COMPARISON_FILE,
    EVIDENCE_FOLDER,
    NOTEBOOK_FILE,
    OUTPUTS_FILE,
    RESULT_FILE,
    Channel,
    Opened,
    ReviewRequest,
    Upload,
)
from nbaudit.execution.rerun_notebook import as_ipynb, attach_outputs
from nbaudit.execution.uploads import open_upload
from nbaudit.intake.tables import guess_table, read_table
from nbaudit.intake.tables.grid import Unclear
from nbaudit.notebook import Notebook
from nbaudit.review import Review, review
from nbaudit.sandbox.launch import Launch


def review_upload(launch: Launch, channel: Channel) -> None:
    request = ReviewRequest.model_validate_json(launch.request)
    contents = open_upload(request.upload, launch.scratch / "upload")
    if contents.notebook and request.run:
        result = _review_notebook(contents.notebook, request.run, request, launch, channel)
    else:
        result = _review_table(contents.main, request, channel)
    if result.comparison_input is not None:
        (launch.scratch / COMPARISON_FILE).write_bytes(result.comparison_input)
    (launch.scratch / RESULT_FILE).write_text(result.report.model_dump_json(), encoding="utf-8")


def _review_notebook(
    notebook: Notebook, run: Path, request: ReviewRequest, launch: Launch, channel: Channel
) -> Review:
    attach_outputs(notebook, run / OUTPUTS_FILE, launch.limits.output_kb * 1024)
    (launch.scratch / NOTEBOOK_FILE).write_bytes(as_ipynb(notebook))
    channel.send(Opened(cells=len(notebook.cells)))
    evidence = run / EVIDENCE_FOLDER
    return review(notebook, request.execution, evidence, {}, request.claim, request.options)


def _review_table(file: Upload, request: ReviewRequest, channel: Channel) -> Review:
    """An unclear column is audited under both of its readings, and refused if they disagree."""

    def audit(table: pd.DataFrame) -> Review:
        channel.send(Opened(cells=None))
        tables = {file.name: table}
        return review(None, request.execution, None, tables, request.claim, request.options)

    try:
        return audit(read_table(file.path, file.name))
    except Unclear as unclear:
        one, other = (audit(guess_table(file.path, file.name, guess=way)) for way in (True, False))
        if _contents(one) != _contents(other):
            raise
        one.report.execution.notes.append(f"This makes no difference to the audit: {unclear}")
        return one


def _contents(result: Review) -> tuple[str, bytes | None]:
    return result.report.model_dump_json(), result.comparison_input
