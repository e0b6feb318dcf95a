"""The second fork: audit the evidence against the cells of the original upload."""

from nbaudit.execution.messages import (
    COMPARISON_FILE,
    EVIDENCE_FOLDER,
    NOTEBOOK_FILE,
    OUTPUTS_FILE,
    RESULT_FILE,
    Channel,
    Opened,
    ReviewRequest,
)
from nbaudit.execution.rerun_notebook import as_ipynb, attach_outputs
from nbaudit.execution.uploads import open_upload
from nbaudit.intake.tables import read_table
from nbaudit.review import review
from nbaudit.sandbox.launch import Launch


def review_upload(launch: Launch, channel: Channel) -> None:
    request = ReviewRequest.model_validate_json(launch.request)
    contents = open_upload(request.upload, launch.scratch / "upload")
    notebook, main = contents.notebook, contents.main
    tables, evidence = {}, None
    if notebook and request.run:
        attach_outputs(notebook, request.run / OUTPUTS_FILE, launch.limits.output_kb * 1024)
        (launch.scratch / NOTEBOOK_FILE).write_bytes(as_ipynb(notebook))
        evidence = request.run / EVIDENCE_FOLDER
    else:
        tables[main.name] = read_table(main.path, main.name)
    channel.send(Opened(cells=notebook and len(notebook.cells)))
    result = review(notebook, request.execution, evidence, tables, request.claim, request.options)
    if result.comparison_input is not None:
        (launch.scratch / COMPARISON_FILE).write_bytes(result.comparison_input)
    (launch.scratch / RESULT_FILE).write_text(result.report.model_dump_json(), encoding="utf-8")
