"""Connects a course to a fake LMS as its staff would, and lets time pass."""

import re
from datetime import timedelta
from functools import cached_property
from unittest.mock import patch

import httpx
from click.testing import CliRunner
from sqlalchemy import func, select, update

from nbaudit_api.cli.lti import lti
from nbaudit_api.core.tables import Base, now
from nbaudit_api.passback.models import LmsLink
from nbaudit_workers.tasks.lms import poll_lms
from tests.gradebook.classroom import Classroom
from tests.lms.fake_canvas import ASSIGNMENT, CanvasRest
from tests.lms.fake_platforms import TEACHER
from tests.support.course import ok


def browser(course):
    return httpx.Client(base_url=course.service.url, trust_env=False, verify=False, timeout=120)


def register(course, platform, client_id=None):
    options = {
        "issuer": platform.issuer,
        "client-id": client_id or platform.client_id,
        "deployment-id": platform.deployment,
        "login-url": f"{platform.url}/auth",
        "token-url": f"{platform.url}/token",
        "keys-url": platform.keys_url,
    }
    with patch("nbaudit_api.cli.lti.open_site", lambda: course.site):
        result = CliRunner().invoke(lti, ["add", *(f"--{k}={v}" for k, v in options.items())])
    assert result.exit_code == 0, result.output


def authorised(client, platform, login, forger=None):
    """Log in, and return the form with which the LMS answers."""
    redirect = client.post("/lti/login", data=login)
    assert redirect.status_code == 302, redirect.text
    return platform.authorise(dict(httpx.URL(redirect.headers["location"]).params), forger)


def launch(client, platform, *who, **claims):
    form = authorised(client, platform, platform.login(*who, **claims))
    return client.post("/lti/launch", data=form)


def pair(course, page):
    code = re.search(r"<textarea[^>]*>(.+?)<", page.text)[1]
    return course.instructor.put(f"{course.path}/lti", json={"code": code})


def stored(site):
    """How many rows each table has."""
    with site.transaction() as db:
        tables = Base.metadata.sorted_tables
        return {each.name: db.scalar(select(func.count()).select_from(each)) for each in tables}


class School(Classroom):
    def __init__(self, course, lms, linked=True):
        super().__init__(course)
        self.lms = lms
        if isinstance(lms, CanvasRest):
            ok(course.instructor.put(f"{course.path}/canvas", json=lms.connection()))
        else:
            register(course, lms)
            ok(pair(course, launch(browser(course), lms, "instructor1", TEACHER)))
        if linked:
            self.link()
        self.work()

    def link(self):
        if isinstance(self.lms, CanvasRest):
            target = {"assignment_id": ASSIGNMENT}
            ok(self.course.instructor.put(f"{self.path}/lms/canvas", json=target))
        else:
            opened = launch(browser(self.course), self.lms, "instructor1", TEACHER, "hw")
            assert opened.headers["location"] == self.path

    @cached_property
    def user_ids(self):
        users = self.course.ta.get(f"{self.course.path}/users?role=student&limit=2000")
        return {number(user["email"]): user["id"] for user in ok(users)["items"]}

    def grade(self, student, points):
        path = f"{self.path}/students/{self.user_ids[student]}/grade"
        ok(self.course.instructor.put(path, json={"points": points, "reason": "Agreed."}))

    def release(self):
        ok(self.post("release", insist=True))

    def decide(self, student, what):
        return self.course.instructor.post(
            f"{self.path}/lms/students/{self.user_ids[student]}/{what}"
        )

    def work(self):
        """Run what is due now."""
        self.course.service.run_jobs(audits=False)

    def wait(self):
        """Let the pause after a failure, or the time between checks, go by."""
        with self.course.site.transaction() as db:
            db.execute(update(LmsLink).values(due_at=now() - timedelta(seconds=1)))
        poll_lms(self.course.site)
        self.work()

    def deliveries(self):
        return {number(row["student"]["email"]): row for row in self.get("lms")["students"]}

    def state(self, student):
        row = self.deliveries()[student]
        return row["state"], row["lms_points"]


def number(email):
    return int(re.search(r"\d+", email)[0])
