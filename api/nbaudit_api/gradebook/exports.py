"""Grades in the files that Canvas and Gradescope take. Ungraded work never gets a number."""

import csv
import io
import re
import zipfile
from typing import Literal
from urllib.parse import quote

from pydantic import Field
from sqlalchemy import select

from nbaudit.grading.totals import Grade, ProblemScore
from nbaudit_api.assignments.models import Assignment
from nbaudit_api.core.database import Database
from nbaudit_api.core.schemas import Output
from nbaudit_api.courses.models import User
from nbaudit_api.gradebook import entries
from nbaudit_api.gradebook.models import Entry
from nbaudit_api.gradebook.people import in_class
from nbaudit_api.marking.grades import final_grade

FORMULA = re.compile(r"\s*[=+\-@＝＋－＠]|[\t\r\n]")
Hidden = Literal["after_published"]


class GradescopeTest(Output):
    name: str
    score: float
    max_score: float
    output: str
    output_format: Literal["text"] = "text"
    visibility: Hidden = "after_published"


class GradescopeResults(Output):
    score: float | None = Field(None, description="Left out while the work is ungraded.")
    output: str
    output_format: Literal["text"] = "text"
    tests: list[GradescopeTest] | None = None
    visibility: Hidden = "after_published"
    stdout_visibility: Literal["hidden"] = "hidden"


def canvas_csv(db: Database, assignment: Assignment, canvas_assignment_id: int | None) -> str:
    """Canvas takes a blank as a change and a "Points Possible" row as a new maximum: no such rows.

    Without the id, Canvas matches the column by its title or offers to make an assignment.
    """
    column = assignment.title + (f" ({canvas_assignment_id})" if canvas_assignment_id else "")
    text = io.StringIO()
    # Quoting keeps a cell whole in spreadsheets that also split at semicolons.
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(["Student", "ID", "SIS User ID", "SIS Login ID", "Section", as_text(column)])
    for entry in entries.entries_of(db, assignment):
        if entry.points is not None:
            user = entry.user
            name = user.name or user.email
            cells = [name, user.canvas_id, user.student_number, user.email, user.section]
            writer.writerow([*map(as_text, cells), entry.points])
    return text.getvalue()


def gradescope_results(db: Database, assignment: Assignment, student: User) -> GradescopeResults:
    entry = entries.find_entry(db, assignment.id, student.id)
    if entry is None or entry.points is None:
        return GradescopeResults(output="Not graded yet.")
    submission = entries.counted_submission(db, entry)
    grade = final_grade(db, submission) if submission and submission.latest else None
    tests = grade and [_test(problem, grade) for problem in grade.problems]
    return GradescopeResults(score=entry.points, output=_remark(entry), tests=tests)


def gradescope_zip(db: Database, assignment: Assignment) -> bytes:
    """`EMAIL/results.json` for each student."""
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for student in db.scalars(select(User).where(in_class(assignment.course_id))).all():
            results = gradescope_results(db, assignment, student)
            path = f"{quote(student.email, safe='@+')}/results.json"
            archive.writestr(path, results.model_dump_json(indent=2, exclude_none=True))
    return content.getvalue()


def as_text(cell: str | None) -> str:
    """A leading apostrophe stops a spreadsheet from running the cell as a formula."""
    return f"'{cell}" if cell and FORMULA.match(cell) else cell or ""


def _remark(entry: Entry) -> str:
    if entry.override is not None:
        return "Course staff set this grade."
    return "It was handed in after the last slip day." if entry.too_late else ""


def _test(problem: ProblemScore, grade: Grade) -> GradescopeTest:
    lines = [
        f"{mark.title}: {mark.points:g} of {mark.maximum:g}. {mark.comment or mark.reason}".strip()
        for mark in grade.marks
        if mark.problem == problem.id
    ]
    return GradescopeTest(
        name=problem.title or f"Problem {problem.id}",
        score=problem.provisional,
        max_score=problem.maximum,
        output="\n".join(lines),
    )
