"""A finding that staff rule out leaves no penalty behind."""

import pytest

from tests.gradebook.classroom import FLAW, RULE, SOUND, Classroom, decide, marks, rubric
from tests.support.course import ok


@pytest.fixture
def room(course):
    return Classroom(course, rubric([SOUND | {"or_acknowledged": True}]))


def dismiss(course, submission):
    """Returns the path at which to restore the finding."""
    path = f"/submissions/{submission}/dismissals"
    sheet = ok(course.ta.post(path, json={"finding": FLAW, "reason": "It was randomised."}))
    return f"{path}/{sheet['dismissals'][0]['id']}"


def test_a_confirmed_mark_follows_a_dismissal_and_its_restoring(course, room):
    submission = room.hand_in(course.student, flawed=True)
    ok(room.post("suggestions/confirm"))
    assert room.row(course.student, "points", "verdict") == (0, "overstated")

    dismissal = dismiss(course, submission)
    assert room.row(course.student, "points", "verdict") == (6, "undetermined")

    ok(course.ta.delete(dismissal))
    assert room.row(course.student, "points", "verdict") == (0, "overstated")


def test_a_class_dismissal_moves_confirmed_marks_but_not_a_tas_own_points(course, room):
    confirmed, judged = course.student, room.student(2)
    room.hand_in(confirmed, flawed=True)
    ok(decide(course.ta, own := room.hand_in(judged, flawed=True), "sound", 2))
    ok(room.post("suggestions/confirm"))

    preview = ok(room.post("class-changes/preview", dismiss_rules=[RULE]))

    shifts = {each["student"]["email"]: each for each in preview["changed"]}
    assert (shifts[confirmed.email]["after"], shifts[confirmed.email]["kept_decisions"]) == (6, [])
    assert (shifts[judged.email]["after"], shifts[judged.email]["kept_decisions"]) == (2, ["sound"])
    assert room.row(confirmed, "points") == 0
    ok(room.post("class-changes", dismiss_rules=[RULE], reason="Not taught."))
    assert room.row(confirmed, "points", "verdict") == (6, "undetermined")
    assert marks(course.ta, own)["sound"]["points"] == 2


def test_the_verdict_and_the_refit_that_rest_on_a_dismissed_finding_are_withdrawn(course, room):
    submission = room.hand_in(course.student, flawed=True)
    dismiss(course, submission)
    ok(room.post("release"))

    for reader in (course.ta, course.student):
        report = ok(reader.get(f"/submissions/{submission}/report"))
        [claim] = report["claims"]
        assert (claim["verdict"], "dismissed" in claim["reason"]) == ("undetermined", True)
        assert len(report["refits"]) == (reader is course.ta)
        assert report["grade"]["total"] == 6
