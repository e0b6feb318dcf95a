import asyncio
import re
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest
from sqlalchemy import select, update

from nbaudit_api.app import create_app
from nbaudit_api.core.settings import Settings
from nbaudit_api.core.site import Site
from nbaudit_api.core.tables import now
from nbaudit_api.signin.models import BrowserSession, SignInLink
from tests.support.browser import sign_in_link
from tests.support.course import ok
from tests.support.deployments import run_command


def visitor(course):
    return httpx.Client(base_url=course.service.url, trust_env=False, verify=False)


def signed_in(course, client):
    browser = visitor(course)
    assert browser.post(sign_in_link(client)).status_code == 303
    return browser


def csrf(browser):
    token = re.search(r'"csrf-token" content="(\w+)"', browser.get("/account").text)[1]
    return {"X-CSRF-Token": token}


def test_a_link_survives_a_mail_scanner_and_then_works_once(course):
    link, scanner, student = sign_in_link(course.student), visitor(course), visitor(course)
    assert [scanner.head(link).status_code, scanner.get(link).status_code] == [200, 200]
    assert scanner.get("/api/v1/me").status_code == 401
    cookie = student.post(link).headers["set-cookie"]
    assert "HttpOnly" in cookie and "SameSite=Lax" in cookie
    assert ok(student.get("/api/v1/me"))["email"] == course.student.email
    assert scanner.post(link).status_code == 410


def test_of_several_presses_at_once_one_signs_in(course_on_each_database):
    course = course_on_each_database
    link = sign_in_link(course.student)
    with ThreadPoolExecutor(6) as pool:
        statuses = pool.map(lambda _: visitor(course).post(link).status_code, range(6))
    assert sorted(statuses) == [303] + [410] * 5


@pytest.mark.parametrize(
    "headers", [{"Sec-Fetch-Site": "same-site"}, {"Origin": "http://other.example.edu"}]
)
def test_another_site_cannot_sign_a_visitor_in(course, headers):
    link = sign_in_link(course.student)
    assert visitor(course).post(link, headers=headers).status_code == 403
    assert visitor(course).post(link, headers={"Origin": course.service.url}).status_code == 303


def test_a_change_needs_the_token_of_its_own_session(course):
    browser, other = signed_in(course, course.student), signed_in(course, course.student)
    for headers in [{}, {"X-CSRF-Token": "é".encode()}, csrf(other)]:
        assert browser.delete("/api/v1/me/session", headers=headers).status_code == 403
    kept = dict(browser.cookies)
    ok(browser.delete("/api/v1/me/session", headers=csrf(browser)))
    browser.cookies.update(kept)
    assert browser.get("/account").status_code == 401
    assert other.get("/account").status_code == 200


def test_over_https_the_cookie_is_secure_and_bound_to_the_host(course, monkeypatch):
    link = sign_in_link(course.student)
    monkeypatch.setattr(course.site.settings, "public_url", "https://audit.example.edu")
    cookie = visitor(course).post(link).headers["set-cookie"]
    assert cookie.startswith("__Host-") and "Secure" in cookie


@pytest.mark.parametrize("how", ["revoked", "expired", "promoted", "dropped"])
def test_sessions_and_unused_links_end(course, how):
    browser, link = signed_in(course, course.student), sign_in_link(course.student)
    user = f"{course.path}/users/{course.student.user_id}"
    if how == "revoked":
        ok(course.ta.delete(f"{user}/sessions"))
    elif how == "expired":
        with course.site.transaction() as db:
            for kind in (SignInLink, BrowserSession):
                db.execute(update(kind).values(expires_at=now()))
    else:
        change = {"role": "ta"} if how == "promoted" else {"active": False}
        ok(course.instructor.patch(user, json=change))
    assert browser.get("/api/v1/me").status_code == 401
    assert browser.post(link).status_code == 410


def test_staff_issue_links_for_the_roster_but_not_for_their_seniors(course):
    emails = [course.student.email, course.client("student", "student2@example.edu").email]
    links = ok(course.ta.post(f"{course.path}/sign-in-links"))
    assert [link["email"] for link in links] == emails
    with course.site.transaction() as db:
        stored = db.scalars(select(SignInLink.secret_hash)).all()
    assert not any(secret in link["url"] for secret in stored for link in links)
    senior = f"{course.path}/users/{course.instructor.user_id}"
    assert course.ta.post(f"{senior}/sign-in-links").status_code == 403
    assert course.ta.delete(f"{senior}/sessions").status_code == 403


def test_the_command_line_prints_a_working_link(course):
    who = ["--course", course.slug, "--user", course.instructor.email]
    settings = {"home": course.site.settings.home, "public_url": course.service.url}
    link = run_command("link", *who, **settings).stdout.strip()
    assert visitor(course).post(link).status_code == 303


def test_only_listed_origins_may_call_the_api_and_never_with_cookies(monkeypatch, tmp_path):
    monkeypatch.setenv("NBAUDIT_CORS_ORIGINS", "https://a.example.edu/, https://b.example.edu")
    app = create_app(Site(Settings(home=tmp_path)))

    def preflight(origin):
        headers = {"Origin": origin, "Access-Control-Request-Method": "POST"}
        client = httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url="http://nbaudit")
        return asyncio.run(client.options("/api/v1/me", headers=headers)).headers

    allowed = preflight("https://a.example.edu")
    assert allowed["access-control-allow-origin"] == "https://a.example.edu"
    assert "access-control-allow-credentials" not in allowed
    assert "access-control-allow-origin" not in preflight("https://c.example.edu")
    monkeypatch.setenv("NBAUDIT_CORS_ORIGINS", "*")
    with pytest.raises(ValueError, match="whole origins"):
        Settings()
