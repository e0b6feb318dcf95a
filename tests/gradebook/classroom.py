"""An assignment whose reports are planted, for tests that are about what follows the audit."""

from datetime import UTC, datetime, timedelta

from nbaudit.report import ClaimResult, Execution, Finding, Refit, Report
from nbaudit_api.assignments.service import find_assignment
from nbaudit_api.courses.models import User
from nbaudit_api.submissions.receiving import Upload, submit
from tests.support.course import notebook_bytes, ok

DEADLINE = datetime(2024, 5, 10, 23, 59, tzinfo=UTC)
DAY, MINUTE = timedelta(days=1), timedelta(minutes=1)
NOTEBOOK = notebook_bytes("print(1)", "# md\nI would not bet on this model, for three reasons.")
RULE = "confounding"
FLAW = f"{RULE}:a1:1"
RUNS = {"id": "runs", "kind": "runs", "title": "It runs", "points": 4}
SOUND = {"id": "sound", "kind": "flaws", "title": "It is sound", "points": 6, "rules": [RULE]}
PROSE = {"id": "prose", "kind": "answered", "title": "It is explained", "points": 3}
MEMO = {"id": "memo", "kind": "manual", "title": "The memo", "points": 7, "guidance": "Look for X."}


def rubric(*problems, **settings):
    """Each problem is a list of criteria, and they are numbered from 1."""
    return settings | {
        "problems": [
            {"id": str(n), "parts": [{"id": str(n), "whole_notebook": True, "criteria": criteria}]}
            for n, criteria in enumerate(problems, start=1)
        ]
    }


AUTOMATIC = rubric([RUNS, SOUND])
WITH_PROSE = rubric([RUNS, SOUND], [PROSE, MEMO])


def report(flawed=False):
    found = {"rule": RULE, "cluster": "claim", "cell": 1, "line": 1, "analysis": "a1"}
    finding = Finding(**found, status="fail" if flawed else "pass", summary="Age explains it.")
    claim = ClaimResult(text="It works.", read_as="", verdict="supported", analysis="a1")
    if flawed:
        claim.verdict, claim.rests_on = "overstated", [RULE]
    repair = Refit(kind="repair", rule=RULE, analysis="a1", quantity="gap", summary="Within ages.")
    return Report(
        execution=Execution(status="ok"),
        findings=[finding],
        claims=[claim],
        refits=[repair] if flawed else [],
    )


class Classroom:
    def __init__(self, course, rubric=AUTOMATIC, slug="hw", deadline=DEADLINE):
        self.course, self.slug = course, slug
        self.path = course.assignment(slug, rubric=rubric, deadline=deadline and str(deadline))

    def student(self, number):
        return self.course.client("student", f"student{number}@example.edu")

    def hand_in(self, student, at=DEADLINE, flawed=False, audited=True):
        with self.course.site.transaction() as db:
            user = db.get_one(User, student.user_id)
            assignment = find_assignment(db, user.course, self.slug)
            work = Upload("work.ipynb", NOTEBOOK)
            submission = submit(db, assignment, user, work, submitted_at=at).id
        if audited:
            self.audit(submission, flawed)
        return submission

    def audit(self, submission, flawed=False):
        self.course.plant_report(submission, report(flawed), NOTEBOOK)

    def get(self, path, **params):
        return ok(self.course.ta.get(f"{self.path}/{path}", params=params))

    def post(self, path, **body):
        return self.course.instructor.post(f"{self.path}/{path}", json=body)

    def row(self, student, *fields):
        row = self.get(f"students/{student.user_id}")
        return tuple(row[field] for field in fields) if len(fields) > 1 else row[fields[0]]

    def adjust(self, student, what, **body):
        path = f"{self.path}/students/{student.user_id}/{what}"
        return self.course.instructor.put(path, json={"reason": "Agreed."} | body)

    def standing(self, student):
        return ok(student.get(f"{self.path}/standing"))


def marks(client, submission):
    sheet = ok(client.get(f"/submissions/{submission}/marks"))
    return {mark["criterion"]: mark for mark in sheet["marks"]}


def decide(client, submission, criterion, points, **fields):
    change = {"criterion": criterion, "points": points} | fields
    return client.patch(f"/submissions/{submission}/marks", json=[change])
