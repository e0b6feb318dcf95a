"""Takes work in, by whichever road it comes: first its files, then its rows."""

from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from datetime import datetime
from typing import IO, Any

from nbaudit.intake.recognise import recognise
from nbaudit_api.assignments.models import Assignment
from nbaudit_api.core.database import Database
from nbaudit_api.core.problems import Problem
from nbaudit_api.core.tables import now, storable
from nbaudit_api.courses.models import User
from nbaudit_api.jobs.models import Priority
from nbaudit_api.submissions import limits
from nbaudit_api.submissions.models import Submission
from nbaudit_api.submissions.recording import Arrival, record, with_key


@dataclass
class Upload:
    name: str
    source: bytes | IO[bytes]


def store(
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
) -> Arrival:
    """Check `user`'s work and put its files on disk. A refusal is raised before any is kept.

    Work that brings its own `submitted_at` was handed in elsewhere, so it is not rationed.
    """
    received_at = now()
    name, *data_names = [limits.file_name(upload.name) for upload in [file, *data]]
    limits.check_upload(db.site, claim, data_names, idempotency_key)
    is_repeat = with_key(db, assignment.id, user.id, idempotency_key) is not None
    if not (is_repeat or submitted_at):
        limits.check_hourly(db, user)
    with ExitStack() as stack:
        main, *others = [
            stack.enter_context(db.site.files.staged(upload.source)) for upload in [file, *data]
        ]
        kind = recognise(main.path, name)
        if not is_repeat:
            limits.check_runnable(db.site, kind, source)
            db.site.files.keep(main, *others)
    return Arrival(
        assignment_id=assignment.id,
        user_id=user.id,
        file_name=name,
        content=main,
        kind=kind,
        claim=storable(claim.strip()),
        data=dict(zip(data_names, others, strict=True)),
        idempotency_key=idempotency_key,
        sent_by_id=sent_by.id if sent_by else None,
        received_at=received_at,
        submitted_at=submitted_at,
        source=source,
        priority=priority,
    )


def submit(
    db: Database, assignment: Assignment, user: User, file: Upload, **options: Any
) -> Submission:
    """Store and record one piece of work, which is durable once the transaction commits."""
    [outcome] = record(db, assignment, [store(db, assignment, user, file, **options)])
    if isinstance(outcome, Problem):
        raise outcome
    return outcome
