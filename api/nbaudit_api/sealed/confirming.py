"""A student registers what will count as success, and only then is it tested."""

from sqlalchemy import Select, select

from nbaudit_api.core.database import Database
from nbaudit_api.core.problems import Problem, found
from nbaudit_api.courses.models import User
from nbaudit_api.jobs.service import NewJob, enqueue
from nbaudit_api.sealed.models import USES_AN_ATTEMPT, Confirmation, SealedSet
from nbaudit_api.sealed.schemas import Registration, SealedSetOut
from nbaudit_api.sealed.sets import find_sealed_set
from nbaudit_api.submissions.limits import check_runnable
from nbaudit_api.submissions.models import Submission
from nbaudit_api.submissions.viewing import visible_to

CONFIRM_JOB = "confirm"
# Every metric but these is at most 1, so a larger mark was meant as a percentage.
UNBOUNDED = {"mae", "mse", "rmse", "mape", "median_ae", "log_loss"}


def register(
    db: Database, submission: Submission, registration: Registration, key: str | None = None
) -> Confirmation:
    """Hold one of the student's attempts and queue the test. A repeated key holds no other."""
    assignment = submission.assignment
    # Simultaneous requests, and staff who replace the rows, all take turns here.
    db.lock(assignment)
    sealed = found(find_sealed_set(db, assignment.id), "sealed test set for this assignment")
    if key and (earlier := _with_key(db, sealed, submission, registration, key)):
        return earlier
    _check(sealed, submission, registration)
    check_runnable(db.site, submission.kind, submission.source)
    if not submission.trial and not attempts_left(db, sealed, submission.user_id):
        raise Problem(409, f"No confirmation is left: this assignment allows {sealed.attempts}.")
    confirmation = Confirmation(
        sealed_set=sealed, submission=submission, idempotency_key=key, **dict(registration)
    )
    db.add(confirmation)
    db.flush()
    enqueue(
        db,
        NewJob(
            CONFIRM_JOB,
            {"confirmation": confirmation.id},
            course_id=assignment.course_id,
            user_id=submission.user_id,
            environments=assignment.options.environments,
        ),
    )
    return confirmation


def attempts_left(db: Database, sealed: SealedSet, user_id: int) -> int:
    used = db.scalars(_of_user(sealed, user_id).where(Confirmation.status.in_(USES_AN_ATTEMPT)))
    return max(0, sealed.attempts - len(used.all()))


def confirmations_visible_to(viewer: User) -> Select[Confirmation]:
    submissions = visible_to(viewer).with_only_columns(Submission.id)
    return select(Confirmation).where(Confirmation.submission_id.in_(submissions))


def confirmations_on(sealed: SealedSet, viewer: User) -> Select[Confirmation]:
    query = confirmations_visible_to(viewer).filter_by(sealed_set_id=sealed.id)
    return query.order_by(Confirmation.registered_at, Confirmation.id)


def show_sealed_set(db: Database, sealed: SealedSet, viewer: User) -> SealedSetOut:
    shown = SealedSetOut.model_validate(sealed)
    if viewer.role == "student":
        shown.attempts_left = attempts_left(db, sealed, viewer.id)
    if not viewer.is_staff:
        shown.reason = ""
    return shown


def _of_user(sealed: SealedSet, user_id: int) -> Select[Confirmation]:
    query = select(Confirmation).filter_by(sealed_set_id=sealed.id)
    return query.join(Confirmation.submission).where(Submission.user_id == user_id)


def _with_key(
    db: Database, sealed: SealedSet, submission: Submission, registration: Registration, key: str
) -> Confirmation | None:
    theirs = _of_user(sealed, submission.user_id)
    earlier = db.scalar(theirs.where(Confirmation.idempotency_key == key))
    asked = dict(registration) | {"submission_id": submission.id}
    if earlier and any(getattr(earlier, name) != value for name, value in asked.items()):
        raise Problem(422, "This Idempotency-Key was already used for a different registration.")
    return earlier


def _check(sealed: SealedSet, submission: Submission, registration: Registration) -> None:
    if sealed.status != "ready":
        raise Problem(409, "The sealed test set is not ready yet.")
    if submission.kind == "table":
        raise Problem(422, "A table has no function to call. Register a notebook.")
    if registration.metric not in sealed.metrics:
        raise Problem(422, f"metric: choose one of {', '.join(sealed.metrics)}.")
    if registration.pass_mark > 1 and registration.metric not in UNBOUNDED:
        raise Problem(422, f"pass_mark: {registration.metric} is at most 1. Write 90% as 0.9.")
