import io
import json
import os
import zipfile
from datetime import timedelta

from sqlalchemy import select

from nbaudit_api.core.tables import Base
from tests.gradebook.classroom import FLAW, NOTEBOOK, WITH_PROSE, Classroom, decide, report
from tests.support.course import notebook_bytes, ok

PRIVATE = "private-words"
WORK = notebook_bytes(f"# {PRIVATE}")


def busy_term(course):
    """Student 1 leaves a trace in each feature. A classmate shares one of their files."""
    room, student, why = Classroom(course, WITH_PROSE, deadline=None), course.student, PRIVATE
    submission = course.submit(student, WORK, claim=PRIVATE)
    course.plant_report(submission, report(flawed=True), NOTEBOOK)
    room.hand_in(room.student(2))
    ok(decide(course.ta, submission, "memo", 7, comment=why))
    dismissal = {"finding": FLAW, "reason": why}
    ok(course.ta.post(f"/submissions/{submission}/dismissals", json=dismissal))
    ok(room.adjust(student, "grade", points=12, reason=why))
    ok(room.post("release"))
    ok(student.post(f"{room.path}/regrades", json={"problem": "2", "text": why}))
    return room, f"{course.path}/users/{student.user_id}", submission


def test_an_export_holds_all_of_one_student_and_nothing_of_another(course):
    _, user, _ = busy_term(course)

    archive = zipfile.ZipFile(io.BytesIO(course.instructor.get(f"{user}/data").content))

    text = archive.read("data.json").decode()
    data = json.loads(text)
    theirs = (
        "users submissions reports grades entries decisions dismissals actions regrade_requests"
    )
    assert all(len(data[table]) >= 1 for table in theirs.split())
    [submission] = data["submissions"]
    assert archive.read(f"files/{submission['sha256']}") == WORK
    assert "student2" not in text
    assert "secret_hash" not in data["tokens"][0]


def test_erasure_leaves_nothing_in_any_table_or_file(course):
    room, user, submission = busy_term(course)

    ok(course.instructor.delete(user))

    with course.site.transaction() as db:
        for table in Base.metadata.sorted_tables:
            rows = str(db.execute(select(table)).all())
            assert not any(trace in rows for trace in [PRIVATE, course.student.email, submission])
    files = [path for path in course.site.files.folder.iterdir() if path.is_file()]
    for path in files:
        os.utime(path, (0, 0))
    course.service.run_jobs(audits=False, skip_ahead=timedelta(minutes=11))
    left = [path.read_bytes() for path in files if path.exists()]
    assert (WORK in left, NOTEBOOK in left) == (False, True)
    assert room.get("students")["total"] == 1
    assert course.instructor.delete(f"{course.path}/users/{course.ta.user_id}").status_code == 409


def test_a_row_that_outlives_a_user_names_them_only_as_staff(sqlite_service):
    """Export and erasure follow cascades, so any other link to a student would escape both."""
    loose = {
        column.name
        for table in Base.metadata.tables.values()
        for column in table.columns
        for key in column.foreign_keys
        if key.column.table.name == "users" and key.ondelete != "CASCADE"
    }

    assert all(name.endswith("by_id") for name in loose), loose
