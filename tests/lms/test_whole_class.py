"""150 grades reach each LMS through outages, throttling, reordering and a killed worker."""

import random
import subprocess
import sys
from datetime import timedelta
from types import SimpleNamespace

import pytest
from sqlalchemy import select

from nbaudit_api.jobs.models import Job
from nbaudit_api.submissions.models import Submission
from nbaudit_workers.sweeper import Sweeper
from nbaudit_workers.worker import Worker
from tests.gradebook.classroom import DEADLINE, NOTEBOOK
from tests.lms.fake_canvas import CanvasRest
from tests.lms.fake_lms import FAILURES
from tests.lms.fake_platforms import MoodlePlatform
from tests.lms.school import School, number
from tests.support.deployments import environment
from tests.support.servers import wait_until

STUDENTS = range(1, 151)
# The worker's own loop, without the auditor that takes seconds to warm up.
WORKER = """
from nbaudit_api.core.settings import Settings
from nbaudit_api.core.site import Site
from nbaudit_workers.worker import Worker
Worker(Site(Settings()), []).work()
"""


def handed_in_at(student):
    return DEADLINE - timedelta(minutes=student)


def hand_in_all(school):
    """Every third student's work is flawed, which leaves it 4 points of 10."""
    for student in STUDENTS:
        if isinstance(school.lms, CanvasRest):
            school.lms.hand_in(student, handed_in_at(student), {"work.ipynb": NOTEBOOK})
        else:
            user = SimpleNamespace(user_id=school.user_ids[student])
            school.hand_in(user, handed_in_at(student), audited=False)
    school.wait()
    with school.course.site.transaction() as db:
        work = {number(each.user.email): each.id for each in db.scalars(select(Submission))}
    for student, submission in work.items():
        school.audit(submission, flawed=student % 3 == 0)
    return {student: 4 if student % 3 == 0 else 10 for student in STUDENTS}


def kill_a_worker_in_mid_call(school):
    lms, site = school.lms, school.course.site
    lms.write_faults.extend([None] * 5 + ["hangs"])
    settings = {"broker_url": "memory://localhost", "allowed_networks": "127.0.0.1"}
    env = environment(home=site.settings.home, lease_seconds=0.1, **settings)
    with subprocess.Popen([sys.executable, "-c", WORKER], env=env) as worker:
        was_calling = lms.hanging.wait(120)
        worker.kill()
    lms.released.set()
    assert was_calling

    def recovered():
        Sweeper(Worker(site, [])).sweep()
        with site.transaction() as db:
            return db.scalar(select(Job).filter_by(error="Its worker stopped."))

    wait_until(recovered, "the sweeper")


def settle(school):
    for _ in range(60):
        school.wait()
        if school.get("lms")["counts"] == {"delivered": len(STUDENTS)}:
            return
    pytest.fail(f"{school.get('lms')['counts']}")


def test_every_grade_arrives_once_and_right(course, lms):
    lms.students, lms.possible, chance = [*STUDENTS], 20, random.Random(8)
    school = School(course, lms)
    expected = hand_in_all(school)
    school.release()

    kill_a_worker_in_mid_call(school)
    faults = [*FAILURES, "answer lost", "delayed", "delayed"] * 2 + [None] * 130
    lms.write_faults.extend(chance.sample(faults, len(faults)))
    lms.read_faults.extend(["outage", None, None, "throttled", None, None, None, "hung up"])
    settle(school)
    overtaken = {lms.student_in(call) for call in lms.delayed}
    for student in overtaken | {*chance.sample(STUDENTS, 30)}:
        expected[student] = round(chance.uniform(0, 9.9), 2)
        school.grade(student, expected[student])
    lms.write_faults.extend(["answer lost", None, "outage", None, None, "throttled"])
    settle(school)
    lms.land_delayed()
    settle(school)

    assert len(overtaken) == 4 and not (lms.write_faults or lms.read_faults)
    assert lms.scores() == pytest.approx({n: 2 * points for n, points in expected.items()})
    assert {n: row["lms_points"] for n, row in school.deliveries().items()} == expected
    for student in STUDENTS:
        cell = lms.cells[student]
        assert cell.attempts <= 1 and not cell.comments
        assert cell.submitted_at == (handed_in_at(student) if cell.attempts else None)
    # A first score whose fate is unknown is sent again as no attempt, which may leave none.
    attempts = sum(lms.cells[student].attempts for student in STUDENTS)
    assert attempts >= 140 or isinstance(lms, MoodlePlatform)
    writes = len(lms.writes)
    school.wait()
    assert len(lms.writes) == writes
