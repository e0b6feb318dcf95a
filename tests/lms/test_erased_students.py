"""A student who is erased here may well stay enrolled in the LMS."""

from nbaudit_api.core.tables import now
from tests.gradebook.classroom import DEADLINE, MINUTE, NOTEBOOK
from tests.lms.school import School, browser, launch
from tests.support.course import ok

ERASED = "student1@example.edu"


def erase(school):
    ok(school.course.instructor.delete(f"{school.course.path}/users/{school.user_ids[1]}"))


def versions(school):
    return {row["student"]["email"]: row["versions"] for row in school.get("students")["items"]}


def test_the_roster_leaves_them_out_until_they_open_nbaudit_themselves(course, platform):
    school = School(course, platform)
    erase(school)

    def after_sync():
        ok(course.ta.post(f"{course.path}/lti/roster"))
        school.work()
        return versions(school)

    assert ERASED not in after_sync()
    assert "student2@example.edu" in versions(school)
    assert ok(course.ta.get(f"{course.path}/lti"))["roster_problem"] == ""
    assert launch(browser(course), platform, 1).status_code == 303
    assert after_sync()[ERASED] == 0


def test_canvas_gives_back_neither_them_nor_their_work_but_new_work_is_taken(course, canvas):
    school = School(course, canvas)
    canvas.hand_in(1, DEADLINE, {"erased.ipynb": NOTEBOOK})
    school.wait()
    erase(school)

    school.wait()
    assert ERASED not in versions(school)
    assert school.get("lms")["problem"] == ""

    canvas.hand_in(1, now() + MINUTE, {"new.ipynb": NOTEBOOK})
    school.wait()
    assert [each["file_name"] for each in school.get("submissions")["items"]] == ["new.ipynb"]
