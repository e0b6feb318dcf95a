"""Setting up an LMS, and launching from it. Its pages are on localhost, another site than ours."""

import httpx
import pytest
from playwright.sync_api import expect

from tests.lms.fake_canvas import ASSIGNMENT, COURSE, CanvasRest
from tests.lms.fake_platforms import SPEC, TEACHER, MoodlePlatform
from tests.lms.loopback import LOOPBACK, Receiver, Reply
from tests.lms.school import School, register
from tests.support.browser import check_page, press, sign_in


@pytest.fixture(autouse=True)
def reachable(course, monkeypatch):
    monkeypatch.setattr(course.site.settings, "allowed_networks", LOOPBACK)
    monkeypatch.setattr("nbaudit_api.outbound.destinations.resolve", lambda host: ["127.0.0.1"])


@pytest.fixture
def moodle(course):
    with MoodlePlatform(course.service.url) as server:
        server.url = f"http://localhost:{server.port}"
        yield server


def framed(page, moodle, *who, **claims):
    page.goto(str(httpx.URL(f"{moodle.url}/course", params=moodle.login(*who, **claims))))
    return page.frame_locator("iframe")


def test_an_instructor_pairs_and_deep_links_and_a_student_arrives(course, moodle, new_page):
    course.assignment(title="Audit the analysis")
    register(course, moodle)
    lms, ours = new_page(), sign_in(new_page(), course.instructor)

    code = framed(lms, moodle, "instructor1", TEACHER).get_by_label("Pairing code").input_value()
    ours.goto(f"{course.service.url}{course.path}/lms")
    ours.get_by_label("Pairing code").fill(code)
    press(ours, "Pair")
    expect(ours.get_by_text("Paired with Statistics")).to_be_visible()
    picker = framed(lms, moodle, "instructor1", TEACHER, **moodle.deep_linking())
    press(picker, "Audit the analysis")
    expect(picker.get_by_text("Linked")).to_be_visible()

    (link,) = moodle.links
    (item,) = link[f"{SPEC}/lti-dl/claim/content_items"]
    assert link[f"{SPEC}/lti-dl/claim/data"] == "opaque"
    portal = framed(new_page(), moodle, 1, assignment=item["custom"]["nbaudit_assignment"])
    expect(portal.get_by_role("heading", name="Audit the analysis")).to_be_visible()


def test_a_frame_without_cookies_offers_the_launch_in_a_new_tab(course, moodle, new_page):
    School(course, moodle)
    page = new_page()
    # Where a frame's first request ends up if the browser drops the cookie that it was given.
    login = moodle.login(1, assignment="hw") | {"probe": "1"}
    page.goto(str(httpx.URL(f"{moodle.url}/course", params=login)))

    with page.context.expect_page() as opened:
        page.frame_locator("iframe").get_by_role("link", name="Open in a new tab").click()

    expect(opened.value.get_by_role("heading", name="Homework")).to_be_visible()


def test_an_instructor_connects_canvas_and_replays_a_webhook(course, new_page):
    course.assignment()
    page = sign_in(new_page(), course.instructor)
    page.goto(f"{course.service.url}{course.path}/lms")
    with CanvasRest() as canvas, Receiver() as receiver:
        page.get_by_label("Canvas address").fill(canvas.url)
        page.get_by_label("Canvas course id").fill(str(COURSE))
        page.get_by_label("Access token").fill(canvas.token)
        press(page, "Connect")
        page.get_by_label("Canvas assignment id").fill(str(ASSIGNMENT))
        press(page, "Link")
        expect(page.get_by_text(f"assignment {ASSIGNMENT}")).to_be_visible()
        page.get_by_label("New endpoint").fill(receiver.url)
        press(page, "Add, and show its secret")
        expect(page.get_by_text("whsec_")).to_be_visible()
        page.reload()
        check_page(page, "lms")

        receiver.replies = [Reply(500, b"Out of order")]
        course.submit(course.student)
        course.service.run_jobs(audits=False)
        page.get_by_role("link", name="Delivery log").click()
        expect(page.get_by_text("HTTP 500: Out of order")).to_be_visible()
        check_page(page, "webhook-log")
        press(page, "Replay")
        expect(page.get_by_text("It is being sent again.")).to_be_visible()
        course.service.run_jobs(audits=False)

    assert len(receiver.calls) == 2
