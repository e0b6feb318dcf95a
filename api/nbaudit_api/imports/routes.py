from fastapi import APIRouter, UploadFile

from nbaudit_api.assignments.access import TheAssignment
from nbaudit_api.core.paging import Page, Paging
from nbaudit_api.core.problems import found
from nbaudit_api.core.web import Db, RowId
from nbaudit_api.courses.access import Instructor, Staff
from nbaudit_api.imports.models import Import
from nbaudit_api.imports.service import ImportOut, imports_of, show_import, start_import
from nbaudit_api.submissions.receiving import Upload

router = APIRouter(prefix="/courses/{course}", tags=["imports"])


@router.post("/imports/roster", status_code=202)
def import_roster(by: Instructor, db: Db, file: UploadFile) -> ImportOut:
    """Add and update students from a table with an Email column, or from Canvas's gradebook."""
    return show_import(start_import(db, by, "roster", _upload(file)))


@router.post("/imports/assignment", status_code=202)
def import_assignment(by: Instructor, db: Db, file: UploadFile) -> ImportOut:
    """Create or replace an assignment from a zip of its folder."""
    return show_import(start_import(db, by, "assignment", _upload(file)))


@router.post("/assignments/{slug}/imports", status_code=202)
def import_submissions(
    by: Instructor, assignment: TheAssignment, db: Db, file: UploadFile
) -> ImportOut:
    """Hand in all the work in a zip of submissions from Canvas or Gradescope."""
    return show_import(start_import(db, by, "submissions", _upload(file), assignment))


@router.get("/imports")
def list_imports(viewer: Staff, db: Db, paging: Paging) -> Page[ImportOut]:
    return paging.of_query(db, imports_of(viewer.course), show_import)


@router.get("/imports/{import_id}")
def get_import(import_id: RowId, viewer: Staff, db: Db) -> ImportOut:
    """A worker reads the file: poll until the status is no longer `queued`."""
    query = imports_of(viewer.course).where(Import.id == import_id)
    return show_import(found(db.scalar(query), "import"))


def _upload(file: UploadFile) -> Upload:
    return Upload(file.filename or "", file.file)
