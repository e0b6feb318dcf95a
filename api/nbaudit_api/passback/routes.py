from fastapi import APIRouter, Response

from nbaudit_api.assignments.access import TheAssignment
from nbaudit_api.core.problems import found
from nbaudit_api.core.web import Db
from nbaudit_api.courses.access import Instructor, Staff, TheUser
from nbaudit_api.gradebook.history import record
from nbaudit_api.passback import service
from nbaudit_api.passback.overview import Overview, delivery_overview

router = APIRouter(prefix="/courses/{course}/assignments/{slug}/lms", tags=["lms"])


@router.get("")
def get_deliveries(_: Staff, assignment: TheAssignment, db: Db) -> Overview:
    """Where each released grade stands in the LMS."""
    return found(delivery_overview(db, assignment), "link to an LMS")


@router.delete("", status_code=204)
def unlink(viewer: Instructor, assignment: TheAssignment, db: Db) -> None:
    """Grades that were sent stay in the LMS."""
    db.delete(service.locked_link(db, assignment))
    record(db, assignment, viewer, "Unlinked the assignment from the LMS")


@router.post("/sync", status_code=202, response_class=Response)
def sync_now(_: Staff, assignment: TheAssignment, db: Db) -> None:
    """Read the LMS again, and retry whatever is pending or was refused."""
    service.retry(db, assignment)


@router.post("/students/{user_id}/overwrite", status_code=202, response_class=Response)
def overwrite_lms_grade(
    viewer: Instructor, assignment: TheAssignment, student: TheUser, db: Db
) -> None:
    service.overwrite(db, assignment, student, viewer)


@router.post("/students/{user_id}/keep", status_code=204)
def keep_lms_grade(viewer: Instructor, assignment: TheAssignment, student: TheUser, db: Db) -> None:
    """Until the grade changes here, which raises the conflict again."""
    service.keep(db, assignment, student, viewer)
