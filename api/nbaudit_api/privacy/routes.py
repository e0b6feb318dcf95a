from functools import partial
from tempfile import TemporaryFile

from fastapi import APIRouter
from fastapi.responses import StreamingResponse
from starlette.background import BackgroundTask

from nbaudit.intake.limits import MB
from nbaudit_api.core.web import BINARY, DOWNLOAD, Db, as_attachment
from nbaudit_api.courses.access import Instructor, TheUser
from nbaudit_api.privacy.erasure import erase_student
from nbaudit_api.privacy.export import write_student_data

router = APIRouter(prefix="/courses/{course}/users/{user_id}", tags=["privacy"])


@router.get("/data", **DOWNLOAD)
def export_student_data(_: Instructor, user: TheUser, db: Db) -> StreamingResponse:
    """A zip of all that is held about them. It includes findings and marks not yet released."""
    file = TemporaryFile(dir=db.site.files.incoming)  # noqa: SIM115 (the response closes it)
    write_student_data(db, user, file)
    file.seek(0)
    return StreamingResponse(
        iter(partial(file.read, MB), b""),
        media_type=BINARY,
        headers=as_attachment(f"student-{user.id}.zip"),
        background=BackgroundTask(file.close),
    )


@router.delete("", status_code=204)
def erase_student_data(_: Instructor, user: TheUser, db: Db) -> None:
    """Delete the student with their work, marks and files. It cannot be undone."""
    erase_student(db, user)
