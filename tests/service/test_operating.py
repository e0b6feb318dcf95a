import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest
from alembic import command

from nbaudit.errors import InputError, ServiceFault
from nbaudit_api.core.migrate import alembic_config
from nbaudit_api.core.settings import Settings
from nbaudit_api.core.site import Site
from nbaudit_api.operations.backups import back_up, restore
from tests.support.course import CourseUnderTest, notebook_bytes, ok
from tests.support.deployments import InProcess, environment, run_command


def test_the_migrations_match_the_models(course_on_each_database, capsys):
    config = alembic_config(course_on_each_database.site)
    config.stdout = sys.stdout

    command.check(config)

    assert "No new upgrade operations" in capsys.readouterr().out


def test_a_new_database_can_be_opened_by_several_at_once(tmp_path):
    for attempt in range(4):
        sites = [Site(Settings(home=tmp_path / str(attempt))) for _ in range(4)]

        with ThreadPoolExecutor(4) as pool:
            connections = [*pool.map(lambda site: site.engine.connect(), sites)]

        modes = {each.exec_driver_sql("PRAGMA journal_mode").scalar() for each in connections}
        assert modes == {"wal"}


def test_the_api_process_loads_no_numerical_library(tmp_path):
    code = """
import json, sys
import nbaudit_api.cli.serve as serve
serve.create_app(serve.open_site()).openapi()
print(json.dumps(list(sys.modules)))
"""
    output = subprocess.check_output([sys.executable, "-c", code], env=environment(home=tmp_path))

    assert {"pandas", "numpy", "sklearn"}.isdisjoint(json.loads(output))


def test_the_token_command_prints_a_working_token_alone(service):
    arguments = ["token", "--course", "stats", "--user", "A@example.edu", "--role", "ta"]

    printed = run_command(*arguments, home=service.site.settings.home).stdout

    headers = {"Authorization": f"Bearer {printed.removesuffix(chr(10))}"}
    me = ok(httpx.get(f"{service.url}/api/v1/me", headers=headers, trust_env=False))
    assert (me["email"], me["role"], me["course"]["slug"]) == ("a@example.edu", "ta", "stats")


def test_each_installation_has_its_own_lasting_secret(tmp_path):
    def secret(home, purpose="cookies"):
        return Site(Settings(home=tmp_path / home)).secret(purpose)

    assert secret("a") == secret("a")
    assert len({secret("a"), secret("b"), secret("a", "other")}) == 3
    assert (tmp_path / "a" / "secret.key").stat().st_mode & 0o077 == 0


def test_an_unconfined_server_refuses_a_shared_queue(tmp_path):
    result = run_command("serve", "--trusted", "--port=0", home=tmp_path, broker_url="memory://")

    assert result.returncode == 2
    assert "--trusted needs" in result.stderr


def test_readiness_and_metrics(course, monkeypatch):
    course.assignment()
    submission = course.submit(course.student)

    metrics = course.student.get(f"{course.service.url}/metrics").text

    assert 'nbaudit_jobs{kind="audit",status="queued"} 1.0' in metrics
    assert "/assignments/{slug}/submissions" in metrics
    assert submission not in metrics
    assert ok(course.student.get(f"{course.service.url}/readyz"))["status"] == "ready"
    monkeypatch.setattr(course.site.settings, "min_free_disk_mb", 10**12)
    assert course.student.get(f"{course.service.url}/readyz").status_code == 507


def test_doctor_proves_confinement_and_names_what_is_wrong(tmp_path):
    result = run_command("doctor", home=tmp_path, min_free_disk_mb=10**12)

    lines = result.stdout.splitlines()
    [failure] = [line for line in lines if line.startswith("FAIL")]
    assert result.returncode == 1
    assert "disk is full" in failure
    assert sum("confinement" in line for line in lines) >= 3


@pytest.fixture
def new_service(tmp_path, request):
    def start(**settings):
        service = InProcess(None, home=tmp_path / "new", **settings)
        request.addfinalizer(service.close)
        return service

    return start


def test_a_backup_restores_into_the_other_database(
    course_on_each_database, postgres, new_service, tmp_path
):
    course = course_on_each_database
    course.assignment(deadline="2027-05-01T23:59:00-07:00")
    submission = course.submit(course.student)
    course.plant_report(submission, notebook=notebook_bytes("print(2)"))
    paths = [f"/submissions/{submission}{part}" for part in ("", "/report", "/file", "/notebook")]
    before = {path: course.ta.get(path).raise_for_status().content for path in paths}
    secret = course.site.secret("lms")
    on_sqlite = course.site.engine.name == "sqlite"
    new = new_service(database_url=postgres.new_database() if on_sqlite else None)

    back_up(course.site, tmp_path / "backup")
    restore(new.site, tmp_path / "backup")

    assert {path: course.ta.get(f"{new.url}/api/v1{path}").content for path in paths} == before
    assert new.site.secret("lms") == secret
    assert CourseUnderTest(new).assignment("added-after-the-restore")
    with pytest.raises(InputError, match="already has a course"):
        restore(new.site, tmp_path / "backup")


def test_a_damaged_backup_restores_nothing(course, new_service, tmp_path):
    course.assignment()
    digest = ok(course.upload(course.student))["sha256"]
    back_up(course.site, tmp_path / "backup")
    (tmp_path / "backup" / "files" / digest).unlink()
    (tmp_path / "backup" / "files" / digest).write_text("rotted")
    new = new_service()

    with pytest.raises(ServiceFault, match="damaged"):
        restore(new.site, tmp_path / "backup")

    assert course.student.get(f"{new.url}/api/v1/me").status_code == 401
