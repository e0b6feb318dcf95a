"""Each test runs against Canvas over REST, Canvas over LTI and Moodle, unless it names one."""

from datetime import UTC, datetime, timedelta

import pytest

from nbaudit_api.passback.models import LmsLink
from tests.gradebook.classroom import DAY, DEADLINE
from tests.lms.fake_lms import FAILURES
from tests.lms.school import School
from tests.support.course import ok


def released(course, lms, **options):
    school = School(course, lms, **options)
    school.grade(1, 8)
    school.release()
    return school


def test_a_grade_leaves_only_while_it_is_released(course, lms):
    school = School(course, lms)
    school.grade(1, 8)
    school.wait()
    assert lms.writes == []

    school.release()
    ok(course.instructor.delete(f"{school.path}/release"))
    school.wait()
    assert lms.writes == []

    school.release()
    school.wait()
    assert (lms.scores(), school.state(1)) == ({1: 8}, ("delivered", 8))


def test_a_link_made_after_the_release_gets_the_grades_on_its_own_scale(course, lms):
    lms.possible = 25
    school = School(course, lms, linked=False)
    school.user_ids = {1: school.student(1).user_id, 2: school.student(2).user_id}
    school.grade(1, 3.33)
    school.grade(2, 0)
    school.release()

    school.link()
    school.work()

    assert lms.scores() == pytest.approx({1: 8.325, 2: 0}, abs=0.0051)
    assert school.get("lms")["counts"] == {"delivered": 2}


def test_regrades_within_one_second_all_arrive(course, lms):
    school = released(course, lms)

    for points in (5, 9, 5):
        school.work()
        school.grade(1, points)
    school.work()

    assert (lms.scores(), lms.writes) == ({1: 5}, [200] * 4)


def test_an_old_request_that_lands_late_does_not_stand(course, lms):
    school = released(course, lms)
    lms.write_faults.append("delayed")
    school.work()
    school.grade(1, 9)
    school.wait()

    lms.land_delayed()
    school.wait()

    assert (lms.scores(), school.state(1)) == ({1: 9}, ("delivered", 9))


@pytest.mark.parametrize("edited", [4, None])
def test_a_hand_edit_is_a_conflict_until_staff_overwrite_it(course, lms, edited):
    school = released(course, lms)
    school.work()
    lms.edit(1, edited)
    school.wait()
    assert school.state(1) == ("conflict", edited)

    school.grade(1, 9)
    school.wait()
    assert (lms.cells[1].score, school.state(1)) == (edited, ("conflict", edited))

    ok(school.decide(1, "overwrite"))
    school.work()
    assert (lms.scores(), school.state(1)) == ({1: 9}, ("delivered", 9))


def test_a_grade_typed_in_first_can_be_kept(course, lms):
    lms.edit(1, 6)
    school = released(course, lms)
    school.work()

    ok(school.decide(1, "keep"))
    school.wait()

    assert (lms.writes, school.state(1)) == ([], ("kept", 6))
    history = school.get(f"students/{school.user_ids[1]}/history")
    assert "Kept the LMS's grade (6)" in str(history)
    school.grade(1, 7)
    school.work()
    assert (lms.writes, school.state(1)) == ([], ("conflict", 6))


def test_overwriting_covers_only_the_grade_that_staff_saw(course, canvas):
    canvas.edit(1, 6)
    school = released(course, canvas)
    school.work()

    ok(school.decide(1, "overwrite"))
    canvas.edit(1, 2)
    school.work()

    assert school.state(1) == ("conflict", 2)


def test_a_grade_that_is_accepted_but_altered_is_shown_and_not_retried(course, moodle):
    moodle.cap = 0.5
    school = released(course, moodle)

    school.work()
    school.wait()

    assert (moodle.writes, school.state(1)) == ([200], ("conflict", 5))
    assert "accepted this grade but holds another" in school.deliveries()[1]["reason"]


def test_a_late_deduction_or_an_excusal_in_canvas_is_a_conflict(course, canvas):
    canvas.cells[1].late_deduction, canvas.cells[2].excused = 1.5, True
    school = released(course, canvas)
    school.grade(2, 0)
    school.work()
    reasons = {student: row["reason"] for student, row in school.deliveries().items()}
    assert "took off 1.5" in reasons[1] and "excused" in reasons[2]

    for student in (1, 2):
        ok(school.decide(student, "overwrite"))
    school.work()

    assert [school.state(1), school.state(2)] == [("delivered", 8), ("delivered", 0)]


@pytest.mark.parametrize("lms", ["canvas", "canvas_lti"], indirect=True)
def test_a_refusal_shows_the_reason_and_can_be_retried(course, lms):
    lms.published = False
    school = released(course, lms)
    school.work()
    school.wait()
    row = school.deliveries()[1]
    assert (row["state"], len(lms.writes)) == ("refused", 1)
    assert "still unpublished" in row["reason"]

    lms.published = True
    ok(course.ta.post(f"{school.path}/lms/sync"))
    school.work()

    assert school.state(1) == ("delivered", 8)


def test_a_student_whom_the_lms_lacks_holds_up_nobody(course, lms):
    school = School(course, lms)
    school.user_ids[4] = school.student(4).user_id
    lms.students.remove(2)
    for student in (2, 3, 4):
        school.grade(student, 5)

    school.release()
    school.work()

    assert (lms.scores(), school.get("lms")["counts"]) == ({3: 5}, {"refused": 2, "delivered": 1})


def test_a_cell_touched_since_the_grade_was_decided_is_sent_under_a_new_time(course, platform):
    school = released(course, platform)
    platform.cells[1].updated_at = datetime.now(UTC) + timedelta(seconds=1)

    for _ in range(4):
        school.wait()

    assert school.state(1) == ("delivered", 8)


def test_canvas_takes_the_grade_when_no_attempt_is_left(course, canvas_lti):
    canvas_lti.attempts_allowed = 0
    school = School(course, canvas_lti)
    school.hand_in(school.student(1), DEADLINE)

    school.release()
    school.work()

    assert (canvas_lti.writes, school.state(1)) == ([422, 200], ("delivered", 10))


def test_work_on_slip_days_gives_canvas_no_late_attempt_to_penalise(course, canvas_lti):
    school = School(course, canvas_lti)
    school.hand_in(school.student(1), DEADLINE)
    school.hand_in(school.student(2), DEADLINE + DAY)

    school.release()
    school.work()

    assert canvas_lti.scores() == {1: 10, 2: 10}
    assert [canvas_lti.cells[student].submitted_at for student in (1, 2)] == [DEADLINE, None]


def test_throttling_pauses_the_link_for_as_long_as_asked(course, canvas, monkeypatch):
    school = released(course, canvas)
    monkeypatch.setitem(FAILURES["throttled"].headers, "Retry-After", "900")
    canvas.write_faults.append("throttled")
    school.work()
    calls = len(canvas.calls)

    school.grade(2, 4)
    school.work()

    with course.site.transaction() as db:
        assert db.query(LmsLink).one().due_at > datetime.now(UTC) + timedelta(seconds=600)
    assert len(canvas.calls) == calls
    assert "429" in school.get("lms")["problem"]
    assert school.state(1) == ("pending", None)
