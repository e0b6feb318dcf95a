"""Marking one submission."""

from typing import Annotated

from fastapi import APIRouter, Body, Depends

from nbaudit_api.core.web import Db, RowId
from nbaudit_api.courses.access import Caller, require_role
from nbaudit_api.courses.models import STAFF, User
from nbaudit_api.marking.decisions import MarkChange, decide
from nbaudit_api.marking.dismissals import FindingDismissal, dismiss_finding, restore_finding
from nbaudit_api.marking.sheet import MarkSheet, mark_sheet
from nbaudit_api.submissions.access import TheSubmission

router = APIRouter(prefix="/submissions/{submission_id}", tags=["marking"])


async def _marker(user: Caller) -> User:
    return require_role(user, *STAFF)


Marker = Annotated[User, Depends(_marker)]


@router.get("/marks")
def get_marks(
    viewer: Marker,
    submission: TheSubmission,
    db: Db,
    problem: str | None = None,
    anonymous: bool = False,
) -> MarkSheet:
    return mark_sheet(db, submission, viewer, problem, anonymous)


@router.patch("/marks")
def change_marks(
    changes: Annotated[list[MarkChange], Body(max_length=1000)],
    by: Marker,
    submission: TheSubmission,
    db: Db,
    anonymous: bool = False,
) -> MarkSheet:
    """To confirm a suggestion, repeat its points. A 409 if another TA got there first."""
    decide(db, submission, by, changes)
    return mark_sheet(db, submission, by, anonymous=anonymous)


@router.post("/dismissals")
def dismiss(
    dismissal: FindingDismissal,
    by: Marker,
    submission: TheSubmission,
    db: Db,
    anonymous: bool = False,
) -> MarkSheet:
    """The finding no longer costs points, and its student never sees it."""
    dismiss_finding(db, submission, by, dismissal)
    return mark_sheet(db, submission, by, anonymous=anonymous)


@router.delete("/dismissals/{dismissal_id}", status_code=204)
def restore(dismissal_id: RowId, by: Marker, submission: TheSubmission, db: Db) -> None:
    restore_finding(db, submission, by, dismissal_id)
