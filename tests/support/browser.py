"""Debian's Chromium, and what every page must satisfy in it."""

import os
import shutil
from contextlib import contextmanager
from pathlib import Path

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

from tests.support.course import ok

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
DESKTOP, PHONE = {"width": 1360, "height": 900}, {"width": 360, "height": 740}

# A busy machine must not fail a test.
expect.set_options(timeout=30_000)


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        quiet = ["--disable-background-networking", "--disable-component-update"]
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=quiet)


def sign_in_link(client):
    return ok(client.post("/me/sign-in-links"))["url"]


def sign_in(page, client):
    """Give the page's browser a session, without loading anything."""
    assert page.request.post(sign_in_link(client), max_redirects=0).status == 303
    return page


def check_page(page, name):
    """No serious axe violation and no sideways scrolling. Set SCREENSHOTS to a folder to look."""
    page.wait_for_load_state()
    found = Axe().run(page).response["violations"]
    serious = [
        (violation["id"], [node["html"] for node in violation["nodes"][:3]])
        for violation in found
        if violation["impact"] in {"serious", "critical"}
    ]
    assert not serious, name
    for size in (PHONE, DESKTOP):
        page.set_viewport_size(size)
        if folder := os.environ.get("SCREENSHOTS"):
            page.screenshot(path=Path(folder) / f"{name}-{size['width']}.png", full_page=True)
        assert page.evaluate("document.documentElement.scrollWidth") <= size["width"], name


def drop_files(page, files):
    """Drag text files, by name, onto the page."""
    page.wait_for_load_state()
    transfer = page.evaluate_handle(
        """files => {
            const transfer = new DataTransfer();
            for (const [name, text] of files) transfer.items.add(new File([text], name));
            return transfer;
        }""",
        [[name, text] for name, text in files.items()],
    )
    page.dispatch_event("body", "drop", {"dataTransfer": transfer})


def press(within, name):
    within.get_by_role("button", name=name, exact=True).click()
