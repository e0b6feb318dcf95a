"""What routes of every feature share: the session, field types and downloads."""

from collections.abc import AsyncIterator, Callable
from typing import Annotated, Any, TypeVar

from fastapi import Depends, Path, Request
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import FileResponse

from nbaudit_api.core.database import Database

Result = TypeVar("Result")
RowId = Annotated[int, Path(ge=1, lt=2**31)]
BINARY = "application/octet-stream"
PRIVATE = {"X-Content-Type-Options": "nosniff", "Cache-Control": "private, no-store"}
# Describes a route that returns `download(...)`: @router.get(path, **DOWNLOAD).
DOWNLOAD: dict[str, Any] = {
    "response_class": FileResponse,
    "responses": {200: {"content": {BINARY: {}}}},
}


async def _session(request: Request) -> AsyncIterator[Database]:
    async with request.app.state.session_slots:
        db = Database(request.app.state.site)
        try:
            yield db
            await run_in_threadpool(db.commit)
        finally:
            db.close()


# One transaction a request, committed before the response is sent.
Db = Annotated[Database, Depends(_session, scope="function")]


async def in_transaction(request: Request, work: Callable[[Database], Result]) -> Result:
    """Do all of a request's database work in one trip to a thread."""

    def run() -> Result:
        with request.app.state.site.transaction() as db:
            return work(db)

    async with request.app.state.session_slots:
        return await run_in_threadpool(run)


def download(db: Database, digest: str, name: str) -> FileResponse:
    """A stored file as an attachment, which no browser will render."""
    return FileResponse(
        db.site.files.path(digest),
        filename=name,
        media_type=BINARY,
        headers=PRIVATE,
    )


def as_attachment(name: str) -> dict[str, str]:
    """Headers for a download that is made for the request. `name` is ours, never a user's."""
    return PRIVATE | {"Content-Disposition": f'attachment; filename="{name}"'}
