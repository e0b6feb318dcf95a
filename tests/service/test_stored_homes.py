"""Homes written by each format version must go on opening.

To store one for the current migration head: python -m tests.service.test_stored_homes
"""

import shutil
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

import pytest
from alembic import command
from alembic.script import ScriptDirectory

from nbaudit.grading.examples import examples_folder
from nbaudit_api.core.migrate import alembic_config
from nbaudit_api.core.settings import DATABASE_FILE
from nbaudit_api.courses.models import Token
from nbaudit_api.operations.erasing import digests_in_use
from tests.support.course import CourseUnderTest, ok
from tests.support.deployments import InProcess

HOMES = Path(__file__).with_name("homes")
DUMP = "database.sql"


def head(site):
    return ScriptDirectory.from_config(alembic_config(site)).get_current_head()


def test_the_current_format_has_a_stored_home(service):
    assert (HOMES / head(service.site)).is_dir(), __doc__


@pytest.mark.parametrize("stored", sorted(HOMES.glob("*")), ids=lambda path: path.name)
def test_a_stored_home_opens_with_its_report_and_files(stored, tmp_path, request):
    home = shutil.copytree(stored, tmp_path / "home")
    with closing(sqlite3.connect(home / DATABASE_FILE)) as database:
        database.executescript((home / DUMP).read_text(encoding="utf-8"))
    service = InProcess(None, home=home)
    request.addfinalizer(service.close)
    course = CourseUnderTest(service, "stats")

    [submission] = ok(course.ta.get(f"{course.path}/assignments/hw/submissions"))["items"]
    report = ok(course.ta.get(f"/submissions/{submission['id']}/report"))

    assert (report["claims"][0]["verdict"], report["grade"]["maximum"]) == ("overstated", 100)
    assert course.ta.get(f"/submissions/{submission['id']}/notebook").json()["cells"]
    command.check(alembic_config(service.site))


def test_an_upgrade_finds_what_was_already_refused_or_reopened(tmp_path, request):
    home = shutil.copytree(HOMES / "0005", tmp_path / "home")
    with closing(sqlite3.connect(home / DATABASE_FILE)) as database:
        database.executescript((home / DUMP).read_text(encoding="utf-8"))
        database.executescript(
            """UPDATE entries SET released_points = 90, tally = NULL;
            UPDATE reports SET execution_status = 'not_run',
                report = json_set(report, '$.execution.reason', 'It is damaged.');"""
        )
    service = InProcess(None, home=home)
    request.addfinalizer(service.close)
    ta, path = CourseUnderTest(service, "stats").ta, "/courses/stats/assignments/hw"

    assert ok(ta.get(f"{path}/submissions"))["items"][0]["refused"]
    assert ok(ta.get(f"{path}/release"))["reopened"] == 1


def store_home(home):
    service = InProcess(lambda: auditor, home=home)
    course = CourseUnderTest(service, "stats")
    with service.site.auditor() as auditor:
        course.assignment(options={"comparison": "off"})
        course.report(course.submit(course.student, examples_folder() / "quickstart.ipynb"))
    stored = HOMES / head(service.site)
    shutil.rmtree(stored, ignore_errors=True)
    (stored / "files").mkdir(parents=True)
    with service.site.transaction() as db:
        db.query(Token).delete()
        for digest in digests_in_use(db.connection()):
            shutil.copyfile(service.site.files.path(digest), stored / "files" / digest)
    service.close()
    with closing(sqlite3.connect(home / DATABASE_FILE)) as database:
        (stored / DUMP).write_text("\n".join(database.iterdump()) + "\n", encoding="utf-8")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        store_home(Path(temporary))
