"""The work that counts and its marks, read for many students at once."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy import func, select
from sqlalchemy.orm import joinedload, selectinload

from nbaudit.grading.marks import Mark
from nbaudit_api.assignments.models import Assignment
from nbaudit_api.core.database import Database
from nbaudit_api.gradebook.models import Entry
from nbaudit_api.marking.grades import basis_of, new_grade, rerun_notebook
from nbaudit_api.marking.models import Dismissal, StoredDecision
from nbaudit_api.submissions.models import StoredGrade, StoredReport, Submission

GROUP_SIZE = 40

# What a student's marks rest on: the report, the last decision and the dismissed findings.
Footing = tuple[int, int | None, frozenset[str]]


@dataclass(frozen=True)
class Work:
    entry: Entry
    submission: Submission
    dismissed_findings: frozenset[str]
    prepared: list[Mark]
    decisions: dict[str, StoredDecision]

    @property
    def footing(self) -> Footing:
        last = max((decision.id for decision in self.decisions.values()), default=None)
        return self.submission.reports[-1].id, last, self.dismissed_findings


def in_groups(student_ids: Sequence[int]) -> list[Sequence[int]]:
    """Few enough that their marks take little memory, and their writes hold the lock briefly."""
    return [student_ids[at : at + GROUP_SIZE] for at in range(0, len(student_ids), GROUP_SIZE)]


def audited_work(db: Database, assignment: Assignment, student_ids: Sequence[int]) -> list[Work]:
    """Writes nothing."""
    counted = db.execute(
        select(Entry, Submission)
        .join(Submission, Submission.id == Entry.submission_id)
        .where(Entry.assignment_id == assignment.id, Entry.user_id.in_(student_ids))
        .options(joinedload(Entry.user), selectinload(Submission.reports))
    ).all()
    works = {work.id: work for _, work in counted if work.latest}
    dismissed, decisions = _dismissed_findings(db, [*works]), _last_decisions(db, [*works])
    bases = {work: basis_of(assignment.revision, dismissed[work.id]) for work in works.values()}
    prepared = _prepared_marks(db, bases)
    return [
        Work(entry, work, dismissed[work.id], prepared[work], decisions[work.id])
        for entry, work in counted
        if work.latest
    ]


def footings(db: Database, assignment: Assignment) -> dict[int, Footing]:
    """Of each student who has audited work, without reading any marks."""
    report = select(func.max(StoredReport.id)).filter_by(submission_id=Entry.submission_id)
    decision = select(func.max(StoredDecision.id)).filter_by(submission_id=Entry.submission_id)
    rows = db.execute(
        select(Entry.user_id, Entry.submission_id)
        .add_columns(report.scalar_subquery(), decision.scalar_subquery())
        .where(Entry.assignment_id == assignment.id)
    ).all()
    dismissed = _dismissed_findings(db, [row.submission_id for row in rows])
    return {
        student: (report_id, decision_id, dismissed[submission])
        for student, submission, report_id, decision_id in rows
        if report_id
    }


def _dismissed_findings(db: Database, submissions: list[str]) -> dict[str | None, frozenset[str]]:
    found: dict[str | None, frozenset[str]] = defaultdict(frozenset)
    for each in db.scalars(select(Dismissal).where(Dismissal.submission_id.in_(submissions))):
        found[each.submission_id] |= {str(each.finding)}
    return found


def _last_decisions(db: Database, submissions: list[str]) -> dict[str, dict[str, StoredDecision]]:
    last: dict[str, dict[str, StoredDecision]] = defaultdict(dict)
    query = select(StoredDecision).where(StoredDecision.submission_id.in_(submissions))
    for decision in db.scalars(query.order_by(StoredDecision.id)):
        last[decision.submission_id][decision.criterion] = decision
    return last


def _prepared_marks(db: Database, bases: dict[Submission, str]) -> dict[Submission, list[Mark]]:
    query = select(StoredGrade).where(
        StoredGrade.report_id.in_([work.reports[-1].id for work in bases]),
        StoredGrade.basis.in_({*bases.values()}),
    )
    stored = {(each.report_id, each.basis): each for each in db.scalars(query)}

    def current(work: Submission) -> StoredGrade:
        latest = work.reports[-1]
        return stored.get((latest.id, bases[work])) or new_grade(
            db, work, latest.report, rerun_notebook(db, latest)
        )

    return {work: current(work).grade.marks for work in bases}
