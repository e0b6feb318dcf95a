"""What staff see of an assignment's link to the LMS."""

from collections import Counter
from datetime import datetime
from typing import get_args

from pydantic import Field
from sqlalchemy import Select, func, select
from sqlalchemy.orm import aliased, contains_eager

from nbaudit_api.assignments.models import Assignment
from nbaudit_api.canvas.models import CanvasAttempt
from nbaudit_api.core.database import Database
from nbaudit_api.core.schemas import Output
from nbaudit_api.courses.models import User
from nbaudit_api.gradebook.people import Person
from nbaudit_api.passback.exchange import deliveries_of
from nbaudit_api.passback.models import Delivery, DeliveryState, LmsLink, Via
from nbaudit_api.passback.service import find_link

WORST_FIRST = get_args(DeliveryState)


class DeliveryOut(Output):
    student: Person = Field(validation_alias="user")
    state: DeliveryState = Field(description="`delivered` means read back from the LMS, and equal.")
    points: float
    maximum: float
    lms_points: float | None = Field(description="What the LMS holds, out of `maximum`.")
    reason: str
    delivered_at: datetime | None


class NotTaken(Output):
    student: Person = Field(validation_alias="user")
    submitted_at: datetime
    reason: str = Field(validation_alias="refusal")


class Overview(Output):
    via: Via
    lms_name: str
    checked_at: datetime | None
    problem: str = Field(description="Why the last exchange with the LMS failed, if it did.")
    counts: dict[DeliveryState, int]
    students: list[DeliveryOut] = Field(description="Those that need attention come first.")
    not_taken: list[NotTaken] = Field(description="Latest hand-ins on Canvas that we cannot read.")


def delivery_overview(db: Database, assignment: Assignment) -> Overview | None:
    link = find_link(db, assignment)
    if link is None:
        return None
    by_email = deliveries_of(link).options(contains_eager(Delivery.user)).order_by(User.email)
    deliveries = sorted(db.scalars(by_email), key=lambda each: WORST_FIRST.index(each.state))
    return Overview(
        via=link.via,
        lms_name=link.lms_name,
        checked_at=link.checked_at,
        problem=link.problem,
        counts=Counter(each.state for each in deliveries),
        students=[*map(DeliveryOut.model_validate, deliveries)],
        not_taken=[*map(NotTaken.model_validate, db.scalars(_not_taken(link)))],
    )


def needing_attention(db: Database, assignment: Assignment) -> int:
    """Grades that will not arrive by themselves, work not taken in, and a link that fails."""
    link = find_link(db, assignment)
    if link is None:
        return 0
    stuck = deliveries_of(link).where(Delivery.state.in_(["conflict", "refused"]))
    counts = (
        select(func.count()).select_from(rows.subquery()) for rows in (stuck, _not_taken(link))
    )
    return sum(db.scalar(count) or 0 for count in counts) + bool(link.problem)


def _not_taken(link: LmsLink) -> Select[CanvasAttempt]:
    other = aliased(CanvasAttempt)
    latest = select(func.max(other.number)).where(
        other.link_id == link.id, other.user_id == CanvasAttempt.user_id
    )
    return select(CanvasAttempt).where(
        CanvasAttempt.link_id == link.id,
        CanvasAttempt.refusal != "",
        CanvasAttempt.number == latest.scalar_subquery(),
    )
