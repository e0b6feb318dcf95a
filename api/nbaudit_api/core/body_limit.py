"""Refuses a request body past its limit, before reading it where its length is declared."""

from typing import Any

from fastapi import Request, params
from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from nbaudit.intake.limits import MB
from nbaudit_api.core.settings import Settings

# Uploads are spooled to disk. Any other body is held in memory, so it gets far less.
IN_MEMORY_MB = 4
LARGE = "nbaudit.large_body"


def allow_large_body(request: Request) -> None:
    """For a route that reads a file from the body itself, with no `UploadFile` parameter."""
    request.scope[LARGE] = True


class BodyLimit:
    def __init__(self, app: ASGIApp, settings: Settings) -> None:
        self.app = app
        self.settings = settings

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self.app(scope, receive, send)
        declared = int(Headers(scope=scope).get("content-length", 0))
        received = 0

        async def receive_within_limit() -> Message:
            nonlocal received
            self._check(scope, declared)
            message = await receive()
            received += len(message.get("body", b""))
            self._check(scope, received)
            return message

        return await self.app(scope, receive_within_limit, send)

    def _check(self, scope: Scope, size: int) -> None:
        limit = (
            self.settings.max_upload_mb if LARGE in scope or file_fields(scope) else IN_MEMORY_MB
        )
        if size > limit * MB:
            raise HTTPException(413, f"The request is larger than the limit of {limit} MB.")


def file_fields(scope: Scope) -> list[str]:
    """The fields of the matched route's form, if that takes a file."""
    body = getattr(scope.get("route"), "body_field", None)
    if body is None or not isinstance(body.field_info, params.File):
        return []
    form: Any = body.field_info.annotation
    return [*form.model_fields]
