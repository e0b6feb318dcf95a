from datetime import datetime, time, timedelta
from pathlib import Path
from zoneinfo import ZoneInfo

from nbaudit.grading.examples import examples_folder
from nbaudit_api.assignments.models import Assignment
from nbaudit_api.assignments.schemas import AssignmentChange, NewAssignment
from nbaudit_api.assignments.service import change_assignment, create_assignment
from nbaudit_api.core.database import Database
from nbaudit_api.core.site import Site
from nbaudit_api.courses.models import Course, User
from nbaudit_api.courses.service import ensure_course, ensure_user, find_course, find_user
from nbaudit_api.courses.tokens import issue_token
from nbaudit_api.imports.folder import load_folder
from nbaudit_api.signin.credentials import issue_link
from nbaudit_api.submissions.inputs import BUNDLED
from nbaudit_api.submissions.receiving import Upload, submit

SLUG = "demo"
SAMPLES = ("strong", "weak", "vague", "crashed", "blank")
WAYS_IN = {
    "Student": "student1@example.edu",
    "TA": "ta1@example.edu",
    "Instructor": "instructor1@example.edu",
}


def open_demo(site: Site) -> list[str]:
    """Load the course unless it is there, and return the lines that say how to get in."""
    with site.transaction() as db:
        course = find_course(db, SLUG) or _load(db)
        lines = _sign_in_links(db, course)
        token = issue_token(db, _instructor(db, course))
    address = f"{site.settings.public_url}/api/v1/courses/{SLUG}/assignments"
    return [
        "Sign in with these links. Each works once; use a private window for a second one.",
        *lines,
        f"The API, as the instructor:\n  curl -H 'Authorization: Bearer {token}' {address}",
    ]


def _sign_in_links(db: Database, course: Course) -> list[str]:
    users = {role: find_user(db, course, email) for role, email in WAYS_IN.items()}
    return [
        f"  {role:<11}{issue_link(db, user).url}"
        for role, user in users.items()
        if user and user.active
    ]


def _load(db: Database) -> Course:
    course = ensure_course(db, SLUG)
    course.title = "Demo course"
    ensure_user(db, course, "ta1@example.edu", "ta", "TA 1")
    students = [
        ensure_user(db, course, f"student{number}@example.edu", "student", f"Student {number}")
        for number in range(1, len(SAMPLES) + 1)
    ]
    practice = NewAssignment(
        slug="practice",
        title="Practice",
        description="Hand in any notebook, or a table with a claim, and see its findings at once.",
        instant_findings=True,
    )
    examples = examples_folder()
    _hand_in(
        db, create_assignment(db, course, practice), students[0], examples / "quickstart.ipynb"
    )

    homework = load_folder(db, _instructor(db, course), examples / "hw5", source=BUNDLED)
    change_assignment(db, homework, AssignmentChange(deadline=_next_week(course)))
    for student, sample in zip(students, SAMPLES, strict=True):
        _hand_in(db, homework, student, examples / "hw5" / "samples" / f"{sample}.ipynb")
    return course


def _instructor(db: Database, course: Course) -> User:
    return ensure_user(db, course, "instructor1@example.edu", "instructor", "Instructor 1")


def _hand_in(db: Database, assignment: Assignment, student: User, notebook: Path) -> None:
    submit(db, assignment, student, Upload(notebook.name, notebook.read_bytes()), source=BUNDLED)


def _next_week(course: Course) -> datetime:
    zone = ZoneInfo(course.time_zone)
    return datetime.combine(datetime.now(zone) + timedelta(days=7), time(23, 59), zone)
