from datetime import UTC, datetime, timedelta

import pytest
from standardwebhooks import Webhook, WebhookVerificationError

from nbaudit_api.assignments.models import Assignment
from nbaudit_api.courses.models import User
from nbaudit_api.gradebook.release import release
from nbaudit_api.privacy.erasure import erase_student
from nbaudit_api.webhooks.models import Endpoint, Message
from tests.gradebook.classroom import NOTEBOOK, Classroom
from tests.lms.loopback import Receiver, Reply
from tests.support.course import ok

DAYS = timedelta(days=2)


class Hooked(Classroom):
    def __init__(self, course, receiver, **fields):
        super().__init__(course)
        self.receiver = receiver
        body = {"url": f"{receiver.url}/hook"} | fields
        made = ok(course.instructor.post(f"{course.path}/webhooks", json=body))
        self.secret, self.endpoint = made["secret"], f"{course.path}/webhooks/{made['id']}"

    def send(self, after=timedelta(0)):
        """The events that arrive now, verified."""
        self.receiver.calls.clear()
        self.course.service.run_jobs(audits=False, skip_ahead=after)
        return [Webhook(self.secret).verify(c.body, c.headers) for c in self.receiver.calls]

    def log(self):
        return ok(self.course.ta.get(f"{self.course.path}/webhook-deliveries"))["items"]

    def replay(self, message):
        return self.course.ta.post(f"{self.course.path}/webhook-deliveries/{message['id']}/replay")


@pytest.fixture
def hooked(course, receiver):
    """One message is waiting."""
    hooked = Hooked(course, receiver)
    hooked.hand_in(course.student, audited=False)
    return hooked


def test_the_four_events_verify_and_tell_nothing_before_release(course, receiver):
    hooked = Hooked(course, receiver)
    course.submit(course.ta, NOTEBOOK)
    submission = hooked.hand_in(course.student, flawed=True)

    early = hooked.send()
    ok(hooked.post("release"))
    (released,) = hooked.send()
    ok(hooked.adjust(course.student, "grade", points=7.5))
    (changed,) = hooked.send()

    assert [(each["type"], each["data"]["id"], each["data"]["status"]) for each in early] == [
        ("submission.received", submission, "queued"),
        ("report.ready", submission, "done"),
    ]
    assert not [word for word in ("overstated", "confounding", "points") if word in str(early)]
    assert (released["type"], released["data"]["points"]) == ("grade.released", 4)
    assert (changed["type"], changed["data"]["points"]) == ("grade.changed", 7.5)
    assert changed["sequence"] > released["sequence"]


def test_a_change_that_rolls_back_sends_nothing(course, receiver):
    hooked = Hooked(course, receiver, events=["grade.released"])
    hooked.hand_in(course.student)

    with pytest.raises(ZeroDivisionError), course.site.transaction() as db:
        by = db.get_one(User, course.instructor.user_id)
        release(db, db.query(Assignment).one(), by)
        assert db.query(Message).count() == 1
        raise ZeroDivisionError

    assert hooked.send() == hooked.log() == []


def test_retries_keep_their_id_and_end_in_the_log_for_replay(hooked, receiver):
    receiver.replies = [Reply(500, b"Out of order"), None, *[Reply(503)] * 8]
    ids = set()

    for _ in range(10):
        assert len(hooked.send(DAYS)) == 1
        ids.add(receiver.calls[0].headers["webhook-id"])

    (message,) = hooked.log()
    assert hooked.send(DAYS) == []
    assert (message["state"], len(message["attempts"])) == ("failed", 10)
    assert message["attempts"][0]["error"] == "HTTP 500: Out of order"
    ok(hooked.replay(message))
    assert hooked.send() == [message["body"]]
    assert ids == {receiver.calls[0].headers["webhook-id"]}
    assert hooked.log()[0]["state"] == "delivered"


def test_retry_after_is_honoured(hooked, receiver):
    receiver.replies = [Reply(429, headers={"Retry-After": "7200"})]

    hooked.send()

    wait = datetime.fromisoformat(hooked.log()[0]["next_attempt_at"]) - datetime.now(UTC)
    assert timedelta(minutes=110) < wait <= timedelta(hours=2)
    assert hooked.send(timedelta(hours=1)) == []


def test_a_redirect_is_a_failure_and_is_not_followed(hooked, receiver):
    with Receiver() as elsewhere:
        receiver.replies = [Reply(307, headers={"Location": elsewhere.url})]
        hooked.send()

    assert (elsewhere.calls, hooked.log()[0]["state"]) == ([], "pending")


def test_gone_turns_the_endpoint_off_and_what_it_missed_can_be_replayed(course, hooked, receiver):
    receiver.replies = [Reply(410)]
    hooked.send()
    hooked.hand_in(course.student, audited=False)

    assert hooked.send(DAYS) == []
    assert hooked.replay(hooked.log()[0]).status_code == 409
    ok(course.instructor.patch(hooked.endpoint, json={"active": True}))
    for message in hooked.log():
        ok(hooked.replay(message))
    assert len(hooked.send()) == 2


def test_an_older_or_retracted_grade_is_not_sent(course, receiver):
    hooked = Hooked(course, receiver, events=["grade.released", "grade.changed"])
    hooked.hand_in(course.student)
    ok(hooked.post("release"))
    ok(course.instructor.delete(f"{hooked.path}/release"))
    assert hooked.send() == []

    ok(hooked.adjust(course.student, "grade", points=2))
    ok(hooked.post("release"))

    assert [event["data"]["points"] for event in hooked.send(DAYS)] == [2]
    older = hooked.log()[1]
    assert (older["state"], hooked.replay(older).status_code) == ("superseded", 409)


@pytest.mark.parametrize("ended_by", ["time", "request"])
def test_after_a_rotation_both_secrets_verify_until_the_overlap_ends(course, hooked, ended_by):
    old, calls = Webhook(hooked.secret), hooked.receiver.calls
    hooked.secret = ok(course.instructor.post(f"{hooked.endpoint}/secret"))["secret"]
    assert hooked.send() == [old.verify(calls[0].body, calls[0].headers)]

    if ended_by == "time":
        with course.site.transaction() as db:
            db.query(Endpoint).one().old_secret_until -= DAYS
    else:
        old = Webhook(hooked.secret)
        rotated = course.instructor.post(f"{hooked.endpoint}/secret", json={"overlap": False})
        hooked.secret = ok(rotated)["secret"]
    ok(hooked.replay(hooked.log()[0]))

    assert len(hooked.send()) == 1
    with pytest.raises(WebhookVerificationError):
        old.verify(calls[0].body, calls[0].headers)


def test_erasing_a_student_erases_their_messages(course, hooked):
    with course.site.transaction() as db:
        erase_student(db, db.get_one(User, course.student.user_id))

    assert hooked.send() == hooked.log() == []
