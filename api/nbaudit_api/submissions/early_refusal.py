"""FastAPI reads a whole form before it runs a dependency. A large upload is screened first."""

from collections.abc import Callable, Coroutine
from functools import partial
from typing import Any

from fastapi import Request, Response
from fastapi.routing import APIRoute

from nbaudit.intake.limits import MB
from nbaudit_api.assignments.access import assignment_in_path
from nbaudit_api.core.database import Database
from nbaudit_api.courses.access import as_caller, bearer
from nbaudit_api.courses.models import User
from nbaudit_api.submissions import limits
from nbaudit_api.submissions.recording import with_key


class ScreenedUpload(APIRoute):
    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def screen_then_handle(request: Request) -> Response:
            if int(request.headers.get("content-length", MB)) >= MB:
                await as_caller(request, await bearer(request), partial(_screen, request))
            return await handle(request)

        return screen_then_handle


def _screen(request: Request, db: Database, sender: User) -> None:
    assignment = assignment_in_path(request.path_params["slug"], sender, db)
    if not with_key(db, assignment.id, sender.id, request.headers.get("idempotency-key")):
        limits.check_hourly(db, sender)
