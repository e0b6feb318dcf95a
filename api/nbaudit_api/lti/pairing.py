"""Pairs two courses for someone who teaches both: the LMS vouches for one, a session the other."""

from datetime import timedelta

from pydantic import BaseModel
from sqlalchemy import select

from nbaudit_api.core.database import Database
from nbaudit_api.core.problems import Problem
from nbaudit_api.core.site import Site
from nbaudit_api.courses.models import Course
from nbaudit_api.lti.claims import Launch
from nbaudit_api.lti.models import Pairing, Platform
from nbaudit_api.lti.roster import queue_roster
from nbaudit_api.outbound.vault import encrypt, redeem

CODE_LASTS = timedelta(hours=1)
PURPOSE = "lti-pairing"


class Offer(BaseModel):
    platform_id: int
    deployment_id: str
    context_id: str
    title: str
    roster_url: str | None


def find_pairing(db: Database, platform: Platform, launch: Launch) -> Pairing | None:
    query = select(Pairing).filter_by(platform_id=platform.id, deployment_id=launch.deployment_id)
    return db.scalar(query.filter_by(context_id=launch.context.id))


def pairing_code(site: Site, platform: Platform, launch: Launch) -> str:
    offer = Offer(
        platform_id=platform.id,
        deployment_id=launch.deployment_id,
        context_id=launch.context.id,
        title=launch.context.title or launch.context.id,
        roster_url=launch.roster_url,
    )
    return encrypt(site, offer.model_dump_json(), PURPOSE)


def pair(db: Database, course: Course, code: str) -> Pairing:
    text = redeem(db.site, "".join(code.split()), PURPOSE, CODE_LASTS)
    if text is None:
        raise Problem(422, "The code is incomplete or over an hour old. Get another in the LMS.")
    offer = Offer.model_validate_json(text)
    if not db.insert_if_absent(Pairing, course_id=course.id, **offer.model_dump()):
        raise Problem(409, "One of the two courses is paired already. Unpair it first.")
    pairing = db.get_one(Pairing, course.id)
    queue_roster(db, pairing)
    return pairing
