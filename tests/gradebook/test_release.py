from datetime import UTC, datetime

import pytest

from nbaudit.errors import ServiceFault
from nbaudit_api.core import events
from nbaudit_api.events import GradesAnnounced
from tests.gradebook.classroom import DAY, MEMO, RUNS, SOUND, Classroom, decide, marks, rubric
from tests.support.course import ok

REGRADE = {"problem": "1", "text": "The memo does name an incentive."}


@pytest.fixture
def room(course):
    return Classroom(course, rubric([RUNS, MEMO]))


def test_release_waits_for_an_extension_unless_staff_insist(course, announced):
    room, extended = Classroom(course), course.client("student", "student2@example.edu")
    room.hand_in(course.student)
    ok(room.adjust(extended, "extension", until=str(datetime.now(UTC) - DAY)))

    refusal = room.post("release")

    assert (refusal.status_code, announced) == (409, [])
    assert "1 student can still submit (1 with an extension)" in refusal.json()["detail"]
    assert room.standing(course.student)["points"] is None
    state = ok(room.post("release", insist=True))
    assert (state["graded"], state["missing"]) == (1, 1)
    assert state["can_still_submit"][0]["student"]["email"] == extended.email
    assert room.standing(course.student)["points"] == 10
    ok(room.post("release"))
    assert announced == [("GradeReleased", course.student.email, 10, 10)]


def test_only_a_complete_grade_is_announced_and_each_change_once(course, room, announced):
    student, submission = course.student, room.hand_in(course.student)
    ok(room.post("release"))
    assert (announced, room.standing(student)["points"]) == ([], None)
    assert ok(student.get(f"/submissions/{submission}/report"))["grade"] is None

    ok(decide(course.ta, submission, "memo", 5))
    room.audit(submission)
    ok(room.adjust(student, "grade", points=11))

    assert announced == [
        ("GradeReleased", student.email, 9, 11),
        ("GradeChanged", student.email, 11, 11),
    ]


def test_a_release_that_cannot_be_recorded_by_a_subscriber_does_not_happen(course, monkeypatch):
    def fail(db, event):
        raise ServiceFault

    room = Classroom(course)
    room.hand_in(course.student)
    monkeypatch.setitem(events._subscribers, GradesAnnounced, [fail])

    assert room.post("release").status_code == 503

    assert room.get("release")["released_at"] is None
    assert room.row(course.student, "released_points") is None


def test_a_regrade_from_request_to_reply(course, room):
    student, regrades = course.student, f"{room.path}/regrades"
    submission = room.hand_in(student)
    ok(decide(course.ta, submission, "memo", 3))
    assert student.post(regrades, json=REGRADE).status_code == 409
    ok(room.post("release"))

    request = ok(student.post(regrades, json=REGRADE))

    assert student.post(regrades, json=REGRADE).status_code == 409
    assert ok(room.student(2).get(regrades))["items"] == []
    assert room.get("students", regrade=True)["total"] == 1
    revision = marks(course.ta, submission)["memo"]["revision"]
    ok(decide(course.ta, submission, "memo", 6, revision=revision))
    ok(room.post(f"regrades/{request['id']}/reply", text="It does."))
    [answered] = ok(student.get(regrades))["items"]
    assert [answered[name] for name in ("reply", "points_before", "points_after")] == [
        "It does.",
        7,
        10,
    ]
    assert room.post(f"regrades/{request['id']}/reply", text="No.").status_code == 409

    ok(course.instructor.delete(f"{room.path}/release"))
    assert (ok(student.get(regrades))["items"], room.standing(student)["points"]) == ([], None)
    assert ok(student.get(f"/submissions/{submission}/report"))["withheld"]


def test_staff_and_student_are_told_while_a_released_grade_is_open_again(course, announced):
    room, student = Classroom(course), course.student
    submission = room.hand_in(student)
    ok(room.post("release"))

    def told():
        banner = course.ta.get(f"{course.service.url}{room.path}/summary").text
        return {
            "1 released grade must be marked again" in banner,
            room.get("release")["reopened"] == 1,
            room.get("students", reopened=True)["total"] == 1,
            "Being marked again" in student.get(course.service.url + room.path).text,
        }

    assert told() == {False}
    ok(room.post("class-changes", rubric=rubric([RUNS, SOUND], [MEMO]), reason="A memo too."))
    assert told() == {True}
    assert room.row(student, "points", "released_points") == (None, 10)
    ok(decide(course.ta, submission, "memo", 5))
    assert told() == {False}
    assert announced[-1] == ("GradeChanged", student.email, 15, 17)


def test_a_student_who_is_made_active_again_gets_the_grade_released_meanwhile(course, announced):
    room, user = Classroom(course), f"{course.path}/users/{course.student.user_id}"
    room.hand_in(course.student)
    ok(course.instructor.patch(user, json={"active": False}))
    ok(room.post("release"))
    assert announced == []

    ok(course.instructor.patch(user, json={"active": True}))

    assert announced == [("GradeReleased", course.student.email, 10, 10)]
