from typing import Annotated

from fastapi import APIRouter, Depends, Form, Header, UploadFile

from nbaudit_api.assignments.access import TheAssignment
from nbaudit_api.core.paging import Page, Paging
from nbaudit_api.core.problems import Problem, found
from nbaudit_api.core.web import Db
from nbaudit_api.courses.access import Caller, Instructor, Member
from nbaudit_api.sealed import confirming, sets
from nbaudit_api.sealed.models import SealedSet
from nbaudit_api.sealed.schemas import (
    MAX_ATTEMPTS,
    ConfirmationOut,
    Registration,
    SealedSetChange,
    SealedSetOut,
)
from nbaudit_api.submissions.access import TheSubmission
from nbaudit_api.submissions.limits import MAX_KEY, file_name

router = APIRouter(tags=["sealed test set"])
SEALED = "/courses/{course}/assignments/{slug}/sealed"


def _sealed_set(assignment: TheAssignment, db: Db) -> SealedSet:
    return found(sets.find_sealed_set(db, assignment.id), "sealed test set")


TheSet = Annotated[SealedSet, Depends(_sealed_set)]


@router.put(SEALED, status_code=202)
def seal_rows(
    user: Instructor,
    assignment: TheAssignment,
    db: Db,
    file: UploadFile,
    target: Annotated[str, Form(description="The column to predict.")],
    withheld: Annotated[list[str] | None, Form(description="Other columns to keep back.")] = None,
    positive: Annotated[str | None, Form(description="Default: the later class of two.")] = None,
    attempts: Annotated[int, Form(ge=0, le=MAX_ATTEMPTS)] = 1,
) -> SealedSetOut:
    """Seal a table of features and labels. A worker checks it: poll until it is `ready`."""
    new = SealedSet(
        file_name=file_name(file.filename or ""),
        target=target.strip(),
        withheld=[column.strip() for column in withheld or [] if column.strip()],
        positive=positive,
        attempts=attempts,
    )
    sets.seal(db, assignment, new, file.file)
    return confirming.show_sealed_set(db, new, user)


@router.get(SEALED)
def get_sealed_set(sealed: TheSet, viewer: Member, db: Db) -> SealedSetOut:
    return confirming.show_sealed_set(db, sealed, viewer)


@router.patch(SEALED)
def change_attempts(
    change: SealedSetChange, user: Instructor, sealed: TheSet, db: Db
) -> SealedSetOut:
    sealed.attempts = change.attempts
    return confirming.show_sealed_set(db, sealed, user)


@router.get(f"{SEALED}/confirmations")
def list_confirmations(
    sealed: TheSet, viewer: Member, db: Db, paging: Paging
) -> Page[ConfirmationOut]:
    query = confirming.confirmations_on(sealed, viewer)
    return paging.of_query(db, query, ConfirmationOut.model_validate)


@router.post("/submissions/{submission_id}/confirmations", status_code=202)
def confirm_submission(
    registration: Registration,
    submission: TheSubmission,
    sender: Caller,
    db: Db,
    idempotency_key: Annotated[str | None, Header(max_length=MAX_KEY)] = None,
) -> ConfirmationOut:
    """Register the function, metric and pass mark, and test them on the sealed rows."""
    if sender.is_staff and not submission.trial:
        raise Problem(403, "Only the student, or a portal for them, can spend their attempt.")
    confirmation = confirming.register(db, submission, registration, idempotency_key)
    return ConfirmationOut.model_validate(confirmation)


@router.get("/confirmations/{confirmation_id}")
def get_confirmation(confirmation_id: str, viewer: Caller, db: Db) -> ConfirmationOut:
    query = confirming.confirmations_visible_to(viewer).filter_by(id=confirmation_id)
    return ConfirmationOut.model_validate(found(db.scalar(query), "confirmation"))
