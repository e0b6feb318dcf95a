"""A new rubric or a dismissed rule for the whole class, with a preview of what it would do."""

from dataclasses import replace

from pydantic import Field
from sqlalchemy import delete

from nbaudit.grading.outline import check_parts
from nbaudit.grading.rubric import FlawsAbsent, Rubric
from nbaudit.rules.catalogue import catalogue
from nbaudit_api.assignments.models import Assignment
from nbaudit_api.core.database import Database
from nbaudit_api.core.problems import Problem
from nbaudit_api.core.schemas import Input, Output, Remark
from nbaudit_api.courses.models import User
from nbaudit_api.gradebook.history import record
from nbaudit_api.gradebook.people import Person, is_in_class
from nbaudit_api.marking.grades import (
    Scheme,
    full_marks,
    scheme_of,
)
from nbaudit_api.marking.models import Dismissal
from nbaudit_api.marking.regrading import Regrade, Remarked


class ClassChange(Input):
    rubric: Rubric | None = None
    dismiss_rules: list[str] = Field(default_factory=list)
    restore_rules: list[str] = Field(default_factory=list)
    reason: Remark = Field("", description="Needed to apply the change, but not to preview it.")


class GradeShift(Output):
    student: Person
    submission: str
    before: float | None
    after: float | None
    provisional_before: float
    provisional_after: float
    kept_decisions: list[str] = Field(
        description="Criteria whose prepared mark changes under a TA's decision, which stands."
    )


class ChangeEffect(Output):
    students: int = Field(description="How many have audited work.")
    changed: list[GradeShift]
    maximum_before: float
    maximum_after: float
    unused_decisions: int = Field(description="Those on criteria that the new rubric lacks.")


def preview_change(db: Database, assignment: Assignment, change: ClassChange) -> ChangeEffect:
    regrade = Regrade(db, assignment, _scheme_after(db, assignment, change))
    regrade.preview()
    return _effect(regrade)


def apply_class_change(
    db: Database, assignment: Assignment, by: User, change: ClassChange
) -> ChangeEffect:
    if not change.reason:
        raise Problem(422, "reason: say why, for the record.")
    regrade = Regrade(db, assignment, _scheme_after(db, assignment, change), by)
    regrade.prepare()
    effect = _effect(regrade)
    regrade.adopt()
    for what in _store_rules(db, assignment, by, change):
        record(db, assignment, by, what, change.reason)
    if regrade.new.rubric != regrade.old.rubric:
        record(db, assignment, by, "Changed the rubric", change.reason)
    return effect


def _scheme_after(db: Database, assignment: Assignment, change: ClassChange) -> Scheme:
    scheme = scheme_of(db, assignment)
    named = {*change.dismiss_rules, *change.restore_rules}
    if change.rubric:
        check_parts(change.rubric, scheme.materials.starter)
        criteria = [criterion for _, _, criterion in change.rubric.criteria()]
        named.update(*(each.rules for each in criteria if isinstance(each, FlawsAbsent)))
    if unknown := named - {rule.id for rule in catalogue()}:
        raise Problem(422, f"There is no rule called {min(unknown)[:80]!r}.")
    if both := set(change.dismiss_rules) & set(change.restore_rules):
        raise Problem(422, f"The rule {min(both)} cannot be both dismissed and restored.")
    rules = scheme.dismissed_rules.union(change.dismiss_rules).difference(change.restore_rules)
    return replace(scheme, rubric=change.rubric or scheme.rubric, dismissed_rules=rules)


def _store_rules(db: Database, assignment: Assignment, by: User, change: ClassChange) -> list[str]:
    """Returns what was done."""
    for_class = {"assignment_id": assignment.id, "submission_id": None}
    named = Dismissal.rule.in_(change.dismiss_rules + change.restore_rules)
    db.execute(delete(Dismissal).filter_by(**for_class).where(named))
    dismissed, restored = sorted(set(change.dismiss_rules)), sorted(set(change.restore_rules))
    db.add_all(Dismissal(**for_class, rule=rule, reason=change.reason, by=by) for rule in dismissed)
    return [
        *(f"Dismissed the rule {rule}" for rule in dismissed),
        *(f"Restored the rule {rule}" for rule in restored),
    ]


def _effect(regrade: Regrade) -> ChangeEffect:
    remarked = [each for each in regrade.remarked.values() if is_in_class(each.entry.user)]
    remarked.sort(key=lambda each: each.entry.user.email)
    return ChangeEffect(
        students=len(remarked),
        changed=[shift for each in remarked if (shift := _shift(regrade, each))],
        maximum_before=full_marks(regrade.old.rubric),
        maximum_after=full_marks(regrade.new.rubric),
        unused_decisions=sum(each.unused_decisions for each in remarked),
    )


def _shift(regrade: Regrade, remarked: Remarked) -> GradeShift | None:
    entry, after, kept = remarked.entry, remarked.tally, remarked.kept_decisions
    before = entry.tally
    if not before or (after.total, after.provisional, kept) == (
        before.total,
        before.provisional,
        [],
    ):
        return None
    return GradeShift(
        student=Person.model_validate(entry.user),
        submission=remarked.report.submission_id,
        before=entry.points,
        after=regrade.rescaled(entry.override) if entry.override else entry.points_for(after.total),
        provisional_before=before.provisional,
        provisional_after=after.provisional,
        kept_decisions=kept,
    )
