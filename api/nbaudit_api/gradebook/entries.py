"""Keeps the gradebook's lines true, and announces each released grade that changes.

Call `lock_gradebook` first. Whatever changes a grade holds that lock, so changes come one by one.
"""

from collections import defaultdict
from datetime import datetime
from typing import Any

from sqlalchemy import Row, select
from sqlalchemy.orm import contains_eager

from nbaudit.grading.marks import SETTLED
from nbaudit.grading.totals import Grade
from nbaudit.report import FLAGGED
from nbaudit_api.assignments.models import Assignment
from nbaudit_api.core.database import Database
from nbaudit_api.core.events import emit
from nbaudit_api.courses.models import Course, User
from nbaudit_api.events import GradeChanged, GradeReleased
from nbaudit_api.gradebook import lateness
from nbaudit_api.gradebook.lateness import Terms, Version
from nbaudit_api.gradebook.models import Breakdown, Entry, Tally
from nbaudit_api.gradebook.people import in_class, is_in_class
from nbaudit_api.marking.grades import current_grade, dismissals_of, full_marks
from nbaudit_api.marking.verdicts import standing_claims
from nbaudit_api.submissions.models import StoredReport, Submission

# `Submission.source` for work from an archive. Some say whether it was late, but give no time.
DATED = "archive"
UNDATED_ON_TIME = "archive-on-time"
UNDATED_LATE = "archive-late"


def lock_gradebook(db: Database, assignment: Assignment) -> None:
    """Wait for the course's lock, since slip days tie its assignments, and forget stale reads."""
    revision = assignment.revision
    db.lock(assignment.course)
    db.refresh(assignment, ["deadline", "slip_days", "released_at", "revision"])
    if assignment.revision != revision:
        db.expire(assignment, ["rubric", "materials"])
    for row in db.identity_map.values():
        if isinstance(row, Entry):
            db.expire(row)


def find_entry(db: Database, assignment_id: int, student_id: int) -> Entry | None:
    return db.get(Entry, {"assignment_id": assignment_id, "user_id": student_id})


def ensure_entry(db: Database, assignment: Assignment, student: User) -> Entry:
    identity = {"assignment_id": assignment.id, "user_id": student.id}
    db.insert_if_absent(Entry, **identity)
    return db.get_one(Entry, identity)


def entries_of(db: Database, assignment: Assignment, dropped_too: bool = False) -> list[Entry]:
    query = select(Entry).filter_by(assignment_id=assignment.id).join(Entry.user)
    if not dropped_too:
        query = query.where(in_class(assignment.course_id))
    return [*db.scalars(query.options(contains_eager(Entry.user)).order_by(User.email))]


def counted_submission(db: Database, entry: Entry) -> Submission | None:
    return db.get(Submission, entry.submission_id) if entry.submission_id else None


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


def settle(db: Database, course: Course, student: User | None = None) -> None:
    """Work out lateness and the version that counts over the term, for one student or for all.

    Slip days go to assignments in the order of their deadlines.
    """
    whose = User.id == student.id if student else User.course_id == course.id
    assignments = db.scalars(select(Assignment).filter_by(course_id=course.id))
    by_id = {assignment.id: assignment for assignment in assignments}
    handed_in = defaultdict(list)
    for row in db.execute(
        select(Submission.id, Submission.submitted_at, Submission.source)
        .add_columns(Submission.assignment_id, Submission.user_id)
        .join(Submission.user)
        .where(whose, Submission.trial.is_(False))
        .order_by(Submission.submitted_at, Submission.version)
    ):
        handed_in[row.assignment_id, row.user_id].append(row)
    entries = select(Entry).join(Entry.user).join(Entry.assignment).where(whose)
    left: dict[int, int] = defaultdict(lambda: course.slip_days)
    for entry in db.scalars(entries.order_by(Assignment.deadline, Assignment.id)).all():
        if rows := handed_in[entry.assignment_id, entry.user_id]:
            terms = terms_for(by_id[entry.assignment_id], entry.extension, left[entry.user_id])
            _settle_entry(db, entry, [_version(row, terms) for row in rows], terms)
            left[entry.user_id] -= entry.slip_days


def retally(db: Database, entry: Entry) -> None:
    """Add up the version that counts, after its report or any of its marks has changed."""
    entry.tally = entry.breakdown = None
    if submission := counted_submission(db, entry):
        db.refresh(submission, ["reports"])
        if submission.latest:
            grade = current_grade(db, submission)
            entry.tally = _tally(db, submission, submission.latest, grade)
            entry.breakdown = _breakdown(grade)
    announce(db, entry)


def retally_if_counted(db: Database, submission: Submission) -> None:
    entry = find_entry(db, submission.assignment_id, submission.user_id)
    if entry and entry.submission_id == submission.id:
        retally(db, entry)


def announce(db: Database, entry: Entry) -> None:
    """Emit the grade if it is released, complete, and not what was emitted last."""
    assignment, points = entry.assignment, entry.points
    if assignment.released_at is None or points is None:
        return
    maximum = full_marks(assignment.rubric)
    is_news = (points, maximum) != (entry.released_points, entry.released_maximum)
    if is_news and is_in_class(entry.user):
        event = GradeReleased if entry.released_points is None else GradeChanged
        entry.released_points, entry.released_maximum = points, maximum
        emit(db, event(assignment, entry.user, counted_submission(db, entry), points, maximum))


def _version(row: Row[Any], terms: Terms) -> Version:
    days: int | None = lateness.days_late(row.submitted_at, terms.deadline)
    if terms.deadline and row.source in {UNDATED_ON_TIME, UNDATED_LATE}:
        days = 0 if row.source == UNDATED_ON_TIME else None
    return Version(row.id, row.submitted_at, days)


def _settle_entry(db: Database, entry: Entry, versions: list[Version], terms: Terms) -> None:
    chosen = next((version for version in versions if version.id == entry.chosen_id), None)
    version = chosen or lateness.version_that_counts(versions, terms)
    is_another = version.id != entry.submission_id
    entry.submission_id, entry.versions = version.id, len(versions)
    entry.days_late, entry.too_late = version.days_late, version.is_too_late(terms)
    entry.slip_days = lateness.slip_days_spent(version, terms)
    if is_another:
        retally(db, entry)
    else:
        announce(db, entry)


def _tally(db: Database, submission: Submission, stored: StoredReport, grade: Grade) -> Tally:
    dismissed = dismissals_of(db, submission)
    flagged, verdict = set(stored.flagged_rules), stored.verdict
    # The report is large, so it is read only where it can matter.
    if dismissed.findings or flagged & dismissed.rules:
        standing = [each for each in stored.report.findings if not dismissed.covers(each)]
        flagged = {each.rule for each in standing if each.status in FLAGGED}
        verdict = next((claim.verdict for claim in standing_claims(stored.report, dismissed)), None)
    return Tally(
        total=grade.total,
        provisional=grade.provisional,
        open_problems=[problem.id for problem in grade.problems if problem.score is None],
        execution_status=stored.execution_status,
        refused=stored.execution_status == "not_run" and stored.report.execution.refused,
        verdict=verdict,
        flagged_rules=sorted(flagged),
        unanswered=stored.unanswered,
    )


def _breakdown(grade: Grade) -> Breakdown:
    return Breakdown(
        points={mark.criterion: mark.points or 0 for mark in grade.marks if mark.state in SETTLED},
        missed={
            mark.criterion: [issue.id for issue in mark.missed]
            for mark in grade.marks
            if mark.missed
        },
    )
