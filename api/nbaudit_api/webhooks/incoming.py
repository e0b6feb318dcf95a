"""A signed message by which an LMS or a portal hands in a student's work."""

import hashlib
from base64 import b64decode
from datetime import timedelta
from typing import Annotated, Literal

from fastapi import Request
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel, BeforeValidator, Field, ValidationError

from nbaudit.intake.limits import MB
from nbaudit_api.assignments.service import find_assignment
from nbaudit_api.core.body_limit import allow_large_body
from nbaudit_api.core.database import Database
from nbaudit_api.core.problems import Problem, found
from nbaudit_api.core.schemas import Input, Moment, Slug
from nbaudit_api.core.tables import now
from nbaudit_api.courses.models import Course
from nbaudit_api.courses.service import find_course
from nbaudit_api.submissions.access import active_student
from nbaudit_api.submissions.models import Submission
from nbaudit_api.submissions.receiving import Upload, submit
from nbaudit_api.webhooks.models import Inlet
from nbaudit_api.webhooks.signing import is_signed

# The body is in memory before its signature can be checked, so it gets less room than an upload.
MAX_BODY_MB = 32
CLOCK_SKEW = timedelta(minutes=5)
NOT_SIGNED = "The signature is missing, wrong, or more than five minutes old."


def _decoded(text: object) -> bytes:
    """Line breaks are allowed. Any other stray character would silently corrupt the file."""
    if not isinstance(text, str):
        raise ValueError("Send the file as base64 text")
    return b64decode("".join(text.split()), validate=True)


class SentFile(Input):
    name: str
    content: Annotated[bytes, BeforeValidator(_decoded)]


class Work(Input):
    assignment: Slug
    student: str
    file: SentFile
    claim: str = ""
    data: list[SentFile] = Field(default_factory=list)
    submitted_at: Moment | None = None


class HandIn(BaseModel):
    type: Literal["submission.created"]
    data: Work


async def signed_body(request: Request) -> bytes:
    if "webhook-signature" not in request.headers:
        raise Problem(401, NOT_SIGNED)
    allow_large_body(request)
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > MAX_BODY_MB * MB:
            raise Problem(413, f"The message is larger than the limit of {MAX_BODY_MB} MB.")
    return bytes(body)


def take_in(db: Database, slug: str, headers: dict[str, str], body: bytes) -> Submission:
    """A message that is sent again returns its first submission."""
    course = _signed_for(db, slug, headers, body)
    work = _parsed(body)
    assignment = found(find_assignment(db, course, work.assignment), "assignment")
    if work.submitted_at and work.submitted_at > now() + CLOCK_SKEW:
        raise Problem(422, "submitted_at: this time is in the future.")
    return submit(
        db,
        assignment,
        active_student(db, course, work.student),
        Upload(work.file.name, work.file.content),
        claim=work.claim,
        data=[Upload(each.name, each.content) for each in work.data],
        idempotency_key=f"webhook {hashlib.sha256(headers['webhook-id'].encode()).hexdigest()}",
        submitted_at=work.submitted_at,
        source="webhook",
    )


def _signed_for(db: Database, slug: str, headers: dict[str, str], body: bytes) -> Course:
    course = find_course(db, slug)
    inlet = db.get(Inlet, course.id) if course else None
    if not (course and inlet and is_signed(db.site, inlet, headers, body)):
        raise Problem(401, NOT_SIGNED)
    return course


def _parsed(body: bytes) -> Work:
    try:
        return HandIn.model_validate_json(body).data
    except ValidationError as error:
        faults = [each | {"loc": ("body", *each["loc"])} for each in error.errors()]
        raise RequestValidationError(faults) from None
