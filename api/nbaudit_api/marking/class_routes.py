"""Marking across the class."""

from fastapi import APIRouter, Depends
from pydantic import Field

from nbaudit_api.assignments.access import TheAssignment
from nbaudit_api.core.paging import Page, Paging
from nbaudit_api.core.schemas import Input, Output
from nbaudit_api.core.web import Db, RowId
from nbaudit_api.courses.access import Instructor, Staff, staff
from nbaudit_api.marking import class_changes, comments, queue
from nbaudit_api.marking.class_changes import ChangeEffect, ClassChange
from nbaudit_api.marking.comments import CommentOut, NewComment
from nbaudit_api.marking.decisions import Confirmation, Confirmed, confirm_suggestions
from nbaudit_api.marking.dismissals import DismissalOut, dismissed_rules
from nbaudit_api.marking.queue import ProblemQueue
from nbaudit_api.marking.sheet import MarkSheet, mark_sheet

router = APIRouter(
    prefix="/courses/{course}/assignments/{slug}", tags=["marking"], dependencies=[Depends(staff)]
)


class NextRequest(Input):
    problem: str
    after: str | None = Field(None, description="The submission that you are leaving.")
    anonymous: bool = False


class Next(Output):
    sheet: MarkSheet | None = Field(description="Null when nothing is left for you.")


@router.get("/queue")
def list_queues(assignment: TheAssignment, db: Db, paging: Paging) -> Page[ProblemQueue]:
    return paging.of_list(queue.queues(db, assignment))


@router.post("/queue/next")
def take_next(wanted: NextRequest, by: Staff, assignment: TheAssignment, db: Db) -> Next:
    """Let go of the work in hand, and hold the next for 15 minutes."""
    taken = queue.take_next(db, assignment, by, wanted.problem, wanted.after)
    return Next(sheet=taken and mark_sheet(db, taken, by, wanted.problem, wanted.anonymous))


@router.delete("/queue/hold", status_code=204)
def let_go(by: Staff, assignment: TheAssignment, db: Db) -> None:
    queue.let_go(db, assignment, by)


@router.post("/suggestions/confirm")
def confirm(wanted: Confirmation, by: Staff, assignment: TheAssignment, db: Db) -> Confirmed:
    return confirm_suggestions(db, assignment, by, wanted)


@router.get("/comments")
def list_comments(assignment: TheAssignment, db: Db, paging: Paging) -> Page[CommentOut]:
    return paging.of_list(comments.list_comments(db, assignment))


@router.post("/comments", status_code=201)
def save_comment(new: NewComment, by: Staff, assignment: TheAssignment, db: Db) -> CommentOut:
    return comments.save_comment(db, assignment, by, new)


@router.delete("/comments/{comment_id}", status_code=204)
def delete_comment(comment_id: RowId, assignment: TheAssignment, db: Db) -> None:
    comments.delete_comment(db, assignment, comment_id)


@router.get("/dismissed-rules")
def list_dismissed_rules(assignment: TheAssignment, db: Db, paging: Paging) -> Page[DismissalOut]:
    return paging.of_list(dismissed_rules(db, assignment))


@router.post("/class-changes/preview")
def preview_class_change(change: ClassChange, assignment: TheAssignment, db: Db) -> ChangeEffect:
    return class_changes.preview_change(db, assignment, change)


@router.post("/class-changes")
def apply_class_change(
    change: ClassChange, by: Instructor, assignment: TheAssignment, db: Db
) -> ChangeEffect:
    """Change the rubric, or dismiss or restore rules. No notebook is run again."""
    return class_changes.apply_class_change(db, assignment, by, change)
