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
from nbaudit_api.gradebook.entries import find_entry, lock_gradebook
from nbaudit_api.gradebook.history import record
from nbaudit_api.gradebook.people import Person
from nbaudit_api.marking import regrading
from nbaudit_api.marking.confirmations import renewed_confirmations
from nbaudit_api.marking.grades import (
    Scheme,
    full_marks,
    last_decisions,
    with_decisions,
)
from nbaudit_api.marking.models import Dismissal, StoredDecision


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
    scheme = _scheme_after(db, assignment, change)
    return _effect(db, assignment, scheme, regrading.prepare(db, assignment, scheme))


def apply_class_change(
    db: Database, assignment: Assignment, by: User, change: ClassChange
) -> ChangeEffect:
    if not change.reason:
        raise Problem(422, "reason: say why, for the record.")
    scheme = _scheme_after(db, assignment, change)
    remarked = regrading.prepare(db, assignment, scheme)
    effect = _effect(db, assignment, scheme, remarked)
    lock_gradebook(db, assignment)
    for what in _store_rules(db, assignment, by, change):
        record(db, assignment, by, what, change.reason)
    if scheme.rubric != assignment.rubric:
        record(db, assignment, by, "Changed the rubric", change.reason)
    for each in remarked:
        db.add_all(_renewed(each, scheme, last_decisions(db, each.submission), by))
    regrading.adopt(db, assignment, scheme, remarked)
    return effect


def _scheme_after(db: Database, assignment: Assignment, change: ClassChange) -> Scheme:
    scheme = regrading.next_scheme(db, assignment)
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


def _effect(
    db: Database, assignment: Assignment, scheme: Scheme, remarked: list[regrading.Remarked]
) -> ChangeEffect:
    criteria = {criterion.id for _, _, criterion in scheme.rubric.criteria()}
    shifts, unused = [], 0
    for each in remarked:
        decisions = last_decisions(db, each.submission)
        decided = {name: row for name, row in decisions.items() if row.points is not None}
        unused += len(decided.keys() - criteria)
        shifts.append(_shift(db, each, scheme, decided))
    return ChangeEffect(
        students=len(remarked),
        changed=[*filter(None, shifts)],
        maximum_before=full_marks(assignment.rubric),
        maximum_after=full_marks(scheme.rubric),
        unused_decisions=unused,
    )


def _renewed(
    remarked: regrading.Remarked,
    scheme: Scheme,
    decisions: dict[str, StoredDecision],
    by: User | None = None,
) -> list[StoredDecision]:
    """Under another rubric a mark may mean something else, so there every decision stands."""
    if scheme.rubric != remarked.submission.assignment.rubric:
        return []
    return renewed_confirmations(remarked.before, remarked.grade.grade.marks, decisions, by)


def _shift(
    db: Database, remarked: regrading.Remarked, scheme: Scheme, decided: dict[str, StoredDecision]
) -> GradeShift | None:
    submission, marks, rubric = remarked.submission, remarked.grade.grade.marks, scheme.rubric
    entry = find_entry(db, submission.assignment_id, submission.user_id)
    if entry is None or entry.tally is None:
        return None
    renewed = {row.criterion: row for row in _renewed(remarked, scheme, decided)}
    after = with_decisions(rubric, marks, decided | renewed)
    earlier = {mark.criterion: mark.points for mark in remarked.before}
    kept = [
        mark.criterion
        for mark in marks
        if mark.criterion in decided.keys() - renewed and mark.points != earlier.get(mark.criterion)
    ]
    if (after.total, after.provisional, kept) == (entry.tally.total, entry.tally.provisional, []):
        return None
    points = entry.points_for(after.total)
    if entry.override:
        points = round(entry.override * regrading.rescaling(submission.assignment, rubric), 2)
    return GradeShift(
        student=Person.model_validate(submission.user),
        submission=submission.id,
        before=entry.points,
        after=points,
        provisional_before=entry.tally.provisional,
        provisional_after=after.provisional,
        kept_decisions=kept,
    )
