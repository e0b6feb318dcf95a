"""The signed answers with which staff put an assignment into their LMS course."""

from pylti1p3.deep_link import DeepLink
from pylti1p3.deep_link_resource import DeepLinkResource
from pylti1p3.lineitem import LineItem
from sqlalchemy import select

from nbaudit_api.assignments.models import Assignment
from nbaudit_api.core.database import Database
from nbaudit_api.lti.claims import ASSIGNMENT_PARAMETER, Launch
from nbaudit_api.lti.configuration import launch_url
from nbaudit_api.lti.keys import signing_registration
from nbaudit_api.lti.models import Pairing
from nbaudit_api.marking.grades import full_marks


def choices(db: Database, pairing: Pairing, launch: Launch) -> list[tuple[Assignment, str]]:
    """Each is signed now and posted straight to the LMS, so choosing needs no session."""
    registration = signing_registration(db, pairing.platform)
    signer = DeepLink(registration, launch.deployment_id, launch.deep_linking)
    query = select(Assignment).filter_by(course_id=pairing.course_id).order_by(Assignment.id)
    return [(each, signer.get_response_jwt([_resource(db, each)])) for each in db.scalars(query)]


def _resource(db: Database, assignment: Assignment) -> object:
    resource = DeepLinkResource().set_title(assignment.title).set_url(launch_url(db.site.settings))
    resource.set_custom_params({ASSIGNMENT_PARAMETER: assignment.slug})
    if maximum := full_marks(assignment.rubric):
        resource.set_lineitem(LineItem().set_score_maximum(maximum).set_label(assignment.title))
    return resource
