"""Keeps the gradebook's lines true, and announces each released grade that changes.

Call `lock_gradebook` first. Whatever changes a grade holds that lock, so changes come one by one.
"""

from collections.abc import Sequence

from sqlalchemy import func, select
from sqlalchemy.orm import contains_eager

from nbaudit.grading.marks import SETTLED, Dismissals
from nbaudit.grading.totals import Grade
from nbaudit.report import FLAGGED
from nbaudit_api.assignments.models import Assignment
from nbaudit_api.core.database import Database
from nbaudit_api.core.events import emit
from nbaudit_api.courses.models import User
from nbaudit_api.events import GradeChanged, GradeReleased, GradesAnnounced
from nbaudit_api.gradebook.models import Breakdown, Entry, Tally
from nbaudit_api.gradebook.people import in_class, is_in_class
from nbaudit_api.marking.grades import current_grade, dismissals_of, full_marks
from nbaudit_api.marking.verdicts import standing_claims
from nbaudit_api.submissions.models import Submission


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
        elif isinstance(row, Submission):
            db.expire(row, ["reports", "refused"])


def find_entry(db: Database, assignment_id: int, student_id: int) -> Entry | None:
    return db.get(Entry, {"assignment_id": assignment_id, "user_id": student_id})


def ensure_entries(db: Database, assignment: Assignment, student_ids: list[int]) -> None:
    rows = [{"assignment_id": assignment.id, "user_id": each} for each in student_ids]
    db.insert_absent(Entry, rows)


def entries_of(db: Database, assignment: Assignment, dropped_too: bool = False) -> list[Entry]:
    query = select(Entry).filter_by(assignment_id=assignment.id).join(Entry.user)
    if not dropped_too:
        query = query.where(in_class(assignment.course_id))
    return [*db.scalars(query.options(contains_eager(Entry.user)).order_by(User.email))]


def counted_submission(db: Database, entry: Entry) -> Submission | None:
    return db.get(Submission, entry.submission_id) if entry.submission_id else None


def retally(db: Database, entry: Entry) -> None:
    """Add up the version that counts, after its report or any of its marks has changed."""
    if (submission := counted_submission(db, entry)) and submission.latest:
        grade, dismissed = current_grade(db, submission), dismissals_of(db, submission)
        entry.tally, entry.breakdown = tally_of(submission, grade, dismissed), breakdown_of(grade)
    else:
        entry.tally = entry.breakdown = None


def retally_if_counted(db: Database, submission: Submission) -> None:
    entry = find_entry(db, submission.assignment_id, submission.user_id)
    if entry and entry.submission_id == submission.id:
        retally(db, entry)
        announce(db, submission.assignment, [entry])


def announce(db: Database, assignment: Assignment, entries: Sequence[Entry]) -> None:
    """Emit each grade that is released, complete, and not what was emitted last."""
    for entry in entries:
        entry.reopened = entry.released_points is not None and entry.points is None
    if assignment.released_at is None:
        return
    maximum = full_marks(assignment.rubric)
    news = [
        (entry, points)
        for entry in entries
        if (points := entry.points) is not None
        and (points, maximum) != (entry.released_points, entry.released_maximum)
        and is_in_class(entry.user)
    ]
    if not news:
        return
    counted = select(Submission).where(Submission.id.in_([each.submission_id for each, _ in news]))
    works = {work.user_id: work for work in db.scalars(counted)}
    grades = []
    for entry, points in news:
        kind = GradeReleased if entry.released_points is None else GradeChanged
        grades.append(kind(assignment, entry.user, works.get(entry.user_id), points, maximum))
        entry.released_points, entry.released_maximum = points, maximum
    emit(db, GradesAnnounced(assignment, grades))


def count_reopened(db: Database, assignment: Assignment) -> int:
    query = select(func.count()).select_from(Entry).filter_by(assignment_id=assignment.id)
    query = query.join(Entry.user).where(Entry.reopened, in_class(assignment.course_id))
    return db.scalar(query) or 0


def tally_of(submission: Submission, grade: Grade, dismissed: Dismissals) -> Tally:
    stored = submission.reports[-1]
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
        refused=submission.refused,
        verdict=verdict,
        flagged_rules=sorted(flagged),
        unanswered=stored.unanswered,
    )


def breakdown_of(grade: Grade) -> Breakdown:
    return Breakdown(
        points={mark.criterion: mark.points or 0 for mark in grade.marks if mark.state in SETTLED},
        missed={
            mark.criterion: [issue.id for issue in mark.missed]
            for mark in grade.marks
            if mark.missed
        },
    )
