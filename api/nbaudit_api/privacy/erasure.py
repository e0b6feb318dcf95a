from nbaudit_api.core.database import Database
from nbaudit_api.core.problems import Problem
from nbaudit_api.courses.models import User
from nbaudit_api.operations.erasing import discarding_files


def erase_student(db: Database, student: User) -> None:
    """Every row that belongs to them goes now, and their files go soon after."""
    if student.role != "student":
        raise Problem(409, "Only a student can be erased. Make staff inactive instead.")
    with discarding_files(db):
        db.delete(student)
