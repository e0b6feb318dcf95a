"""Synchronises a course's linked assignments with the LMS. It never gives up on a grade."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from sqlalchemy import select

from nbaudit_api.canvas.client import CanvasClient
from nbaudit_api.canvas.column import CanvasColumn
from nbaudit_api.canvas.intake import Intake
from nbaudit_api.canvas.models import CanvasConnection
from nbaudit_api.core.database import Database
from nbaudit_api.core.site import Site
from nbaudit_api.core.tables import now
from nbaudit_api.courses.models import Course
from nbaudit_api.jobs import leases
from nbaudit_api.lti.adapter import Connector
from nbaudit_api.lti.column import LtiColumn
from nbaudit_api.lti.keys import signing_registration
from nbaudit_api.lti.models import Pairing
from nbaudit_api.outbound.errors import RemoteError
from nbaudit_api.outbound.session import GuardedSession
from nbaudit_api.passback import schedule
from nbaudit_api.passback.exchange import Exchange
from nbaudit_api.passback.models import LmsLink
from nbaudit_workers.kinds import job, periodic
from nbaudit_workers.run import Interrupted, Run

SWEEP_EVERY = timedelta(minutes=2)
log = logging.getLogger(__name__)


@job(schedule.SYNC_JOB, max_attempts=10)
def sync_lms(run: Run) -> None:
    course_id = run.job.payload["course"]
    with run.site.transaction() as db:
        due = db.scalars(schedule.links_of(course_id).where(LmsLink.due_at <= now())).all()
    for link in due:
        Round(run, link).play()
    with run.finish() as db:
        db.lock(db.get_one(Course, course_id))
        first = db.scalar(schedule.links_of(course_id).limit(1))
        if first and first.due_at < now() + SWEEP_EVERY:
            leases.free_key(db, run.job)
            schedule.queue_sync(db, course_id, first.due_at)


@periodic("poll-lms", every=SWEEP_EVERY)
def poll_lms(site: Site) -> None:
    """Finds the hand-ins whose events were lost, and the grades that were edited by hand."""
    with site.transaction() as db:
        due = db.scalars(select(LmsLink).where(LmsLink.due_at <= now()))
        for course_id in sorted({link.assignment.course_id for link in due}):
            schedule.queue_sync(db, course_id, now())


class Round:
    """One visit to the LMS for one link, which ends by setting the time of the next."""

    def __init__(self, run: Run, link: LmsLink) -> None:
        self.run, self.link = run, link
        self.exchange = Exchange(link, self._locked)
        self.intake: Intake | None = None

    def play(self) -> None:
        try:
            with GuardedSession(self.run.site.settings) as session:
                if self.link.via == "canvas":
                    self._over_rest(session)
                else:
                    self._over_lti(session)
        except RemoteError as error:
            self._record(error)
        except (Interrupted, leases.LeaseLost):
            raise
        except Exception as error:
            log.exception("The exchange with an LMS failed", extra={"link": self.link.id})
            self._record(RemoteError(f"{type(error).__name__}: see the worker's log."))
        else:
            self._record(None)

    def _over_rest(self, session: GuardedSession) -> None:
        site = self.run.site
        with site.transaction() as db:
            connection = db.get_one(CanvasConnection, self.link.assignment.course_id)
        client = CanvasClient(site, session, connection)
        self.intake = Intake(site, client, self.link)
        self.intake.run(self.run.check_interrupt)
        self.exchange.run(CanvasColumn(site, client, self.link))

    def _over_lti(self, session: GuardedSession) -> None:
        with self.run.site.transaction() as db:
            pairing = db.get_one(Pairing, self.link.assignment.course_id)
            connector = Connector(signing_registration(db, pairing.platform), session)
        self.exchange.run(LtiColumn(self.run.site, connector, self.link))

    def _record(self, error: RemoteError | None) -> None:
        moved = self.exchange.answered or (self.intake and self.intake.taken)
        problems = [error] if error else self.intake.errors if self.intake else []
        retry_soon = error or any(each.temporary for each in problems)
        with self._locked() as db:
            link = db.get(LmsLink, self.link.id)
            if link is None:
                return
            link.problem = problems[0].reason if problems else ""
            link.checked_at = link.checked_at if error else now()
            if retry_soon or self.exchange.unfinished:
                link.failures = 1 if moved else link.failures + 1
                asked_for = error.retry_after if error else timedelta(0)
                link.due_at = schedule.next_try(link.failures, asked_for)
            else:
                link.failures = 0
                # A new time means that someone asked for another round during this one.
                if link.due_at == self.link.due_at:
                    link.due_at = schedule.next_check(link)

    @contextmanager
    def _locked(self) -> Iterator[Database]:
        """A worker that has lost its lease must not send what may by now be an old grade."""
        self.run.check_interrupt()
        with self.run.site.transaction() as db:
            db.lock(db.get_one(Course, self.link.assignment.course_id))
            leases.confirm(db, self.run.job)
            yield db
