"""A course with one audited, marked and unreleased submission, full of things to keep secret."""

from functools import cached_property

import httpx

from nbaudit.grading.materials import KeyIssue, Materials
from nbaudit.report import ClaimResult, Execution, Finding, Report
from nbaudit_api.assignments.models import Assignment
from nbaudit_api.assignments.service import find_assignment
from nbaudit_api.courses.models import User
from nbaudit_api.courses.service import find_course
from nbaudit_api.marking.decisions import MarkChange, decide
from nbaudit_api.submissions.models import Submission
from tests.support.course import CourseUnderTest, notebook_bytes, ok

SECRET, POINTS = "for staff alone", 7.3125
SECRETS = [SECRET, "overstated", "7.31"]
FINDING = Finding(rule="confounding", cluster="claim", status="fail", summary=SECRET)
REPORT = Report(
    execution=Execution(status="ok", tampering=[SECRET]),
    claims=[ClaimResult(text="It works", read_as=SECRET, verdict="overstated")],
    findings=[FINDING],
)
CRITERION = {"id": "memo", "kind": "manual", "title": "Memo", "points": 10, "guidance": SECRET}
RUBRIC = {"problems": [{"id": "1", "parts": [{"id": "1", "criteria": [CRITERION]}]}]}
NOTEBOOK, RERUN = notebook_bytes("print(1)"), notebook_bytes(f"# {SECRET}")


class World:
    def __init__(self, course):
        self.course, self.role = course, None
        self.assignment = course.assignment(rubric=RUBRIC)
        self.submission = course.submit(course.student, NOTEBOOK, data=[("own.csv", b"a,b\n1,2\n")])
        course.plant_report(self.submission, REPORT, RERUN)
        with course.site.transaction() as db:
            key = [KeyIssue(id="odds", clusters=["data"], summary=SECRET)]
            self.stored_assignment(db).materials = Materials(key=key)
            mark = MarkChange(criterion="memo", points=POINTS, comment=SECRET, reason=SECRET)
            ta = db.get_one(User, course.instructor.user_id)
            decide(db, db.get_one(Submission, self.submission), ta, [mark])
        self.path = {
            "course": course.slug,
            "slug": "hw",
            "submission_id": self.submission,
            "user_id": course.student.user_id,
        }

    def client(self, role):
        return getattr(self if role in vars(World) else self.course, role)

    @cached_property
    def other_student(self):
        return self.course.client("student", "student2@example.edu")

    @cached_property
    def outsider(self):
        return CourseUnderTest(self.course.service).instructor

    @cached_property
    def anonymous(self):
        return httpx.Client(base_url=self.course.student.base_url, trust_env=False, verify=False)

    def stored_assignment(self, db) -> Assignment:
        return find_assignment(db, find_course(db, self.course.slug), "hw")

    def release(self):
        ok(self.course.instructor.post(f"{self.assignment}/release"))

    def is_released(self):
        with self.course.site.transaction() as db:
            return self.stored_assignment(db).released_at is not None
