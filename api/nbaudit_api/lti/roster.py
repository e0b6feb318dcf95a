"""Follows the LMS's list of students. Staff join by their own launch."""

from itertools import filterfalse

from pylti1p3.names_roles import NamesRolesProvisioningService
from sqlalchemy import select

from nbaudit_api.core.database import Database
from nbaudit_api.core.problems import Problem
from nbaudit_api.core.tables import now
from nbaudit_api.gradebook.people import is_in_class
from nbaudit_api.jobs.service import NewJob, bring_forward, enqueue
from nbaudit_api.lti.adapter import Connector
from nbaudit_api.lti.claims import Member
from nbaudit_api.lti.models import Identity, Pairing
from nbaudit_api.lti.people import NotAStudent, People
from nbaudit_api.outbound.errors import reading_reply

ROSTER_JOB = "sync-roster"


def queue_roster(db: Database, pairing: Pairing) -> None:
    course_id = pairing.course_id
    key = f"{ROSTER_JOB}:{course_id}"
    if not enqueue(db, NewJob(ROSTER_JOB, {"course": course_id}, key=key, course_id=course_id)):
        bring_forward(db, key, now())


def fetch_members(connector: Connector, url: str) -> list[Member]:
    service = NamesRolesProvisioningService(connector, {"context_memberships_url": url})
    with reading_reply():
        return [*map(Member.model_validate, service.get_members())]


def apply_roster(db: Database, pairing: Pairing, members: list[Member]) -> None:
    db.lock(pairing.course)
    active = [each for each in members if each.status == "Active"]
    students = [each for each in active if each.role == "student"]
    people, skipped = People(db, pairing.course), {}
    for student in filterfalse(people.is_erased, students):
        try:
            people.admit(student)
        except NotAStudent:
            continue
        except Problem as problem:
            skipped[student.user_id] = problem.detail
    # A concluded course lists no students, and its grades must stay in view.
    if students:
        _drop_others(db, pairing, {each.user_id for each in active})
    people.catch_up()
    pairing.roster_synced_at, pairing.roster_problem = now(), _summary(skipped)


def _drop_others(db: Database, pairing: Pairing, subjects: set[str]) -> None:
    for identity in db.scalars(select(Identity).filter_by(course_id=pairing.course_id)):
        if identity.subject not in subjects and is_in_class(identity.user):
            identity.dropped, identity.user.active = True, False


def _summary(skipped: dict[str, str]) -> str:
    if not skipped:
        return ""
    subject, reason = next(iter(skipped.items()))
    return f"Students left out: {len(skipped)}. The first is LMS user {subject}. {reason}"
