from dataclasses import replace

import pytest

from nbaudit_api.assignments.models import Assignment
from nbaudit_api.core.problems import Problem
from nbaudit_api.marking.grades import scheme_of
from nbaudit_api.marking.regrading import Regrade
from nbaudit_api.submissions.models import Submission
from nbaudit_api.submissions.results import store_report
from tests.gradebook.classroom import (
    MEMO,
    NOTEBOOK,
    RULE,
    RUNS,
    SOUND,
    Classroom,
    decide,
    marks,
    report,
    rubric,
)
from tests.support.course import ok


def test_a_rule_is_dismissed_for_the_class_as_previewed_and_with_no_job(course, announced):
    room, flawed = Classroom(course), course.student
    earlier = room.hand_in(flawed, flawed=True)
    room.hand_in(flawed, flawed=True)
    room.hand_in(room.student(2))
    ok(room.post("release"))
    announced.clear()

    preview = ok(room.post("class-changes/preview", dismiss_rules=[RULE]))

    [shift] = preview["changed"]
    assert (shift["student"]["email"], shift["before"], shift["after"]) == (flawed.email, 4, 10)
    assert (room.row(flawed, "points"), announced) == (4, [])
    assert room.post("class-changes", dismiss_rules=[RULE]).status_code == 422
    assert ok(room.post("class-changes", dismiss_rules=[RULE], reason="Not taught.")) == preview
    assert announced == [("GradeChanged", flawed.email, 10, 10)]
    assert marks(course.ta, earlier)["sound"]["points"] == 6
    assert room.get("dismissed-rules")["items"][0]["reason"] == "Not taught."
    jobs = ok(course.ta.get(f"{course.path}/jobs"))["items"]
    assert "audit" not in {job["kind"] for job in jobs}
    ok(room.post("class-changes", restore_rules=[RULE], reason="It was, after all."))
    assert room.row(flawed, "points") == 4


def test_a_new_rubric_keeps_each_decisions_share(course):
    room = Classroom(course, rubric([RUNS, SOUND], [MEMO]))
    submission = room.hand_in(course.student)
    ok(decide(course.ta, submission, "memo", 3.5))
    ok(room.adjust(excused := room.student(2), "grade", points=17))

    def change(*problems, **settings):
        return ok(room.post("class-changes", rubric=rubric(*problems, **settings), reason="New."))

    assert change([RUNS], [MEMO | {"points": 20}])["maximum_after"] == 24
    assert room.row(course.student, "points", "maximum") == (14, 24)
    assert change([RUNS])["unused_decisions"] == 1
    change([RUNS], [MEMO], scale="levels")
    assert room.row(course.student, "points", "maximum") == (3, 4)
    assert room.row(excused, "points") == 4


@pytest.mark.parametrize(
    "change",
    [
        {"dismiss_rules": ["no-such-rule"]},
        {"rubric": rubric([SOUND | {"rules": ["no-such-rule"]}])},
    ],
)
def test_an_unknown_rule_is_refused(course, change):
    refusal = Classroom(course).post("class-changes/preview", **change)

    assert (refusal.status_code, "no-such-rule" in refusal.text) == (422, True)


def test_a_report_stored_while_the_rubric_changes_is_marked_by_the_new_one(course):
    room = Classroom(course)
    submission = room.hand_in(course.student, audited=False)

    with course.site.transaction() as worker:
        waiting = worker.get_one(Submission, submission)
        assert waiting.assignment.rubric.problems
        ok(room.post("class-changes", rubric=rubric([RUNS]), reason="Simpler."))
        store_report(worker, waiting, report(), NOTEBOOK)

    assert room.row(course.student, "points", "maximum") == (4, 4)


def test_of_two_changes_at_once_the_second_is_refused(course):
    room = Classroom(course)

    with pytest.raises(Problem, match="same moment"), course.site.transaction() as db:
        assignment = db.query(Assignment).one()
        regrade = Regrade(db, assignment, scheme_of(db, assignment))
        ok(room.post("class-changes", rubric=rubric([RUNS]), reason="Simpler."))
        regrade.adopt()


def test_work_and_marks_that_arrive_while_the_class_is_marked_again_are_kept(course, monkeypatch):
    room = Classroom(course, rubric([RUNS, SOUND], [MEMO]))
    marked, resubmits, late, idle, erased = map(room.student, range(1, 6))
    submission, *_ = [room.hand_in(each, flawed=True) for each in (marked, resubmits, idle, erased)]
    adopt = Regrade.adopt

    def adopt_after_others_have_written(regrade):
        assert room.row(idle, "provisional", "maximum") == (4, 17)
        ok(decide(course.ta, submission, "memo", 7))
        room.hand_in(resubmits, audited=False)
        room.hand_in(late)
        ok(course.instructor.delete(f"{course.path}/users/{erased.user_id}"))
        adopt(regrade)

    monkeypatch.setattr(Regrade, "adopt", adopt_after_others_have_written)
    doubled = rubric([RUNS | {"points": 8}, SOUND], [MEMO])
    ok(room.post("class-changes", rubric=doubled, reason="New."))

    rows = [room.row(each, "status", "provisional") for each in (marked, resubmits, late, idle)]
    assert rows == [("graded", 15), ("auditing", None), ("to_mark", 14), ("to_mark", 8)]


def test_marks_prepared_for_a_change_that_never_happened_are_never_used(course):
    room = Classroom(course)
    submission = room.hand_in(course.student, flawed=True)
    with course.site.transaction() as db:
        assignment = db.query(Assignment).one()
        lenient = replace(scheme_of(db, assignment), dismissed_rules=frozenset({RULE}))
        Regrade(db, assignment, lenient).prepare()

    ok(room.post("class-changes", rubric=rubric([RUNS | {"points": 5}, SOUND]), reason="New."))

    assert marks(course.ta, submission)["sound"]["points"] == 0
    assert room.row(course.student, "points") == 5
