from click.testing import CliRunner

from nbaudit_api.cli import load
from tests.gradebook.archives import counts, imported
from tests.support.course import notebook_bytes, ok
from tests.support.zips import zipped

SETTINGS = """\
slug = "hw"
title = "Homework"
deadline = 2999-05-28T23:59:00-07:00
time_zone = "America/Phoenix"
reference = "reference.ipynb"
slip = { per_assignment = 2 }
data = [{ path = "data/games.csv" }]

[[rubric.problems]]
id = "1"
[[rubric.problems.parts]]
id = "1"
whole_notebook = true
criteria = [{ id = "runs", kind = "runs", title = "It runs", points = 4 }]
"""
READS_DATA = ["print(open('data/games.csv').read())"]
FOLDER = {
    "assignment.toml": SETTINGS.encode(),
    "reference.ipynb": notebook_bytes(*READS_DATA),
    "data/games.csv": b"a,b\n1,2\n",
}


def send(course, settings):
    files = FOLDER | {"assignment.toml": settings}
    return imported(course, f"{course.path}/imports/assignment", zipped(files))


def test_a_folder_loads_by_command_and_again_over_the_api(course, tmp_path, monkeypatch):
    for name, content in FOLDER.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_bytes(content)
    monkeypatch.setattr(load, "open_site", lambda: course.site)
    ok(course.instructor.patch(course.path, json={"slip_days": 5}))
    path = f"{course.path}/assignments/hw"

    printed = CliRunner().invoke(load.load, [str(tmp_path), "--course", course.slug]).output

    assert "It is due 2999-05-28 23:59 MST." in printed
    course.wait(course.submit(course.student, READS_DATA))
    assignment = ok(course.ta.get(path))
    assert course.report(assignment["reference_id"])["execution"]["status"] == "ok"
    assert (assignment["slip_days"], ok(course.ta.get(course.path))["slip_days"]) == (2, 5)
    assert ok(course.student.get(path))["reference_id"] is None

    assert counts(send(course, SETTINGS.replace("points = 4", "points = 9"))) == (0, 1, 0)

    [row] = ok(course.ta.get(f"{path}/students"))["items"]
    assert (row["points"], row["maximum"]) == (9, 9)


def test_a_folder_with_a_mistake_changes_nothing_and_names_the_field(course):
    result = send(course, SETTINGS.replace("23:59:00-07:00", "23:59:00"))

    assert result["status"] == "refused"
    assert "`deadline` has no time zone" in result["reason"]
    assert ok(course.ta.get(f"{course.path}/assignments"))["total"] == 0
