"""What the tabs of an assignment's dashboard share."""

from dataclasses import dataclass
from typing import Annotated, Any

from fastapi import Depends, Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic import ValidationError

from nbaudit_api.assignments.access import TheAssignment
from nbaudit_api.core.web import Db
from nbaudit_api.courses.access import Staff
from nbaudit_api.gradebook.entries import count_reopened
from nbaudit_api.gradebook.table import ClassFilter
from nbaudit_api.passback.overview import needing_attention
from nbaudit_api.ui.rendering import render

ASSIGNMENT = "/courses/{course}/assignments/{slug}"


@dataclass
class _Tab:
    request: Request
    viewer: Staff
    assignment: TheAssignment
    db: Db

    def show(self, name: str, **context: Any) -> Response:
        return render(
            self.request,
            f"dashboard/{name}.html",
            viewer=self.viewer,
            assignment=self.assignment,
            lms_troubles=needing_attention(self.db, self.assignment),
            reopened=count_reopened(self.db, self.assignment),
            **context,
        )


async def _filter_from_form(request: Request) -> ClassFilter:
    """A form sends a filter that is not set as empty text."""
    try:
        return ClassFilter.model_validate({k: v for k, v in request.query_params.items() if v})
    except ValidationError as error:
        raise RequestValidationError(error.errors()) from error


Tab = Annotated[_Tab, Depends()]
Filter = Annotated[ClassFilter, Depends(_filter_from_form)]
