"""An API and two workers with separate homes, which share only PostgreSQL, Redis and S3."""

import sys

import boto3
import pytest

from tests.support.course import CourseUnderTest, ok
from tests.support.deployments import Served, run_command
from tests.support.servers import SeaweedS3, listens, wait_until


@pytest.fixture
def bucket(tmp_path_factory, monkeypatch, request):
    server = SeaweedS3(tmp_path_factory.mktemp("s3"))
    request.addfinalizer(server.stop)
    for name, value in server.environment.items():
        monkeypatch.setenv(name, value)
    wait_until(lambda: listens(server.port), "S3")
    boto3.session.Session().client("s3").create_bucket(Bucket="nbaudit")
    return "s3://nbaudit/files"


def add_environment(home, name):
    """This interpreter's environment under another name, which takes no time to build."""
    (home / "environments").mkdir(parents=True)
    (home / "environments" / name).symlink_to(sys.prefix)


def test_a_job_goes_to_the_worker_with_its_environment(bucket, postgres, redis, tmp_path, request):
    shared = {"database_url": postgres.new_database(), "broker_url": redis.new_database()}
    api = Served(tmp_path / "api", "--no-workers", files_url=bucket, **shared)
    request.addfinalizer(api.close)

    def start_worker(name):
        worker = api.spawn("worker", home=tmp_path / name)
        request.addfinalizer(lambda: (worker.terminate(), worker.wait()))

    course = CourseUnderTest(api)
    course.assignment("usual")
    course.assignment("special", options={"environments": ["special"]})
    special = ok(course.upload(course.student, ["print(2)"], slug="special"))
    usual = ok(course.upload(course.student, ["print(1)"], slug="usual"))

    start_worker("first")
    assert course.report(usual["id"])["execution"]["status"] == "ok"
    assert ok(course.ta.get(f"/submissions/{special['id']}"))["status"] == "queued"
    add_environment(tmp_path / "second", "special")
    start_worker("second")

    assert course.report(special["id"])["execution"]["environment"] == "special"
    assert "2\\n" in course.ta.get(f"/submissions/{special['id']}/notebook").text
    holders = {path.parts[-3] for path in tmp_path.glob(f"*/cache/{special['sha256']}")}
    assert holders == {"api", "second"}
    assert run_command("worker", "--check", **api.settings).returncode == 0
