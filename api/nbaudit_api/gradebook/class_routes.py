"""The whole class: its table and summary, release and export."""

from typing import Annotated

from fastapi import APIRouter, Depends, Query, Response

from nbaudit_api.assignments.access import TheAssignment
from nbaudit_api.core.paging import Page, Paging
from nbaudit_api.core.schemas import Input
from nbaudit_api.core.web import BINARY, DOWNLOAD, Db, as_attachment
from nbaudit_api.courses.access import Instructor, TheUser, staff
from nbaudit_api.gradebook import exports, release
from nbaudit_api.gradebook.brief import StudentBrief, review_brief
from nbaudit_api.gradebook.exports import GradescopeResults
from nbaudit_api.gradebook.history import ActionOut, history
from nbaudit_api.gradebook.release import ReleaseState
from nbaudit_api.gradebook.summary import ClassSummary, class_summary
from nbaudit_api.gradebook.table import ClassFilter, ClassRow, class_table

router = APIRouter(
    prefix="/courses/{course}/assignments/{slug}", tags=["gradebook"], dependencies=[Depends(staff)]
)
Filter = Annotated[ClassFilter, Depends()]


class Release(Input):
    insist: bool = False


@router.get("/students")
def list_students(
    assignment: TheAssignment, db: Db, wanted: Filter, paging: Paging
) -> Page[ClassRow]:
    """The class table."""
    return paging.of_list(class_table(db, assignment, wanted))


@router.get("/summary")
def get_summary(assignment: TheAssignment, db: Db) -> ClassSummary:
    return class_summary(db, assignment)


@router.get("/brief")
def get_review_brief(
    assignment: TheAssignment, db: Db, wanted: Filter, paging: Paging
) -> Page[StudentBrief]:
    """Two questions for each student. With `limit=5`, each page is one group's session."""
    page = paging.of_list(class_table(db, assignment, wanted))
    return Page(**dict(page) | {"items": review_brief(db, assignment, page.items)})


@router.get("/history")
def list_class_history(assignment: TheAssignment, db: Db, paging: Paging) -> Page[ActionOut]:
    return paging.of_list(history(db, assignment))


@router.get("/release")
def get_release(assignment: TheAssignment, db: Db) -> ReleaseState:
    return release.release_state(db, assignment)


@router.post("/release")
def release_grades(
    by: Instructor, assignment: TheAssignment, db: Db, body: Release | None = None
) -> ReleaseState:
    """A 409 while any student can still submit, unless you `insist`."""
    return release.release(db, assignment, by, insist=bool(body and body.insist))


@router.delete("/release", status_code=204)
def retract_release(by: Instructor, assignment: TheAssignment, db: Db) -> None:
    release.retract(db, assignment, by)


@router.get("/exports/canvas.csv", **DOWNLOAD)
def export_for_canvas(
    assignment: TheAssignment,
    db: Db,
    canvas_assignment_id: Annotated[int | None, Query(ge=1)] = None,
) -> Response:
    """For Canvas's gradebook import. Ungraded students are left out."""
    text = exports.canvas_csv(db, assignment, canvas_assignment_id)
    return Response(text, media_type=BINARY, headers=as_attachment(f"{assignment.slug}-canvas.csv"))


@router.get("/exports/gradescope.zip", **DOWNLOAD)
def export_for_gradescope(assignment: TheAssignment, db: Db) -> Response:
    """Each student's results.json, in a folder named by their email address."""
    content, name = exports.gradescope_zip(db, assignment), f"{assignment.slug}-gradescope.zip"
    return Response(content, media_type=BINARY, headers=as_attachment(name))


@router.get("/students/{user_id}/results.json", response_model_exclude_none=True)
def get_gradescope_results(
    student: TheUser, assignment: TheAssignment, db: Db
) -> GradescopeResults:
    return exports.gradescope_results(db, assignment, student)
