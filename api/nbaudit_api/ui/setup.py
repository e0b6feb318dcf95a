"""Static files, the error page, and which other sites' scripts may call the API."""

from typing import Annotated, Any

from fastapi import FastAPI, Request, Response
from fastapi.middleware.cors import CORSMiddleware
from fastapi.staticfiles import StaticFiles
from pydantic import field_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from nbaudit_api.core.problems import ProblemDetails
from nbaudit_api.ui.rendering import ORIGIN, render
from nbaudit_api.ui.templating import STATIC


class CorsSettings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="NBAUDIT_")

    cors_origins: Annotated[list[str], NoDecode] = []

    @field_validator("cors_origins", mode="before")
    @classmethod
    def split(cls, listed: str | list[str]) -> list[str]:
        words = listed.replace(",", " ").split() if isinstance(listed, str) else listed
        origins = [word.rstrip("/").lower() for word in words]
        if not all(map(ORIGIN.fullmatch, origins)):
            raise ValueError("List whole origins, such as https://portal.example.edu")
        return origins


class BrieflyCachedFiles(StaticFiles):
    """Left to guess, a browser could keep an old script for weeks after an upgrade."""

    def file_response(self, *args: Any, **kwargs: Any) -> Response:
        response = super().file_response(*args, **kwargs)
        response.headers["Cache-Control"] = "max-age=300"
        return response


def install(app: FastAPI) -> None:
    app.mount("/static", BrieflyCachedFiles(directory=STATIC))
    app.state.error_page = _error_page
    if origins := CorsSettings().cors_origins:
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
