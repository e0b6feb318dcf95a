import errno
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from sqlalchemy import select, update

from nbaudit.errors import ServiceFault
from nbaudit.report import Execution, Report
from nbaudit_api.core.files import StorageDown
from nbaudit_api.core.tables import now
from nbaudit_api.courses.models import User
from nbaudit_api.jobs import leases
from nbaudit_api.jobs.models import Job, Priority
from nbaudit_api.jobs.service import NewJob, enqueue
from nbaudit_api.operations import erasing
from nbaudit_api.submissions.models import Submission
from nbaudit_api.submissions.results import store_report
from nbaudit_workers.sweeper import Sweeper
from nbaudit_workers.worker import Worker
from tests.support.course import notebook_bytes, ok


def claim(site, kind="audit", environments=("default",)):
    with site.transaction() as db:
        return leases.claim(db, [kind], environments)


def lose_worker(site):
    with site.transaction() as db:
        db.execute(update(Job).values(lease_until=now() - timedelta(seconds=1)))
    Sweeper(Worker(site, [])).sweep()


def test_each_job_goes_to_one_of_many_claimants(course_on_each_database):
    site = course_on_each_database.site
    with site.transaction() as db:
        for number in range(20):
            enqueue(db, NewJob("test", {"number": number}))

    with ThreadPoolExecutor(6) as pool:
        jobs = [*filter(None, pool.map(lambda _: claim(site, "test"), range(30)))]

    assert sorted(job.payload["number"] for job in jobs) == [*range(20)]


def test_a_flood_or_a_bulk_rerun_does_not_delay_a_first_submission(course):
    course.assignment()
    with course.site.transaction() as db:
        enqueue(db, NewJob("audit", {"submission": "re-run"}, priority=Priority.BULK))
    flood = [course.submit(course.student) for _ in range(4)]
    first = course.submit(course.client("student", "student2@example.edu"))

    order = [claim(course.site).payload["submission"] for _ in range(6)]

    assert order == [flood[0], first, *flood[1:], "re-run"]


def test_a_worker_takes_only_jobs_whose_environments_it_has(course):
    course.assignment(options={"environments": ["default", "colab"]})
    course.submit(course.student)

    assert claim(course.site) is None
    assert claim(course.site, environments=["default", "colab", "other"])


def test_a_worker_that_lost_its_lease_cannot_finish(course_on_each_database):
    course = course_on_each_database
    course.assignment()
    course.submit(course.student)
    stalled = claim(course.site)

    lose_worker(course.site)
    successor = claim(course.site)

    with course.site.transaction() as db:
        with pytest.raises(leases.LeaseLost):
            leases.finish(db, stalled)
        leases.finish(db, successor)


def test_a_job_that_keeps_killing_its_worker_is_parked_for_staff(course):
    course.assignment()
    submission = course.submit(course.student)

    while claim(course.site):
        lose_worker(course.site)

    assert ok(course.student.get(f"/submissions/{submission}"))["status"] == "failed"
    assert "It is safe" in course.student.get(f"/submissions/{submission}/report").json()["detail"]
    [job] = ok(course.ta.get(f"{course.path}/jobs?status=parked"))["items"]
    assert (job["attempts"], job["error"]) == (4, "Its worker stopped.")
    ok(course.ta.post(f"{course.path}/jobs/{job['id']}/retry"))
    assert ok(course.student.get(f"/submissions/{submission}"))["status"] == "queued"
    assert course.report(submission)["execution"]["status"] == "ok"


def test_a_fault_of_ours_is_retried_and_gives_no_grade_meanwhile(course, auditor, monkeypatch):
    def fail(*_, **__):
        raise ServiceFault("The warm process stopped.")

    course.assignment()
    submission = course.submit(course.student)
    with monkeypatch.context() as patch:
        patch.setattr(auditor, "audit", fail)
        course.service.run_jobs()

    assert ok(course.ta.get(f"/submissions/{submission}"))["status"] == "queued"
    assert course.ta.get(f"/submissions/{submission}/report").status_code == 409
    assert course.report(submission)["execution"]["status"] == "ok"


@pytest.mark.parametrize("outage", [StorageDown("No answer."), OSError(errno.ENOSPC, "Full")])
def test_an_outage_parks_nothing(course, monkeypatch, outage):
    def fail(_):
        raise outage

    course.assignment()
    submission = course.submit(course.student)
    with monkeypatch.context() as patch:
        patch.setattr(course.site.files, "path", fail)
        for _ in range(6):
            course.service.run_jobs(skip_ahead=timedelta(hours=1))

    [job] = ok(course.ta.get(f"{course.path}/jobs"))["items"]
    assert (job["status"], job["attempts"], bool(job["error"])) == ("queued", 0, True)
    course.service.run_jobs(skip_ahead=timedelta(minutes=1))
    assert course.report(submission)["execution"]["status"] == "ok"


def test_a_comparison_gives_its_slot_to_a_submission_that_has_waited(course):
    worker = Worker(course.site, [object()])
    with course.site.transaction() as db:
        enqueue(db, NewJob("compare", {}, priority=Priority.LATER))
    comparison = worker._take()

    Sweeper(worker).sweep()
    assert not comparison.interrupt.is_set()
    with course.site.transaction() as db:
        enqueue(db, NewJob("audit", {}, run_after=now() - timedelta(seconds=10)))
    Sweeper(worker).sweep()

    assert comparison.interrupt.is_set()


def test_a_comparison_that_fails_says_so_and_leaves_the_report(course):
    course.assignment()
    submission = course.submit(course.student)
    with course.site.transaction() as db:
        db.query(Job).delete()
        report = Report(execution=Execution(status="ok"))
        store_report(db, db.get(Submission, submission), report, comparison_input=b"input")

    def shown():
        return ok(course.ta.get(f"/submissions/{submission}/report"))["comparison"]

    assert shown() == "pending"
    while claim(course.site, "compare"):
        lose_worker(course.site)

    assert shown() == "failed"
    assert ok(course.ta.get(f"/submissions/{submission}"))["status"] == "done"


def test_a_table_that_cannot_be_read_says_why_and_is_left_ungraded(course):
    course.assignment()

    report = course.report(course.submit(course.student, b"\x1f\x8bdamaged", name="t.csv.gz"))

    assert report["execution"]["status"] == "not_run"
    assert "t.csv.gz" in report["execution"]["reason"]
    assert report["grade"]["total"] is None


def test_erasing_a_student_deletes_the_files_that_no_one_shares(course, monkeypatch):
    monkeypatch.setattr(erasing, "GRACE", timedelta(0))
    course.assignment()
    data = [("common.csv", b"in common")]
    gone = ok(course.upload(course.student, notebook_bytes("mine = 1"), data=data))
    course.submit(course.ta, data=data)

    with course.site.transaction() as db, erasing.discarding_files(db):
        db.delete(db.scalar(select(User).filter_by(email=course.student.email)))
    course.service.run_jobs(audits=False)

    assert not course.site.files.path(gone["sha256"]).exists()
    assert course.site.files.read(gone["data"][0]["sha256"]) == b"in common"
