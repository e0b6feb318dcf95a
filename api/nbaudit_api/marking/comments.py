"""Comments that TAs save while marking, to reuse beside the rubric's own."""

from sqlalchemy import select

from nbaudit.grading.rubric import Points
from nbaudit_api.assignments.models import Assignment
from nbaudit_api.core.database import Database
from nbaudit_api.core.problems import Problem, found
from nbaudit_api.core.schemas import Input, Output, Reason
from nbaudit_api.courses.models import User
from nbaudit_api.marking.models import SavedComment


class NewComment(Input):
    criterion: str
    text: Reason
    points: Points | None = None


class CommentOut(Output):
    id: int
    criterion: str
    text: str
    points: float | None


def save_comment(db: Database, assignment: Assignment, by: User, new: NewComment) -> CommentOut:
    check_criterion(assignment, new.criterion, new.points)
    fields = {"assignment_id": assignment.id, **dict(new)}
    saved = db.scalar(select(SavedComment).filter_by(**fields)) or SavedComment(
        **fields, by_id=by.id
    )
    db.add(saved)
    db.flush()
    return CommentOut.model_validate(saved)


def list_comments(db: Database, assignment: Assignment) -> list[CommentOut]:
    query = select(SavedComment).filter_by(assignment_id=assignment.id).order_by(SavedComment.id)
    return [*map(CommentOut.model_validate, db.scalars(query))]


def delete_comment(db: Database, assignment: Assignment, comment_id: int) -> None:
    """Marks that were given with it keep its text."""
    query = select(SavedComment).filter_by(assignment_id=assignment.id, id=comment_id)
    db.delete(found(db.scalar(query), "comment"))


def check_criterion(assignment: Assignment, name: str, points: float | None = None) -> None:
    """Refuse unless the rubric has the criterion, and it can give these points."""
    for _, _, criterion in assignment.rubric.criteria():
        if criterion.id == name:
            if (points or 0) > criterion.points:
                raise Problem(422, f"points: “{criterion.title}” is out of {criterion.points:g}.")
            return
    raise Problem(422, f"criterion: the rubric has none called {name[:80]!r}.")
