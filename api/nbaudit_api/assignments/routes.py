from typing import Annotated

from fastapi import APIRouter, Form, UploadFile
from fastapi.responses import FileResponse
from sqlalchemy import select

from nbaudit_api.assignments import service
from nbaudit_api.assignments.access import TheAssignment
from nbaudit_api.assignments.data import put_data_file
from nbaudit_api.assignments.models import Assignment, AssignmentFile
from nbaudit_api.assignments.schemas import AssignmentChange, AssignmentOut, NewAssignment
from nbaudit_api.core.paging import Page, Paging
from nbaudit_api.core.problems import found
from nbaudit_api.core.web import DOWNLOAD, Db, RowId, download
from nbaudit_api.courses.access import Instructor, Member

router = APIRouter(prefix="/courses/{course}/assignments", tags=["assignments"])


@router.post("", status_code=201)
def create_assignment(new: NewAssignment, user: Instructor, db: Db) -> AssignmentOut:
    return service.show_assignment(service.create_assignment(db, user.course, new), user)


@router.get("")
def list_assignments(user: Member, db: Db, paging: Paging) -> Page[AssignmentOut]:
    query = select(Assignment).filter_by(course_id=user.course_id).order_by(Assignment.id)
    return paging.of_query(db, query, lambda row: service.show_assignment(row, user))


@router.get("/{slug}")
def get_assignment(assignment: TheAssignment, user: Member) -> AssignmentOut:
    return service.show_assignment(assignment, user)


@router.patch("/{slug}")
def change_assignment(
    change: AssignmentChange, user: Instructor, assignment: TheAssignment, db: Db
) -> AssignmentOut:
    service.change_assignment(db, assignment, change)
    return service.show_assignment(assignment, user)


@router.get("/{slug}/starter", **DOWNLOAD)
def download_starter(assignment: TheAssignment, db: Db) -> FileResponse:
    digest = found(assignment.starter_sha256, "starter notebook")
    return download(db, digest, f"{assignment.slug}.ipynb")


@router.post("/{slug}/data", status_code=201)
def add_data_file(
    user: Instructor,
    assignment: TheAssignment,
    db: Db,
    file: UploadFile,
    location: Annotated[list[str] | None, Form(max_length=50)] = None,
) -> AssignmentOut:
    """Serve a file at each `location`, a relative path or a URL. The default is its own name."""
    put_data_file(db, assignment, file.file, location or [file.filename or ""])
    return service.show_assignment(assignment, user)


@router.get("/{slug}/data/{file_id}", **DOWNLOAD)
def download_data_file(file_id: RowId, assignment: TheAssignment, db: Db) -> FileResponse:
    file = _data_file(assignment, file_id)
    return download(db, file.sha256, file.location.rpartition("/")[2])


@router.delete("/{slug}/data/{file_id}", status_code=204)
def remove_data_file(file_id: RowId, _: Instructor, assignment: TheAssignment) -> None:
    assignment.data.remove(_data_file(assignment, file_id))


def _data_file(assignment: Assignment, file_id: int) -> AssignmentFile:
    return found(next((file for file in assignment.data if file.id == file_id), None), "data file")
