"""Takes work in, by whichever road it comes. Once the transaction commits, it is durable."""

from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from datetime import datetime
from typing import IO

from sqlalchemy import func, select

from nbaudit.intake.recognise import recognise
from nbaudit_api.assignments.models import Assignment
from nbaudit_api.core.database import Database
from nbaudit_api.core.events import emit
from nbaudit_api.core.files import Content
from nbaudit_api.core.problems import Problem
from nbaudit_api.core.tables import now, storable
from nbaudit_api.courses.models import User
from nbaudit_api.events import SubmissionReceived
from nbaudit_api.jobs.models import Priority
from nbaudit_api.jobs.service import enqueue
from nbaudit_api.submissions import limits
from nbaudit_api.submissions.models import Submission, SubmissionFile

AUDIT_JOB = "audit"


@dataclass
class Upload:
    name: str
    source: bytes | IO[bytes]


def submit(
    db: Database,
    assignment: Assignment,
    user: User,
    file: Upload,
    *,
    claim: str = "",
    data: Sequence[Upload] = (),
    idempotency_key: str | None = None,
    sent_by: User | None = None,
    submitted_at: datetime | None = None,
    source: str = "upload",
    priority: Priority = Priority.NORMAL,
) -> Submission:
    """Store `user`'s work and queue its audit. A refusal is raised before anything is written.

    A repeated key returns the first submission. Work that brings its own `submitted_at` was handed
    in elsewhere, so the hourly limit does not apply to it.
    """
    received_at = now()
    name, *data_names = [limits.file_name(upload.name) for upload in [file, *data]]
    limits.check_upload(db.site, claim, data_names, idempotency_key)
    with ExitStack() as stack:
        main, *others = [
            stack.enter_context(db.site.files.staged(upload.source)) for upload in [file, *data]
        ]
        new = Submission(
            assignment_id=assignment.id,
            user_id=user.id,
            sent_by_id=sent_by and sent_by.id,
            trial=user.is_staff,
            source=source,
            idempotency_key=idempotency_key,
            file_name=name,
            sha256=main.digest,
            size=main.size,
            kind=recognise(main.path, name),
            claim=storable(claim.strip()),
            data=[*map(_data_file, data_names, others)],
            reports=[],
            received_at=received_at,
            submitted_at=submitted_at or received_at,
        )
        rationed = submitted_at is None
        if earlier := _repeat_or_admit(db, new, user, rationed):
            return earlier
        limits.check_runnable(db.site, new)
        for content in [main, *others]:
            db.site.files.keep(content)
    # Files are written outside the lock, so a twin of this request may have got in meanwhile.
    db.lock(user)
    return _repeat_or_admit(db, new, user, rationed) or _record(db, new, priority)


def queue_audit(db: Database, submission: Submission, priority: Priority = Priority.BULK) -> None:
    """Audit a submission, or audit it again. Earlier reports stay."""
    assignment = submission.assignment
    if enqueue(
        db,
        AUDIT_JOB,
        {"submission": submission.id},
        key=f"{AUDIT_JOB}:{submission.id}",
        priority=priority,
        course_id=assignment.course_id,
        user_id=submission.user_id,
        environments=assignment.options.environments,
    ):
        db.refresh(submission, ["status"])
        submission.status = "queued"


def with_key(db: Database, assignment_id: int, user_id: int, key: str | None) -> Submission | None:
    if not key:
        return None
    theirs = select(Submission).filter_by(assignment_id=assignment_id, user_id=user_id)
    return db.scalar(theirs.filter_by(idempotency_key=key))


def _data_file(name: str, content: Content) -> SubmissionFile:
    return SubmissionFile(name=name, sha256=content.digest, size=content.size)


def _repeat_or_admit(
    db: Database, new: Submission, user: User, rationed: bool
) -> Submission | None:
    earlier = with_key(db, new.assignment_id, new.user_id, new.idempotency_key)
    if earlier and _contents(earlier) != _contents(new):
        raise Problem(422, "This Idempotency-Key was already used for different work.")
    if not earlier and rationed:
        limits.check_hourly(db, user)
    return earlier


def _contents(submission: Submission) -> tuple[object, ...]:
    data = {(file.name, file.sha256) for file in submission.data}
    return submission.sha256, submission.claim, data


def _record(db: Database, new: Submission, priority: Priority) -> Submission:
    last = select(func.max(Submission.version)).where(
        Submission.assignment_id == new.assignment_id, Submission.user_id == new.user_id
    )
    new.version = (db.scalar(last) or 0) + 1
    db.add(new)
    db.flush()
    queue_audit(db, new, priority)
    emit(db, SubmissionReceived(new))
    return new
