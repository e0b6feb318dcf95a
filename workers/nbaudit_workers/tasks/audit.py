"""The audit of a submission, and the model comparison that follows it."""

import time

from sqlalchemy import bindparam, select, update
from sqlalchemy.orm import joinedload, undefer

from nbaudit.auditor import Outcome
from nbaudit.auditor import Progress as AuditProgress
from nbaudit.errors import InputError
from nbaudit.report import Execution, Report
from nbaudit.sandbox.host import ConfinementUnavailable
from nbaudit_api.assignments.models import Assignment
from nbaudit_api.core.database import Database
from nbaudit_api.jobs.models import Job
from nbaudit_api.operations.erasing import discard
from nbaudit_api.submissions.inputs import audit_inputs, may_run_unconfined
from nbaudit_api.submissions.models import Comparison, Progress, Refits, StoredReport, Submission
from nbaudit_api.submissions.recording import AUDIT_JOB
from nbaudit_api.submissions.results import COMPARE_JOB, store_report
from nbaudit_workers.kinds import job
from nbaudit_workers.run import GiveUp, Run

PROGRESS_SECONDS = 0.5
BY_ID = select(Submission).filter_by(id=bindparam("id"))
ITS_ASSIGNMENT = joinedload(Submission.assignment)
TO_RUN = BY_ID.options(
    joinedload(Submission.data),
    ITS_ASSIGNMENT.undefer(Assignment.options),
    ITS_ASSIGNMENT.joinedload(Assignment.data),
)
TO_MARK = BY_ID.options(
    joinedload(Submission.reports),
    ITS_ASSIGNMENT.options(undefer(Assignment.rubric), undefer(Assignment.materials)),
    ITS_ASSIGNMENT.joinedload(Assignment.course),
)


def _show_stopped(db: Database, stopped: Job) -> None:
    status = "failed" if stopped.status == "parked" else "queued"
    submission = update(Submission).filter_by(id=stopped.payload["submission"])
    db.execute(submission.values(status=status, progress=None))


@job(AUDIT_JOB, needs_auditor=True, max_attempts=4, on_stopped=_show_stopped)
def audit(run: Run) -> None:
    wanted = {"id": run.job.payload["submission"]}
    with run.site.transaction() as db:
        submission = db.scalars(TO_RUN, wanted).unique().one_or_none()
        if submission is None:
            return
        inputs = audit_inputs(db, submission)
        submission.status, submission.progress = "running", Progress(stage="starting")
    try:
        outcome = run.auditor.audit(
            **inputs,
            claim=submission.claim,
            progress=ProgressRecorder(run),
            trusted=may_run_unconfined(submission),
        )
    except InputError as error:
        unread = Report(execution=Execution(status="not_run", reason=str(error)))
        outcome = Outcome(unread, notebook=None, comparison_input=None)
    except ConfinementUnavailable as error:
        raise GiveUp(str(error)) from error
    with run.finish() as db:
        submission = db.scalars(TO_MARK, wanted).unique().one()
        store_report(db, submission, outcome.report, outcome.notebook, outcome.comparison_input)


class ProgressRecorder:
    """Stores the cell being run, but not so often that a quick notebook pays for it."""

    def __init__(self, run: Run) -> None:
        self.run = run
        self.stored: Progress | None = None
        self.stored_at = time.monotonic()

    def __call__(self, reached: AuditProgress) -> None:
        self.run.check_interrupt()
        progress = Progress(stage=reached.stage, cell=reached.cell, cells=reached.cells)
        if progress == self.stored or time.monotonic() - self.stored_at < PROGRESS_SECONDS:
            return
        running = {"id": self.run.job.payload["submission"], "status": "running"}
        with self.run.site.transaction() as db:
            db.execute(update(Submission).filter_by(**running).values(progress=progress))
        self.stored, self.stored_at = progress, time.monotonic()


def _stop_waiting(db: Database, stopped: Job) -> None:
    if stopped.status == "parked":
        comparison = update(Comparison).filter_by(report_id=stopped.payload["report"])
        db.execute(comparison.values(refits=Refits([])))


@job(COMPARE_JOB, needs_auditor=True, on_stopped=_stop_waiting)
def compare(run: Run) -> None:
    with run.site.transaction() as db:
        stored = db.get(StoredReport, run.job.payload["report"])
        if not (stored and stored.comparison and (digest := stored.comparison.input_sha256)):
            return
        options = db.get_one(Submission, stored.submission_id).assignment.options
    refits = run.auditor.compare(run.site.files.read(digest), options, run.check_interrupt)
    with run.finish() as db:
        comparison = update(Comparison).filter_by(report_id=stored.id)
        db.execute(comparison.values(refits=Refits(refits), input_sha256=None))
        discard(db, [digest])
