import pytest

from tests.gradebook.archives import counts, import_roster
from tests.support.course import ok

CANVAS = """\
Student,ID,SIS User ID,SIS Login ID,Section,HW 1 (11),Current Score
,,,,,Manual Posting,
    Points Possible,,,,,100,(read only)
"1, Stüdent",101,00123,student1@example.edu,A,90,90
"2, Student",102,00124,s2,B,EX,
"Student, Test",999,,5f3c0a,A,,
"""
GRADESCOPE = """\
First Name,Last Name,SID,Email,Role
Student,2,00124, Student2@Example.edu ,Student
TA,9,,ta9@example.edu,TA
Student,3,00125,not an address,Student
TA,1,,ta1@example.edu,Student
Student,4,00124,student4@example.edu,Student
"""


def students(course):
    users = ok(course.ta.get(f"{course.path}/users", params={"role": "student"}))["items"]
    fields = ("email", "name", "section", "student_number", "canvas_id")
    return [tuple(user[field] for field in fields) for user in users]


def test_rosters_from_two_systems_describe_the_same_students(course):
    assert students(course) == []
    first = import_roster(course, GRADESCOPE)
    assert counts(first) == (1, 0, 0)
    skipped = [note.partition(":")[0] for note in first["notes"]]
    assert skipped == ["Skipped TA 9", "Skipped Student 3", "Skipped TA 1", "Skipped Student 4"]

    second = import_roster(course, CANVAS)

    assert (counts(second), second["notes"]) == ((1, 1, 0), [])
    assert students(course) == [
        ("student1@example.edu", "1, Stüdent", "A", "00123", "101"),
        ("student2@example.edu", "2, Student", "B", "00124", "102"),
    ]
    as_excel_saves_it = CANVAS.replace(",", ";").replace("; ", ", ").replace("\n", "\r\n")
    assert counts(import_roster(course, as_excel_saves_it, "utf-8-sig")) == (0, 0, 2)


@pytest.mark.parametrize(
    ("text", "cause"), [("Name,Section\nStudent 1,A\n", "Email"), ("Email\n", "no rows")]
)
def test_what_is_no_roster_is_refused_with_the_reason(course, text, cause):
    result = import_roster(course, text)

    assert result["status"] == "refused"
    assert cause in result["reason"]
    assert students(course) == []
