"""One student's line."""

from fastapi import APIRouter

from nbaudit_api.assignments.access import TheAssignment
from nbaudit_api.core.paging import Page, Paging
from nbaudit_api.core.web import Db
from nbaudit_api.courses.access import Caller, Instructor, Member, Staff, TheUser, require_role
from nbaudit_api.gradebook import adjustments
from nbaudit_api.gradebook.adjustments import Extension, GradeOverride, HandedIn, VersionChoice
from nbaudit_api.gradebook.history import ActionOut, history
from nbaudit_api.gradebook.standing import Standing, standing
from nbaudit_api.gradebook.table import ClassRow, class_row
from nbaudit_api.submissions.access import TheSubmission, author
from nbaudit_api.submissions.schemas import SubmissionOut
from nbaudit_api.submissions.viewing import show_submission

router = APIRouter(tags=["gradebook"])
ASSIGNMENT = "/courses/{course}/assignments/{slug}"
STUDENT = f"{ASSIGNMENT}/students/{{user_id}}"


@router.get(f"{ASSIGNMENT}/standing")
def get_standing(
    viewer: Member, assignment: TheAssignment, db: Db, student: str | None = None
) -> Standing:
    """Your deadline, slip days and released grade. Staff and portals name a `student` by email."""
    return standing(db, assignment, author(db, viewer, student))


@router.get(STUDENT)
def get_student(student: TheUser, assignment: TheAssignment, db: Db) -> ClassRow:
    return class_row(db, assignment, student)


@router.get(f"{STUDENT}/history")
def list_student_history(
    student: TheUser, assignment: TheAssignment, db: Db, paging: Paging
) -> Page[ActionOut]:
    return paging.of_list(history(db, assignment, student))


@router.put(f"{STUDENT}/extension")
def set_extension(
    extension: Extension, by: Instructor, student: TheUser, assignment: TheAssignment, db: Db
) -> ClassRow:
    adjustments.set_extension(db, assignment, student, by, extension)
    return class_row(db, assignment, student)


@router.put(f"{STUDENT}/version")
def choose_version(
    choice: VersionChoice, by: Staff, student: TheUser, assignment: TheAssignment, db: Db
) -> ClassRow:
    adjustments.choose_version(db, assignment, student, by, choice)
    return class_row(db, assignment, student)


@router.put(f"{STUDENT}/grade")
def override_grade(
    override: GradeOverride, by: Instructor, student: TheUser, assignment: TheAssignment, db: Db
) -> ClassRow:
    """Set the whole grade by hand, whatever the marks and lateness. Missing work can get 0."""
    adjustments.override_grade(db, assignment, student, by, override)
    return class_row(db, assignment, student)


@router.put("/submissions/{submission_id}/submitted-at")
def correct_time(
    handed_in: HandedIn, submission: TheSubmission, by: Caller, db: Db
) -> SubmissionOut:
    adjustments.correct_time(db, submission, require_role(by, "instructor"), handed_in)
    return show_submission(submission)
