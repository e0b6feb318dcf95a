"""A TA rules out one finding of one submission."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime

from pydantic import Field
from sqlalchemy import select

from nbaudit.grading.marks import finding_key
from nbaudit_api.assignments.models import Assignment
from nbaudit_api.core.database import Database
from nbaudit_api.core.problems import Problem, found
from nbaudit_api.core.schemas import Input, Output, Reason
from nbaudit_api.courses.models import User
from nbaudit_api.gradebook.entries import lock_gradebook, retally_if_counted
from nbaudit_api.gradebook.history import record
from nbaudit_api.gradebook.people import Person
from nbaudit_api.marking.confirmations import renewed_confirmations
from nbaudit_api.marking.grades import dismissals_of, last_decisions, prepared_marks
from nbaudit_api.marking.models import Dismissal
from nbaudit_api.submissions.models import Submission
from nbaudit_api.submissions.viewing import latest_report


class FindingDismissal(Input):
    finding: str = Field(description="`rule:analysis:cell`, as a mark's exhibit gives it.")
    reason: Reason


class DismissalOut(Output):
    id: int
    rule: str
    finding: str | None = Field(description="Null for a rule dismissed for the whole class.")
    reason: str
    by: Person | None
    at: datetime


def dismiss_finding(
    db: Database, submission: Submission, by: User, dismissal: FindingDismissal
) -> None:
    findings = {finding_key(each): each for each in latest_report(submission).report.findings}
    if dismissal.finding not in findings:
        raise Problem(422, "finding: the latest report has no finding with this key.")
    assignment, rule = submission.assignment, findings[dismissal.finding].rule
    lock_gradebook(db, assignment)
    if dismissal.finding in dismissals_of(db, submission).findings:
        return
    work = {"assignment_id": assignment.id, "submission_id": submission.id}
    with _marking_again(db, submission, by):
        db.add(Dismissal(**work, **dict(dismissal), rule=rule, by=by))
    what = f"Dismissed a finding of {rule} in version {submission.version}"
    record(db, assignment, by, what, dismissal.reason, submission.user)


def restore_finding(db: Database, submission: Submission, by: User, dismissal_id: int) -> None:
    lock_gradebook(db, submission.assignment)
    query = select(Dismissal).filter_by(id=dismissal_id, submission_id=submission.id)
    dismissal = found(db.scalar(query), "dismissal")
    with _marking_again(db, submission, by):
        db.delete(dismissal)
    what = f"Restored a finding of {dismissal.rule} in version {submission.version}"
    record(db, submission.assignment, by, what, student=submission.user)


@contextmanager
def _marking_again(db: Database, submission: Submission, by: User) -> Iterator[None]:
    before = prepared_marks(db, submission)
    yield
    after = prepared_marks(db, submission)
    db.add_all(renewed_confirmations(before, after, last_decisions(db, submission), by))
    retally_if_counted(db, submission)


def dismissed_rules(db: Database, assignment: Assignment) -> list[DismissalOut]:
    return _show(db, assignment_id=assignment.id, submission_id=None)


def dismissed_findings(db: Database, submission: Submission) -> list[DismissalOut]:
    return _show(db, submission_id=submission.id)


def _show(db: Database, **where: object) -> list[DismissalOut]:
    query = select(Dismissal).filter_by(**where).order_by(Dismissal.id)
    return [*map(DismissalOut.model_validate, db.scalars(query))]
