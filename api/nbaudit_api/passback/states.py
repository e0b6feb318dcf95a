"""How a delivery moves between its states. Only reading the LMS back makes it `delivered`."""

from datetime import timedelta

from nbaudit_api.core.tables import now
from nbaudit_api.outbound.errors import RemoteError
from nbaudit_api.passback.column import Cell, Outdated
from nbaudit_api.passback.models import Delivery

RETRY_REFUSED_AFTER = timedelta(hours=1)
# No request is still on its way after this long.
DOUBT_LASTS = timedelta(hours=1)
UNKNOWN_STUDENT = "The LMS lists no student who matches. Check their enrolment and email address."


def renew(delivery: Delivery) -> None:
    """Queue it under a new time. Moodle compares whole seconds, and refuses an equal one."""
    delivery.decided_at = max(now(), delivery.decided_at + timedelta(seconds=1))
    delivery.state, delivery.reason, delivery.delivered_at = "pending", "", None


def compare(delivery: Delivery, cell: Cell | None) -> None:
    """Take in what the LMS holds now. Afterwards, `pending` means that it is safe to send."""
    if cell is None:
        delivery.state, delivery.reason, delivery.lms_share = "refused", UNKNOWN_STUDENT, None
        return
    delivery.lms_share = cell.share
    if cell.excused and not delivery.insist:
        _disagree(delivery, "The student is excused in the LMS.")
    elif cell.holds(delivery.share):
        _agree(delivery)
    elif delivery.state != "kept" and _may_replace(delivery, cell):
        _resume(delivery)
    else:
        _disagree(delivery, cell.note or _explanation(delivery))
    if _tried_before(delivery, DOUBT_LASTS) and delivery.shares_in_doubt:
        delivery.shares_in_doubt = []


def begin_sending(delivery: Delivery) -> None:
    """Commit this before the call, since the worker may not live to see the answer."""
    delivery.tried_at = now()
    delivery.shares_in_doubt = [*delivery.shares_in_doubt, delivery.share]


def end_sending(delivery: Delivery, sent: Delivery, error: RemoteError | None) -> None:
    """`sent` is the delivery as it was sent. The grade may have changed since."""
    if not (error and error.in_doubt):
        delivery.shares_in_doubt = sent.shares_in_doubt
    is_current = delivery.decided_at == sent.decided_at
    if error is None:
        delivery.replaceable_share, delivery.insist, delivery.reason = sent.share, False, ""
    elif is_current:
        if isinstance(error, Outdated):
            renew(delivery)
        elif not error.temporary:
            delivery.state = "refused"
        delivery.reason = error.reason


def _agree(delivery: Delivery) -> None:
    if delivery.state != "delivered":
        delivery.state, delivery.reason, delivery.delivered_at = "delivered", "", now()
    delivery.replaceable_share, delivery.insist = delivery.share, False


def _disagree(delivery: Delivery, reason: str) -> None:
    if delivery.state not in {"conflict", "kept"}:
        delivery.state, delivery.reason, delivery.delivered_at = "conflict", reason, None


def _may_replace(delivery: Delivery, cell: Cell) -> bool:
    """Whether the cell holds an earlier grade of ours, even one that arrived out of order."""
    if cell.holds(delivery.replaceable_share):
        return True
    doubts = delivery.shares_in_doubt
    for place, share in enumerate(doubts):
        if cell.holds(share):
            delivery.replaceable_share = share
            delivery.shares_in_doubt = doubts[:place] + doubts[place + 1 :]
            return True
    return False


def _resume(delivery: Delivery) -> None:
    if delivery.state != "refused":
        if delivery.state != "pending":
            renew(delivery)
    elif delivery.reason == UNKNOWN_STUDENT or _tried_before(delivery, RETRY_REFUSED_AFTER):
        delivery.state = "pending"


def _explanation(delivery: Delivery) -> str:
    if delivery.state == "pending" and delivery.replaceable_share == delivery.share:
        return (
            "The LMS accepted this grade but holds another. It may cap or round grades, or the "
            "grade may be locked or overridden there."
        )
    return "The grade was set or cleared in the LMS, and not by nbaudit."


def _tried_before(delivery: Delivery, age: timedelta) -> bool:
    return delivery.tried_at is None or delivery.tried_at < now() - age
