"""HW5 from roster to released gradebook, over HTTP, with `nbaudit serve` and its worker."""

import csv
import io
import json
from datetime import UTC, datetime, timedelta

import pytest

from tests.gradebook.archives import counts, folder_files, import_roster, imported
from tests.gradebook.classroom import decide, marks
from tests.support.course import ok
from tests.support.hw5_submissions import HW5, write_submission
from tests.support.servers import wait_until
from tests.support.zips import zipped

HOUR, DAY = timedelta(hours=1), timedelta(days=1)
# By student: what they upload before the deadline, in order.
ON_TIME = {
    **{number: ["strong"] for number in range(1, 6)},
    **{number: ["weak"] for number in range(6, 10)},
    **{number: ["vague"] for number in range(10, 13)},
    **{number: ["blank"] for number in range(13, 17)},
    **{number: ["crashed"] for number in range(17, 19)},
    19: ["blank", "strong"],
    20: ["crashed", "weak"],
    21: ["strong", "blank"],
    22: ["blank", "vague"],
}
# Strong work that comes from Gradescope afterwards, and how late it is.
LATE = {23: timedelta(minutes=1), 24: DAY + timedelta(minutes=1), 25: 3 * DAY + HOUR, 26: 4 * DAY}
UNTOUCHED, EXTENDED, MISSING = 13, 26, 27
STRONG = [1, 2, 3, 4, 5, 19, 21, 23, 24, 26]


class Week:
    def __init__(self, course, folder):
        self.course, self.folder, self.path = course, folder, f"{course.path}/assignments/hw5"
        self.instructor, self.tas = (
            course.instructor,
            [course.ta, course.client("ta", "ta2@example.edu")],
        )
        self.deadline = (datetime.now(UTC) - 6 * DAY).replace(microsecond=0)
        self.students, self.uploads = {}, {}

    def get(self, path, **params):
        return ok(self.tas[0].get(f"{self.path}/{path}", params=params))

    def rows(self):
        return {int(row["label"].split()[1]): row for row in self.get("students")["items"]}

    def adjust(self, number, what, **body):
        path = f"{self.path}/students/{self.students[number].user_id}/{what}"
        return ok(self.instructor.put(path, json=body))

    def notebook(self, kind, number):
        seed = 0 if number == UNTOUCHED else number
        return write_submission(self.folder / f"{kind}-{seed}.ipynb", kind, seed)


@pytest.mark.timeout(720)
def test_the_whole_week(live_course, tmp_path):
    week = Week(live_course, tmp_path)
    staff_set_up(week)
    students_hand_in(week)
    students_learn_only_how_it_ran(week)
    lateness_is_judged(week)
    tas_mark(week)
    grades_are_released(week)
    a_regrade_reaches_the_exports(week)


def staff_set_up(week):
    course, numbers = week.course, range(1, MISSING + 1)
    roster = "".join(f"Student {number},student{number}@example.edu\n" for number in numbers)
    assert counts(import_roster(course, f"Name,Email\n{roster}")) == (MISSING, 0, 0)
    loaded = imported(course, f"{course.path}/imports/assignment", zipped(folder_files(HW5)))
    assert (counts(loaded), loaded["assignment"]) == ((1, 0, 0), "hw5")
    ok(week.instructor.patch(week.path, json={"deadline": str(datetime.now(UTC) + DAY)}))
    week.students = {n: course.client("student", f"student{n}@example.edu") for n in numbers}
    assert (
        week.students[1].get(f"{week.path}/starter").content == (HW5 / "starter.ipynb").read_bytes()
    )


def students_hand_in(week):
    for number, kinds in ON_TIME.items():
        week.uploads[number] = [
            week.course.submit(week.students[number], week.notebook(kind, number), slug="hw5")
            for kind in kinds
        ]
    assert week.instructor.post(f"{week.path}/release").status_code == 409

    # A test cannot wait for days to pass, so the deadline and these uploads move back instead.
    ok(week.instructor.patch(week.path, json={"deadline": str(week.deadline)}))
    assert all(week.rows()[number]["too_late"] for number in ON_TIME)
    for uploads in week.uploads.values():
        for version, upload in enumerate(uploads):
            dated = {"submitted_at": str(week.deadline - (3 - version) * HOUR), "reason": "Test."}
            ok(week.instructor.put(f"/submissions/{upload}/submitted-at", json=dated))

    files, metadata = {}, {}
    for number, delay in LATE.items():
        files[f"submission_{number}/hw5.ipynb"] = week.notebook("strong", number).read_bytes()
        metadata[f"submission_{number}"] = {
            ":submitters": [{":email": week.students[number].email}],
            ":created_at": f"{week.deadline + delay:%Y-%m-%d %H:%M:%S} Z",
        }
    archive = zipped(files | {"submission_metadata.yml": json.dumps(metadata)})
    assert counts(imported(week.course, f"{week.path}/imports", archive)) == (len(LATE), 0, 0)

    def all_ended():
        jobs = ok(week.instructor.get(f"{week.course.path}/jobs"))["items"]
        return all(job["status"] == "parked" for job in jobs)

    wait_until(all_ended, "every audit", seconds=600)
    work = [each for each in week.get("submissions")["items"] if not each["trial"]]
    assert [each["status"] for each in work] == ["done"] * 30


