import csv
import io

from fastapi import APIRouter, Request, Response

from nbaudit_api.core.web import BINARY, DOWNLOAD, Db, as_attachment
from nbaudit_api.courses.access import Caller, Staff, TheUser, require_charge_of, require_role
from nbaudit_api.gradebook.exports import as_text
from nbaudit_api.signin import cookies, credentials
from nbaudit_api.signin.credentials import LinkOut

router = APIRouter(tags=["sign-in"])


@router.post("/courses/{course}/sign-in-links", status_code=201)
def issue_roster_links(viewer: Staff, db: Db) -> list[LinkOut]:
    """A single-use link for each active student. Earlier links stay valid."""
    return credentials.issue_roster_links(db, viewer.course)


@router.post("/courses/{course}/sign-in-links.csv", **DOWNLOAD)
def issue_roster_links_as_table(viewer: Staff, db: Db) -> Response:
    """The same, as a file for a mail merge."""
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_ALL)
    writer.writerow(["Email", "Name", "Link"])
    for link in credentials.issue_roster_links(db, viewer.course):
        writer.writerow(map(as_text, [link.email, link.name, link.url]))
    # Without a byte-order mark, Excel garbles accented names.
    content = text.getvalue().encode("utf-8-sig")
    return Response(content, media_type=BINARY, headers=as_attachment("sign-in-links.csv"))


@router.post("/courses/{course}/users/{user_id}/sign-in-links", status_code=201)
def issue_link(viewer: Staff, user: TheUser, db: Db) -> LinkOut:
    """A TA can issue a student's link or their own; an instructor, anyone's."""
    require_charge_of(viewer, user)
    return credentials.issue_link(db, user)


@router.delete("/courses/{course}/users/{user_id}/sessions", status_code=204)
def revoke_sessions(viewer: Staff, user: TheUser, db: Db) -> None:
    """Sign a user out of every browser, and cancel their unused links."""
    require_charge_of(viewer, user)
    credentials.revoke_sessions(db, user)


@router.post("/me/sign-in-links", status_code=201)
def issue_own_link(user: Caller, db: Db) -> LinkOut:
    """A link that lasts ten minutes, for signing in on another device."""
    require_role(user, "instructor", "ta", "student")
    return credentials.issue_link(db, user, credentials.HANDED_OVER_LINK)


@router.delete("/me/session", status_code=204)
def sign_out(_: Caller, request: Request, response: Response, db: Db) -> None:
    """End the session whose cookie came with this request."""
    cookies.sign_out(request, response, db)
