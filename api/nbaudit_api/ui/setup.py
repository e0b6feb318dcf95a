"""Static files, the error page, and which other sites' scripts may call the API."""

from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.middleware.cors import CORSMiddleware
from fastapi.staticfiles import StaticFiles

from nbaudit_api.core.problems import ProblemDetails
from nbaudit_api.ui.rendering import render
from nbaudit_api.ui.templating import STATIC


class BrieflyCachedFiles(StaticFiles):
    """Left to guess, a browser could keep an old script for weeks after an upgrade."""

    def file_response(self, *args: Any, **kwargs: Any) -> Response:
        response = super().file_response(*args, **kwargs)
        response.headers["Cache-Control"] = "max-age=300"
        return response


def install(app: FastAPI) -> None:
    app.mount("/static", BrieflyCachedFiles(directory=STATIC))
    app.state.error_page = _error_page
    if origins := app.state.site.settings.cors_origins:
        # Cookies are not allowed across sites: another portal sends a bearer token.
        app.add_middleware(
            CORSMiddleware,
            allow_origins=origins,
            allow_methods=["*"],
            allow_headers=["Authorization", "Idempotency-Key"],
            expose_headers=["Content-Disposition", "Location", "Retry-After"],
        )


def _error_page(request: Request, problem: ProblemDetails) -> Response:
    return render(request, "error.html", status=problem.status, problem=problem)
