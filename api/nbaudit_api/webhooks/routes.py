from typing import Annotated

from fastapi import APIRouter, Depends, Request
from sqlalchemy import delete, select
from sqlalchemy.orm import selectinload

from nbaudit_api.core.paging import Page, Paging
from nbaudit_api.core.problems import Problem, found
from nbaudit_api.core.schemas import apply_change
from nbaudit_api.core.web import Db, RowId
from nbaudit_api.courses.access import Instructor, Staff
from nbaudit_api.outbound.destinations import require_usable
from nbaudit_api.submissions.schemas import SubmissionOut
from nbaudit_api.submissions.viewing import show_submission
from nbaudit_api.webhooks import incoming, outbox
from nbaudit_api.webhooks.models import Endpoint, Inlet, Message, MessageState
from nbaudit_api.webhooks.schemas import (
    CreatedEndpoint,
    EndpointChange,
    EndpointOut,
    MessageOut,
    NewEndpoint,
    Rotation,
    Secret,
)
from nbaudit_api.webhooks.signing import new_secret

MAX_ENDPOINTS = 10

router = APIRouter(prefix="/courses/{course}", tags=["webhooks"])


def endpoint_in_path(endpoint_id: RowId, viewer: Instructor, db: Db) -> Endpoint:
    query = select(Endpoint).filter_by(id=endpoint_id, course_id=viewer.course_id)
    return found(db.scalar(query), "endpoint")


TheEndpoint = Annotated[Endpoint, Depends(endpoint_in_path)]


@router.get("/webhooks")
def list_endpoints(viewer: Instructor, db: Db, paging: Paging) -> Page[EndpointOut]:
    query = select(Endpoint).filter_by(course_id=viewer.course_id).order_by(Endpoint.id)
    return paging.of_query(db, query, EndpointOut.model_validate)


@router.post("/webhooks", status_code=201)
def add_endpoint(new: NewEndpoint, viewer: Instructor, db: Db) -> CreatedEndpoint:
    others = db.scalars(select(Endpoint.id).filter_by(course_id=viewer.course_id)).all()
    if len(others) >= MAX_ENDPOINTS:
        raise Problem(409, f"A course can have up to {MAX_ENDPOINTS} endpoints.")
    require_usable(db.site.settings, str(new.url))
    endpoint = Endpoint(course_id=viewer.course_id, url=str(new.url), events=new.events)
    secret = new_secret(db.site, endpoint)
    db.add(endpoint)
    db.flush()
    return CreatedEndpoint(secret=secret, **dict(EndpointOut.model_validate(endpoint)))


@router.patch("/webhooks/{endpoint_id}")
def change_endpoint(change: EndpointChange, endpoint: TheEndpoint) -> EndpointOut:
    apply_change(endpoint, change)
    return EndpointOut.model_validate(endpoint)


@router.delete("/webhooks/{endpoint_id}", status_code=204)
def remove_endpoint(endpoint: TheEndpoint, db: Db) -> None:
    db.delete(endpoint)


@router.post("/webhooks/{endpoint_id}/secret")
def rotate_secret(endpoint: TheEndpoint, db: Db, rotation: Rotation | None = None) -> Secret:
    db.lock(endpoint)
    return Secret(secret=new_secret(db.site, endpoint, (rotation or Rotation()).overlap))


@router.get("/webhook-deliveries")
def list_messages(
    viewer: Staff, db: Db, paging: Paging, state: MessageState | None = None
) -> Page[MessageOut]:
    """The delivery log, newest first."""
    query = select(Message).options(selectinload(Message.attempts)).order_by(Message.id.desc())
    query = query.where(Message.endpoint.has(course_id=viewer.course_id))
    if state:
        query = query.filter_by(state=state)
    return paging.of_query(db, query, MessageOut.model_validate)


@router.post("/webhook-deliveries/{message_id}/replay", status_code=202)
def replay_message(message_id: RowId, viewer: Staff, db: Db) -> MessageOut:
    ours = Message.endpoint.has(course_id=viewer.course_id)
    message = found(db.scalar(select(Message).filter_by(id=message_id).where(ours)), "delivery")
    outbox.replay(db, message)
    return MessageOut.model_validate(message)


@router.post("/incoming-webhook/secret")
def set_incoming_secret(viewer: Instructor, db: Db, rotation: Rotation | None = None) -> Secret:
    """Turn the incoming webhook on, or rotate its secret."""
    db.lock(viewer.course)
    inlet = db.get(Inlet, viewer.course_id) or Inlet(course_id=viewer.course_id)
    secret = new_secret(db.site, inlet, (rotation or Rotation()).overlap)
    db.add(inlet)
    return Secret(secret=secret)


@router.delete("/incoming-webhook/secret", status_code=204)
def remove_incoming_secret(viewer: Instructor, db: Db) -> None:
    db.execute(delete(Inlet).filter_by(course_id=viewer.course_id))


@router.post("/incoming-webhook", status_code=202)
def hand_in_by_webhook(
    course: str, request: Request, body: Annotated[bytes, Depends(incoming.signed_body)], db: Db
) -> SubmissionOut:
    """Takes a Standard Webhooks signature in place of a token. docs/lms.md has the body."""
    return show_submission(incoming.take_in(db, course, dict(request.headers), body))
