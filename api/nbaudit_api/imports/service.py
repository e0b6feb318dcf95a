"""An import is stored here and read by a worker, under a job's limits."""

from datetime import datetime

from pydantic import Field
from sqlalchemy import Select, select
from sqlalchemy.orm import selectinload

from nbaudit_api.assignments.models import Assignment
from nbaudit_api.core.database import Database
from nbaudit_api.core.schemas import Output
from nbaudit_api.courses.models import Course, User
from nbaudit_api.imports.models import Import, ImportKind, ImportStatus
from nbaudit_api.imports.outcome import Outcome
from nbaudit_api.jobs.models import Priority
from nbaudit_api.jobs.service import NewJob, enqueue
from nbaudit_api.operations.erasing import discard
from nbaudit_api.submissions import limits
from nbaudit_api.submissions.receiving import Upload

IMPORT_JOB = "import"


class ImportOut(Output):
    id: int
    kind: ImportKind
    file_name: str
    assignment: str | None
    status: ImportStatus = Field(description="`refused` is the file's fault, `failed` is ours.")
    reason: str
    added: int
    updated: int
    unchanged: int
    notes: list[str] = Field(description="What was skipped, or needs a look.")
    created_at: datetime


def start_import(
    db: Database, by: User, kind: ImportKind, file: Upload, assignment: Assignment | None = None
) -> Import:
    name = limits.file_name(file.name)
    limits.check_disk(db.site)
    digest = db.site.files.put(file.source).digest
    started = Import(by=by, kind=kind, file_name=name, sha256=digest, assignment=assignment)
    db.add(started)
    db.flush()
    enqueue(
        db,
        NewJob(
            IMPORT_JOB, {"import": started.id}, priority=Priority.URGENT, course_id=by.course_id
        ),
    )
    return started


def end_import(db: Database, row: Import, outcome: Outcome) -> None:
    discard(db, [row.sha256] if row.sha256 else [])
    row.sha256 = None
    for name, value in vars(outcome).items():
        setattr(row, name, value)


def imports_of(course: Course) -> Select[Import]:
    query = select(Import).join(Import.by).where(User.course_id == course.id)
    return query.options(selectinload(Import.notes)).order_by(Import.id.desc())


def show_import(row: Import) -> ImportOut:
    derived = {
        "assignment": row.assignment and row.assignment.slug,
        "notes": [note.text for note in row.notes],
    }
    stored = {name: getattr(row, name) for name in ImportOut.model_fields.keys() - derived}
    return ImportOut.model_validate(stored | derived)
