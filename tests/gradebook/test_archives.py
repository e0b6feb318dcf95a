import pytest

from tests.gradebook.archives import counts, imported
from tests.gradebook.classroom import DAY, DEADLINE, NOTEBOOK, RUNS, Classroom, rubric
from tests.support.course import notebook_bytes, ok
from tests.support.zips import zipped

READS_DATA = notebook_bytes("print(open('games.csv').read())")
METADATA = """\
submission_1:
  :submitters:
  - :name: Student 1
    :sid:
    :email: Student1@example.edu
  - :name: Student 2
    :sid: 0102
    :email: elsewhere@example.edu
  :created_at: 2024-05-11 17:00:00.861687000 -07:00
  :results: {output: !binary aGk=}
submission_2:
  :submitters:
  - :name: Student 3
    :email: student3@example.edu
  :created_at: 2024-05-10 20:00:00.000000000 Z
submission_3:
  :submitters:
  :created_at: 2024-05-10 20:00:00.000000000 Z
"""


@pytest.fixture
def room(course):
    room = Classroom(course, rubric([RUNS]))
    room.students = [room.student(number) for number in (1, 2, 3)]
    for number, student in enumerate(room.students, start=101):
        ids = {"canvas_id": str(number), "student_number": f"0{number}"}
        ok(course.instructor.patch(f"{course.path}/users/{student.user_id}", json=ids))
    room.send = lambda content: imported(course, f"{room.path}/imports", content)
    return room


def test_a_canvas_archive_never_guesses_how_late_work_is(course, room):
    archive = zipped(
        {
            "stüdent_one_101_5001_hw_5_final-1.ipynb": READS_DATA,
            "stüdent_one_101_5002_games.csv": "a,b\n1,2\n",
            "student2_LATE_102_5003_hw5.ipynb": NOTEBOOK,
            "student3_103_5004_hw5.pdf": "%PDF-1.7",
            "student4_104_5005_hw5.ipynb": NOTEBOOK,
            "student5_105_link.html": "<html>",
            "__MACOSX/._student2_LATE_102_5003_hw5.ipynb": "",
        }
    )

    result = room.send(archive)

    assert counts(result) == (2, 0, 0)
    expected = ["sent no file", "how late student2@example.edu", "is a PDF", "the Canvas id 104"]
    assert [sum(words in note for note in result["notes"]) for words in expected] == [1, 1, 1, 1]
    rows = [room.row(student, "status", "points") for student in room.students]
    assert rows == [("graded", 4), ("time_needed", None), ("missing", None)]
    late = room.students[1]
    handed_in = {"submitted_at": str(DEADLINE + 2 * DAY), "reason": "As Canvas shows."}
    path = f"/submissions/{room.row(late, 'submission')}/submitted-at"
    ok(course.instructor.put(path, json=handed_in))
    assert room.row(late, "slip_days", "points") == (2, 4)
    assert counts(room.send(archive)) == (0, 0, 2)


def test_a_gradescope_archive_keeps_its_times_and_credits_each_partner(room):
    files = {"submission_metadata.yml": METADATA, "submission_1/hw5.ipynb": NOTEBOOK}

    result = room.send(zipped({f"assignment_7_export/{name}": files[name] for name in files}))

    assert counts(result) == (2, 0, 0)
    rows = [room.row(student, "days_late", "points") for student in room.students]
    assert rows == [(2, 4), (2, 4), (None, None)]
    assert len(result["notes"]) == 2


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"not a zip", "damaged"),
        (zipped({"hw5.ipynb": NOTEBOOK}), "neither"),
        (zipped({"anon_a1B2c_5001_hw5.ipynb": NOTEBOOK}), "anonymously"),
        (zipped({"../student1_101_5001_hw5.ipynb": NOTEBOOK}), "outside its own folder"),
        (zipped({"submission_metadata.yml": "- [unclosed"}), "damaged"),
    ],
    ids=["text", "other", "anonymous", "outside", "metadata"],
)
def test_an_unreadable_archive_is_refused_with_the_cause(room, content, cause):
    result = room.send(content)

    assert (result["status"], cause in result["reason"]) == ("refused", True), result
    assert room.get("students", status="missing")["total"] == 3
