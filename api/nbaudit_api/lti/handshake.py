"""The login and the launch that answers it. Nothing is stored until a launch is proven."""

import json
from collections.abc import Mapping
from datetime import timedelta

import jwt
from fastapi import Request, Response
from fastapi.responses import RedirectResponse
from pydantic import ValidationError
from pylti1p3.exception import LtiException
from sqlalchemy import delete, select

from nbaudit_api.core.database import Database
from nbaudit_api.core.problems import Problem
from nbaudit_api.core.tables import now
from nbaudit_api.lti import cookies
from nbaudit_api.lti.adapter import Handshake, LaunchCheck, Login, OnePlatform, Parameters
from nbaudit_api.lti.claims import Launch
from nbaudit_api.lti.configuration import launch_url
from nbaudit_api.lti.keys import registration_of
from nbaudit_api.lti.models import Platform, SpentNonce
from nbaudit_api.outbound.key_sets import find_key
from nbaudit_api.outbound.vault import encrypt, redeem

LOGIN_LASTS = timedelta(minutes=10)
PURPOSE = "lti-login"
AGAIN = "Open nbaudit from your course in the LMS again."
# The library compares `aud` itself. An LMS whose clock runs ahead would fail on `iat`.
TOKEN_CHECKS = {"verify_aud": False, "verify_iat": False, "require": ["exp"]}


def platform_of_login(db: Database, values: Mapping[str, str]) -> Platform:
    query = select(Platform).filter_by(issuer=values.get("iss", ""))
    if client_id := values.get("client_id"):
        query = query.filter_by(client_id=client_id)
    platforms = db.scalars(query).all()
    if len(platforms) != 1:
        raise Problem(403, "This LMS is not registered with nbaudit. Ask its administrator.")
    if not values.get("login_hint"):
        raise Problem(400, f"The LMS did not say who is signing in. {AGAIN}")
    return platforms[0]


def begin(
    request: Request, db: Database, platform: Platform, values: Mapping[str, str]
) -> Response:
    """Send the browser to the LMS, with a cookie that ties the answer to this browser."""
    handshake = Handshake()
    login = Login(
        Parameters(values),
        OnePlatform(registration_of(platform), platform.deployment_ids),
        session_service=handshake,
        cookie_service=handshake,
    )
    response = RedirectResponse(login.get_redirect_object(launch_url(db.site.settings)), 302)
    ticket = encrypt(db.site, json.dumps([platform.id, handshake.nonce]), PURPOSE)
    cookies.put(request, response, handshake.state, ticket, LOGIN_LASTS)
    return response


def verify(request: Request, db: Database, values: Mapping[str, str]) -> tuple[Platform, Launch]:
    if error := values.get("error"):
        raise Problem(401, f"The LMS did not sign you in ({error[:80]}). {AGAIN}")
    state = values.get("state", "")
    ticket = redeem(db.site, cookies.get(request, state), PURPOSE, LOGIN_LASTS)
    platform_id, nonce = json.loads(ticket) if ticket else (0, "")
    platform = db.get(Platform, platform_id)
    if platform is None:
        raise Problem(401, f"This launch has expired, or began in another browser. {AGAIN}")
    try:
        launch = _checked(db, platform, values, Handshake(state, nonce))
    except (LtiException, jwt.PyJWTError) as refusal:
        raise Problem(401, f"The launch was refused: {refusal}") from None
    except ValidationError:
        raise Problem(400, "The launch lacks a course, or has a claim of the wrong form.") from None
    _spend(db, nonce)
    return platform, launch


def _checked(
    db: Database, platform: Platform, values: Mapping[str, str], handshake: Handshake
) -> Launch:
    unverified = jwt.decode_complete(
        values.get("id_token", ""), options={"verify_signature": False}
    )
    key = find_key(db.site.settings, platform.keys_url, unverified["header"].get("kid", ""))
    if key is None or unverified["header"].get("alg") != "RS256":
        raise LtiException("It is not signed with a key of this LMS.")
    launch = Launch.model_validate(unverified["payload"])
    if launch.azp not in (None, platform.client_id) or not unverified["payload"].get("aud"):
        raise LtiException("It is meant for another tool.")
    registration = registration_of(platform).set_key_set({"keys": [key]})
    check = LaunchCheck(
        Parameters(values),
        OnePlatform(registration, platform.deployment_ids),
        session_service=handshake,
        cookie_service=handshake,
    )
    check.set_jwt_verify_options(TOKEN_CHECKS).validate()
    return launch


def _spend(db: Database, nonce: str) -> None:
    """The library would accept a launch twice. Committed at once, whatever comes of the launch."""
    db.execute(delete(SpentNonce).where(SpentNonce.spent_at < now() - 6 * LOGIN_LASTS))
    if not db.insert_if_absent(SpentNonce, nonce=nonce):
        raise Problem(401, f"This launch has been used already. {AGAIN}")
    db.commit()
