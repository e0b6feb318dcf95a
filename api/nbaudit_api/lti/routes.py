from datetime import datetime

from fastapi import APIRouter, Response
from pydantic import Field
from sqlalchemy import delete

from nbaudit_api.core.problems import found
from nbaudit_api.core.schemas import Input, Output
from nbaudit_api.core.web import Db
from nbaudit_api.courses.access import Instructor, Staff
from nbaudit_api.lti.models import Pairing
from nbaudit_api.lti.pairing import pair
from nbaudit_api.lti.roster import queue_roster
from nbaudit_api.passback.service import remove_links

router = APIRouter(prefix="/courses/{course}/lti", tags=["lms"])


class PairingCode(Input):
    code: str = Field(description="Shown to an instructor who opens nbaudit in the LMS's course.")


class PairingOut(Output):
    title: str
    roster_synced_at: datetime | None
    roster_problem: str


@router.get("")
def get_pairing(viewer: Staff, db: Db) -> PairingOut:
    return PairingOut.model_validate(found(db.get(Pairing, viewer.course_id), "pairing"))


@router.put("")
def pair_course(sent: PairingCode, viewer: Instructor, db: Db) -> PairingOut:
    """From now on, everyone in the LMS's course can open this one in their role there."""
    return PairingOut.model_validate(pair(db, viewer.course, sent.code))


@router.delete("", status_code=204)
def unpair_course(viewer: Instructor, db: Db) -> None:
    remove_links(db, viewer.course, "lti")
    db.execute(delete(Pairing).filter_by(course_id=viewer.course_id))


@router.post("/roster", status_code=202, response_class=Response)
def sync_roster_now(viewer: Staff, db: Db) -> None:
    queue_roster(db, found(db.get(Pairing, viewer.course_id), "pairing"))
