from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from nbaudit_api.core.problems import Problem
from nbaudit_api.core.web import Db
from nbaudit_api.courses.access import Caller
from nbaudit_api.signin import cookies, credentials
from nbaudit_api.ui.rendering import render

router = APIRouter()


@router.api_route("/signin/{secret}", methods=["GET", "HEAD"])
def offer_sign_in(secret: str, request: Request, db: Db) -> Response:
    """Mail scanners follow links, so it takes a press of the button to spend one."""
    link, session = credentials.find_link(db, secret), cookies.current_session(request, db)
    if link is None:
        return _spent(request, db)
    if link.framed_by and session and session.user is link.user:
        # The frame kept its cookie, so the way out to a new tab is not needed.
        credentials.spend_link(db, link)
        return RedirectResponse(link.destination, 303)
    replaced = session.user if session and session.user is not link.user else None
    return render(
        request, "signin/offer.html", framed_by=link.framed_by, link=link, replaced=replaced
    )


@router.post("/signin/{secret}")
def sign_in(secret: str, request: Request, db: Db) -> Response:
    if _from_another_site(request):
        raise Problem(403, "Open your sign-in link itself, and press the button there.")
    link = credentials.find_link(db, secret)
    if link is None or not credentials.spend_link(db, link):
        return _spent(request, db)
    lifetime = credentials.STAFF_SESSION if link.user.is_staff else credentials.STUDENT_SESSION
    if link.framed_by:
        lifetime = credentials.LAUNCHED_SESSION
    response = RedirectResponse(link.destination, 303)
    cookies.sign_in(request, response, db, link.user, lifetime)
    return response


@router.get("/account")
def account(request: Request, viewer: Caller) -> Response:
    return render(request, "signin/account.html", viewer=viewer)


def _spent(request: Request, db: Db) -> Response:
    session = cookies.current_session(request, db)
    return render(request, "signin/spent.html", status=410, signed_in=session and session.user)


def _from_another_site(request: Request) -> bool:
    """Another site could otherwise sign a visitor in as someone else, and receive their work."""
    if site := request.headers.get("sec-fetch-site"):
        return site != "same-origin"
    origin = request.headers.get("origin")
    return origin is not None and origin.partition("://")[2] != request.headers.get("host")
