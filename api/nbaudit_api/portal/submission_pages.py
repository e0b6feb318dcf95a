from typing import Any

from fastapi import APIRouter, Request, Response

from nbaudit.grading.marks import finding_key
from nbaudit.report import FLAGGED, Finding
from nbaudit_api.core.database import Database
from nbaudit_api.courses.access import Credentials, as_caller
from nbaudit_api.courses.models import User
from nbaudit_api.gradebook.people import identify
from nbaudit_api.gradebook.standing import standing
from nbaudit_api.marking.dismissals import DismissalOut, dismissed_findings, dismissed_rules
from nbaudit_api.regrades.service import regrades_for, show_regrade
from nbaudit_api.reports.layout import ReportLayout
from nbaudit_api.submissions import viewing
from nbaudit_api.submissions.access import submission_in_path
from nbaudit_api.submissions.models import Submission
from nbaudit_api.submissions.schemas import ReportOut
from nbaudit_api.ui.rendering import render
from nbaudit_api.ui.templating import templates

router = APIRouter()
templates.globals["finding_key"] = finding_key


@router.get("/submissions/{submission_id}")
async def submission_page(
    submission_id: str, request: Request, credentials: Credentials, anonymous: bool = False
) -> Response:
    """The receipt and progress, then how the run went, and at last the report and marks."""

    def show(db: Database, viewer: User) -> Response:
        return _page(request, db, viewer, submission_in_path(submission_id, viewer, db), anonymous)

    return await as_caller(request, credentials, show)


def _page(
    request: Request, db: Database, viewer: User, submission: Submission, anonymous: bool
) -> Response:
    assignment = submission.assignment
    anonymous = anonymous and viewer.is_staff
    pending = submission.status in ("queued", "running")
    has_report = submission.latest is not None and not pending
    report = viewing.show_report(db, submission, viewer) if has_report else None
    return render(
        request,
        "portal/submission.html",
        viewer=viewer,
        assignment=assignment,
        work=viewing.show_submission(submission),
        author=identify(db, assignment, submission.user, anonymous)[1],
        anonymous=anonymous,
        standing=None if submission.trial else standing(db, assignment, submission.user),
        pending=pending,
        report=report,
        **_findings(db, submission, viewer, report),
    )


def _findings(
    db: Database, submission: Submission, viewer: User, report: ReportOut | None
) -> dict[str, Any]:
    if report is None or report.withheld:
        return {"layout": None}
    digest = viewing.latest_report(submission).notebook_sha256
    in_force = [each for each in report.findings if finding_key(each) not in report.dismissed]
    own_regrades = regrades_for(viewer, submission.assignment).filter_by(student_id=viewer.id)
    return {
        "layout": ReportLayout(
            report.model_copy(update={"findings": in_force}),
            db.site.files.read(digest) if digest else None,
        ),
        "dismissed": _dismissed(db, submission, report) if report.dismissed else [],
        "regrades": [*map(show_regrade, db.scalars(own_regrades))],
    }


def _dismissed(
    db: Database, submission: Submission, report: ReportOut
) -> list[tuple[Finding, DismissalOut]]:
    dismissals = dismissed_rules(db, submission.assignment) + dismissed_findings(db, submission)
    return [
        (finding, dismissal)
        for finding in report.findings
        for dismissal in dismissals
        if finding.status in FLAGGED
        and dismissal.rule == finding.rule
        and dismissal.finding in (None, finding_key(finding))
    ]
