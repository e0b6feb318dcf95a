"""A TA confirms, sets or withdraws marks."""

from collections.abc import Sequence

from pydantic import Field

from nbaudit.grading.marks import Dismissals, Mark
from nbaudit.grading.rubric import Points
from nbaudit_api.assignments.models import Assignment
from nbaudit_api.core.database import Database
from nbaudit_api.core.problems import Problem
from nbaudit_api.core.schemas import Input, Output, Remark
from nbaudit_api.courses.models import User
from nbaudit_api.gradebook import entries
from nbaudit_api.gradebook.history import record
from nbaudit_api.marking.class_work import audited_work, in_groups
from nbaudit_api.marking.comments import check_criterion
from nbaudit_api.marking.grades import (
    last_decisions,
    prepared_marks,
    scheme_of,
    with_decisions,
)
from nbaudit_api.marking.models import StoredDecision
from nbaudit_api.marking.queue import check_problem, held_by_others
from nbaudit_api.submissions.models import Submission
from nbaudit_api.submissions.viewing import latest_report


class MarkChange(Input):
    criterion: str
    points: Points | None = Field(description="Null withdraws the decision.")
    comment: Remark = Field("", description="For the student, after release.")
    reason: Remark = Field("", description="For staff only.")
    revision: int = Field(0, description="The mark's `revision` when you read it.")


class Confirmation(Input):
    """Which suggestions to confirm. With no field set, all of them."""

    problem: str | None = None
    criterion: str | None = None
    submissions: list[str] | None = None
    full_marks_only: bool = False

    def covers(self, mark: Mark) -> bool:
        return (
            mark.state == "suggested"
            and self.problem in (None, mark.problem)
            and self.criterion in (None, mark.criterion)
            and (mark.points == mark.maximum or not self.full_marks_only)
        )


class Confirmed(Output):
    marks: int = 0
    submissions: int = 0
    held: int = Field(0, description="Marks left alone because another TA has them in hand.")


def decide(db: Database, submission: Submission, by: User, changes: Sequence[MarkChange]) -> None:
    """All of the changes are made, or none."""
    latest_report(submission)
    assignment = submission.assignment
    entries.lock_gradebook(db, assignment)
    marks = {mark.criterion: mark for mark in prepared_marks(db, submission)}
    earlier = last_decisions(db, submission)
    held = held_by_others(db, assignment, by)
    for change in changes:
        check_criterion(assignment, change.criterion, change.points)
        mark, last = marks[change.criterion], earlier.get(change.criterion)
        if _repeats(change, mark, last):
            continue
        if hold := held.get((submission.id, mark.problem)):
            raise Problem(409, f"{hold.by.email} is marking problem {mark.problem} of this work.")
        _check_unchanged(change, mark, last)
        overrides = _overrides(change, mark, last, by)
        why = change.reason or change.comment
        if overrides and not why:
            raise Problem(422, f"Give a reason or a comment for changing “{mark.title}”.")
        if overrides:
            what = _describe(change, mark, submission)
            record(db, assignment, by, what, why, submission.user)
        _store(db, submission, by, mark, change)
    entries.retally_if_counted(db, submission)


def confirm_suggestions(
    db: Database, assignment: Assignment, by: User, wanted: Confirmation
) -> Confirmed:
    """Accept suggested marks on the versions that count. A mark that needs a TA stays open."""
    if wanted.problem is not None:
        check_problem(assignment, wanted.problem)
    if wanted.criterion is not None:
        check_criterion(assignment, wanted.criterion)
    students = [
        entry.user_id
        for entry in entries.entries_of(db, assignment)
        if entry.tally and entry.tally.open_problems
        if wanted.submissions is None or entry.submission_id in wanted.submissions
    ]
    confirmed = Confirmed()
    for group in in_groups(students):
        entries.lock_gradebook(db, assignment)
        _confirm_group(db, assignment, by, wanted, group, confirmed)
        db.give_way()
    return confirmed


def _confirm_group(
    db: Database,
    assignment: Assignment,
    by: User,
    wanted: Confirmation,
    students: Sequence[int],
    confirmed: Confirmed,
) -> None:
    held, scheme = held_by_others(db, assignment, by), scheme_of(db, assignment)
    works = audited_work(db, assignment, students)
    for work in works:
        grade = with_decisions(scheme.rubric, work.prepared, work.decisions)
        marks = [*filter(wanted.covers, grade.marks)]
        free = [mark for mark in marks if (work.submission.id, mark.problem) not in held]
        for mark in free:
            change = MarkChange(criterion=mark.criterion, points=mark.points)
            work.decisions[mark.criterion] = _store(db, work.submission, by, mark, change)
        confirmed.held += len(marks) - len(free)
        confirmed.marks += len(free)
        confirmed.submissions += bool(free)
        grade = with_decisions(scheme.rubric, work.prepared, work.decisions)
        dismissed = Dismissals(rules=scheme.dismissed_rules, findings=work.dismissed_findings)
        work.entry.tally = entries.tally_of(work.submission, grade, dismissed)
        work.entry.breakdown = entries.breakdown_of(grade)
    entries.announce(db, assignment, [work.entry for work in works])


def _repeats(change: MarkChange, mark: Mark, last: StoredDecision | None) -> bool:
    """A request that is sent twice, or a form that sends back untouched marks, changes nothing."""
    if last is None:
        return change.points is None
    same = (change.points, mark.maximum, change.comment) == (last.points, last.out_of, last.comment)
    return same and change.reason in ("", last.reason)


def _check_unchanged(change: MarkChange, mark: Mark, last: StoredDecision | None) -> None:
    if last and last.id != change.revision:
        who = last.by.email if last.by else "Someone"
        raise Problem(409, f"{who} changed “{mark.title}” since you read it. Read it again.")


def _overrides(change: MarkChange, mark: Mark, last: StoredDecision | None, by: User) -> bool:
    """Whether it replaces another TA's points, or those of a mark that needed no TA."""
    if last and last.points is not None and last.by_id != by.id:
        return change.points != last.points
    return mark.state == "automatic" and change.points not in (None, mark.points)


def _describe(change: MarkChange, mark: Mark, submission: Submission) -> str:
    place = f"“{mark.title}” of version {submission.version}"
    if change.points is None:
        return f"Withdrew the decision on {place}"
    return f"Set {place} to {change.points:g}"


def _store(
    db: Database, submission: Submission, by: User, mark: Mark, change: MarkChange
) -> StoredDecision:
    fields = change.model_dump(exclude={"revision"})
    stored = StoredDecision(**fields, submission_id=submission.id, out_of=mark.maximum, by_id=by.id)
    db.add(stored)
    return stored
