"""Works out lateness, slip days and the version that counts. Hold the gradebook's lock."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from datetime import datetime
from typing import Any

from sqlalchemy import Integer, Row, bindparam, func, select

from nbaudit_api.assignments.models import Assignment
from nbaudit_api.core.database import Database
from nbaudit_api.courses.models import Course, User
from nbaudit_api.gradebook import lateness
from nbaudit_api.gradebook.entries import announce, retally
from nbaudit_api.gradebook.lateness import Terms, Version
from nbaudit_api.gradebook.models import Entry
from nbaudit_api.submissions.models import Submission

# `Submission.source` for work from an archive. Some say whether it was late, but give no time.
DATED = "archive"
UNDATED_ON_TIME = "archive-on-time"
UNDATED_LATE = "archive-late"

STUDENTS = bindparam("students", type_=Integer)
ASSIGNMENTS = bindparam("assignments", type_=Integer)
TERM = (
    select(Assignment)
    .filter_by(course_id=bindparam("course"))
    .order_by(Assignment.deadline.asc().nulls_first(), Assignment.id)
)
HANDED_IN = (
    select(Submission.id, Submission.submitted_at, Submission.source, Submission.refused)
    .add_columns(Submission.assignment_id, Submission.user_id)
    .where(Submission.user_id.in_(STUDENTS), Submission.assignment_id.in_(ASSIGNMENTS))
    .where(Submission.trial.is_(False))
    .order_by(Submission.submitted_at, Submission.version)
)
ENTRIES = select(Entry).where(Entry.user_id.in_(STUDENTS), Entry.assignment_id.in_(ASSIGNMENTS))
SPENT = (
    select(Entry.user_id, func.sum(Entry.slip_days))
    .where(Entry.user_id.in_(STUDENTS), Entry.assignment_id.in_(ASSIGNMENTS))
    .group_by(Entry.user_id)
)


def terms_for(assignment: Assignment, extension: datetime | None, slip_days_left: int) -> Terms:
    """An extension never brings a deadline forward, even when the class's moves past it."""
    deadline = assignment.deadline and max(assignment.deadline, extension or assignment.deadline)
    revealed_at = assignment.released_at and max(
        assignment.released_at, extension or assignment.released_at
    )
    return Terms(
        deadline=deadline and assignment.course.local(deadline),
        slip_days=max(0, min(assignment.slip_days, slip_days_left)),
        is_extended=deadline != assignment.deadline,
        revealed_at=revealed_at,
    )


def settle(
    db: Database,
    course: Course,
    student_ids: Sequence[int] | None = None,
    starting_at: Assignment | None = None,
) -> None:
    """Over the whole term and for everyone, unless fewer are named.

    Slip days go to assignments in the order of their deadlines, so a change to one assignment
    leaves those before it as they are.
    """
    if student_ids is None:
        student_ids = db.scalars(select(User.id).filter_by(course_id=course.id)).all()
    term = db.scalars(TERM, {"course": course.id}).all()
    order = [assignment.id for assignment in term]
    start = order.index(starting_at.id) if starting_at else 0
    spent = _slip_days_spent(db, student_ids, order[:start])
    wanted = {"students": student_ids, "assignments": order[start:]}
    handed_in = defaultdict(list)
    for row in db.execute(HANDED_IN, wanted):
        handed_in[row.assignment_id, row.user_id].append(row)
    entries = defaultdict(list)
    for entry in db.scalars(ENTRIES, wanted):
        entries[entry.assignment_id].append(entry)
    for assignment in term[start:]:
        for entry in entries[assignment.id]:
            if rows := handed_in[assignment.id, entry.user_id]:
                left = course.slip_days - spent[entry.user_id]
                terms = terms_for(assignment, entry.extension, left)
                _settle_entry(db, entry, [_version(row, terms) for row in rows], terms)
                spent[entry.user_id] += entry.slip_days
        announce(db, assignment, entries[assignment.id])


def _slip_days_spent(db: Database, students: Sequence[int], assignments: list[int]) -> Counter[int]:
    wanted = {"students": students, "assignments": assignments}
    return Counter(dict(db.execute(SPENT, wanted).all()) if assignments else {})


def _version(row: Row[Any], terms: Terms) -> Version:
    days: int | None = lateness.days_late(row.submitted_at, terms.deadline)
    if terms.deadline and row.source in {UNDATED_ON_TIME, UNDATED_LATE}:
        days = 0 if row.source == UNDATED_ON_TIME else None
    return Version(row.id, row.submitted_at, days, row.refused)


def _settle_entry(db: Database, entry: Entry, versions: list[Version], terms: Terms) -> None:
    chosen = next((version for version in versions if version.id == entry.chosen_id), None)
    version = chosen or lateness.version_that_counts(versions, terms)
    is_another = version.id != entry.submission_id
    entry.submission_id, entry.versions = version.id, len(versions)
    entry.days_late, entry.too_late = version.days_late, version.is_too_late(terms)
    entry.slip_days = lateness.slip_days_spent(version, terms)
    if is_another:
        retally(db, entry)
