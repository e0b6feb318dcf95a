"""On the real API, broker and worker, where nobody but the service keeps time."""

from standardwebhooks import Webhook

from tests.lms.fake_platforms import MoodlePlatform
from tests.lms.school import School
from tests.support.course import ok
from tests.support.servers import wait_until


def test_grades_and_webhooks_arrive_unaided_after_an_outage(live_course, receiver):
    course, hook = live_course, {"url": receiver.url, "events": ["grade.released"]}
    secret = ok(course.instructor.post(f"{course.path}/webhooks", json=hook))["secret"]
    with MoodlePlatform(course.service.url) as moodle:
        school = School(course, moodle)
        wait_until(lambda: ok(course.ta.get(f"{course.path}/lti"))["roster_synced_at"], "a roster")
        moodle.write_faults.extend([None, "outage", "answer lost"])
        for student in moodle.students:
            school.grade(student, student)

        school.release()

        wait_until(lambda: school.get("lms")["counts"] == {"delivered": 3}, "the grades")
        wait_until(lambda: len(receiver.calls) == 3, "the webhooks")
        ok(course.instructor.delete(f"{course.path}/lti"))
    events = [Webhook(secret).verify(call.body, call.headers) for call in receiver.calls]
    assert moodle.scores() == {1: 1, 2: 2, 3: 3}
    assert sorted(event["data"]["points"] for event in events) == [1, 2, 3]
    assert not [
        token for token in [secret, *moodle.tokens] if token in course.service.log.read_text()
    ]
