"""Every page in each of its states: accessible, at phone width, and open to the right people."""

import re

import pytest
from bs4 import BeautifulSoup

from nbaudit.report import CellError, Execution, Report
from nbaudit_api.core.discovery import feature_modules
from nbaudit_api.jobs.models import Job
from nbaudit_api.reports.html import standalone_html
from nbaudit_api.submissions.models import Progress, Submission
from tests.access.world import SECRETS, World
from tests.support.browser import check_page, press, sign_in, sign_in_link
from tests.support.course import CourseUnderTest, ok
from tests.support.sample_report import sample_notebook, sample_report

TABS = [
    "class",
    "marking",
    "regrades",
    "summary",
    "release",
    "sealed",
    "trial",
    "settings",
    "brief",
]
ERROR = CellError(cell=2, line=1, name="FileNotFoundError", message="a.csv", explanation="Add it.")
CRASHED = Report(execution=Execution(status="cell_errors", errors=[ERROR]))


class Busy:
    """An assignment with work in every state."""

    def __init__(self, course):
        self.course, self.path = course, course.assignment(deadline="2099-05-29T23:59:00Z")
        self.students, self.work = {}, {}
        for number, state in enumerate(["done", "crashed", "running", "failed"], start=1):
            self.students[state] = course.client("student", f"student{number}@example.edu")
            self.work[state] = course.submit(self.students[state], claim="It is 91% accurate.")
        course.plant_report(self.work["done"], sample_report(), sample_notebook())
        course.plant_report(self.work["crashed"], CRASHED, sample_notebook())
        with course.site.transaction() as db:
            running, failed = (db.get(Submission, self.work[key]) for key in ("running", "failed"))
            running.status, running.progress = "running", Progress(stage="running", cell=3, cells=9)
            failed.status = "failed"
            job = db.query(Job).filter_by(key=f"audit:{failed.id}").one()
            job.status, job.error, job.attempts = "parked", "The sandbox did not start.", 3

    def release(self):
        grade = {"points": 70, "reason": "Agreed in office hours"}
        student = self.students["done"]
        ok(self.course.instructor.put(f"{self.path}/students/{student.user_id}/grade", json=grade))
        ok(self.course.instructor.post(f"{self.path}/release", json={"insist": True}))
        ok(student.post(f"{self.path}/regrades", json={"problem": "analysis", "text": "Why?"}))


def look_at(page, course, path, name, status=200):
    assert page.goto(course.service.url + path).status == status, path
    check_page(page, name)
    assert_buttons_call_the_api(page, course)


def assert_buttons_call_the_api(page, course):
    routes = [
        re.compile(f"{method.upper()} {re.sub('{.*?}', '[^/]+', path.removeprefix('/api/v1'))}")
        for path, methods in course.service.app.openapi()["paths"].items()
        for method in methods
    ]
    for form in BeautifulSoup(page.content(), "html.parser").select("[data-api]"):
        assert any(route.fullmatch(form["data-api"]) for route in routes), form["data-api"]


def test_signing_in_and_errors(course, new_page, monkeypatch):
    page = new_page()
    link = sign_in_link(course.student).removeprefix(course.service.url)
    look_at(page, course, "/", "signed-out", 401)
    look_at(page, course, link, "sign-in")
    press(page, "Sign in")
    page.wait_for_url("**/courses/**")
    look_at(page, course, link, "link-spent", 410)
    look_at(page, course, "/account", "account")
    look_at(page, course, course.path, "course-empty")
    look_at(page, course, f"{course.path}/people", "forbidden", 403)
    look_at(page, course, "/nowhere", "not-found", 404)
    monkeypatch.setattr("nbaudit_api.portal.course_pages.standing", None)
    look_at(page, course, course.assignment(), "fault", 500)


def test_the_dashboard_of_a_new_course(course, new_page):
    page, path = sign_in(new_page(), course.instructor), course.assignment()
    look_at(page, course, f"{path}/class", "class-empty")
    for other in [f"{course.path}/jobs", *(f"{path}/{tab}" for tab in TABS)]:
        assert page.request.get(course.service.url + other).ok, other


def test_the_portal(course, new_page):
    busy, page = Busy(course), new_page()
    for state in ["crashed", "running", "failed", "done"]:
        sign_in(page, busy.students[state])
        look_at(page, course, f"/submissions/{busy.work[state]}", f"submission-{state}")
    look_at(page, course, busy.path, "assignment")
    busy.release()
    look_at(page, course, course.path, "course")
    look_at(page, course, f"/submissions/{busy.work['done']}", "submission-released")


def test_the_dashboard(course, new_page):
    busy, page = Busy(course), sign_in(new_page(), course.instructor)
    busy.release()
    student = busy.students["done"].user_id
    for tab in [*TABS, f"students/{student}", "rules/group-leak"]:
        look_at(page, course, f"{busy.path}/{tab}", tab.partition("/")[0])
    for path, name in [("", "assignments"), ("/people", "people"), ("/jobs", "queue")]:
        look_at(page, course, course.path + path, name)
    look_at(page, course, f"{course.path}/people/{student}", "person")
    look_at(page, course, f"{course.path}/lms", "lms")
    look_at(page, course, f"/submissions/{busy.work['done']}/marks", "sheet")
    look_at(page, course, f"/submissions/{busy.work['crashed']}", "report-crashed")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_stand_alone_report(new_page, tmp_path, scheme):
    file = tmp_path / "report.html"
    file.write_text(standalone_html(sample_report(), sample_notebook()), encoding="utf-8")
    page = new_page(color_scheme=scheme)
    page.goto(file.as_uri())
    passed = page.get_by_text("What column-types found.")
    assert not passed.is_visible()
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    assert passed.is_visible()
    check_page(page, f"stand-alone-{scheme}")


def test_no_page_shows_a_student_findings_or_marks_before_release(course):
    world = World(course)
    values = world.path | {"rule_id": "confounding"}
    outsider = CourseUnderTest(course.service).instructor
    pages = [
        route.path.format(**values)
        for module in ("portal", "dashboard")
        for router in routers_of(module)
        for route in router.routes
    ]
    assert len(pages) > 15
    open_to_students = {"/", course.path, world.assignment, f"/submissions/{world.submission}"}
    for path in pages:
        address = course.service.url + path
        reply = course.student.get(address, follow_redirects=True)
        assert reply.status_code == (200 if path in open_to_students else 403), path
        text = re.sub(r":\d\d\.\d+", "", reply.text).lower()
        assert not [secret for secret in SECRETS if secret in text], path
        assert course.instructor.get(address, follow_redirects=True).status_code == 200, path
        assert path == "/" or outsider.get(address).status_code == 404, path
    assert world.other_student.get(f"{course.service.url}/submissions/{world.submission}").is_error


def routers_of(feature):
    return [page.router for page in feature_modules("pages") if f".{feature}." in page.__name__]


def test_a_file_that_could_not_be_read_is_said_so_to_student_and_staff(course):
    path, submission = course.assignment(), course.submit(course.student, claim="It works.")
    reason = "The zip holds two notebooks."
    course.plant_report(submission, Report(execution=Execution(status="not_run", reason=reason)))
    for client in (course.student, course.ta):
        html = client.get(f"{course.service.url}/submissions/{submission}").text
        assert reason in BeautifulSoup(html, "html.parser").select_one(".notice.bad").text
        assert "No claim was found" not in html
    assert "Refused" in course.ta.get(f"{course.service.url}{path}/class?broken=true").text
