import pytest

from tests.support.needs import needs


# Playwright keeps an event loop running in this thread, so it must not outlive these tests.
@pytest.fixture(scope="module")
def browser():
    from tests.support.browser import CHROMIUM, chromium

    needs(CHROMIUM, "Chromium on PATH")
    with chromium() as launched:
        yield launched


@pytest.fixture
def new_page(browser):
    """Opens a page with cookies of its own. A script's error or a blocked load fails the test."""
    from tests.support.browser import DESKTOP

    contexts, complaints = [], []

    def open_page(**options):
        usual = {"viewport": DESKTOP, "locale": "en-US", "timezone_id": "America/New_York"}
        contexts.append(browser.new_context(**usual | options))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: complaints.append(error.message))
        page.on("console", lambda m: "Security Policy" in m.text and complaints.append(m.text))
        return page

    open_page.complaints = complaints
    yield open_page
    for context in contexts:
        context.close()
    assert not complaints
