"""Turns every error into problem details, or into a page where a feature supplies one."""

import logging
from collections.abc import Mapping, Sequence
from http import HTTPStatus
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from sqlalchemy.exc import IntegrityError, OperationalError
from starlette.exceptions import HTTPException

from nbaudit.errors import InputError, ServiceFault
from nbaudit_api.core.files import is_full_disk
from nbaudit_api.core.problems import FULL_DISK, FieldError, Problem, ProblemDetails
from nbaudit_api.core.tables import storable

MEDIA_TYPE = "application/problem+json"
PLAINER = {
    "Expected UploadFile": "Send the file itself, not its name (with curl, -F file=@NAME)",
    "Input should have timezone": "Add the time zone's offset, as in 2027-05-28T23:59:00-07:00",
}
log = logging.getLogger(__name__)


def handle_errors(app: FastAPI) -> None:
    app.state.error_page = None
    expected = [Problem, HTTPException, RequestValidationError, InputError]
    faults = [IntegrityError, OperationalError, ServiceFault, OSError, Exception]
    for kind in [*expected, *faults]:
        app.add_exception_handler(kind, _respond)


def _respond(request: Request, error: Exception) -> Response:
    details = _describe(error)
    if details.status >= 500 and not isinstance(error, Problem):
        log.error("A request failed", exc_info=error)
    error_page = request.app.state.error_page
    response: Response
    if error_page and not request.url.path.startswith("/api/"):
        response = error_page(request, details)
    else:
        response = Response(details.model_dump_json(), details.status, media_type=MEDIA_TYPE)
    if isinstance(error, Problem | HTTPException):
        response.headers.update(error.headers or {})
    return response


def _describe(error: Exception) -> ProblemDetails:
    match error:
        case Problem():
            return _details(error.status, error.detail)
        case _ if is_full_disk(error):
            return _details(507, FULL_DISK)
        case HTTPException():
            return _details(error.status_code, error.detail)
        case InputError():
            return _details(422, str(error))
        case RequestValidationError():
            fields = [_field_error(each) for each in error.errors()]
            summary = "; ".join(f"{each.field}: {each.message}" for each in fields)
            return _details(422, summary, fields)
        case IntegrityError():
            return _details(409, "Someone changed the same thing at the same moment. Try again.")
        case OperationalError() | ServiceFault():
            return _details(503, "The service is unavailable for the moment. Try again shortly.")
    return _details(500, "The service failed. The fault is ours and has been logged.")


def _field_error(error: Mapping[str, Any]) -> FieldError:
    source, *path = error["loc"]
    message = error["msg"].removeprefix("Value error, ")
    plainer = (text for start, text in PLAINER.items() if message.startswith(start))
    return FieldError(
        field=storable(".".join(map(str, path)) or source),
        message=storable(next(plainer, message)),
    )


def _details(status: int, detail: str, errors: Sequence[FieldError] = ()) -> ProblemDetails:
    return ProblemDetails(
        title=HTTPStatus(status).phrase, status=status, detail=storable(detail), errors=[*errors]
    )
