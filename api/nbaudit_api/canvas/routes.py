from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated
from urllib.parse import urlsplit

from fastapi import APIRouter, Depends, Request
from pydantic import Field, StringConstraints
from sqlalchemy import delete

from nbaudit_api.assignments.access import TheAssignment
from nbaudit_api.canvas import live_events
from nbaudit_api.canvas.client import CanvasClient, local_id
from nbaudit_api.canvas.models import CanvasConnection
from nbaudit_api.core.problems import Problem, found
from nbaudit_api.core.schemas import Input, Output
from nbaudit_api.core.site import Site
from nbaudit_api.core.web import Db
from nbaudit_api.courses.access import Instructor
from nbaudit_api.outbound.destinations import Destination, require_usable
from nbaudit_api.outbound.errors import RemoteError
from nbaudit_api.outbound.session import GuardedSession
from nbaudit_api.outbound.vault import encrypt
from nbaudit_api.passback.models import LmsLink
from nbaudit_api.passback.schedule import links_of, sync_course_soon
from nbaudit_api.passback.service import ensure_link, remove_links

Word = Annotated[
    str, StringConstraints(strip_whitespace=True, pattern=r"^[!-~]*$", max_length=2000)
]
CONNECTION = "/courses/{course}/canvas"

router = APIRouter(tags=["lms"])


class NewConnection(Input):
    url: Destination = Field(description="The school's Canvas. Any path is ignored.")
    course_id: int = Field(gt=0, description="The number after /courses/ in Canvas's addresses.")
    token: Word = Field(min_length=1, repr=False, description="Of someone who can grade there.")
    root_account_uuid: Word = Field("", description="Needed only for Live Events.")


class ConnectionOut(Output):
    url: str
    course_id: int = Field(validation_alias="canvas_course_id")
    root_account_uuid: str


class CanvasTarget(Input):
    assignment_id: int = Field(gt=0)


@contextmanager
def _trying(site: Site, connection: CanvasConnection) -> Iterator[CanvasClient]:
    try:
        with GuardedSession(site.settings) as session:
            yield CanvasClient(site, session, connection)
    except RemoteError as error:
        raise Problem(
            502 if error.temporary else 422, f"Canvas did not accept it. {error}"
        ) from None


async def _raw_body(request: Request) -> bytes:
    return await request.body()


@router.get(CONNECTION)
def get_canvas_connection(viewer: Instructor, db: Db) -> ConnectionOut:
    connection = found(db.get(CanvasConnection, viewer.course_id), "connection to Canvas")
    return ConnectionOut.model_validate(connection)


@router.put(CONNECTION)
def connect_canvas(new: NewConnection, viewer: Instructor, db: Db) -> ConnectionOut:
    """Connect the course, or replace its token. The token is tried first."""
    address = urlsplit(str(new.url))
    connection = CanvasConnection(
        course_id=viewer.course_id,
        url=f"{address.scheme}://{address.netloc}",
        canvas_course_id=local_id(new.course_id),
        encrypted_token=encrypt(db.site, new.token),
        root_account_uuid=new.root_account_uuid,
    )
    old = db.get(CanvasConnection, viewer.course_id)
    if old and (old.url, old.canvas_course_id) != (connection.url, connection.canvas_course_id):
        raise Problem(409, "The course is connected to another Canvas course. Disconnect first.")
    require_usable(db.site.settings, connection.url)
    with _trying(db.site, connection) as canvas:
        canvas.check_access()
    db.lock(viewer.course)
    db.merge(connection)
    sync_course_soon(db, viewer.course_id, insist=True)
    return ConnectionOut.model_validate(connection)


@router.delete(CONNECTION, status_code=204)
def disconnect_canvas(viewer: Instructor, db: Db) -> None:
    """Forget the token, and unlink the assignments that used it."""
    remove_links(db, viewer.course, "canvas")
    db.execute(delete(CanvasConnection).filter_by(course_id=viewer.course_id))


@router.put("/courses/{course}/assignments/{slug}/lms/canvas", status_code=204)
def link_canvas_assignment(
    target: CanvasTarget, viewer: Instructor, assignment: TheAssignment, db: Db
) -> None:
    """Take in its uploads, past ones too, and send it the released grades."""
    connection = db.get(CanvasConnection, viewer.course_id)
    if connection is None:
        raise Problem(409, "Connect the course to Canvas first.")
    canvas_id = local_id(target.assignment_id)
    with _trying(db.site, connection) as canvas:
        canvas.assignment(canvas_id)
    link = ensure_link(db, assignment, "canvas", canvas_id, urlsplit(connection.url).netloc)
    if (link.via, link.target) != ("canvas", canvas_id):
        raise Problem(409, "The assignment is linked to another in the LMS. Unlink it first.")
    others = links_of(viewer.course_id).where(LmsLink.target == canvas_id, LmsLink.id != link.id)
    if other := db.scalar(others):
        raise Problem(409, f"{other.assignment.title} is linked to that Canvas assignment.")


@router.post("/canvas/live-events", status_code=204)
def receive_live_event(token: Annotated[bytes, Depends(_raw_body)], db: Db) -> None:
    """The whole body is a JWT that Canvas signed. It needs no token."""
    live_events.receive(db, token)
