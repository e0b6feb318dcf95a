from pathlib import PurePosixPath
from typing import Annotated

from fastapi import APIRouter, Form, Header, Request, Response, UploadFile
from fastapi.responses import FileResponse

from nbaudit_api.assignments.access import TheAssignment, assignment_in_path
from nbaudit_api.core.database import Database
from nbaudit_api.core.paging import Page, Paging
from nbaudit_api.core.problems import found
from nbaudit_api.core.web import DOWNLOAD, Db, download
from nbaudit_api.courses.access import (
    Caller,
    Credentials,
    Member,
    as_caller,
    require_course,
    require_role,
)
from nbaudit_api.courses.models import STAFF, User
from nbaudit_api.courses.service import normal_email
from nbaudit_api.jobs.models import Priority
from nbaudit_api.submissions import viewing
from nbaudit_api.submissions.access import TheSubmission, author, submission_in_path
from nbaudit_api.submissions.desk import Desk
from nbaudit_api.submissions.early_refusal import ScreenedUpload
from nbaudit_api.submissions.models import Submission, SubmissionStatus
from nbaudit_api.submissions.receiving import Upload, store
from nbaudit_api.submissions.recording import Arrival, audit_again
from nbaudit_api.submissions.schemas import ReportOut, SubmissionOut

router = APIRouter(tags=["submissions"])
uploads = APIRouter(route_class=ScreenedUpload)
OF_ASSIGNMENT = "/courses/{course}/assignments/{slug}/submissions"


@uploads.post(OF_ASSIGNMENT, status_code=202)
async def create_submission(
    course: str,
    slug: str,
    request: Request,
    credentials: Credentials,
    response: Response,
    file: UploadFile,
    claim: Annotated[str, Form()] = "",
    data: list[UploadFile] | None = None,
    student: Annotated[str | None, Form(description="Whose work, for staff or a portal.")] = None,
    idempotency_key: Annotated[str | None, Header()] = None,
) -> SubmissionOut:
    """Hand in a notebook, script, table or zip. The receipt means that it is safely stored."""

    def store_files(db: Database, sender: User) -> Arrival:
        return store(
            db,
            assignment_in_path(slug, require_course(sender, course), db),
            author(db, sender, student),
            Upload(file.filename or "", file.file),
            claim=claim,
            # A browser sends a nameless, empty part for a file input that was left blank.
            data=[Upload(each.filename or "", each.file) for each in data or [] if _chosen(each)],
            idempotency_key=idempotency_key or None,
            sent_by=sender,
        )

    desk: Desk = request.app.state.desk
    receipt = await desk.receipt(await as_caller(request, credentials, store_files))
    response.headers["Location"] = f"/api/v1/submissions/{receipt.id}"
    return receipt


router.include_router(uploads)


@router.get(OF_ASSIGNMENT)
def list_submissions(
    viewer: Member,
    assignment: TheAssignment,
    db: Db,
    paging: Paging,
    user: str | None = None,
    status: SubmissionStatus | None = None,
) -> Page[SubmissionOut]:
    """Newest first. `user` is an email address."""
    query = viewing.visible_to(viewer).where(Submission.assignment_id == assignment.id)
    if user:
        query = query.where(Submission.user.has(User.email == normal_email(user)))
    if status:
        query = query.where(Submission.status == status)
    query = query.order_by(Submission.received_at.desc(), Submission.id)
    return paging.of_query(db, query, viewing.show_submission)


@router.get("/submissions/{submission_id}")
async def get_submission(
    submission_id: str, request: Request, credentials: Credentials
) -> SubmissionOut:
    def show(db: Database, viewer: User) -> SubmissionOut:
        return viewing.show_submission(submission_in_path(submission_id, viewer, db))

    return await as_caller(request, credentials, show)


@router.get("/submissions/{submission_id}/report")
async def get_report(submission_id: str, request: Request, credentials: Credentials) -> ReportOut:
    """The latest report. Until release, a student or portal gets only how the run went."""

    def show(db: Database, viewer: User) -> ReportOut:
        return viewing.show_report(db, submission_in_path(submission_id, viewer, db), viewer)

    return await as_caller(request, credentials, show)


@router.get("/submissions/{submission_id}/file", **DOWNLOAD)
def download_file(submission: TheSubmission, db: Db) -> FileResponse:
    """The file exactly as it was handed in."""
    return download(db, submission.sha256, submission.file_name)


@router.get("/submissions/{submission_id}/data/{name}", **DOWNLOAD)
def download_data(name: str, submission: TheSubmission, db: Db) -> FileResponse:
    file = found(next((each for each in submission.data if each.name == name), None), "data file")
    return download(db, file.sha256, file.name)


@router.get("/submissions/{submission_id}/notebook", **DOWNLOAD)
def download_notebook(submission: TheSubmission, viewer: Caller, db: Db) -> FileResponse:
    """The re-executed notebook, with its plots."""
    name = f"{PurePosixPath(submission.file_name).stem}.rerun.ipynb"
    return download(db, viewing.notebook_digest(submission, viewer), name)


@router.post("/submissions/{submission_id}/rerun", status_code=202)
def rerun_submission(submission: TheSubmission, viewer: Caller, db: Db) -> SubmissionOut:
    require_role(viewer, *STAFF)
    audit_again(db, submission, Priority.NORMAL)
    return viewing.show_submission(submission)


def _chosen(file: UploadFile) -> bool:
    return bool(file.filename or file.size)
