from uuid import uuid4

from fastapi import APIRouter, Request, Response
from sqlalchemy import Select
from sqlalchemy.orm import joinedload

from nbaudit_api.assignments.access import TheAssignment
from nbaudit_api.core.web import Db
from nbaudit_api.courses.access import Member, require_role
from nbaudit_api.courses.models import User
from nbaudit_api.dashboard.tabs import ASSIGNMENT, Tab
from nbaudit_api.sealed.confirming import confirmations_on, show_sealed_set
from nbaudit_api.sealed.models import Confirmation, SealedSet
from nbaudit_api.sealed.routes import TheSet
from nbaudit_api.sealed.sets import find_sealed_set
from nbaudit_api.submissions.models import Submission
from nbaudit_api.submissions.viewing import visible_to
from nbaudit_api.ui.paging import LongPaging
from nbaudit_api.ui.rendering import render

router = APIRouter(prefix=ASSIGNMENT)


@router.get("/confirm")
def confirm_page(
    request: Request, viewer: Member, assignment: TheAssignment, sealed: TheSet, db: Db
) -> Response:
    """Where a student registers a version, and staff try one of their own."""
    require_role(viewer, "student", "ta", "instructor")
    own = visible_to(viewer).where(
        Submission.assignment_id == assignment.id, Submission.user_id == viewer.id
    )
    runnable = own.where(Submission.kind != "table", Submission.refused.is_(False))
    results = _results(sealed, viewer).where(Confirmation.submission.has(user_id=viewer.id))
    return render(
        request,
        "sealed/confirm.html",
        viewer=viewer,
        assignment=assignment,
        sealed=show_sealed_set(db, sealed, viewer),
        works=db.scalars(runnable.order_by(Submission.version.desc())).all(),
        results=db.scalars(results).all(),
        key=uuid4(),
    )


@router.get("/sealed")
def sealed_page(tab: Tab, paging: LongPaging, db: Db) -> Response:
    sealed = find_sealed_set(db, tab.assignment.id)
    page = sealed and paging.of_query(db, _results(sealed, tab.viewer), lambda row: row)
    return tab.show("sealed", sealed=sealed, page=page)


def _results(sealed: SealedSet, viewer: User) -> Select[Confirmation]:
    whose = joinedload(Confirmation.submission).joinedload(Submission.user)
    return confirmations_on(sealed, viewer).options(whose)
