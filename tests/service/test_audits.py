"""From upload to report, through a real worker on both stacks."""

import nbformat
import pytest

from tests.support.course import ok


def test_a_notebook_gets_a_report_a_grade_and_its_rerun(live_course):
    course = live_course
    course.assignment()
    cells = ["import pandas as pd", "print(pd.read_csv('data/x.csv').x.sum())"]
    submission = course.submit(course.student, cells, data=[("x.csv", b"x\n20\n22\n")])

    report = course.report(submission)

    assert report["execution"]["status"] == "ok"
    assert report["grade"]["maximum"] == 100
    rerun = nbformat.reads(course.ta.get(f"/submissions/{submission}/notebook").text, 4)
    nbformat.validate(rerun)
    assert rerun.cells[1].outputs[0].text == "42\n"


@pytest.mark.parametrize(
    ("code", "status"),
    [
        ("1 / 0", "cell_errors"),
        ("import time\nwhile True: time.sleep(0.1)", "timeout"),
        ("import os\nos._exit(3)", "crashed"),
    ],
)
def test_a_broken_notebook_names_its_cell_and_the_next_job_runs(live_course, code, status):
    course = live_course
    course.assignment(options={"limits": {"seconds": 4}})
    course.assignment("next")
    broken = course.submit(course.student, ["x = 1", code])
    following = course.submit(course.student, ["x = 1"], slug="next")

    course.wait(broken)
    execution = ok(course.student.get(f"/submissions/{broken}/report"))["execution"]

    assert (execution["status"], execution["cell"]) == (status, 2)
    assert course.report(following)["execution"]["status"] == "ok"
