"""Gives stored work its rows and queues its audit, in as many statements for fifty as for one."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from uuid import uuid4

from sqlalchemy import bindparam, func, select

from nbaudit.intake.recognise import Kind
from nbaudit_api.assignments.models import Assignment
from nbaudit_api.core.database import Database
from nbaudit_api.core.events import emit
from nbaudit_api.core.files import Content
from nbaudit_api.core.problems import Problem
from nbaudit_api.courses.models import User
from nbaudit_api.events import SubmissionsReceived
from nbaudit_api.gradebook.entries import lock_gradebook
from nbaudit_api.jobs.models import Priority
from nbaudit_api.jobs.service import NewJob, enqueue
from nbaudit_api.submissions import limits
from nbaudit_api.submissions.models import Submission, SubmissionFile

AUDIT_JOB = "audit"

THEIRS = select(Submission).where(
    Submission.assignment_id == bindparam("assignment"), Submission.user_id.in_(bindparam("users"))
)
WITH_KEYS = THEIRS.where(Submission.idempotency_key.in_(bindparam("keys")))
LAST_VERSIONS = THEIRS.with_only_columns(Submission.user_id, func.max(Submission.version)).group_by(
    Submission.user_id
)
USERS = select(User).where(User.id.in_(bindparam("users")))


@dataclass(frozen=True)
class Arrival:
    """Work whose files are on disk."""

    assignment_id: int
    user_id: int
    file_name: str
    content: Content
    kind: Kind
    claim: str
    data: dict[str, Content]
    idempotency_key: str | None
    sent_by_id: int | None
    received_at: datetime
    submitted_at: datetime | None
    source: str
    priority: Priority


def record(
    db: Database, assignment: Assignment, arrivals: Sequence[Arrival]
) -> list[Submission | Problem]:
    """Each arrival's submission or refusal, in order. No two may be of the same user.

    A repeated key gives the first submission. Keys and limits are checked again here, since a twin
    of a request may have got in while its files were written.
    """
    lock_gradebook(db, assignment)
    theirs = {"assignment": assignment.id, "users": [each.user_id for each in arrivals]}
    keys = [each.idempotency_key for each in arrivals if each.idempotency_key]
    keyed = db.scalars(WITH_KEYS, theirs | {"keys": keys}).all() if keys else []
    repeated = {(each.user_id, each.idempotency_key): each for each in keyed}
    users = {user.id: user for user in db.scalars(USERS, theirs)}
    refusals = limits.hourly_refusals(db, users.values())
    versions = dict(db.execute(LAST_VERSIONS, theirs).all())

    outcomes: list[Submission | Problem] = []
    added, jobs = [], []
    for arrival in arrivals:
        if arrival.user_id not in users:
            outcomes.append(Problem(409, "This student has just been erased from the course."))
        elif earlier := repeated.get((arrival.user_id, arrival.idempotency_key)):
            outcomes.append(_repeat(earlier, arrival))
        elif arrival.submitted_at is None and arrival.user_id in refusals:
            outcomes.append(refusals[arrival.user_id])
        else:
            version = versions.get(arrival.user_id, 0) + 1
            new = _submission(arrival, users[arrival.user_id], version)
            outcomes.append(new)
            added.append(new)
            jobs.append(_audit_job(assignment, new, arrival.priority))
    db.add_all(added)
    enqueue(db, *jobs)
    emit(db, SubmissionsReceived(assignment, added))
    return outcomes


def audit_again(db: Database, submission: Submission, priority: Priority) -> None:
    """Earlier reports stay."""
    if enqueue(db, _audit_job(submission.assignment, submission, priority)):
        db.refresh(submission, ["status"])
        submission.status = "queued"


def with_key(db: Database, assignment_id: int, user_id: int, key: str | None) -> Submission | None:
    wanted = {"assignment": assignment_id, "users": [user_id], "keys": [key]}
    return db.scalar(WITH_KEYS, wanted) if key else None


def _repeat(earlier: Submission, arrival: Arrival) -> Submission | Problem:
    sent = {name: content.digest for name, content in arrival.data.items()}
    held = {file.name: file.sha256 for file in earlier.data}
    if (earlier.sha256, earlier.claim, held) == (arrival.content.digest, arrival.claim, sent):
        return earlier
    return Problem(422, "This Idempotency-Key was already used for different work.")


def _submission(arrival: Arrival, user: User, version: int) -> Submission:
    return Submission(
        id=str(uuid4()),
        assignment_id=arrival.assignment_id,
        user_id=user.id,
        user=user,
        sent_by_id=arrival.sent_by_id,
        version=version,
        trial=user.is_staff,
        source=arrival.source,
        idempotency_key=arrival.idempotency_key,
        file_name=arrival.file_name,
        sha256=arrival.content.digest,
        size=arrival.content.size,
        kind=arrival.kind,
        claim=arrival.claim,
        data=[
            SubmissionFile(name=name, sha256=content.digest, size=content.size)
            for name, content in arrival.data.items()
        ],
        reports=[],
        received_at=arrival.received_at,
        submitted_at=arrival.submitted_at or arrival.received_at,
    )


def _audit_job(assignment: Assignment, submission: Submission, priority: Priority) -> NewJob:
    return NewJob(
        AUDIT_JOB,
        {"submission": submission.id},
        priority,
        key=f"{AUDIT_JOB}:{submission.id}",
        course_id=assignment.course_id,
        user_id=submission.user_id,
        environments=assignment.options.environments,
    )
