from datetime import timedelta
from typing import Annotated, Any
from urllib.parse import urlencode

from fastapi import APIRouter, Depends, Request, Response
from fastapi.responses import RedirectResponse

from nbaudit_api.core.web import Db
from nbaudit_api.lti import cookies, handshake
from nbaudit_api.lti.arrival import welcome
from nbaudit_api.lti.configuration import canvas_configuration
from nbaudit_api.lti.keys import public_keys
from nbaudit_api.ui.rendering import render

PROBE = "probe"

router = APIRouter(prefix="/lti")


async def _sent_values(request: Request) -> dict[str, str]:
    sent = {**request.query_params, **await request.form(max_files=0)}
    return {name: str(value) for name, value in sent.items()}


Values = Annotated[dict[str, str], Depends(_sent_values)]


@router.api_route("/login", methods=["GET", "POST"])
def login(request: Request, values: Values, db: Db) -> Response:
    platform = handshake.platform_of_login(db, values)
    if not cookies.is_framed(request) or cookies.get(request, PROBE):
        return handshake.begin(request, db, platform, values)
    # A browser may drop cookies in a frame. Find out while the login can still move to a new tab.
    again = f"/lti/login?{urlencode(values | {PROBE: '1'})}"
    if PROBE in values:
        return render(request, "lti/new_tab.html", status=403, address=again)
    response = RedirectResponse(again, 303)
    cookies.put(request, response, PROBE, "1", timedelta(days=1))
    return response


@router.post("/launch")
def launch(request: Request, values: Values, db: Db) -> Response:
    response = welcome(request, db, *handshake.verify(request, db, values))
    cookies.put(request, response, values["state"], "", timedelta(0))
    return response


@router.get("/jwks")
def jwks(db: Db) -> dict[str, Any]:
    return public_keys(db)


@router.get("/canvas.json")
def canvas_json(request: Request) -> dict[str, Any]:
    return canvas_configuration(request.app.state.site.settings)
