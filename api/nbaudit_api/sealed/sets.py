"""Staff seal rows for an assignment."""

from typing import IO

from sqlalchemy import select

from nbaudit.errors import InputError
from nbaudit.intake.recognise import recognise
from nbaudit.sealed.messages import SealedRows
from nbaudit_api.assignments.models import Assignment
from nbaudit_api.core.database import Database
from nbaudit_api.core.problems import Problem
from nbaudit_api.jobs.models import Priority
from nbaudit_api.jobs.service import NewJob, enqueue
from nbaudit_api.operations.erasing import discarding_files
from nbaudit_api.sealed.models import USES_AN_ATTEMPT, Confirmation, SealedSet
from nbaudit_api.submissions.models import Submission

SEAL_JOB = "seal"


def find_sealed_set(db: Database, assignment_id: int) -> SealedSet | None:
    return db.scalar(select(SealedSet).filter_by(assignment_id=assignment_id))


def seal(db: Database, assignment: Assignment, new: SealedSet, source: bytes | IO[bytes]) -> None:
    """Store the table, in place of any that no student has used, for a worker to split."""
    with db.site.files.staged(source) as table:
        if recognise(table.path, new.file_name) != "table":
            raise InputError(f"{new.file_name} is not a table. Send a .csv or .xlsx file.")
        if any(file.sha256 == table.digest for file in assignment.data):
            raise InputError(f"{new.file_name} is also assignment data, which students can read.")
        db.site.files.keep(table)
    new.table_sha256 = table.digest
    db.lock(assignment)
    if earlier := find_sealed_set(db, assignment.id):
        _remove_unused(db, earlier)
    new.assignment_id = assignment.id
    db.add(new)
    db.flush()
    payload = {"sealed_set": new.id}
    enqueue(db, NewJob(SEAL_JOB, payload, priority=Priority.URGENT, course_id=assignment.course_id))


def store_rows(db: Database, sealed: SealedSet, rows: SealedRows) -> None:
    labels, files = rows.labels, db.site.files
    sealed.features_sha256 = files.put(rows.features_csv.encode()).digest
    sealed.labels_sha256 = files.put(labels.model_dump_json().encode()).digest
    sealed.rows, sealed.columns, sealed.metrics = len(labels.values), rows.columns, rows.metrics
    positive = labels.positive
    sealed.positive = f"{positive:g}" if isinstance(positive, float) else positive
    sealed.status, sealed.reason = "ready", ""


def _remove_unused(db: Database, sealed: SealedSet) -> None:
    by_students = (
        select(Confirmation.id)
        .filter_by(sealed_set_id=sealed.id)
        .join(Confirmation.submission)
        .where(Confirmation.status.in_(USES_AN_ATTEMPT), Submission.trial.is_(False))
    )
    if db.scalar(by_students.limit(1)):
        raise Problem(409, "Students have used attempts on these rows, so they cannot be replaced.")
    with discarding_files(db):
        db.delete(sealed)
