from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest

from nbaudit.auditor import Auditor
from nbaudit.sandbox.host import ConfinementUnavailable
from nbaudit_api.marking import queue
from tests.gradebook.classroom import FLAW, WITH_PROSE, Classroom, decide, marks
from tests.support.course import ok


@pytest.fixture
def room(course):
    return Classroom(course, WITH_PROSE)


@pytest.fixture
def other_ta(course):
    return course.client("ta", "ta2@example.edu")


def take(room, ta, **wanted):
    return ok(ta.post(f"{room.path}/queue/next", json={"problem": "2"} | wanted))["sheet"]


def test_a_suggestion_counts_only_once_it_is_confirmed(course, room):
    submission = room.hand_in(course.student)
    assert room.row(course.student, "status", "points", "provisional") == ("to_mark", None, 13)

    assert ok(room.post("suggestions/confirm")) == {"marks": 1, "submissions": 1, "held": 0}

    assert room.row(course.student, "points", "open_problems") == (None, ["2"])
    assert decide(course.ta, submission, "memo", 7.5).status_code == 422
    ok(decide(course.ta, submission, "memo", 5))
    assert room.row(course.student, "status", "points") == ("graded", 18)
    revision = marks(course.ta, submission)["memo"]["revision"]
    ok(decide(course.ta, submission, "memo", None, revision=revision))
    assert room.row(course.student, "points") is None


def test_an_override_and_a_dismissal_say_who_and_why_and_survive_a_rerun(course, room):
    submission, ta = room.hand_in(course.student, flawed=True), course.ta
    dismissals = f"/submissions/{submission}/dismissals"
    assert decide(ta, submission, "runs", 1).status_code == 422
    ok(decide(ta, submission, "runs", 1, reason="It prints nothing useful."))
    sheet = ok(ta.post(dismissals, json={"finding": FLAW, "reason": "It was randomised."}))

    room.audit(submission, flawed=True)

    runs, sound, *_ = marks(ta, submission).values()
    assert (runs["points"], runs["prepared_points"], sound["points"]) == (1, 4, 6)
    assert (runs["decided_by"]["email"], runs["why"]) == (ta.email, "It prints nothing useful.")
    assert room.row(course.student, "flagged_rules") == []
    assert ok(ta.get(f"/submissions/{submission}/report"))["dismissed"] == [FLAW]
    ok(room.post("release"))
    assert ok(course.student.get(f"/submissions/{submission}/report"))["findings"] == []
    ok(ta.delete(f"{dismissals}/{sheet['dismissals'][0]['id']}"))
    assert marks(ta, submission)["sound"]["points"] == 0
    assert len(room.get(f"students/{course.student.user_id}/history")["items"]) == 3


def test_of_two_tas_who_mark_at_once_one_is_told(course, room, other_ta):
    submission = room.hand_in(course.student)
    tries = [(course.ta, 2), (other_ta, 6)]

    with ThreadPoolExecutor() as pool:
        replies = [*pool.map(lambda each: decide(each[0], submission, "memo", each[1]), tries)]

    assert sorted(reply.status_code for reply in replies) == [200, 409]
    winner = next(
        points for (_, points), reply in zip(tries, replies, strict=True) if reply.is_success
    )
    assert marks(course.ta, submission)["memo"]["points"] == winner


def test_marks_given_at_once_to_different_criteria_all_reach_the_total(course, room, other_ta):
    submission = room.hand_in(course.student)
    tries = [(course.ta, submission, "memo", 7), (other_ta, submission, "prose", 2)]

    with ThreadPoolExecutor() as pool:
        [*pool.map(lambda each: ok(decide(*each)), tries)]

    assert room.row(course.student, "points") == 19


def test_the_queue_gives_each_ta_different_work(course, room, other_ta, monkeypatch):
    submissions = {room.hand_in(room.student(number)) for number in (1, 2)}

    with ThreadPoolExecutor() as pool:
        mine, theirs = pool.map(lambda ta: take(room, ta, anonymous=True), [course.ta, other_ta])

    assert {mine["submission"], theirs["submission"]} == submissions
    assert "example.edu" not in str(mine)
    assert {mark["problem"] for mark in mine["marks"]} == {"2"}
    assert take(room, course.instructor) is None
    assert decide(course.ta, theirs["submission"], "memo", 7).status_code == 409
    assert ok(room.post("suggestions/confirm"))["held"] == 2
    assert [each["held"] for each in room.get("queue")["items"]] == [0, 2]

    monkeypatch.setattr(queue, "HOLD", timedelta(0))
    take(room, other_ta)
    assert take(room, course.ta, after=mine["submission"])["submission"] == theirs["submission"]


def test_a_saved_comment_is_offered_to_every_ta_and_to_no_student(course, room, other_ta):
    submission = room.hand_in(course.student)
    comment = {"text": "No finding concerns incentives.", "points": 5}
    ok(course.ta.post(f"{room.path}/comments", json=comment | {"criterion": "memo"}))
    assert marks(other_ta, submission)["memo"]["comments"] == [comment]

    ok(decide(other_ta, submission, "memo", 5, comment="Thin.", reason="Copied from a friend?"))
    ok(room.post("suggestions/confirm"))
    ok(room.post("release"))

    shown = course.student.get(f"/submissions/{submission}/report")
    assert (shown.json()["grade"]["total"], "Thin." in shown.text) == (18, True)
    assert not any(text in shown.text for text in [comment["text"], "Copied", "Look for X"])


def test_a_fault_of_ours_is_ungraded_and_a_failed_rerun_keeps_the_grade(course, monkeypatch):
    def fail(*_, **__):
        raise ConfinementUnavailable("The kernel refused.")

    room, unlucky = Classroom(course), course.client("student", "student2@example.edu")
    ok(course.ta.post(f"/submissions/{room.hand_in(course.student)}/rerun"))
    room.hand_in(unlucky, audited=False)
    monkeypatch.setattr(Auditor, "audit", fail)

    course.service.run_jobs()

    assert room.row(unlucky, "status", "points") == ("failed", None)
    assert room.row(course.student, "status", "points") == ("graded", 10)
