"""One round with the LMS: read its column, send what may be sent, and read it again."""

import time
from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass

from sqlalchemy import Select, select

from nbaudit_api.assignments.models import Assignment
from nbaudit_api.core.database import Database
from nbaudit_api.courses.models import User
from nbaudit_api.gradebook.people import in_class
from nbaudit_api.outbound.errors import RemoteError
from nbaudit_api.passback import states
from nbaudit_api.passback.column import Column
from nbaudit_api.passback.models import Delivery, LmsLink
from nbaudit_api.passback.service import queue_missing

# Opens a transaction that holds the course's lock. No call to the LMS is made inside one.
Locked = Callable[[], AbstractContextManager[Database]]

# No LMS offers "write unless changed", so a hand edit is safe only once we have read it.
TRUST_READING_SECONDS = 10


def deliveries_of(link: LmsLink) -> Select[Delivery]:
    query = select(Delivery).filter_by(link_id=link.id).join(Delivery.user)
    return query.where(in_class(link.assignment.course_id))


@dataclass
class Exchange:
    link: LmsLink
    locked: Locked
    # Grades that the LMS accepted or refused for good.
    answered: int = 0
    unfinished: bool = False

    def run(self, column: Column) -> None:
        with self.locked() as db:
            if link := db.get(LmsLink, self.link.id):
                queue_missing(db, link)
            if db.scalar(deliveries_of(self.link).limit(1)) is None:
                return
        answered_before = None
        while (ready := self._compare(column)) and self.answered != answered_before:
            answered_before = self.answered
            until = time.monotonic() + TRUST_READING_SECONDS
            for user_id in ready:
                self._send(column, user_id)
                if time.monotonic() > until:
                    break
        self.unfinished = bool(ready)

    def _compare(self, column: Column) -> list[int]:
        """Whose grades may be sent. One that keeps failing goes last, and holds up no other."""
        cells = column.read()
        with self.locked() as db:
            order = [Delivery.tried_at.asc().nulls_first(), User.id]
            deliveries = db.scalars(deliveries_of(self.link).order_by(*order)).all()
            for delivery in deliveries:
                states.compare(delivery, cells.get(delivery.user_id))
            pending = [each.user_id for each in deliveries if each.state == "pending"]
            return pending if self._is_released(db) else []

    def _send(self, column: Column, user_id: int) -> None:
        key = {"link_id": self.link.id, "user_id": user_id}
        with self.locked() as db:
            sent = db.get(Delivery, key)
            if sent is None or not self._is_released(db):
                return
            # Detached, it stays as it is now.
            db.expunge(sent)
            states.begin_sending(db.get_one(Delivery, key))
        error = _try_sending(column, sent)
        with self.locked() as db:
            if delivery := db.get(Delivery, key):
                states.end_sending(delivery, sent, error)
                self.answered += error is None or delivery.state == "refused"
        if error and error.temporary:
            raise error

    def _is_released(self, db: Database) -> bool:
        released_at = select(Assignment.released_at).filter_by(id=self.link.assignment_id)
        return db.scalar(released_at) is not None


def _try_sending(column: Column, delivery: Delivery) -> RemoteError | None:
    if delivery.maximum <= 0:
        return RemoteError("The rubric has no points, so the grade cannot be scaled.")
    try:
        column.send(delivery)
    except RemoteError as error:
        return error
    return None
