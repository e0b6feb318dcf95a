"""Reads a paired course's roster from its LMS."""

from datetime import timedelta

from sqlalchemy import select, update

from nbaudit_api.core.site import Site
from nbaudit_api.lti.adapter import Connector
from nbaudit_api.lti.keys import signing_registration
from nbaudit_api.lti.models import Pairing
from nbaudit_api.lti.roster import ROSTER_JOB, apply_roster, fetch_members, queue_roster
from nbaudit_api.outbound.errors import RemoteError
from nbaudit_api.outbound.session import GuardedSession
from nbaudit_workers.kinds import job, periodic
from nbaudit_workers.run import Retry, Run

ATTEMPTS = 4
NO_SERVICE = "The LMS offers no roster, so students join when they first open nbaudit."


@job(ROSTER_JOB, max_attempts=ATTEMPTS)
def sync_roster(run: Run) -> None:
    with run.site.transaction() as db:
        pairing = db.get(Pairing, run.job.payload["course"])
        if pairing is None:
            return
        if pairing.roster_url is None:
            pairing.roster_problem = NO_SERVICE
            return
        registration = signing_registration(db, pairing.platform)
    try:
        with GuardedSession(run.site.settings) as session:
            members = fetch_members(Connector(registration, session), pairing.roster_url)
    except RemoteError as error:
        with run.site.transaction() as db:
            ours = update(Pairing).filter_by(course_id=pairing.course_id)
            db.execute(ours.values(roster_problem=error.reason))
        if error.temporary and run.job.attempts < ATTEMPTS:
            raise Retry(error.reason, max(timedelta(minutes=1), error.retry_after)) from None
    else:
        with run.finish() as db:
            current = db.get(Pairing, pairing.course_id)
            if current and current.context_id == pairing.context_id:
                apply_roster(db, current, members)


@periodic("poll-rosters", every=timedelta(hours=6))
def poll_rosters(site: Site) -> None:
    with site.transaction() as db:
        for pairing in db.scalars(select(Pairing)).all():
            queue_roster(db, pairing)
