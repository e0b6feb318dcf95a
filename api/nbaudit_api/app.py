"""The web application, put together from the features' folders."""

import asyncio
from importlib.metadata import version
from typing import Any

from fastapi import Depends, FastAPI

from nbaudit_api.core.body_limit import BodyLimit
from nbaudit_api.core.database import REQUEST_SESSIONS
from nbaudit_api.core.discovery import feature_modules
from nbaudit_api.core.error_responses import MEDIA_TYPE, handle_errors
from nbaudit_api.core.forms import refuse_unread_files
from nbaudit_api.core.problems import ProblemDetails
from nbaudit_api.core.site import Site

PROBLEM = {
    "description": "An RFC 9457 problem.",
    "content": {MEDIA_TYPE: {"schema": {"$ref": "#/components/schemas/ProblemDetails"}}},
}


class Application(FastAPI):
    def openapi(self) -> dict[str, Any]:
        document = super().openapi()
        problem = ProblemDetails.model_json_schema(ref_template="#/components/schemas/{model}")
        document["components"]["schemas"].update(problem.pop("$defs"), ProblemDetails=problem)
        return document


def create_app(site: Site) -> FastAPI:
    app = Application(
        title="nbaudit",
        version=version("nbaudit"),
        openapi_url="/api/v1/openapi.json",
        # Both of FastAPI's viewers load their scripts from another site.
        docs_url=None,
        redoc_url=None,
        dependencies=[Depends(refuse_unread_files)],
    )
    app.state.site = site
    app.state.session_slots = asyncio.Semaphore(REQUEST_SESSIONS)
    handle_errors(app)
    app.add_middleware(BodyLimit, settings=site.settings)
    for module in feature_modules("routes"):
        app.include_router(
            module.router, prefix="/api/v1", responses={"4XX": PROBLEM, "5XX": PROBLEM}
        )
    for module in feature_modules("pages"):
        app.include_router(module.router, include_in_schema=False)
    for module in feature_modules("setup"):
        module.install(app)
    return app
