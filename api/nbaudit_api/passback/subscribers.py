from nbaudit_api.core.database import Database
from nbaudit_api.core.events import on
from nbaudit_api.events import GradeChanged, GradeReleased, StudentGrade
from nbaudit_api.passback.schedule import sync_soon
from nbaudit_api.passback.service import find_link, queue_grade


def pass_back(db: Database, grade: StudentGrade) -> None:
    if link := find_link(db, grade.assignment):
        queue_grade(db, link, grade)
        sync_soon(db, link)


on(GradeReleased)(pass_back)
on(GradeChanged)(pass_back)
