import hashlib
import json
from base64 import b64encode, encodebytes
from datetime import UTC, datetime, timedelta

import pytest
from standardwebhooks import Webhook

from nbaudit_api.webhooks import incoming
from tests.gradebook.classroom import DAY, DEADLINE, NOTEBOOK, Classroom
from tests.lms.school import browser, stored
from tests.support.course import CourseUnderTest, ok


def new_secret(course):
    return ok(course.instructor.post(f"{course.path}/incoming-webhook/secret"))["secret"]


def message(course, secret, age=timedelta(0), **changes):
    work = {
        "assignment": "hw",
        "student": course.student.email,
        "file": {"name": "work.ipynb", "content": b64encode(NOTEBOOK).decode()},
    }
    body = json.dumps({"type": "submission.created", "data": work | changes})
    at = datetime.now(UTC) - age
    headers = {
        "webhook-id": "msg_1",
        "webhook-timestamp": str(int(at.timestamp())),
        "webhook-signature": Webhook(secret).sign("msg_1", at, body),
    }
    return {"content": body, "headers": headers}


def send(course, sent):
    return browser(course).post(f"/api/v1{course.path}/incoming-webhook", **sent)


@pytest.fixture
def classroom(course):
    return Classroom(course)


@pytest.fixture
def secret(course, classroom):
    return new_secret(course)


def test_work_is_taken_once_and_is_as_late_as_the_sender_says(course, classroom, secret):
    table = b"a,b\n" + b"1,2\n" * 1_200_000
    data = [{"name": "own.csv", "content": encodebytes(table).decode()}]
    sent = message(course, secret, data=data, claim="It works.", submitted_at=str(DEADLINE + DAY))

    receipt = ok(send(course, sent))
    before = stored(course.site)

    assert ok(send(course, sent)) == receipt
    assert stored(course.site) == before
    assert receipt["data"][0]["sha256"] == hashlib.sha256(table).hexdigest()
    assert classroom.row(course.student, "days_late", "versions") == (1, 1)


def test_a_message_that_is_not_signed_for_this_course_stores_nothing(course, secret):
    good = message(course, secret)
    refused = [
        good | {"content": good["content"].replace("work", "other")},
        good | {"headers": good["headers"] | {"webhook-id": "msg_2"}},
        good | {"headers": {}},
        message(course, secret, age=timedelta(minutes=6)),
        message(course, secret, age=timedelta(minutes=-10)),
        message(course, new_secret(CourseUnderTest(course.service))),
    ]
    before = stored(course.site)

    assert [send(course, each).status_code for each in refused] == [401] * len(refused)
    assert stored(course.site) == before
    ok(course.instructor.delete(f"{course.path}/incoming-webhook/secret"))
    assert send(course, good).status_code == 401


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"student": "instructor1@example.edu"}, "not a student"),
        ({"assignment": "other"}, "no such assignment"),
        ({"submitted_at": "2999-01-01T00:00:00Z"}, "in the future"),
        ({"submitted_at": "2024-01-01T00:00:00"}, "time zone"),
        ({"file": {"name": "a.ipynb", "content": "{not base64}"}}, "data.file.content"),
        ({"file": {"name": "a.pdf", "content": b64encode(b"%PDF-1.7\n").decode()}}, "PDF"),
        ({"claim": "x" * 2**21}, "limit of 1 MB"),
    ],
)
def test_bad_work_is_refused_with_its_cause(course, secret, change, cause, monkeypatch):
    monkeypatch.setattr(incoming, "MAX_BODY_MB", 1)
    sent, before = message(course, secret, **change), stored(course.site)

    assert cause in send(course, sent).json()["detail"]
    assert stored(course.site) == before


def test_the_old_secret_still_works_after_a_rotation(course, secret):
    newer = new_secret(course)

    first, second = (ok(send(course, message(course, each))) for each in (secret, newer))

    assert first["id"] == second["id"]
