"""What a job is given of a submission and its assignment."""

from pathlib import Path, PurePosixPath
from typing import TypedDict

from nbaudit.options import AuditOptions
from nbaudit.sandbox.host import confinement_problem
from nbaudit_api.assignments.data import shared_files
from nbaudit_api.core.database import Database
from nbaudit_api.submissions.models import Submission

# The `source` of the samples that ship with nbaudit. No request can set it.
BUNDLED = "bundled"


class AuditInputs(TypedDict):
    file: Path
    name: str
    data: dict[str, Path]
    shared: dict[str, Path]
    options: AuditOptions


def audit_inputs(db: Database, submission: Submission) -> AuditInputs:
    files, options = db.site.files, submission.assignment.options
    shared = shared_files(db, submission.assignment)
    supplied = {*options.supplied_files, *(PurePosixPath(place).name for place in shared)}
    return AuditInputs(
        file=files.path(submission.sha256),
        name=submission.file_name,
        data={file.name: files.path(file.sha256) for file in submission.data},
        shared=shared,
        options=options.model_copy(update={"supplied_files": sorted(supplied)}),
    )


def may_run_unconfined(submission: Submission) -> bool:
    return submission.source == BUNDLED and confinement_problem() is not None
