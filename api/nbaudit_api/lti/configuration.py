"""What an LMS's administrator needs to add the tool."""

from typing import Any
from urllib.parse import urlsplit

from nbaudit_api.core.settings import Settings
from nbaudit_api.lti.claims import SPEC

GRADE_SCOPES = [f"{SPEC}/lti-ags/scope/score", f"{SPEC}/lti-ags/scope/result.readonly"]
ROSTER_SCOPE = f"{SPEC}/lti-nrps/scope/contextmembership.readonly"
PLACEMENTS = {
    "course_navigation": "LtiResourceLinkRequest",
    "assignment_selection": "LtiDeepLinkingRequest",
}


def launch_url(settings: Settings) -> str:
    return f"{settings.public_url}/lti/launch"


def canvas_configuration(settings: Settings) -> dict[str, Any]:
    placements = [
        {"placement": name, "message_type": message, "target_link_uri": launch_url(settings)}
        for name, message in PLACEMENTS.items()
    ]
    return {
        "title": "nbaudit",
        "description": "Hand in an analysis, and see its audit and your marks.",
        "oidc_initiation_url": f"{settings.public_url}/lti/login",
        "target_link_uri": launch_url(settings),
        "public_jwk_url": f"{settings.public_url}/lti/jwks",
        "scopes": [*GRADE_SCOPES, ROSTER_SCOPE],
        "custom_fields": {"canvas_user_id": "$Canvas.user.id"},
        "extensions": [
            {
                "platform": "canvas.instructure.com",
                "domain": urlsplit(settings.public_url).netloc,
                "privacy_level": "public",
                "settings": {"text": "nbaudit", "placements": placements},
            }
        ],
    }
