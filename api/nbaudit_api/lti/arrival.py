"""Where a proven launch leads."""

from urllib.parse import urlsplit

from fastapi import Request, Response

from nbaudit_api.assignments.service import find_assignment
from nbaudit_api.core.database import Database
from nbaudit_api.core.problems import Problem
from nbaudit_api.courses.access import require_role
from nbaudit_api.courses.models import STAFF, User
from nbaudit_api.lti.claims import ASSIGNMENT_PARAMETER, Launch
from nbaudit_api.lti.deep_linking import choices
from nbaudit_api.lti.models import Pairing, Platform
from nbaudit_api.lti.pairing import find_pairing, pairing_code
from nbaudit_api.lti.people import People
from nbaudit_api.passback.service import ensure_link
from nbaudit_api.signin.launch import open_session
from nbaudit_api.ui.rendering import address, render


def welcome(request: Request, db: Database, platform: Platform, launch: Launch) -> Response:
    framed_by = launch.lms_addresses or [platform.issuer]
    pairing = find_pairing(db, platform, launch)
    if pairing is None:
        if launch.member.role != "instructor":
            raise Problem(403, "An instructor has yet to pair this course with nbaudit.")
        code = pairing_code(db.site, platform, launch)
        return render(request, "lti/pair.html", framed_by=framed_by, code=code, launch=launch)
    user = _admit(db, pairing, launch)
    if launch.message_type != "LtiDeepLinkingRequest":
        return open_session(request, db, user, _destination(db, pairing, launch), framed_by)
    require_role(user, *STAFF)
    return_url = str(launch.deep_linking.get("deep_link_return_url"))
    return render(
        request,
        "lti/choose.html",
        framed_by=framed_by,
        posts_to=[return_url],
        return_url=return_url,
        course=pairing.course,
        choices=choices(db, pairing, launch),
    )


def _admit(db: Database, pairing: Pairing, launch: Launch) -> User:
    db.lock(pairing.course)
    pairing.roster_url = launch.roster_url or pairing.roster_url
    people = People(db, pairing.course)
    user = people.admit(launch.member)
    if not user.active:
        raise Problem(403, "Your access to this course has ended. Ask the course staff.")
    people.catch_up()
    return user


def _destination(db: Database, pairing: Pairing, launch: Launch) -> str:
    """The first launch of a graded assignment tells us where its grades go."""
    assignment = find_assignment(db, pairing.course, launch.parameter(ASSIGNMENT_PARAMETER))
    if assignment is None:
        return address(pairing.course)
    if line_item := launch.grades.get("lineitem"):
        ensure_link(db, assignment, "lti", line_item, urlsplit(line_item).netloc)
    return address(assignment)
