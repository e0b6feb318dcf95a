"""Marks the whole class under a new scheme, from stored reports.

`prepare` does the slow part and writes nothing, so uploads go on meanwhile. `adopt` then changes
every grade in one transaction. Versions that do not count are marked again when next read.
"""

from dataclasses import dataclass, replace

from nbaudit.grading.answers import unanswered
from nbaudit_api.assignments.models import Assignment
from nbaudit_api.core.database import Database
from nbaudit_api.core.problems import Problem
from nbaudit_api.gradebook import entries
from nbaudit_api.marking.grades import Scheme, new_grade, rerun_notebook, scheme_of
from nbaudit_api.submissions.models import StoredGrade, StoredReport, Submission


@dataclass(frozen=True)
class Remarked:
    submission: Submission
    grade: StoredGrade
    unanswered: list[str]


def next_scheme(db: Database, assignment: Assignment) -> Scheme:
    return replace(scheme_of(db, assignment), revision=assignment.revision + 1)


def prepare(db: Database, assignment: Assignment, scheme: Scheme) -> list[Remarked]:
    remarked = []
    for entry in entries.entries_of(db, assignment):
        submission = entries.counted_submission(db, entry)
        if submission and (stored := submission.latest):
            notebook = rerun_notebook(db, stored)
            grade = new_grade(db, submission, stored.report, notebook, scheme)
            grade.report_id = stored.id
            parts = unanswered(scheme.rubric, scheme.materials.starter, notebook)
            remarked.append(Remarked(submission, grade, parts))
            # A large class's reports need not all be in memory at once.
            db.expire(stored, ["report"])
    return remarked


def adopt(db: Database, assignment: Assignment, scheme: Scheme, remarked: list[Remarked]) -> None:
    entries.lock_gradebook(db, assignment)
    if scheme.revision != assignment.revision + 1:
        raise Problem(409, "Someone changed the marking at the same moment. Look, and try again.")
    assignment.revision, assignment.rubric = scheme.revision, scheme.rubric
    assignment.materials = scheme.materials
    for each in remarked:
        db.add(each.grade)
        db.get_one(StoredReport, each.grade.report_id).unanswered = each.unanswered
    for entry in entries.entries_of(db, assignment, dropped_too=True):
        entries.retally(db, entry)
