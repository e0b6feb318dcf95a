"""One submission as a TA marks it: each mark with its evidence, and who decided what."""

from datetime import datetime
from typing import Literal

from pydantic import Field

from nbaudit.grading.marks import Mark, State
from nbaudit.grading.rubric import Comment
from nbaudit.grading.totals import ProblemScore
from nbaudit_api.core.database import Database
from nbaudit_api.core.schemas import Output
from nbaudit_api.courses.models import User
from nbaudit_api.gradebook.entries import find_entry
from nbaudit_api.gradebook.people import Person, identify
from nbaudit_api.marking.comments import CommentOut, list_comments
from nbaudit_api.marking.dismissals import DismissalOut, dismissed_findings, dismissed_rules
from nbaudit_api.marking.grades import last_decisions, prepared_marks, with_decisions
from nbaudit_api.marking.models import StoredDecision
from nbaudit_api.marking.queue import check_problem, held_by_others
from nbaudit_api.submissions.models import Submission
from nbaudit_api.submissions.viewing import latest_report


class SheetMark(Mark):
    prepared_points: float | None = Field(description="What it would be with no TA's decision.")
    prepared_state: State
    revision: int = Field(0, description="Send it back with a change, so that none is overwritten.")
    decided_by: Person | None = None
    decided_at: datetime | None = None
    why: str = Field("", description="The TA's reason, which students never see.")


class HoldOut(Output):
    problem: str
    by: Person
    until: datetime


class MarkSheet(Output):
    submission: str
    student: Person | None = Field(description="Null when names are hidden.")
    label: str
    version: int
    counts: bool
    scale: Literal["points", "levels"]
    total: float | None = Field(description="Before lateness. Null while any mark is open.")
    provisional: float
    maximum: float
    problems: list[ProblemScore]
    marks: list[SheetMark]
    dismissals: list[DismissalOut]
    holds: list[HoldOut] = Field(description="Problems that other TAs have in hand.")


def mark_sheet(
    db: Database,
    submission: Submission,
    viewer: User,
    problem: str | None = None,
    anonymous: bool = False,
) -> MarkSheet:
    latest_report(submission)
    assignment = submission.assignment
    if problem is not None:
        check_problem(assignment, problem)
    prepared, decisions = prepared_marks(db, submission), last_decisions(db, submission)
    grade = with_decisions(assignment.rubric, prepared, decisions)
    saved = list_comments(db, assignment)
    student, label = identify(db, assignment, submission.user, anonymous)
    entry = find_entry(db, assignment.id, submission.user_id)
    holds = held_by_others(db, assignment, viewer).values()
    return MarkSheet(
        **grade.model_dump(exclude={"marks"}),
        submission=submission.id,
        student=student,
        label=label,
        version=submission.version,
        counts=entry is not None and entry.submission_id == submission.id,
        marks=[
            _sheet_mark(mark, before, decisions.get(mark.criterion), saved)
            for mark, before in zip(grade.marks, prepared, strict=True)
            if problem in (None, mark.problem)
        ],
        dismissals=dismissed_rules(db, assignment) + dismissed_findings(db, submission),
        holds=[
            HoldOut.model_validate(each) for each in holds if each.submission_id == submission.id
        ],
    )


def _sheet_mark(
    mark: Mark, prepared: Mark, decision: StoredDecision | None, saved: list[CommentOut]
) -> SheetMark:
    shown = SheetMark(**dict(mark), prepared_points=prepared.points, prepared_state=prepared.state)
    shown.comments = mark.comments + [
        Comment(text=each.text, points=each.points)
        for each in saved
        if each.criterion == mark.criterion
    ]
    if decision:
        shown.revision = decision.id
    if decision and decision.points is not None:
        shown.decided_by = Person.model_validate(decision.by) if decision.by else None
        shown.decided_at, shown.why = decision.at, decision.reason
    return shown
