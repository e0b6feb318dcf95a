"""Opens a session for someone whom an LMS has vouched for."""

from collections.abc import Sequence

from fastapi import Request
from fastapi.responses import RedirectResponse

from nbaudit_api.core.database import Database
from nbaudit_api.core.problems import Problem
from nbaudit_api.courses.models import User
from nbaudit_api.signin.cookies import sign_in
from nbaudit_api.signin.credentials import HANDED_OVER_LINK, LAUNCHED_SESSION, issue_link


def open_session(
    request: Request, db: Database, user: User, destination: str, framed_by: Sequence[str]
) -> RedirectResponse:
    """Sign `user` in and send them to a path of ours. `framed_by` holds the LMS's addresses."""
    if not user.active:
        raise Problem(403, "Your access to this course has ended. Ask the course staff.")
    if request.headers.get("sec-fetch-dest") != "iframe":
        framed_by = ()
    if framed_by:
        # If the browser refuses cookies in a frame, the link's page offers a new tab instead.
        destination = issue_link(db, user, HANDED_OVER_LINK, destination, framed_by).url
    response = RedirectResponse(destination, 303)
    sign_in(request, response, db, user, LAUNCHED_SESSION, framed_by)
    return response
