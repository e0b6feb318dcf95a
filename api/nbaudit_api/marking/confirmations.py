"""A decision that only confirmed a prepared mark follows it when a finding is dismissed.

Otherwise a student would go on paying for a finding that staff have ruled out.
"""

from collections.abc import Mapping

from nbaudit.grading.marks import Mark
from nbaudit_api.courses.models import User
from nbaudit_api.marking.models import StoredDecision


def renewed_confirmations(
    before: list[Mark], after: list[Mark], decisions: Mapping[str, StoredDecision], by: User | None
) -> list[StoredDecision]:
    """New decisions, not yet stored. A TA's own points stand, and no settled mark is reopened."""
    return [
        StoredDecision(
            submission_id=decision.submission_id,
            criterion=new.criterion,
            points=new.points,
            out_of=new.maximum,
            comment="",
            reason="It follows the prepared mark, which a dismissal changed.",
            by_id=by and by.id,
        )
        for old, new in zip(before, after, strict=True)
        if (decision := decisions.get(new.criterion)) and decision.points is not None
        if (decision.points, decision.out_of) == (old.points, old.maximum)
        if new.points not in (None, old.points)
    ]
