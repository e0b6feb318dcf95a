"""The whole job in a browser, against `nbaudit serve` with its real worker and sandbox."""

import csv

import pytest
from playwright.sync_api import expect

from tests.support.browser import check_page, drop_files, press, sign_in
from tests.support.course import CourseUnderTest, notebook_bytes
from tests.support.deployments import Served

MEMO = {"id": "memo", "kind": "manual", "title": "The memo", "points": 6}
MEMO["comments"] = [{"text": "Clear.", "points": 6}, {"text": "It overreaches.", "points": 3}]
RUNS = {"id": "runs", "kind": "runs", "title": "It runs", "points": 4}
PART = {"id": "1", "whole_notebook": True, "criteria": [RUNS, MEMO]}
RUBRIC = {"problems": [{"id": "1", "title": "The analysis", "parts": [PART]}]}
TABLE = "x,y\n" + "".join(f"{n * 37 % 101},{n * n * 7 // 3 % 2}\n" for n in range(100))
NOTEBOOK = notebook_bytes(
    "import time\nimport pandas as pd\nrows = pd.read_csv('rows.csv')",
    "time.sleep(3)",
    "from sklearn.tree import DecisionTreeClassifier\n"
    "tree = DecisionTreeClassifier(random_state=0).fit(rows[['x']], rows['y'])\n"
    "print('accuracy', tree.score(rows[['x']], rows['y']))",
)
CLAIM = "The model predicts y for new rows with 100% accuracy."
AUDIT_MS = 120_000


@pytest.fixture
def course(tmp_path):
    served = Served(tmp_path)
    yield CourseUnderTest(served)
    served.close()


def follow(page, name):
    page.get_by_role("link", name=name).first.click()


def arrive(page, course, client):
    sign_in(page, client).goto(course.service.url)
    return page


def links_for_a_new_roster(instructor):
    follow(instructor, "People")
    roster = b"Email,Name\nstudent1@example.edu,Student 1\nstudent2@example.edu,=Student 2\n"
    file = {"name": "roster.csv", "mimeType": "text/csv", "buffer": roster}
    instructor.get_by_label("Roster", exact=True).set_input_files(file)
    press(instructor, "Load")
    expect(instructor.get_by_text("2 added")).to_be_visible(timeout=AUDIT_MS)
    with instructor.expect_download() as download:
        press(instructor, "Make links for the roster")
    return list(csv.DictReader(download.value.path().read_text("utf-8-sig").splitlines()))


def hand_in(student):
    follow(student, "Homework")
    expect(student.locator("time").first).to_have_text("Sat, May 30, 2:59 AM EDT")
    drop_files(student, {"essay.ipynb": "%PDF-1.7"})
    student.get_by_label("Your claim").fill(CLAIM)
    press(student, "Hand in")
    expect(student.get_by_role("alert")).to_contain_text("PDF")
    check_page(student, "upload-refused")

    drop_files(student, {"rows.csv": TABLE, "analysis.ipynb": NOTEBOOK.decode()})
    press(student, "Hand in")
    expect(student.get_by_role("link", name="rows.csv")).to_be_visible()
    expect(student.get_by_text("Running cell 2 of 3")).to_be_visible(timeout=AUDIT_MS)
    expect(student.get_by_text("It ran from top to bottom")).to_be_visible(timeout=AUDIT_MS)
    assert "train-test-overlap" not in student.content()


def mark_by_keyboard(ta):
    follow(ta, "Homework")
    follow(ta, "Marking")
    ta.get_by_label("Hide names").press("Space")
    ta.get_by_role("button", name="Start marking").press("Enter")
    expect(ta.get_by_label("Points for The memo")).to_be_focused()
    assert "Student 1<" not in ta.content() and "student1@" not in ta.content()
    ta.keyboard.press("b")
    ta.keyboard.press("Enter")
    ta.keyboard.press("Enter")
    expect(ta.get_by_text("All marked")).to_be_visible()


def release(instructor, course):
    instructor.goto(f"{course.service.url}{course.path}/assignments/hw/release")
    instructor.get_by_label("Release although").check()
    instructor.once("dialog", lambda dialog: dialog.accept())
    press(instructor, "Release")
    expect(instructor.get_by_role("status")).to_have_text("The grades are released.")


def read_the_report(student):
    student.reload()
    expect(student.locator(".score")).to_have_text("7 / 10")
    expect(student.get_by_text("It overreaches.")).to_be_visible()
    expect(student.locator(".headline blockquote")).to_contain_text(CLAIM)
    finding = student.locator(".finding", has_text="train-test-overlap")
    expect(finding.locator(".marked")).to_contain_text("tree")
    finding.get_by_role("button", name="Copy prompt").click()
    copied = student.evaluate("navigator.clipboard.readText()")
    expect(finding.locator(".prompt p")).to_have_text(copied.replace("`", ""))


def regrade(student, ta):
    student.get_by_text("Ask for a regrade").click()
    student.get_by_label("What should be looked at").fill("The memo hedges.")
    press(student, "Send the request")
    expect(student.get_by_role("status")).to_contain_text("with the staff")

    follow(ta, "Regrades")
    follow(ta, "Open the marks")
    ta.get_by_label("Points for The memo").fill("4,5")
    ta.keyboard.press("Control+Enter")
    expect(ta.get_by_role("status")).to_have_text("The marks are saved.")
    ta.go_back()
    ta.get_by_label("Reply").fill("So it does.")
    press(ta, "Reply and close")
    expect(ta.get_by_text("The grade went from 7 to 8.5.")).to_be_visible()
    student.reload()
    expect(student.locator(".score")).to_have_text("8.5 / 10")


def test_from_roster_and_upload_through_marking_and_release_to_the_report(course, new_page):
    course.assignment(rubric=RUBRIC, deadline="2099-05-29T23:59:00-07:00")
    instructor = arrive(new_page(), course, course.instructor)
    first, second = links_for_a_new_roster(instructor)
    assert second["Name"] == "'=Student 2"

    student = new_page(permissions=["clipboard-read", "clipboard-write"])
    student.goto(first["Link"])
    press(student, "Sign in")
    hand_in(student)

    ta = arrive(new_page(), course, course.ta)
    mark_by_keyboard(ta)
    release(instructor, course)
    read_the_report(student)
    check_page(student, "report-real")
    regrade(student, ta)
