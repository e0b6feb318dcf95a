"""Loads an assignment's folder into a course. Loading it again replaces what it sets."""

from collections import defaultdict
from dataclasses import replace
from pathlib import Path

from pydantic import ValidationError

from nbaudit.grading.folder import SETTINGS, AssignmentFolder, load_assignment
from nbaudit.grading.materials import Materials
from nbaudit_api.assignments.data import put_data_file
from nbaudit_api.assignments.models import Assignment
from nbaudit_api.assignments.schemas import AssignmentChange, NewAssignment
from nbaudit_api.assignments.service import change_assignment, create_assignment, find_assignment
from nbaudit_api.core.database import Database
from nbaudit_api.core.problems import Problem
from nbaudit_api.courses.models import Course, User
from nbaudit_api.gradebook.history import record
from nbaudit_api.jobs.models import Priority
from nbaudit_api.marking.grades import Scheme, rerun_notebook, scheme_of
from nbaudit_api.marking.regrading import Regrade
from nbaudit_api.submissions.models import Submission
from nbaudit_api.submissions.receiving import Upload, submit

REFERENCE_JOB = "adopt-reference"


def load_folder(db: Database, by: User, folder: Path, source: str = "folder") -> Assignment:
    """Work that is in already is marked again. The reference is audited as a trial of `by`'s."""
    loaded = load_assignment(folder)
    settings = _settings(loaded)
    assignment = find_assignment(db, by.course, loaded.assignment.slug) or create_assignment(
        db, by.course, NewAssignment(slug=loaded.assignment.slug, **settings.model_dump())
    )
    scheme = replace(
        scheme_of(db, assignment),
        rubric=loaded.assignment.rubric,
        materials=_materials(loaded, assignment.materials),
    )
    _mark_again(db, assignment, scheme)
    _store_files(db, assignment, loaded)
    _set_course_policy(by.course, loaded)
    change_assignment(db, assignment, settings)
    assignment.reference_id = _audit_reference(db, assignment, by, loaded, source)
    record(db, assignment, by, "Loaded the assignment's folder")
    return assignment


def adopt_reference(db: Database, assignment: Assignment) -> None:
    """Mark the class against the reference's latest audit."""
    reference = db.get(Submission, assignment.reference_id) if assignment.reference_id else None
    if reference and (stored := reference.latest):
        scheme = scheme_of(db, assignment)
        audit = {
            "reference_report": stored.report,
            "reference_notebook": rerun_notebook(db, stored),
        }
        scheme = replace(scheme, materials=scheme.materials.model_copy(update=audit))
        _mark_again(db, assignment, scheme)


def _mark_again(db: Database, assignment: Assignment, scheme: Scheme) -> None:
    regrade = Regrade(db, assignment, scheme)
    regrade.prepare()
    regrade.adopt()


def _settings(loaded: AssignmentFolder) -> AssignmentChange:
    given = loaded.assignment
    try:
        return AssignmentChange(
            **given.model_dump(include={"title", "description", "deadline", "instant_findings"}),
            slip_days=given.slip.per_assignment,
            options=given.audit,
        )
    except ValidationError as error:
        first = error.errors()[0]
        raise Problem(422, f"{SETTINGS}: `{first['loc'][0]}`: {first['msg']}") from error


def _materials(loaded: AssignmentFolder, earlier: Materials) -> Materials:
    """The reference's last audit stands until the new one is in, so that no grade reopens."""
    kept = ("reference_report", "reference_notebook") if loaded.reference else ()
    return loaded.materials.model_copy(update={name: getattr(earlier, name) for name in kept})


def _audit_reference(
    db: Database, assignment: Assignment, by: User, loaded: AssignmentFolder, source: str
) -> str | None:
    if loaded.reference is None:
        return None
    upload = Upload(loaded.reference.name, loaded.reference.read_bytes())
    claim = loaded.reference_claim
    return submit(
        db, assignment, by, upload, claim=claim, source=source, priority=Priority.URGENT
    ).id


def _store_files(db: Database, assignment: Assignment, loaded: AssignmentFolder) -> None:
    locations = defaultdict(list)
    for location, path in loaded.shared.items():
        locations[path].append(location)
    assignment.data.clear()
    db.flush()
    for path, places in locations.items():
        with path.open("rb") as file:
            put_data_file(db, assignment, file, places)
    starter = loaded.starter and db.site.files.put(loaded.starter.read_bytes())
    assignment.starter_sha256 = starter.digest if starter else None
    assignment.simulated_data = loaded.simulated


def _set_course_policy(course: Course, loaded: AssignmentFolder) -> None:
    """These belong to the whole course, so only a folder that states them changes them."""
    given = loaded.assignment
    course.time_zone = given.time_zone or course.time_zone
    if "per_term" in given.slip.model_fields_set:
        course.slip_days = given.slip.per_term
