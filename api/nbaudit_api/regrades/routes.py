from fastapi import APIRouter

from nbaudit_api.assignments.access import TheAssignment
from nbaudit_api.core.paging import Page, Paging
from nbaudit_api.core.problems import found
from nbaudit_api.core.web import Db, RowId
from nbaudit_api.courses.access import Member, Staff, require_role
from nbaudit_api.regrades import service
from nbaudit_api.regrades.models import RegradeStatus
from nbaudit_api.regrades.service import NewRegrade, RegradeOut, Reply
from nbaudit_api.submissions.access import author

router = APIRouter(prefix="/courses/{course}/assignments/{slug}/regrades", tags=["regrades"])


@router.post("", status_code=201)
def request_regrade(
    new: NewRegrade, sender: Member, assignment: TheAssignment, db: Db, student: str | None = None
) -> RegradeOut:
    """Ask for one problem to be looked at again. A portal names the `student` by email."""
    whose = author(db, require_role(sender, "student", "portal"), student)
    return service.show_regrade(service.request_regrade(db, assignment, whose, new))


@router.get("")
def list_regrades(
    viewer: Member,
    assignment: TheAssignment,
    db: Db,
    paging: Paging,
    status: RegradeStatus | None = None,
) -> Page[RegradeOut]:
    query = service.regrades_for(viewer, assignment, status)
    return paging.of_query(db, query, service.show_regrade)


@router.post("/{regrade_id}/reply")
def answer_regrade(
    regrade_id: RowId, reply: Reply, by: Staff, assignment: TheAssignment, db: Db
) -> RegradeOut:
    query = service.regrades_for(by, assignment).filter_by(id=regrade_id)
    request = found(db.scalar(query), "regrade request")
    service.answer_regrade(db, request, by, reply)
    return service.show_regrade(request)
