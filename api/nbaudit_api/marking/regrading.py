"""Marks the whole class under a new scheme, from stored reports.

The slow part holds no lock, so uploads and marking go on meanwhile. It stores the new marks under a
revision that nothing refers to yet. One short transaction then changes every grade. Versions that
do not count are marked again when next read.
"""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass, replace

from nbaudit.grading.answers import unanswered
from nbaudit.grading.marks import Dismissals
from nbaudit.grading.totals import Grade, add_up
from nbaudit_api.assignments.models import Assignment
from nbaudit_api.core.database import Database
from nbaudit_api.core.problems import Problem
from nbaudit_api.courses.models import User
from nbaudit_api.gradebook import entries
from nbaudit_api.gradebook.models import Breakdown, Entry, Tally
from nbaudit_api.marking.class_work import Footing, Work, audited_work, footings, in_groups
from nbaudit_api.marking.confirmations import renewed_confirmations
from nbaudit_api.marking.grades import (
    Scheme,
    basis_of,
    full_marks,
    prepare_grade,
    rerun_notebook,
    scheme_of,
    with_decisions,
)
from nbaudit_api.marking.models import StoredDecision
from nbaudit_api.marking.scheme_change import SchemeChange
from nbaudit_api.submissions.models import StoredGrade, StoredReport


@dataclass(frozen=True)
class Remarked:
    """What the new scheme makes of one student's work."""

    entry: Entry
    report: StoredReport
    footing: Footing
    tally: Tally
    breakdown: Breakdown
    renewed: list[StoredDecision]
    kept_decisions: list[str]
    unused_decisions: int


class Regrade:
    def __init__(
        self, db: Database, assignment: Assignment, scheme: Scheme, by: User | None = None
    ) -> None:
        self.db, self.assignment, self.by = db, assignment, by
        self.old = scheme_of(db, assignment)
        self.new = replace(scheme, revision=1 + secrets.randbelow(2**31 - 1))
        self.remarked: dict[int, Remarked] = {}
        self._change = SchemeChange(self.old, self.new)
        self._groups = in_groups([*footings(db, assignment)])

    def rescaled(self, override: float) -> float:
        """A grade set by hand keeps its share of the maximum, as a TA's mark does."""
        before, after = full_marks(self.old.rubric), full_marks(self.new.rubric)
        return round(override * after / before, 2) if before else override

    def preview(self) -> None:
        for students in self._groups:
            self._remark(students)

    def prepare(self) -> None:
        """Commits as it goes, so call it before any write."""
        for students in self._groups:
            self.db.add_all(self._remark(students))
            self.db.commit()

    def adopt(self) -> None:
        db, assignment = self.db, self.assignment
        entries.lock_gradebook(db, assignment)
        if assignment.revision != self.old.revision:
            raise Problem(
                409, "Someone changed the marking at the same moment. Look, and try again."
            )
        self._catch_up()
        assignment.revision, assignment.rubric = self.new.revision, self.new.rubric
        assignment.materials = self.new.materials
        everyone = entries.entries_of(db, assignment, dropped_too=True)
        for entry in everyone:
            entry.override = entry.override and self.rescaled(entry.override)
            if each := self.remarked.get(entry.user_id):
                entry.tally, entry.breakdown = each.tally, each.breakdown
                each.report.unanswered = each.tally.unanswered
                db.add_all(each.renewed)
        entries.announce(db, assignment, everyone)

    def _catch_up(self) -> None:
        """With the work, decisions and dismissals that came in since `prepare` passed."""
        current = footings(self.db, self.assignment)
        self.remarked = {
            student: each
            for student, each in self.remarked.items()
            if each.footing == current.get(student)
        }
        self.db.add_all(self._remark([*current.keys() - self.remarked]))

    def _remark(self, students: Sequence[int]) -> list[StoredGrade]:
        grades = []
        for work in audited_work(self.db, self.assignment, students):
            stored = work.submission.reports[-1]
            prepared = self._prepared(work, stored)
            self.remarked[work.entry.user_id] = self._outcome(work, stored, prepared)
            basis = basis_of(self.new.revision, work.dismissed_findings)
            grades.append(StoredGrade(report_id=stored.id, basis=basis, grade=prepared))
            # A large class's reports need not all be in memory at once.
            self.db.expire(stored, ["report"])
        return grades

    def _prepared(self, work: Work, stored: StoredReport) -> Grade:
        report = stored.report if self._change.reads_reports else None
        kept = self._change.kept(work.prepared, report)
        if len(kept) == sum(1 for _ in self.new.rubric.criteria()):
            return add_up(self.new.rubric, kept)
        notebook = rerun_notebook(self.db, stored)
        return prepare_grade(self.new, stored.report, notebook, work.dismissed_findings, kept)

    def _outcome(self, work: Work, stored: StoredReport, prepared: Grade) -> Remarked:
        decided = {name: row for name, row in work.decisions.items() if row.points is not None}
        renewed = []
        if self._change.only_dismissals:
            renewed = renewed_confirmations(work.prepared, prepared.marks, decided, self.by)
        follows = {row.criterion: row for row in renewed}
        grade = with_decisions(self.new.rubric, prepared.marks, decided | follows)
        dismissed = Dismissals(rules=self.new.dismissed_rules, findings=work.dismissed_findings)
        tally = entries.tally_of(work.submission, grade, dismissed)
        if not self._change.same_answers:
            notebook = rerun_notebook(self.db, stored)
            tally.unanswered = unanswered(self.new.rubric, self.new.materials.starter, notebook)
        before = {mark.criterion: mark.points for mark in work.prepared}
        after = {mark.criterion: mark.points for mark in prepared.marks}
        stands = decided.keys() - follows
        kept = [name for name in after if name in stands and after[name] != before.get(name)]
        unused = len(decided.keys() - after)
        return Remarked(
            work.entry,
            stored,
            work.footing,
            tally,
            entries.breakdown_of(grade),
            renewed,
            kept,
            unused,
        )