def students_learn_only_how_it_ran(week):
    reports = {
        number: ok(week.students[number].get(f"/submissions/{week.uploads[number][0]}/report"))
        for number in (1, 6, 13, 17)
    }
    for report in reports.values():
        assert (report["findings"], report["claims"], report["grade"]) == ([], [], None)
    assert [len(reports[number]["unanswered"]) for number in (1, 6, 13)] == [0, 1, 13]
    assert reports[17]["execution"]["status"] == "cell_errors"


def lateness_is_judged(week):
    rows = week.rows()
    assert [rows[number]["slip_days"] for number in (1, *LATE)] == [0, 1, 2, 0, 0]
    assert [number for number, row in rows.items() if row["too_late"]] == [25, 26]
    until = str(week.deadline + 7 * DAY)
    assert not week.adjust(EXTENDED, "extension", until=until, reason="Illness.")["too_late"]
    assert (rows[19]["version"], rows[21]["provisional"]) == (2, 0)
    week.adjust(21, "version", submission=week.uploads[21][0], reason="The wrong file came last.")


def tas_mark(week):
    rows = week.rows()
    assert {rows[number]["status"] for number in (1, 6, 10, 17)} == {"to_mark"}
    assert [rows[number]["points"] for number in (UNTOUCHED, 25, MISSING)] == [0, 0, None]
    vague = marks(week.tas[0], rows[10]["submission"])
    assert (vague["2b-own"]["points"], vague["2b-reference"]["points"]) == (0, 0)

    assert ok(week.tas[0].post(f"{week.path}/suggestions/confirm", json={}))["marks"] > 100
    for queue in week.get("queue")["items"]:
        wanted = {"problem": queue["problem"], "anonymous": True}
        for turn in range(queue["open"]):
            ta = week.tas[turn % 2]
            sheet = ok(ta.post(f"{week.path}/queue/next", json=wanted))["sheet"]
            changes = [
                {"criterion": mark["criterion"], "points": mark["maximum"], "comment": "Good."}
                for mark in sheet["marks"]
                if mark["state"] == "needs_ta"
            ]
            ok(ta.patch(f"/submissions/{sheet['submission']}/marks", json=changes))
        for ta in week.tas:
            assert ok(ta.post(f"{week.path}/queue/next", json=wanted))["sheet"] is None

    ok(week.tas[0].post(f"/submissions/{rows[1]['submission']}/rerun"))
    week.course.wait(rows[1]["submission"])
    points = {number: row["points"] for number, row in week.rows().items()}
    assert {points[number] for number in STRONG} == {100}
    assert all(0 < points[number] < 100 for number in (6, 10, 17, 20, 22))
    assert week.get("summary")["statuses"] == {"graded": 26, "missing": 1}
    assert [len(each["questions"]) for each in week.get("brief", limit=5)["items"]] == [2] * 5


def grades_are_released(week):
    student, release = week.students[10], f"{week.path}/release"
    assert "1 with an extension" in week.instructor.post(release).json()["detail"]
    assert ok(student.get(f"{week.path}/standing"))["points"] is None

    assert ok(week.instructor.post(release, json={"insist": True}))["graded"] == 26

    grade = ok(student.get(f"/submissions/{week.uploads[10][0]}/report"))["grade"]
    assert ok(student.get(f"{week.path}/standing"))["points"] == grade["total"]
    assert any(mark["missed"] for mark in grade["marks"])


def a_regrade_reaches_the_exports(week):
    student, ta, [submission] = week.students[10], week.tas[1], week.uploads[10]
    request = ok(student.post(f"{week.path}/regrades", json={"problem": "2", "text": "Row 1."}))
    revision = marks(ta, submission)["2b-own"]["revision"]
    ok(decide(ta, submission, "2b-own", 2, revision=revision, comment="Row 1 will do."))
    answer = ok(ta.post(f"{week.path}/regrades/{request['id']}/reply", json={"text": "Agreed."}))
    assert answer["points_after"] == answer["points_before"] + 2

    exported = csv.reader(io.StringIO(ta.get(f"{week.path}/exports/canvas.csv").text))
    in_canvas = {row[0]: float(row[-1]) for row in [*exported][1:]}
    rows = week.rows()
    assert rows.pop(MISSING)["points"] is None
    assert in_canvas == {row["label"]: row["released_points"] for row in rows.values()}
    assert week.get(f"students/{student.user_id}/results.json")["score"] == answer["points_after"]
