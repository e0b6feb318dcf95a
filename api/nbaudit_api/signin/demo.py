from nbaudit_api.core.database import Database
from nbaudit_api.courses.models import Course
from nbaudit_api.courses.service import find_user
from nbaudit_api.signin.credentials import issue_link

PEOPLE = {
    "Student": "student1@example.edu",
    "TA": "ta1@example.edu",
    "Instructor": "instructor1@example.edu",
}


def announce(db: Database, course: Course) -> list[str]:
    users = {role: find_user(db, course, email) for role, email in PEOPLE.items()}
    return [
        "Sign in with these links. Each works once; use a private window for a second one.",
        *(
            f"  {role:<11}{issue_link(db, user).url}"
            for role, user in users.items()
            if user and user.active
        ),
    ]
