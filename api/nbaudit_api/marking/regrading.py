"""Marks the whole class under a new scheme, from stored reports.

`prepare` does the slow part and writes nothing, so uploads go on meanwhile. `adopt` then changes
every grade in one transaction. Versions that do not count are marked again when next read.
"""

from dataclasses import dataclass, replace

from nbaudit.grading.answers import unanswered
from nbaudit.grading.marks import Mark
from nbaudit.grading.rubric import Rubric
from nbaudit_api.assignments.models import Assignment
from nbaudit_api.core.database import Database
from nbaudit_api.core.problems import Problem
from nbaudit_api.gradebook import entries
from nbaudit_api.marking.grades import (
    Scheme,
    full_marks,
    new_grade,
    prepared_marks,
    rerun_notebook,
    scheme_of,
)
from nbaudit_api.marking.scheme_change import SchemeChange
from nbaudit_api.submissions.models import StoredGrade, StoredReport, Submission


@dataclass(frozen=True)
class Remarked:
    submission: Submission
    before: list[Mark]
    grade: StoredGrade
    unanswered: list[str]


def next_scheme(db: Database, assignment: Assignment) -> Scheme:
    return replace(scheme_of(db, assignment), revision=assignment.revision + 1)


def prepare(db: Database, assignment: Assignment, scheme: Scheme) -> list[Remarked]:
    starter = scheme.materials.starter
    change = SchemeChange(scheme_of(db, assignment), scheme)
    remarked = []
    for entry in entries.entries_of(db, assignment):
        submission = entries.counted_submission(db, entry)
        if submission and (stored := submission.latest):
            before, notebook = prepared_marks(db, submission), rerun_notebook(db, stored)
            kept = change.kept(before, stored.report)
            grade = new_grade(db, submission, stored.report, notebook, scheme, kept)
            grade.report_id = stored.id
            parts = (
                stored.unanswered
                if change.same_answers
                else unanswered(scheme.rubric, starter, notebook)
            )
            remarked.append(Remarked(submission, before, grade, parts))
            # A large class's reports need not all be in memory at once.
            db.expire(stored, ["report"])
    return remarked


def adopt(db: Database, assignment: Assignment, scheme: Scheme, remarked: list[Remarked]) -> None:
    entries.lock_gradebook(db, assignment)
    if scheme.revision != assignment.revision + 1:
        raise Problem(409, "Someone changed the marking at the same moment. Look, and try again.")
    scale = rescaling(assignment, scheme.rubric)
    assignment.revision, assignment.rubric = scheme.revision, scheme.rubric
    assignment.materials = scheme.materials
    for each in remarked:
        db.add(each.grade)
        db.get_one(StoredReport, each.grade.report_id).unanswered = each.unanswered
    for entry in entries.entries_of(db, assignment, dropped_too=True):
        entry.override = entry.override and round(entry.override * scale, 2)
        entries.retally(db, entry)


def rescaling(assignment: Assignment, rubric: Rubric) -> float:
    """A grade set by hand keeps its share of the maximum, as a TA's mark does."""
    before = full_marks(assignment.rubric)
    return full_marks(rubric) / before if before else 1
