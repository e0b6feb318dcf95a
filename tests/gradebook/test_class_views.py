import csv
import gzip
import io
import json
import zipfile

import pytest

from tests.gradebook.classroom import DAY, DEADLINE, RULE, Classroom
from tests.support.course import ok

FORMULA = '=HYPERLINK("https://example.edu","Student 1")'


@pytest.fixture
def room(course):
    """Student 1 is flawed, 2 sound but late, 3 too late, 4 unaudited, 5 missing and 6 dropped."""
    room = Classroom(course)
    room.students = students = {number: room.student(number) for number in range(1, 7)}
    room.hand_in(students[1], flawed=True)
    room.hand_in(students[2], DEADLINE + DAY)
    room.hand_in(students[3], DEADLINE + 4 * DAY)
    room.hand_in(students[4], audited=False)
    room.hand_in(students[6])
    course.plant_report(course.submit(course.ta))
    for number, change in [(1, {"name": FORMULA, "canvas_id": "101"}), (6, {"active": False})]:
        ok(course.instructor.patch(f"{course.path}/users/{students[number].user_id}", json=change))
    return room


def test_the_table_filters_sorts_pages_and_hides_names(room):
    def numbers(**wanted):
        return [int(row["student"]["email"][7]) for row in room.get("students", **wanted)["items"]]

    statuses = [row["status"] for row in room.get("students")["items"]]
    assert statuses == ["graded", "graded", "graded", "auditing", "missing"]
    assert numbers(late=True) == [2, 3]
    assert numbers(rule=RULE) == numbers(verdict="overstated") == numbers(search="hyper") == [1]
    assert numbers(sort="points", descending=True) == [2, 1, 3, 4, 5]
    assert numbers(limit=2, offset=3) == [4, 5]
    hidden = room.get("students", anonymous=True)["items"]
    assert "example.edu" not in str(hidden)
    assert len({row["label"] for row in hidden}) == 5
    assert room.get("students", anonymous=True, search="student1@")["total"] == 0


def test_the_summary_and_the_brief(room):
    summary = room.get("summary")

    assert summary["statuses"] == {"graded": 3, "auditing": 1, "missing": 1}
    assert (summary["mean"], summary["median"], summary["late"]) == (4.67, 4, 2)
    assert [each["students"] for each in summary["distribution"]] == [1, 0, 0, 0, 1, 0, 0, 0, 0, 1]
    assert [(flaw["id"], flaw["students"]) for flaw in summary["flaws"]] == [(RULE, 1)]
    assert [criterion["mean"] for criterion in summary["criteria"]] == [4, 4]
    briefs = room.get("brief")["items"]
    assert [len(brief["questions"]) for brief in briefs] == [2, 2, 2, 0, 0]
    assert "print(1)" in briefs[0]["questions"][0]["text"]


def test_exports_give_no_number_to_ungraded_work(course, room):
    def export(name, **params):
        return course.ta.get(f"{room.path}/exports/{name}", params=params)

    assert [*csv.reader(io.StringIO(export("canvas.csv", canvas_assignment_id=77).text))] == [
        ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", "Homework (77)"],
        [f"'{FORMULA}", "101", "", "student1@example.edu", "", "4.0"],
        ["student2@example.edu", "", "", "student2@example.edu", "", "10.0"],
        ["student3@example.edu", "", "", "student3@example.edu", "", "0.0"],
    ]
    archive = zipfile.ZipFile(io.BytesIO(export("gradescope.zip").content))
    results = [json.loads(archive.read(name)) for name in sorted(archive.namelist())]
    assert [each.get("score", "none") for each in results] == [4, 10, 0, "none", "none"]
    assert not any("tests" in each for each in results[3:])
    shown = [*results, *results[0]["tests"]]
    assert {each["visibility"] for each in shown} == {"after_published"}
    assert room.get(f"students/{room.students[1].user_id}/results.json") == results[0]
    ok(room.adjust(room.students[5], "grade", points=0, reason="Nothing was handed in."))
    assert room.get(f"students/{room.students[5].user_id}/results.json")["score"] == 0


def test_a_table_that_cannot_be_read_is_shown_as_refused_and_never_as_a_zero(course, tmp_path):
    room = Classroom(course, deadline=None)
    (table := tmp_path / "sales.csv.gz").write_bytes(gzip.compress(b"day,sales\n1,5\n2,7\n")[:-12])
    submission = course.submit(course.student, table, slug=room.slug)
    course.service.run_jobs()

    ok(room.post("suggestions/confirm"))
    ok(room.post("release"))

    assert room.row(course.student, "status", "points", "refused") == ("to_mark", None, True)
    assert room.get("students", broken=True)["total"] == 1
    report = ok(course.student.get(f"/submissions/{submission}/report"))
    assert report["grade"] is None
    assert "sales.csv.gz" in report["execution"]["reason"]
