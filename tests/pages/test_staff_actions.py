"""The dashboard's forms change what they say that they change."""

import pytest
from playwright.sync_api import expect

from nbaudit_api.assignments.models import Assignment
from nbaudit_api.core.tables import now
from nbaudit_api.passback.models import Delivery, LmsLink
from tests.support.browser import check_page, press, sign_in
from tests.support.course import ok
from tests.support.sample_report import sample_notebook, sample_report

SIGNAL = "Points for Is the signal real"


@pytest.fixture
def homework(course):
    return course.assignment(deadline="2099-01-15T23:59:00-05:00")


@pytest.fixture
def work(course, homework):
    return audited(course, course.student)


@pytest.fixture
def visit(course, new_page):
    def open_as(client, path):
        page = sign_in(new_page(), client)
        page.on("dialog", lambda dialog: dialog.accept())
        page.goto(course.service.url + path)
        return page

    return open_as


def audited(course, student):
    submission = course.submit(student)
    course.plant_report(submission, sample_report(), sample_notebook())
    return submission


def saved(page):
    """Wait for the message that follows a change, and clear it for the next."""
    expect(page.locator("#toast")).not_to_be_empty()
    page.locator("#toast").evaluate("toast => toast.replaceChildren()")


def test_times_are_read_and_typed_in_the_browsers_zone(course, homework, visit):
    page = visit(course.instructor, f"{homework}/settings")
    expect(page.get_by_label("Deadline")).to_have_value("2099-01-15T23:59")
    page.get_by_label("Deadline").fill("2099-07-15T23:59")
    press(page, "Save")
    saved(page)
    assert ok(course.ta.get(homework))["deadline"] == "2099-07-16T03:59:00Z"

    page.goto(f"{course.service.url}{homework}/students/{course.student.user_id}")
    form = page.locator("form", has_text="Extension")
    form.get_by_label("Extension").fill("2099-07-01T12:00")
    form.get_by_label("Reason").fill("Illness")
    press(form, "Extend")
    expect(form.get_by_role("alert")).to_contain_text("after the deadline")
    form.get_by_label("Extension").fill("2099-07-20T12:00")
    press(form, "Extend")
    saved(page)
    standing = ok(course.student.get(f"{homework}/standing"))
    assert standing["deadline"] == "2099-07-20T16:00:00Z"


def test_the_class_table_filters_and_an_earlier_version_can_count(course, homework, work, visit):
    audited(course, course.student)
    course.client("student", "student2@example.edu")
    page = visit(course.ta, f"{homework}/class")
    expect(page.locator("tbody tr")).to_have_count(2)
    page.get_by_label("Flaw").select_option("group-leak")
    press(page, "Filter")
    expect(page.locator("tbody th")).to_have_text([course.student.email])
    page.get_by_role("link", name=course.student.email).click()
    page.get_by_label("The one that counts").select_option(label="Version 1")
    page.get_by_label("Reason").fill("They asked")
    press(page, "Choose")
    saved(page)
    assert ok(course.student.get(f"{homework}/standing"))["submission"] == work


def test_a_finding_is_dismissed_and_restored_and_then_its_rule(course, homework, work, visit):
    page = visit(course.instructor, f"/submissions/{work}")
    finding = page.locator(".finding", has_text="group-leak")
    finding.get_by_text("Dismiss this finding").click()
    finding.get_by_label("Reason").fill("The units are regions")
    press(finding, "Dismiss")
    expect(finding).to_have_count(0)
    check_page(page, "report-dismissed")
    press(page, "Restore")
    expect(finding).to_have_count(1)

    page.goto(f"{course.service.url}{homework}/rules/group-leak")
    page.get_by_label("Reason").fill("Not taught yet")
    press(page, "Dismiss the rule")
    saved(page)
    assert ok(course.ta.get(f"/submissions/{work}/report"))["dismissed"] == ["group-leak::2"]


def test_the_second_of_two_tas_is_told_and_keeps_what_they_typed(course, work, visit):
    first, second = (
        visit(ta, f"/submissions/{work}/marks") for ta in (course.ta, course.instructor)
    )
    for page, points in ((first, "10"), (second, "5")):
        page.get_by_label(SIGNAL).fill(points)
        page.get_by_label("Comment on Is the signal").fill(f"Worth {points}.")
        page.locator(".mark:focus-within").get_by_label("Keep this comment").check()
    press(first, "Confirm these marks")
    saved(first)
    expect(first.get_by_role("button", name="Worth 10.")).to_be_visible()
    press(second, "Confirm these marks")
    expect(second.get_by_role("alert")).to_contain_text(course.ta.email)
    expect(second.get_by_label(SIGNAL)).to_have_value("5")
    check_page(second, "sheet-conflict")


def test_the_queue_leads_from_one_student_to_the_next(course, homework, work, visit):
    other = audited(course, course.client("student", "student2@example.edu"))
    page = visit(course.ta, f"{homework}/marking")
    press(page, "Start marking")
    first, second = sorted([work, other])
    for submission, keys in ((first, ["s"]), (second, ["9", "Control+Enter"]), (first, [])):
        page.wait_for_url(f"**/{submission}/marks?*")
        expect(page.get_by_label(SIGNAL)).to_be_focused()
        for key in keys:
            page.keyboard.press(key)
    totals = [ok(course.ta.get(f"/submissions/{each}/marks"))["total"] for each in (first, second)]
    assert totals[0] is None and totals[1] is not None


def test_staff_hand_out_a_link_and_revoke_its_session(course, homework, visit, new_page):
    page = visit(course.ta, f"{course.path}/people/{course.student.user_id}")
    press(page, "Make a sign-in link")
    student = new_page()
    student.goto(page.locator(".secret code").inner_text())
    check_page(page, "person-link")
    press(student, "Sign in")
    student.wait_for_url("**/courses/**")
    for button in ("Sign out everywhere", "Revoke API tokens"):
        press(page, button)
        saved(page)
    assert student.reload().status == course.student.get("/me").status_code == 401


def test_a_conflict_with_the_lms_is_pointed_out_and_settled(course, homework, visit):
    states = {"conflict": "Changed by hand.", "refused": "Not enrolled.", "delivered": ""}
    students = [course.client("student", f"student{n}@example.edu") for n in (1, 2, 3)]
    with course.site.transaction() as db:
        assignment = db.query(Assignment).one()
        link = LmsLink(assignment=assignment, via="canvas", target="1", lms_name="lms.example.edu")
        db.add(link)
        db.flush()
        grade = {"link_id": link.id, "points": 80, "maximum": 100, "decided_at": now()}
        for student, (state, reason) in zip(students, states.items(), strict=True):
            db.add(Delivery(**grade, user_id=student.user_id, state=state, reason=reason))
    page = visit(course.instructor, f"{homework}/class")
    expect(page.get_by_text("The link with the LMS has 2 problems")).to_be_visible()
    page.get_by_role("link", name="See what needs a decision").click()
    expect(page.get_by_text("Not enrolled.")).to_be_visible()
    check_page(page, "delivery")
    press(page, "Keep the LMS's")
    saved(page)
    assert ok(course.ta.get(f"{homework}/lms"))["counts"]["kept"] == 1
