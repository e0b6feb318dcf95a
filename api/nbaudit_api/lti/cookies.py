"""Cookies that must come back with a form that the LMS posts from its own site."""

from datetime import timedelta

from fastapi import Request, Response


def is_framed(request: Request) -> bool:
    return request.headers.get("sec-fetch-dest") == "iframe"


def get(request: Request, name: str) -> str:
    return request.cookies.get(_full_name(request, name), "")


def put(request: Request, response: Response, name: str, value: str, lifetime: timedelta) -> None:
    parts = [f"{_full_name(request, name)}={value}", f"Max-Age={lifetime.total_seconds():.0f}"]
    parts += ["Path=/", "HttpOnly"]
    if _is_secure(request) or is_framed(request):
        parts += ["SameSite=None", "Secure", "Partitioned"]
    response.headers.append("Set-Cookie", "; ".join(parts))


def _is_secure(request: Request) -> bool:
    return bool(request.app.state.site.settings.public_url.startswith("https://"))


def _full_name(request: Request, name: str) -> str:
    return f"{'__Host-' if _is_secure(request) else ''}nbaudit-lti-{name}"
