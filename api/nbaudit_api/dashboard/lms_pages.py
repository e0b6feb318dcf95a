from fastapi import APIRouter, Request, Response
from sqlalchemy import select

from nbaudit_api.assignments.models import Assignment
from nbaudit_api.canvas.models import CanvasConnection
from nbaudit_api.core.paging import Paging
from nbaudit_api.core.web import Db
from nbaudit_api.courses.access import Instructor
from nbaudit_api.lti.models import Pairing
from nbaudit_api.passback.schedule import links_of
from nbaudit_api.ui.paging import EVERYTHING
from nbaudit_api.ui.rendering import render
from nbaudit_api.webhooks.models import Inlet, MessageState
from nbaudit_api.webhooks.routes import list_endpoints, list_messages

router = APIRouter(prefix="/courses/{course}/lms")


@router.get("")
def lms_page(request: Request, viewer: Instructor, db: Db) -> Response:
    course_id = viewer.course_id
    assignments = select(Assignment).filter_by(course_id=course_id).order_by(Assignment.id)
    return render(
        request,
        "dashboard/lms.html",
        viewer=viewer,
        public_url=db.site.settings.public_url,
        pairing=db.get(Pairing, course_id),
        canvas=db.get(CanvasConnection, course_id),
        assignments=db.scalars(assignments).all(),
        links={link.assignment_id: link for link in db.scalars(links_of(course_id))},
        endpoints=list_endpoints(viewer, db, EVERYTHING).items,
        inlet=db.get(Inlet, course_id),
    )


@router.get("/log")
def webhook_log_page(
    request: Request, viewer: Instructor, db: Db, paging: Paging, state: MessageState | None = None
) -> Response:
    return render(
        request,
        "dashboard/webhook_log.html",
        viewer=viewer,
        page=list_messages(viewer, db, paging, state),
        urls={each.id: each.url for each in list_endpoints(viewer, db, EVERYTHING).items},
    )
