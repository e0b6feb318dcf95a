from typing import Annotated

from fastapi import Depends

from nbaudit_api.assignments.models import Assignment
from nbaudit_api.assignments.service import find_assignment
from nbaudit_api.core.problems import found
from nbaudit_api.core.web import Db
from nbaudit_api.courses.access import Member


def assignment_in_path(slug: str, user: Member, db: Db) -> Assignment:
    return found(find_assignment(db, user.course, slug), "assignment")


TheAssignment = Annotated[Assignment, Depends(assignment_in_path)]
