"""Stores what an audit found."""

from nbaudit.grading.answers import unanswered
from nbaudit.grading.ipynb import parse_ipynb
from nbaudit.report import FLAGGED, Report
from nbaudit_api.core.database import Database
from nbaudit_api.core.events import emit
from nbaudit_api.events import ReportReady
from nbaudit_api.jobs.models import Priority
from nbaudit_api.jobs.service import NewJob, enqueue
from nbaudit_api.marking.grades import new_grade
from nbaudit_api.submissions.models import Comparison, StoredReport, Submission

COMPARE_JOB = "compare"


def store_report(
    db: Database,
    submission: Submission,
    report: Report,
    notebook: bytes | None = None,
    comparison_input: bytes | None = None,
) -> StoredReport:
    """Add a report and its grade, which make the submission done, and queue the comparison."""
    assignment, files = submission.assignment, db.site.files
    rerun = parse_ipynb(notebook) if notebook else None
    stored = StoredReport(
        report=report,
        notebook_sha256=files.put(notebook).digest if notebook else None,
        execution_status=report.execution.status,
        verdict=report.claims[0].verdict if report.claims else None,
        flagged_rules=sorted({each.rule for each in report.findings if each.status in FLAGGED}),
        unanswered=unanswered(assignment.rubric, assignment.materials.starter, rerun),
        grades=[new_grade(db, submission, report, rerun)],
    )
    if comparison_input:
        stored.comparison = Comparison(input_sha256=files.put(comparison_input).digest)
    submission.reports.append(stored)
    submission.status, submission.progress = "done", None
    submission.refused = report.execution.refused
    emit(db, ReportReady(submission, stored))
    if comparison_input:
        enqueue(
            db,
            NewJob(
                COMPARE_JOB,
                {"report": stored.id},
                priority=Priority.LATER,
                course_id=assignment.course_id,
                user_id=submission.user_id,
            ),
        )
    return stored
