"""Processes that these tests started are killed in mid-work, and nothing may be lost."""

import os
import random
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial

import httpx
import psutil
import pytest
from sqlalchemy import func, select

from nbaudit_api.jobs.models import Job
from nbaudit_api.submissions.models import StoredGrade, StoredReport, Submission
from tests.support.course import CourseUnderTest, notebook_bytes, ok
from tests.support.deployments import Served
from tests.support.servers import Postgres, Redis, wait_until

BURST = int(os.environ.get("BURST", 18))


@pytest.fixture(params=["embedded", "servers"])
def own_servers(request):
    """Not the session's, since these are restarted."""
    if request.param == "embedded":
        return {}
    postgres = Postgres()
    request.addfinalizer(postgres.close)
    redis = Redis()
    request.addfinalizer(redis.stop)
    return {"database_url": postgres, "broker_url": redis}


def submit_until_receipt(course, student, notebook):
    def receipt():
        with suppress(httpx.TransportError):
            response = course.upload(student, notebook, key="once")
            assert response.status_code in {202, 503}, response.text
            return response.json().get("id")

    return wait_until(receipt, "a receipt")


def count(served, query):
    with served.site.transaction() as db:
        return db.scalar(select(func.count()).select_from(query.subquery()))


def restart(server):
    server.stop()
    server.start()


def kill_worker(served):
    wait_until(served.workers, "a worker")[0].kill()


def kill_warm_process(served):
    def warm_processes():
        return [child for worker in served.workers() for child in worker.children()]

    wait_until(warm_processes, "a warm process")[0].kill()


def kill_api(served):
    served.process.kill()
    served.process.wait()
    served.start()


def running(processes):
    def alive(process):
        with suppress(psutil.NoSuchProcess):
            return process.is_running() and process.status() != psutil.STATUS_ZOMBIE

    return [*filter(alive, processes)]


@pytest.mark.timeout(900)
def test_every_receipt_ends_in_one_report_and_one_grade(own_servers, tmp_path, request):
    urls = {name: server.new_database() for name, server in own_servers.items()}
    served = Served(tmp_path, lease_seconds=4, **urls)
    request.addfinalizer(served.close)
    course = CourseUnderTest(served)
    course.assignment()
    faults = [partial(kill, served) for kill in (kill_worker, kill_warm_process, kill_api)]
    faults += [partial(restart, server) for server in own_servers.values()]
    random.Random(0).shuffle(faults)
    students = [course.client("student", f"student{n}@example.edu") for n in range(BURST)]
    done = select(Submission).filter_by(status="done")
    uploads, started = [], set()

    def send(pool, student):
        notebook = notebook_bytes(f"import time\ntime.sleep(0.2)\nprint({student.user_id})")
        uploads.append(pool.submit(submit_until_receipt, course, student, notebook))

    with ThreadPoolExecutor(8) as pool:
        for number, fault in enumerate(faults):
            # Each fault strikes while uploads arrive and an audit runs.
            wave = students[number :: len(faults)]
            enough = count(served, done) + 1
            for student in wave[: len(wave) // 2 + 1]:
                send(pool, student)
            wait_until(lambda enough=enough: count(served, done) >= enough, "progress")
            started.update(psutil.Process(served.process.pid).children(recursive=True))
            for student in wave[len(wave) // 2 + 1 :]:
                send(pool, student)
            fault()
    wait_until(lambda: count(served, done) == BURST, "every report", seconds=600)

    with served.site.transaction() as db:
        graded = db.execute(
            select(StoredReport.submission_id, StoredReport.execution_status).join(StoredGrade)
        )
        assert sorted(map(tuple, graded)) == sorted((each.result(), "ok") for each in uploads)
    assert "kind=audit attempt=1 outcome=done" in served.log.read_text()
    started.update(psutil.Process(served.process.pid).children(recursive=True))
    served.close()
    wait_until(lambda: not running(started), "every process to end", seconds=60)
    assert [*(tmp_path / "jobs").iterdir()] == []


def test_progress_is_shown_and_a_shutdown_hands_the_job_back(tmp_path, request):
    served = Served(tmp_path, shutdown_seconds=0.1)
    request.addfinalizer(served.close)
    course = CourseUnderTest(served)
    course.assignment()
    submission = course.submit(course.student, ["x = 1", "import time\ntime.sleep(280)", "y = 2"])

    def progress():
        return ok(course.student.get(f"/submissions/{submission}"))["progress"]

    wait_until(lambda: progress() == {"stage": "running", "cell": 2, "cells": 3}, "the slow cell")
    served.close()

    assert served.process.returncode == 0
    with served.site.transaction() as db:
        job = db.scalar(select(Job).filter_by(kind="audit"))
        assert (job.status, job.attempts) == ("queued", 0)
        assert db.get(Submission, submission).status == "queued"
    assert [*(tmp_path / "jobs").iterdir()] == []
