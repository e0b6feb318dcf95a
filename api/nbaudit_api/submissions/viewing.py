"""What each person may see of a submission. Every route, page and message goes through here."""

from functools import cache

from sqlalchemy import Select, bindparam, select
from sqlalchemy.orm import contains_eager, joinedload, selectinload

from nbaudit.grading.marks import finding_key
from nbaudit.report import Report
from nbaudit_api.assignments.models import Assignment
from nbaudit_api.core.database import Database
from nbaudit_api.core.problems import Problem, found
from nbaudit_api.courses.models import STAFF, Role, User
from nbaudit_api.marking.grades import dismissals_of, grade_to_show
from nbaudit_api.marking.verdicts import standing_claims, standing_refits
from nbaudit_api.submissions.models import StoredReport, Submission
from nbaudit_api.submissions.schemas import DataOut, ReportOut, SubmissionOut

REPORT = select(StoredReport.report).filter_by(id=bindparam("id"))


@cache
def _reach(role: Role) -> Select[Submission]:
    """Staff reach their course's submissions, a portal its students', a student their own."""
    query = (
        select(Submission)
        .join(Submission.assignment)
        .where(Assignment.course_id == bindparam("course"))
        .options(contains_eager(Submission.assignment))
    )
    if role in STAFF:
        return query
    query = query.where(Submission.trial.is_(False))
    return query if role == "portal" else query.where(Submission.user_id == bindparam("viewer"))


@cache
def _one_within_reach(role: Role) -> Select[Submission]:
    query = _reach(role).where(Submission.id == bindparam("id"))
    return query.options(
        joinedload(Submission.data),
        joinedload(Submission.reports).joinedload(StoredReport.comparison),
    )


def visible_to(viewer: User) -> Select[Submission]:
    query = _reach(viewer.role).params(course=viewer.course_id, viewer=viewer.id)
    return query.options(
        joinedload(Submission.user), selectinload(Submission.data), selectinload(Submission.reports)
    )


def find_visible(db: Database, viewer: User, submission_id: str) -> Submission | None:
    wanted = {"id": submission_id, "course": viewer.course_id, "viewer": viewer.id}
    return db.scalars(_one_within_reach(viewer.role), wanted).unique().one_or_none()


def sees_findings(viewer: User, assignment: Assignment) -> bool:
    return viewer.is_staff or assignment.instant_findings or assignment.released_at is not None


def show_submission(submission: Submission) -> SubmissionOut:
    latest = submission.latest
    derived = {
        "course": submission.user.course.slug,
        "assignment": submission.assignment.slug,
        "user": submission.user.email,
        "data": [DataOut.model_validate(file) for file in submission.data],
        "execution_status": latest and latest.execution_status,
        "unanswered": latest.unanswered if latest else [],
    }
    stored = {
        name: getattr(submission, name) for name in SubmissionOut.model_fields.keys() - derived
    }
    return SubmissionOut.model_validate(stored | derived)


def show_report(db: Database, submission: Submission, viewer: User) -> ReportOut:
    stored = latest_report(submission)
    report = _with_comparison(db.scalars(REPORT, {"id": stored.id}).one(), stored)
    if not viewer.is_staff:
        report.execution = report.execution.model_copy(update={"tampering": []})
    if not sees_findings(viewer, submission.assignment):
        return ReportOut(execution=report.execution, unanswered=stored.unanswered, withheld=True)
    grade = grade_to_show(db, submission, viewer)
    report.grade = grade.model_dump(mode="json") if grade else None
    shown = ReportOut(**dict(report), unanswered=stored.unanswered)
    dismissed = dismissals_of(db, submission)
    shown.claims = standing_claims(report, dismissed)
    if viewer.is_staff:
        shown.dismissed = [finding_key(each) for each in report.findings if dismissed.covers(each)]
    else:
        shown.findings = [each for each in report.findings if not dismissed.covers(each)]
        shown.refits = standing_refits(report, dismissed)
    if stored.comparison:
        shown.comparison = stored.comparison.status
    return shown


def notebook_digest(submission: Submission, viewer: User) -> str:
    if not sees_findings(viewer, submission.assignment):
        raise Problem(403, "The re-executed notebook is shown once grades are released.")
    return found(latest_report(submission).notebook_sha256, "notebook: nothing was run")


def latest_report(submission: Submission) -> StoredReport:
    if submission.latest:
        return submission.latest
    if submission.status == "failed":
        raise Problem(409, "The service failed to audit this. It is safe, and staff can re-run it.")
    raise Problem(409, f"There is no report yet: the submission is {submission.status}.")


def _with_comparison(report: Report, stored: StoredReport) -> Report:
    """A copy of the report with the model comparison joined, if that has finished."""
    later = stored.comparison.refits if stored.comparison else None
    refits = [*report.refits, *(later.root if later else [])]
    return report.model_copy(update={"refits": refits})
