"""A line item's grades, over the Assignment and Grade Services."""

import json
from datetime import datetime
from typing import Any
from urllib.parse import urlsplit

from pydantic import Field
from sqlalchemy import select

from nbaudit_api.core.site import Site
from nbaudit_api.lti.adapter import Connector
from nbaudit_api.lti.claims import Claims
from nbaudit_api.lti.configuration import GRADE_SCOPES
from nbaudit_api.lti.models import Identity
from nbaudit_api.outbound.errors import RemoteError, reading_reply
from nbaudit_api.passback.column import Cell, Outdated
from nbaudit_api.passback.models import Delivery, LmsLink

RESULTS = "application/vnd.ims.lis.v2.resultcontainer+json"
SCORE = "application/vnd.ims.lis.v1.score+json"
CANVAS_SUBMISSION = "https://canvas.instructure.com/lti/submission"


class Result(Claims):
    subject: str = Field(alias="userId")
    score: float | None = Field(None, alias="resultScore")
    maximum: float | None = Field(None, alias="resultMaximum")

    @property
    def cell(self) -> Cell:
        return Cell(None if self.score is None else self.score / (self.maximum or 1))


class LtiColumn:
    def __init__(self, site: Site, connector: Connector, link: LmsLink) -> None:
        self.site, self.connector, self.link = site, connector, link
        self._subjects: dict[int, str] = {}

    def read(self) -> dict[int, Cell]:
        with reading_reply():
            pages = self.connector.get_paginated_data(
                GRADE_SCOPES, self._below("results"), accept=RESULTS
            )
            results = [Result.model_validate(each) for page in pages for each in page["body"]]
        cells = {result.subject: result.cell for result in results}
        with self.site.transaction() as db:
            known = select(Identity.user_id, Identity.subject)
            known = known.filter_by(course_id=self.link.assignment.course_id)
            self._subjects = dict(db.execute(known).all())
        return {user: cells.get(subject, Cell()) for user, subject in self._subjects.items()}

    def send(self, delivery: Delivery) -> None:
        as_attempt = _counts_as_attempt(delivery, self.link.assignment.deadline)
        try:
            self._post(self._score(delivery, as_attempt))
        except RemoteError as error:
            if error.status == 409 or "before last updated" in error.reason:
                raise Outdated(error.reason, error.status) from None
            # Canvas refuses an attempt when none is left, but will still take the grade.
            if not (as_attempt and error.status == 422):
                raise
            self._post(self._score(delivery, as_attempt=False))

    def _score(self, delivery: Delivery, as_attempt: bool) -> dict[str, Any]:
        """No comment is sent, since Canvas would add it again on each retry."""
        canvas: dict[str, Any] = {"new_submission": as_attempt}
        score = {
            "userId": self._subjects[delivery.user_id],
            "timestamp": delivery.decided_at.isoformat(timespec="milliseconds"),
            "scoreGiven": delivery.points,
            "scoreMaximum": delivery.maximum,
            "activityProgress": "Completed",
            "gradingProgress": "FullyGraded",
            CANVAS_SUBMISSION: canvas,
        }
        if delivery.submitted_at:
            canvas["submitted_at"] = delivery.submitted_at.isoformat(timespec="milliseconds")
            score["submission"] = {"submittedAt": canvas["submitted_at"]}
        return score

    def _post(self, score: dict[str, Any]) -> None:
        url, body = self._below("scores"), json.dumps(score)
        with reading_reply():
            self.connector.make_service_request(
                GRADE_SCOPES, url, is_post=True, data=body, content_type=SCORE
            )

    def _below(self, name: str) -> str:
        """Moodle's line items have a query, which must stay at the end."""
        parts = urlsplit(self.link.target)
        return parts._replace(path=f"{parts.path.rstrip('/')}/{name}").geturl()


def _counts_as_attempt(delivery: Delivery, deadline: datetime | None) -> bool:
    """Canvas counts a score as an attempt unless told otherwise. Only the first may count.

    Late work never does: Canvas's late policy would take points off, and its results hide that.
    """
    if delivery.submitted_at is None or (deadline and delivery.submitted_at > deadline):
        return False
    return delivery.lms_share is None and not delivery.shares_in_doubt and not delivery.insist
