from sqlalchemy import bindparam, select

from nbaudit.environments.store import NAME as ENVIRONMENT_NAME
from nbaudit.environments.store import available
from nbaudit.options import AuditOptions
from nbaudit.rules.catalogue import catalogue
from nbaudit_api.assignments.models import Assignment
from nbaudit_api.assignments.schemas import AssignmentChange, AssignmentOut, NewAssignment
from nbaudit_api.core.database import Database
from nbaudit_api.core.events import emit
from nbaudit_api.core.problems import Problem
from nbaudit_api.core.schemas import apply_change
from nbaudit_api.courses.models import Course, User
from nbaudit_api.events import AssignmentChanged

STAFF_ONLY = ("options", "rubric", "reference_id")
BY_SLUG = select(Assignment).filter_by(course_id=bindparam("course"), slug=bindparam("slug"))


def find_assignment(db: Database, course: Course, slug: str) -> Assignment | None:
    return db.scalar(BY_SLUG, {"course": course.id, "slug": slug})


def create_assignment(db: Database, course: Course, new: NewAssignment) -> Assignment:
    if find_assignment(db, course, new.slug):
        raise Problem(409, f"The course already has an assignment called {new.slug}.")
    _check_options(db, new.options)
    assignment = Assignment(course=course, **dict(new))
    db.add(assignment)
    db.flush()
    return assignment


def change_assignment(db: Database, assignment: Assignment, change: AssignmentChange) -> None:
    if change.options:
        _check_options(db, change.options)
    db.lock(assignment.course)
    apply_change(assignment, change, clearable={"deadline"})
    emit(db, AssignmentChanged(assignment))


def show_assignment(assignment: Assignment, viewer: User) -> AssignmentOut:
    hidden = () if viewer.is_staff else STAFF_ONLY
    return AssignmentOut.model_validate(
        {
            name: None if name in hidden else getattr(assignment, name)
            for name in AssignmentOut.model_fields
        }
    )


def _check_options(db: Database, options: AuditOptions) -> None:
    settings = db.site.settings
    for rule_id in options.rules_off:
        if rule_id not in {rule.id for rule in catalogue()}:
            raise Problem(422, f"options.rules_off: there is no rule called {rule_id!r}.")
    for name in options.environments:
        if not ENVIRONMENT_NAME.fullmatch(name):
            raise Problem(422, f"options.environments: {name!r} is not an environment's name.")
        # With a shared broker, a worker on another machine may have it.
        if not settings.broker_url and name not in available(settings.environments_folder):
            raise Problem(422, f"options.environments: first run `nbaudit env build {name}`.")
