from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse
from sqlalchemy import select

from nbaudit_api.assignments.access import TheAssignment
from nbaudit_api.assignments.models import Assignment
from nbaudit_api.core.tables import now
from nbaudit_api.core.web import Db
from nbaudit_api.courses.access import Caller, Member, require_role
from nbaudit_api.dashboard.imports import recent_imports
from nbaudit_api.gradebook.standing import standing
from nbaudit_api.sealed.sets import find_sealed_set
from nbaudit_api.submissions.routes import list_submissions
from nbaudit_api.ui.paging import EVERYTHING
from nbaudit_api.ui.rendering import address, render

router = APIRouter()


@router.get("/")
def home(viewer: Caller) -> Response:
    return RedirectResponse(address(viewer.course), 303)


@router.get("/courses/{course}")
def course_page(request: Request, viewer: Member, db: Db) -> Response:
    query = select(Assignment).filter_by(course_id=viewer.course_id).order_by(Assignment.id.desc())
    assignments = [
        (assignment, None if viewer.is_staff else standing(db, assignment, viewer))
        for assignment in db.scalars(query).all()
    ]
    imports = recent_imports(db, viewer.course, "assignment") if viewer.is_staff else []
    return render(
        request, "portal/course.html", viewer=viewer, assignments=assignments, imports=imports
    )


@router.get("/courses/{course}/assignments/{slug}")
def assignment_page(
    request: Request, viewer: Member, assignment: TheAssignment, db: Db
) -> Response:
    if viewer.is_staff:
        return RedirectResponse(f"{address(assignment)}/class", 303)
    sealed = find_sealed_set(db, assignment.id)
    return render(
        request,
        "portal/assignment.html",
        viewer=require_role(viewer, "student"),
        assignment=assignment,
        standing=standing(db, assignment, viewer),
        works=list_submissions(viewer, assignment, db, EVERYTHING).items,
        # One file can be served at several paths and URLs.
        files={file.sha256: file for file in assignment.data}.values(),
        has_sealed_set=sealed is not None and sealed.status == "ready",
        now=now(),
    )
