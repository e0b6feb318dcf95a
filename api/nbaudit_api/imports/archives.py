"""Hands in the work found in a Canvas or Gradescope archive. A second import adds only the new."""

import hashlib

from nbaudit.errors import InputError
from nbaudit.intake.hand_ins import HandIn
from nbaudit_api.assignments.models import Assignment
from nbaudit_api.core.database import Database
from nbaudit_api.core.problems import Problem
from nbaudit_api.core.tables import now
from nbaudit_api.courses.models import User
from nbaudit_api.gradebook.people import is_in_class
from nbaudit_api.gradebook.settling import DATED, UNDATED_LATE, UNDATED_ON_TIME
from nbaudit_api.imports.directory import Directory
from nbaudit_api.imports.models import Import
from nbaudit_api.imports.outcome import Outcome
from nbaudit_api.jobs.models import Priority
from nbaudit_api.submissions.receiving import Upload, submit
from nbaudit_api.submissions.recording import with_key


def import_hand_in(
    db: Database, row: Import, directory: Directory, work: HandIn, outcome: Outcome
) -> None:
    """One student's work. Give each a transaction of its own, so that uploads need not wait."""
    known = directory.find(
        email=work.email, canvas_id=work.canvas_id, student_number=work.student_number
    )
    student = db.get(User, known.id) if known else None
    if work.file is None:
        outcome.note(f"Skipped {work.label}: {work.problem}", student)
    elif student is None or not is_in_class(student):
        lacking = f"the Canvas id {work.canvas_id}" if work.canvas_id else "their address or number"
        outcome.note(f"Skipped {work.label}: no active student has {lacking}.", student)
    else:
        try:
            _submit(db, row, student, work, work.file.read_bytes(), outcome)
        except (InputError, Problem) as error:
            outcome.note(f"Skipped {work.label}: {error}", student)


def _submit(
    db: Database, row: Import, student: User, work: HandIn, content: bytes, outcome: Outcome
) -> None:
    assignment = db.get_one(Assignment, row.assignment_id)
    key = f"archive {hashlib.sha256(content).hexdigest()} {work.submitted_at or work.on_time}"
    if with_key(db, assignment.id, student.id, key):
        outcome.unchanged += 1
        return
    source, submitted_at = DATED, work.submitted_at
    if submitted_at is None and work.on_time:
        source, submitted_at = UNDATED_ON_TIME, min(now(), assignment.deadline or now())
    elif submitted_at is None:
        source, submitted_at = UNDATED_LATE, now()
    submit(
        db,
        assignment,
        student,
        Upload(work.name, content),
        idempotency_key=key,
        sent_by=db.get_one(User, row.by_id),
        submitted_at=submitted_at,
        source=source,
        priority=Priority.BULK,
    )
    outcome.added += 1
    if source == UNDATED_LATE and assignment.deadline:
        outcome.note(
            f"The archive does not say how late {student.email} was. Their work has no grade "
            "until you give the time it was handed in.",
            student,
        )
