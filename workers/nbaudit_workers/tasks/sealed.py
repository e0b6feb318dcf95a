"""Splits a sealed table, and tests a registered function on it."""

from sqlalchemy import update

from nbaudit.errors import InputError
from nbaudit.sealed.messages import Labels, Score, ScoreRequest, SealRequest
from nbaudit_api.core.database import Database
from nbaudit_api.jobs.models import Job
from nbaudit_api.sealed.confirming import CONFIRM_JOB
from nbaudit_api.sealed.models import Confirmation, ConfirmationStatus, SealedSet
from nbaudit_api.sealed.sets import SEAL_JOB, store_rows
from nbaudit_api.submissions.inputs import AuditInputs, audit_inputs
from nbaudit_workers.kinds import job
from nbaudit_workers.run import Run


def _show_unsealed(db: Database, stopped: Job) -> None:
    if stopped.status == "parked":
        sealed = update(SealedSet).filter_by(id=stopped.payload["sealed_set"])
        db.execute(sealed.values(status="refused", reason="The service failed. Retry its job."))


@job(SEAL_JOB, needs_auditor=True, on_stopped=_show_unsealed)
def seal(run: Run) -> None:
    with run.site.transaction() as db:
        sealed = db.get(SealedSet, run.job.payload["sealed_set"])
    if sealed is None:
        return
    request = SealRequest(
        path=run.site.files.path(sealed.table_sha256),
        name=sealed.file_name,
        target=sealed.target,
        withheld=sealed.withheld,
        positive=sealed.positive,
    )
    try:
        rows = run.auditor.seal(request)
    except InputError as error:
        with run.finish() as db:
            refused = update(SealedSet).filter_by(id=sealed.id)
            db.execute(refused.values(status="refused", reason=str(error)))
    else:
        with run.finish() as db:
            store_rows(db, db.get_one(SealedSet, sealed.id), rows)


def _return_attempt(db: Database, stopped: Job) -> None:
    if stopped.status == "parked":
        _end(db, stopped, "service_fault", "The service failed, so the attempt was not spent.")


@job(CONFIRM_JOB, needs_auditor=True, on_stopped=_return_attempt)
def confirm(run: Run) -> None:
    """Nothing is shown until the end, so running this again after a fault reveals nothing."""
    with run.site.transaction() as db:
        confirmation = db.get(Confirmation, run.job.payload["confirmation"])
        if confirmation is None or confirmation.status != "pending":
            return
        inputs, sealed = audit_inputs(db, confirmation.submission), confirmation.sealed_set
    try:
        score = _test(run, confirmation, sealed, inputs)
    except InputError as undelivered:
        with run.finish() as db:
            _end(db, run.job, "not_started", str(undelivered))
    else:
        with run.finish() as db:
            _end(db, run.job, "scored" if score else "failed", score=score)


def _test(
    run: Run, confirmation: Confirmation, sealed: SealedSet, inputs: AuditInputs
) -> Score | None:
    """Raises InputError only if the notebook never received the features."""
    assert sealed.features_sha256 and sealed.labels_sha256
    predictions = run.auditor.predict(
        **inputs,
        function=confirmation.function,
        features=run.site.files.path(sealed.features_sha256),
        progress=run.check_interrupt,
    )
    if not predictions.delivered:
        raise InputError(predictions.reason)
    values = predictions.values or []
    # A flood of numbers could exhaust the scoring step, and that would count as our fault.
    if len(values) != sealed.rows or any(isinstance(row, list) and len(row) > 2 for row in values):
        return None
    request = ScoreRequest(
        labels=Labels.model_validate_json(run.site.files.read(sealed.labels_sha256)),
        predictions=values,
        metric=confirmation.metric,
        pass_mark=confirmation.pass_mark,
    )
    return run.auditor.score(request)


def _end(
    db: Database, job: Job, status: ConfirmationStatus, reason: str = "", score: Score | None = None
) -> None:
    pending = update(Confirmation).filter_by(id=job.payload["confirmation"], status="pending")
    db.execute(pending.values(status=status, reason=reason, score=score))
