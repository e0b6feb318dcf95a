"""Pages inside an LMS's frame. The LMS is a page on localhost, another site than 127.0.0.1."""

import pytest
from fastapi import Request
from fastapi.responses import HTMLResponse
from playwright.sync_api import expect

from nbaudit_api.core.web import Db
from nbaudit_api.courses.models import User
from nbaudit_api.signin.launch import open_session
from tests.support.browser import sign_in_link
from tests.support.course import notebook_bytes


@pytest.fixture
def lms(course):
    """Gives the address of an LMS page that frames another; by default, a student's launch."""
    app, destination = course.service.app, course.assignment()
    origin = course.service.url.replace("127.0.0.1", "localhost")
    student_id, routes = course.student.user_id, [*app.router.routes]

    @app.get("/test/launch", include_in_schema=False)
    def launch(request: Request, db: Db):
        return open_session(request, db, db.get(User, student_id), destination, [f"{origin}/a"])

    @app.get("/test/lms", include_in_schema=False)
    def framing(framed: str):
        return HTMLResponse(f"<iframe src='{framed}' width=900 height=800></iframe>")

    yield lambda framed=f"{course.service.url}/test/launch": f"{origin}/test/lms?framed={framed}"
    app.router.routes[:] = routes


def test_a_student_hands_in_from_inside_the_frame(lms, new_page):
    page = new_page()
    page.goto(lms())
    frame = page.frame_locator("iframe")
    file = {"name": "a.ipynb", "mimeType": "text/plain", "buffer": notebook_bytes("print(1)")}
    frame.get_by_label("Drop your notebook").set_input_files(file)
    frame.get_by_role("button", name="Hand in").click()
    expect(frame.get_by_text("Safely stored")).to_be_visible()


def test_a_browser_that_drops_the_cookie_is_offered_a_new_tab(course, lms, new_page):
    launch = f"{course.service.url}/test/launch"
    link = course.student.get(launch, headers={"Sec-Fetch-Dest": "iframe"}).headers["location"]
    page = new_page()
    page.goto(lms(link))
    with page.context.expect_page() as opened:
        page.frame_locator("iframe").get_by_role("button", name="Open in a new tab").click()
    expect(opened.value.get_by_role("heading", name="Hand in your work")).to_be_visible()


def test_a_launch_outside_a_frame_goes_straight_in_and_cannot_be_framed(course, lms, new_page):
    arrival = new_page().goto(f"{course.service.url}/test/launch")
    assert arrival.url.endswith("/assignments/hw")
    for headers in (arrival.headers, course.student.get(sign_in_link(course.student)).headers):
        assert "frame-ancestors 'none'" in headers["content-security-policy"]
