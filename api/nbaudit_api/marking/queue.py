"""The queue for each problem. A TA holds the work in hand, so no other is given or changes it."""

from collections import Counter
from datetime import timedelta

from sqlalchemy import delete, select

from nbaudit_api.assignments.models import Assignment
from nbaudit_api.core.database import Database
from nbaudit_api.core.problems import Problem
from nbaudit_api.core.schemas import Output
from nbaudit_api.core.tables import now
from nbaudit_api.courses.models import User
from nbaudit_api.gradebook.entries import entries_of, lock_gradebook
from nbaudit_api.marking.models import Hold
from nbaudit_api.submissions.models import Submission

HOLD = timedelta(minutes=15)


class ProblemQueue(Output):
    problem: str
    title: str
    open: int
    held: int
    done: int


def queues(db: Database, assignment: Assignment) -> list[ProblemQueue]:
    audited = [entry for entry in entries_of(db, assignment) if entry.tally]
    open_marks = Counter(problem for entry in audited for problem in entry.open_problems)
    held = Counter(hold.problem for hold in live_holds(db, assignment))
    return [
        ProblemQueue(
            problem=problem.id,
            title=problem.title,
            open=open_marks[problem.id],
            held=held[problem.id],
            done=len(audited) - open_marks[problem.id],
        )
        for problem in assignment.rubric.problems
    ]


def take_next(
    db: Database, assignment: Assignment, by: User, problem: str, after: str | None = None
) -> Submission | None:
    """Hold the next work with this problem open. Ids are random, and so is the order."""
    check_problem(assignment, problem)
    lock_gradebook(db, assignment)
    let_go(db, assignment, by)
    held = held_by_others(db, assignment, by)
    free = [
        entry.submission_id
        for entry in entries_of(db, assignment)
        if entry.submission_id
        and problem in entry.open_problems
        and (entry.submission_id, problem) not in held
    ]
    if not free:
        return None
    taken = min(free, key=lambda each: (each <= (after or ""), each))
    work = {"assignment_id": assignment.id, "submission_id": taken, "problem": problem}
    db.merge(Hold(**work, by_id=by.id, until=now() + HOLD))
    return db.get_one(Submission, taken)


def let_go(db: Database, assignment: Assignment, by: User) -> None:
    db.execute(delete(Hold).filter_by(assignment_id=assignment.id, by_id=by.id))


def live_holds(db: Database, assignment: Assignment) -> list[Hold]:
    return [
        *db.scalars(select(Hold).where(Hold.assignment_id == assignment.id, Hold.until > now()))
    ]


def held_by_others(db: Database, assignment: Assignment, ta: User) -> dict[tuple[str, str], Hold]:
    """By submission and problem."""
    holds = live_holds(db, assignment)
    return {(hold.submission_id, hold.problem): hold for hold in holds if hold.by_id != ta.id}


def check_problem(assignment: Assignment, problem: str) -> None:
    known = [each.id for each in assignment.rubric.problems]
    if problem not in known:
        raise Problem(422, f"problem: the assignment's problems are {', '.join(known)}.")
