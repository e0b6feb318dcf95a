"""Turns a template into a response, under a policy that lets only our own files run."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from fastapi import Request
from fastapi.responses import HTMLResponse

from nbaudit_api.assignments.models import Assignment
from nbaudit_api.core.settings import ORIGIN
from nbaudit_api.courses.models import Course, User
from nbaudit_api.ui.templating import templates

POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "connect-src 'self'; base-uri 'none'"
)


@dataclass(frozen=True)
class Visit:
    """What a page needs to know of the session that asked for it."""

    csrf_token: str = ""
    framed_by: Sequence[str] = ()


def render(
    request: Request,
    template: str,
    *,
    viewer: User | None = None,
    status: int = 200,
    framed_by: Sequence[str] = (),
    posts_to: Sequence[str] = (),
    **context: Any,
) -> HTMLResponse:
    """`framed_by` and `posts_to` name other sites that may frame the page or receive its form."""
    visit = getattr(request.state, "visit", Visit())
    html = templates.get_template(template).render(
        request=request, viewer=viewer, csrf_token=visit.csrf_token, **context
    )
    ancestors = _origins([*visit.framed_by, *framed_by]) or "'none'"
    policy = f"{POLICY}; form-action 'self' {_origins(posts_to)}"
    # An error page with no session has nothing to press, and should be legible in any frame.
    if status < 400 or visit.csrf_token:
        policy += f"; frame-ancestors {ancestors}"
    headers = {
        "Content-Security-Policy": policy,
        "Cache-Control": "private, no-store",
        "Referrer-Policy": "same-origin",
        "X-Content-Type-Options": "nosniff",
    }
    return HTMLResponse(html, status, headers)


def address(place: Course | Assignment) -> str:
    """Of its page and, below /api/v1, of its routes."""
    if isinstance(place, Course):
        return f"/courses/{place.slug}"
    return f"{address(place.course)}/assignments/{place.slug}"


templates.filters["address"] = address


def _origins(addresses: Sequence[str]) -> str:
    return " ".join(dict.fromkeys(match[0] for match in map(ORIGIN.match, addresses) if match))
