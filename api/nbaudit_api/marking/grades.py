"""From a stored report to a grade. No student's code is run."""

from collections.abc import Iterable
from dataclasses import dataclass

from sqlalchemy import bindparam, select

from nbaudit.grading.grade import Grade, grade
from nbaudit.grading.ipynb import parse_ipynb
from nbaudit.grading.marks import Decision, Dismissals, Mark
from nbaudit.grading.materials import Materials
from nbaudit.grading.rubric import Rubric
from nbaudit.grading.totals import TOP_LEVEL, add_up
from nbaudit.notebook import Notebook
from nbaudit.report import Report
from nbaudit_api.assignments.models import Assignment
from nbaudit_api.core.database import Database
from nbaudit_api.courses.models import User
from nbaudit_api.marking.models import Dismissal, StoredDecision
from nbaudit_api.submissions.models import StoredGrade, StoredReport, Submission

DISMISSALS = select(Dismissal.rule, Dismissal.finding).where(
    Dismissal.assignment_id == bindparam("assignment"),
    Dismissal.submission_id.is_(None) | (Dismissal.submission_id == bindparam("submission")),
)
DECISIONS = (
    select(StoredDecision)
    .filter_by(submission_id=bindparam("submission"))
    .order_by(StoredDecision.id)
)
PREPARED = (
    select(StoredGrade).filter_by(report_id=bindparam("report"), basis=bindparam("basis")).limit(1)
)


@dataclass(frozen=True)
class Scheme:
    """Everything that is the same for the whole class when a report is marked."""

    revision: int
    rubric: Rubric
    materials: Materials
    dismissed_rules: frozenset[str]


def scheme_of(db: Database, assignment: Assignment) -> Scheme:
    rules = _dismissals(db, assignment.id, None).rules
    return Scheme(assignment.revision, assignment.rubric, assignment.materials, rules)


def full_marks(rubric: Rubric) -> float:
    criteria = [*rubric.criteria()]
    if rubric.scale == "levels":
        return TOP_LEVEL * len({problem.id for problem, _, each in criteria if each.points})
    return round(sum(each.points for _, _, each in criteria), 2)


def dismissals_of(db: Database, submission: Submission) -> Dismissals:
    return _dismissals(db, submission.assignment_id, submission.id)


def rerun_notebook(db: Database, stored: StoredReport) -> Notebook | None:
    digest = stored.notebook_sha256
    return parse_ipynb(db.site.files.read(digest)) if digest else None


def prepare_grade(
    scheme: Scheme,
    report: Report,
    notebook: Notebook | None,
    dismissed_findings: frozenset[str],
    kept: Iterable[Mark] = (),
) -> Grade:
    return grade(
        scheme.rubric,
        report,
        notebook=notebook,
        materials=scheme.materials,
        dismissed=Dismissals(rules=scheme.dismissed_rules, findings=dismissed_findings),
        kept=kept,
    )


def new_grade(
    db: Database, submission: Submission, report: Report, notebook: Notebook | None
) -> StoredGrade:
    """The marks that the assignment's scheme prepares. Nothing is stored."""
    scheme, findings = scheme_of(db, submission.assignment), dismissals_of(db, submission).findings
    prepared = prepare_grade(scheme, report, notebook, findings)
    return StoredGrade(basis=basis_of(scheme.revision, findings), grade=prepared)


def prepared_marks(db: Database, submission: Submission) -> list[Mark]:
    """The marks before any decision, worked out again if what they rest on has changed."""
    stored = submission.latest
    assert stored, "only an audited submission has marks"
    basis = basis_of(submission.assignment.revision, dismissals_of(db, submission).findings)
    current = db.scalar(PREPARED, {"report": stored.id, "basis": basis})
    if current is None:
        current = new_grade(db, submission, stored.report, rerun_notebook(db, stored))
        current.report_id = stored.id
        db.add(current)
    return current.grade.marks


def last_decisions(db: Database, submission: Submission) -> dict[str, StoredDecision]:
    return {row.criterion: row for row in db.scalars(DECISIONS, {"submission": submission.id})}


def with_decisions(rubric: Rubric, marks: list[Mark], rows: dict[str, StoredDecision]) -> Grade:
    decisions = {
        criterion: Decision(points=row.points, out_of=row.out_of, comment=row.comment)
        for criterion, row in rows.items()
        if row.points is not None
    }
    return add_up(rubric, marks, decisions)


def current_grade(db: Database, submission: Submission) -> Grade:
    marks = prepared_marks(db, submission)
    return with_decisions(submission.assignment.rubric, marks, last_decisions(db, submission))


def grade_to_show(db: Database, submission: Submission, viewer: User) -> Grade | None:
    """Marks reveal the staff key, so they await release even where findings do not."""
    if viewer.is_staff:
        return current_grade(db, submission)
    return final_grade(db, submission) if submission.assignment.released_at else None


def final_grade(db: Database, submission: Submission) -> Grade | None:
    """The grade as its student is to read it, once every mark is settled."""
    prepared = prepared_marks(db, submission)
    final = with_decisions(submission.assignment.rubric, prepared, last_decisions(db, submission))
    if final.total is None:
        return None
    return final.model_copy(update={"marks": [*map(_for_student, final.marks, prepared)]})


def _for_student(mark: Mark, prepared: Mark) -> Mark:
    """A reason that did not lead to the points is either advice to the TA or overruled."""
    reason = mark.reason if mark.points == prepared.points else ""
    return mark.model_copy(update={"comments": [], "reason": reason})


def _dismissals(db: Database, assignment_id: int, submission_id: str | None) -> Dismissals:
    rows = db.execute(DISMISSALS, {"assignment": assignment_id, "submission": submission_id}).all()
    return Dismissals(
        rules=frozenset(rule for rule, finding in rows if finding is None),
        findings=frozenset(finding for _, finding in rows if finding is not None),
    )


def basis_of(revision: int, dismissed_findings: frozenset[str]) -> str:
    return "\n".join([str(revision), *sorted(dismissed_findings)])
