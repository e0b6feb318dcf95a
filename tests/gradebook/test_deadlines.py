from datetime import UTC, datetime

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from nbaudit.report import Execution, Report
from tests.gradebook.classroom import DAY, DEADLINE, MINUTE, Classroom
from tests.support.course import CourseUnderTest, ok
from tests.support.zips import zipped

LATENESS = ("days_late", "slip_days", "too_late", "points")


def test_moving_a_deadline_frees_slip_days_for_later_assignments(course):
    student = course.student
    weeks = [Classroom(course, slug=f"hw{n}", deadline=DEADLINE + 7 * n * DAY) for n in range(3)]
    for n, week in enumerate(weeks):
        week.hand_in(student, DEADLINE + (7 * n + 2) * DAY + MINUTE)
    assert [week.row(student, "slip_days", "points") for week in weeks] == [
        (3, 10),
        (3, 10),
        (0, 0),
    ]

    ok(course.instructor.patch(weeks[0].path, json={"deadline": str(DEADLINE + 2 * DAY)}))

    assert [week.row(student, "slip_days") for week in weeks] == [1, 3, 3]
    assert weeks[2].row(student, "points") == 10
    assert weeks[2].standing(student)["slip_days_left"] == 0
    ok(course.instructor.patch(course.path, json={"slip_days": 4}))
    assert [week.row(student, "too_late") for week in weeks] == [False, False, True]


@settings(max_examples=6, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.integers(0, 4), min_size=4, max_size=4), st.permutations(range(4)))
def test_slip_days_go_by_deadline_in_whatever_order_work_arrives(course, delays, order):
    course = CourseUnderTest(course.service)
    weeks = {n: Classroom(course, slug=f"hw{n}", deadline=DEADLINE + n * DAY) for n in order}
    for n in order:
        weeks[n].hand_in(course.student, DEADLINE + (n + delays[n]) * DAY, audited=False)

    left = 7
    for n, days in enumerate(delays):
        spent = days if days <= min(3, left) else 0
        assert weeks[n].row(course.student, "slip_days", "too_late") == (spent, spent != days)
        left -= spent
    assert weeks[0].standing(course.student)["slip_days_left"] == left


def test_an_extension_moves_one_students_deadline(course):
    room, student = Classroom(course), course.student
    ok(course.instructor.patch(course.path, json={"time_zone": "America/Los_Angeles"}))
    room.hand_in(student, DEADLINE + 5 * DAY)
    assert room.row(student, *LATENESS) == (5, 0, True, 0)

    ok(room.adjust(student, "extension", until=str(DEADLINE + 4 * DAY), reason="Accommodation"))

    assert room.row(student, *LATENESS) == (1, 1, False, 10)
    standing = room.standing(student)
    assert (standing["deadline"], standing["extended"]) == ("2024-05-14T16:59:00-07:00", True)
    assert standing["last_chance"] == "2024-05-17T16:59:00-07:00"
    assert room.standing(room.student(2))["deadline"] == "2024-05-10T16:59:00-07:00"
    [action] = room.get(f"students/{student.user_id}/history")["items"]
    assert (action["by"]["email"], action["reason"]) == (course.instructor.email, "Accommodation")
    assert room.adjust(student, "extension", until=str(DEADLINE - DAY)).status_code == 422
    ok(course.instructor.patch(room.path, json={"deadline": str(DEADLINE + 6 * DAY)}))
    assert room.row(student, *LATENESS) == (0, 0, False, 10)


def test_a_version_that_is_too_late_does_not_displace_one_in_time(course):
    room, student = Classroom(course), course.student
    first = room.hand_in(student, flawed=True)
    second = room.hand_in(student, DEADLINE + MINUTE)
    room.hand_in(student, DEADLINE + 4 * DAY)
    assert room.row(student, "submission", "versions", "slip_days", "points") == (second, 3, 1, 10)

    ok(room.adjust(student, "version", submission=first))

    assert room.row(student, "submission", "slip_days", "points") == (first, 0, 4)
    classmates = room.hand_in(room.student(2))
    assert room.adjust(student, "version", submission=classmates).status_code == 422
    assert ok(room.adjust(student, "version", submission=None))["submission"] == second


def test_a_resubmission_after_release_does_not_count(course):
    room = Classroom(course, deadline=None)
    first = room.hand_in(course.student, flawed=True)
    ok(room.post("release"))

    room.hand_in(course.student, datetime.now(UTC))

    assert room.row(course.student, "submission", "points") == (first, 4)


def test_a_zip_with_no_work_in_it_leaves_the_earlier_version_counting(course):
    room, student = Classroom(course, deadline=None), course.student
    good = room.hand_in(student)
    holiday = zipped({"notes.txt": "The wrong folder."})

    wrong = course.wait(course.submit(student, holiday, name="hw.zip"))

    assert wrong["refused"]
    assert room.row(student, "submission", "points", "versions") == (good, 10, 2)
    page = student.get(f"{course.service.url}/submissions/{wrong['id']}").text
    assert "This version does not count" in page
    assert "holds no notebook" in page


def test_a_refused_version_spends_no_slip_day_and_counts_again_once_it_can_be_read(course):
    room, student = Classroom(course), course.student
    good, late = room.hand_in(student), room.hand_in(student, DEADLINE + DAY, audited=False)

    course.plant_report(late, Report(execution=Execution(status="not_run", reason="Damaged.")))
    assert room.row(student, "submission", "slip_days") == (good, 0)
    room.audit(late)
    assert room.row(student, "submission", "slip_days") == (late, 1)
