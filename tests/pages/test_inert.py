"""What a student writes is displayed and never run, wherever it appears."""

import re

import pytest
from playwright.sync_api import expect

from nbaudit.report import CellError, ClaimResult, Execution, Mark, MarksPicture, Report
from nbaudit_api.reports.html import standalone_html
from tests.support.browser import sign_in
from tests.support.course import ok
from tests.support.sample_report import (
    code_cell,
    finding,
    ipynb,
    markdown_cell,
    printed,
    series_picture,
    shown,
)

RUN = "top.ran=1"
TEXT = f"\"'><img src=x onerror={RUN}>"
HTML = (
    f"<b>kept</b><script>{RUN}</script>{TEXT}<svg onload={RUN}></svg>"
    f"<iframe srcdoc='<script>{RUN}</script>'></iframe><a href='javascript:{RUN}'>press</a>"
    "<style>body{display:none}</style><meta http-equiv=refresh content='0;url=/elsewhere'>"
    "<img src='/beacon'><form data-api='DELETE /me/session'><button>press</button></form>"
    "<div id=toast data-live data-copy=x class='badge good' style='position:fixed'>"
    "Passes</div></div>"
)
SVG = f"<svg xmlns='http://www.w3.org/2000/svg' onload='{RUN}'><script>{RUN}</script></svg>"
NOTEBOOK = ipynb(
    markdown_cell(f"[press](javascript:{RUN})\n\n{HTML}"),
    code_cell(
        f"# {HTML}",
        printed(HTML),
        shown("text/html", HTML),
        shown("text/markdown", HTML),
        shown("image/svg+xml", SVG),
        shown("image/png", TEXT),
        shown("application/javascript", RUN),
    ),
)
BARS = MarksPicture(kind="bars", title=TEXT, axis=TEXT, marks=[Mark(label=TEXT, value=1)])
TIMELINE = series_picture("timeline", [(TEXT, [0], [1])], x_labels=[TEXT], x_axis=TEXT)
WORDS = {"summary": f"`{TEXT}` {TEXT}", "fix": TEXT, "prompt": TEXT, "evidence": {TEXT: [TEXT]}}
REPORT = Report(
    execution=Execution(
        status="cell_errors",
        errors=[CellError(cell=2, line=1, name=TEXT, message=HTML, explanation=TEXT)],
        notes=[TEXT],
        tampering=[TEXT],
    ),
    claims=[ClaimResult(text=HTML, read_as=TEXT, verdict="overstated", quantity=TEXT, claimed=1)],
    findings=[
        finding(TEXT, "data", "fail", cell=2, line=1, picture=BARS, **WORDS),
        finding("temporal-leak", "model", "warn", picture=TIMELINE),
    ],
)
ACTIVE = """[onerror], [onload], iframe, meta[http-equiv=refresh], main script:not([src]),
    main style, [href^=javascript], .prose :is(form, button, [id], [class], [style], [data-live])"""


def assert_inert(page):
    page.wait_for_load_state()
    assert page.locator(ACTIVE).count() == 0, page.url
    assert page.evaluate("window.ran") is None, page.url


@pytest.fixture
def submission(course):
    course.assignment(description=HTML)
    user = f"{course.path}/users/{course.student.user_id}"
    ok(course.instructor.patch(user, json={"name": TEXT, "section": TEXT}))
    name = f"{TEXT}.ipynb"
    submission = course.submit(course.student, name=name, claim=HTML, data=[(TEXT, b"a\n1")])
    course.plant_report(submission, REPORT, NOTEBOOK)
    return submission


def test_nothing_runs_in_the_tas_session_even_without_the_policy(course, submission, new_page):
    page = sign_in(new_page(bypass_csp=True), course.ta)
    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    tabs = ["", "/class", "/summary", "/brief", f"/students/{course.student.user_id}", "/settings"]
    paths = [f"{course.path}/assignments/hw{tab}" for tab in tabs]
    paths += [f"{course.path}/people", f"{course.path}/people/{course.student.user_id}"]
    for path in [*paths, f"/submissions/{submission}/marks", f"/submissions/{submission}"]:
        assert page.goto(course.service.url + path).ok
        assert_inert(page)
    expect(page.locator("#cell-2 b", has_text="kept").first).to_be_visible()
    expect(page.locator("h1")).to_contain_text(TEXT)
    assert not [url for url in fetched if re.search("/(x|beacon|elsewhere)$", url)]


def test_the_policy_would_stop_a_script_that_got_through(course, submission, new_page):
    page = sign_in(new_page(), course.ta)
    page.goto(f"{course.service.url}/submissions/{submission}")
    with page.expect_console_message(lambda message: "Security Policy" in message.text):
        page.evaluate("html => document.body.insertAdjacentHTML('beforeend', html)", TEXT)
    assert page.evaluate("window.ran") is None
    new_page.complaints.clear()


def test_files_are_downloaded_and_not_opened(course, submission, new_page):
    page = sign_in(new_page(), course.ta)
    page.goto(f"{course.service.url}/submissions/{submission}")
    page.get_by_text("Receipt for").click()
    links = page.locator("a[href^='/api/']").all()
    assert len(links) == 3
    for link in links:
        with page.expect_download() as download:
            link.click()
        assert download.value.failure() is None


def test_the_stand_alone_report_is_inert_and_fetches_nothing(new_page, tmp_path):
    file = tmp_path / "report.html"
    file.write_text(standalone_html(REPORT, NOTEBOOK, TEXT), encoding="utf-8")
    page, fetched = new_page(), []
    page.on("request", lambda request: fetched.append(request.url))
    page.goto(file.as_uri())
    assert_inert(page)
    assert [url for url in fetched if not url.startswith("data:")] == [file.as_uri()]
