import logging
import time
from datetime import UTC, datetime

import jwt
import pytest
from sqlalchemy import select

from nbaudit_api.core.tables import Base
from nbaudit_api.submissions.models import Submission
from tests.gradebook.classroom import DAY, DEADLINE, MINUTE, NOTEBOOK
from tests.lms.fake_canvas import ASSIGNMENT, TEST_STUDENT
from tests.lms.school import School, browser, number, stored
from tests.support.course import ok

WORK = {"work.ipynb": NOTEBOOK}


@pytest.fixture
def school(course, canvas):
    return School(course, canvas)


def tell(course, event):
    return browser(course).post("/api/v1/canvas/live-events", content=event).status_code


def submissions(course):
    with course.site.transaction() as db:
        found = db.scalars(select(Submission).order_by(Submission.received_at))
        return [
            (
                number(each.user.email),
                each.submitted_at,
                each.file_name,
                [f.name for f in each.data],
            )
            for each in found
        ]


def test_an_event_brings_the_files_and_canvas_s_time_decides_lateness(course, canvas, school):
    files = {"my data é.csv": b"a,b\n1,2\n"} | WORK
    event = canvas.hand_in(1, DEADLINE + DAY + MINUTE, files)

    assert tell(course, event) == 204
    school.work()

    assert submissions(course) == [(1, DEADLINE + DAY + MINUTE, "work.ipynb", ["my data é.csv"])]
    assert school.get(f"students/{school.user_ids[1]}")["days_late"] == 2


def test_events_out_of_order_repeated_or_lost_give_each_attempt_once(course, canvas, school):
    first, second = (canvas.hand_in(1, at, WORK) for at in (DEADLINE - DAY, DEADLINE))
    for event in (second, first, second):
        assert tell(course, event) == 204
        school.work()
    canvas.hand_in(2, DEADLINE, WORK)
    canvas.hand_in(TEST_STUDENT, DEADLINE, WORK)

    school.wait()
    school.wait()

    arrived = [each[:2] for each in submissions(course)]
    assert arrived == [(1, DEADLINE - DAY), (1, DEADLINE), (2, DEADLINE)]
    assert school.get("lms")["problem"] == ""


def test_our_own_passback_and_a_replay_cause_nothing(course, canvas, school):
    handed_in = canvas.hand_in(1, DEADLINE, WORK)
    school.wait()
    school.grade(1, 8)
    school.grade(2, 0)
    school.release()
    school.work()
    before = stored(course.site)

    assert [tell(course, event) for event in [*canvas.events, handed_in]] == [204] * 3
    assert stored(course.site) == before


def test_forged_expired_and_other_schools_events_store_nothing(course, canvas, school):
    good = canvas.hand_in(1, DEADLINE, WORK)
    claims = jwt.decode(good, options={"verify_signature": False})
    name, yesterday = "submission_created", datetime.now(UTC) - DAY
    refused = {
        canvas.event(name, 1, forger="stranger"): 401,
        jwt.encode(claims, None, "none", {"kid": "events"}): 401,
        jwt.encode(claims, "a guess" * 8, "HS256", {"kid": "events"}): 401,
        str(claims): 401,
        canvas.event(name, 1, claims={"exp": time.time() - 60}): 401,
        canvas.event(name, 1, event_time=yesterday.isoformat()): 401,
        canvas.event(name, 1, root_account_uuid="another school"): 403,
    }
    before = stored(course.site)

    assert {event: tell(course, event) for event in refused} == refused
    assert stored(course.site) == before


def test_work_that_cannot_be_read_is_shown_until_it_is_sent_again(course, canvas, school):
    canvas.hand_in(1, DEADLINE, {"work.pdf": b"%PDF-1.7\n"})
    canvas.hand_in(2, DEADLINE, {})
    school.wait()
    reasons = {number(e["student"]["email"]): e["reason"] for e in school.get("lms")["not_taken"]}
    assert "PDF" in reasons[1] and "No file" in reasons[2]

    canvas.hand_in(1, DEADLINE, WORK)
    school.wait()

    assert len(school.get("lms")["not_taken"]) == len(submissions(course)) == 1


def test_a_file_that_storage_withholds_is_fetched_later(course, canvas, school):
    canvas.hand_in(1, DEADLINE, WORK)
    withheld = canvas.storage.files.popitem()
    canvas.hand_in(2, DEADLINE, WORK)
    school.wait()
    assert ([each[0] for each in submissions(course)], school.get("lms")["not_taken"]) == ([2], [])
    assert "500" in school.get("lms")["problem"]

    canvas.storage.files.update([withheld])
    school.wait()

    assert ([each[0] for each in submissions(course)], school.get("lms")["problem"]) == ([2, 1], "")


def test_work_from_someone_with_no_address_is_reported(course, canvas, school):
    canvas.students.append(4)
    canvas.without_email.add(4)
    canvas.hand_in(4, DEADLINE, WORK)

    school.wait()

    assert "match no student here: 4." in school.get("lms")["problem"]


def test_a_wrong_token_course_or_assignment_is_refused_at_once(course, canvas, school):
    put, path = course.instructor.put, f"{course.path}/canvas"
    other = course.assignment("other")

    refusals = [
        put(path, json=canvas.connection() | {"token": "wrong"}),
        put(path, json=canvas.connection() | {"course_id": 13}),
        put(f"{other}/lms/canvas", json={"assignment_id": 1}),
        put(f"{other}/lms/canvas", json={"assignment_id": ASSIGNMENT}),
    ]

    assert [each.status_code for each in refusals] == [422, 409, 422, 409]
    assert course.ta.get(f"{other}/lms").status_code == 404


def test_credentials_are_in_no_table_log_or_reply(course, canvas, receiver, caplog):
    caplog.set_level(logging.DEBUG)
    school, post = School(course, canvas), course.instructor.post
    credentials = [
        canvas.token,
        ok(post(f"{course.path}/webhooks", json={"url": receiver.url}))["secret"],
        ok(post(f"{course.path}/incoming-webhook/secret"))["secret"],
        "PRIVATE KEY",
    ]
    ok(browser(course).get("/lti/jwks"))
    canvas.token = "renewed"
    school.wait()

    problem = school.get("lms")["problem"]
    replies = [ok(course.instructor.get(f"{course.path}/{p}")) for p in ("canvas", "webhooks")]
    with course.site.transaction() as db:
        rows = [db.execute(table.select()).all() for table in Base.metadata.sorted_tables]
    everything = str([[[*row] for table in rows for row in table], replies, problem, caplog.text])
    assert "Invalid access token" in problem
    assert not [each for each in credentials if each in everything]

    ok(course.instructor.put(f"{course.path}/canvas", json=canvas.connection()))
    school.work()
    assert school.get("lms")["problem"] == ""


def test_a_mistyped_canvas_address_is_the_sender_s_error(course, canvas, monkeypatch):
    def unknown(host):
        raise OSError(host)

    monkeypatch.setattr("nbaudit_api.outbound.destinations.resolve", unknown)

    refusal = course.instructor.put(f"{course.path}/canvas", json=canvas.connection())

    assert (refusal.status_code, "could not be looked up" in refusal.text) == (422, True)
