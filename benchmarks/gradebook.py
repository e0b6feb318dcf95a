"""How the gradebook answers for a large class: python -m benchmarks.gradebook [--students N]

The HW5 samples are audited once each, and every student is given one of those reports.
"""

import argparse
import copy
import statistics
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

from nbaudit.auditor import Auditor
from nbaudit_api.courses.models import User
from nbaudit_api.courses.service import ensure_user
from nbaudit_api.imports.folder import load_folder
from nbaudit_api.submissions.models import Submission
from nbaudit_api.submissions.receiving import Upload, submit
from nbaudit_api.submissions.results import store_report
from tests.support.course import CourseUnderTest, ok
from tests.support.deployments import InProcess
from tests.support.hw5_submissions import HW5
from tests.support.servers import Postgres

KINDS = ("strong", "weak", "vague", "crashed")
MARK = {"criterion": "2c-memo", "points": 5}
# The first is flagged on the reference and on every student's work, the second on a quarter of it.
COMMON_RULE = {"dismiss_rules": ["temporal-leak"], "reason": "Not taught yet."}
RARE_RULE = {"dismiss_rules": ["unsupported-number"], "reason": "Not taught yet."}


def fill(course: CourseUnderTest, students: int) -> None:
    instructor_id, files = course.instructor.user_id, course.site.files
    with course.site.transaction() as db:
        load_folder(db, db.get_one(User, instructor_id), HW5)
    trials = [course.submit(course.ta, HW5 / f"samples/{kind}.ipynb", slug="hw5") for kind in KINDS]
    course.service.run_jobs()
    with course.site.transaction() as db:
        samples = [db.get_one(Submission, trial) for trial in trials]
        for number in range(students):
            sample = samples[number % len(samples)]
            student = ensure_user(db, sample.user.course, f"student{number}@example.edu", "student")
            upload = Upload(sample.file_name, files.read(sample.sha256))
            work = submit(db, sample.assignment, student, upload)
            store_report(db, work, sample.latest.report, files.read(sample.latest.notebook_sha256))


def edited(rubric: dict, criterion_id: str, **fields) -> dict:
    rubric = copy.deepcopy(rubric)
    parts = [part for problem in rubric["problems"] for part in problem["parts"]]
    [criterion] = [
        each for part in parts for each in part["criteria"] if each["id"] == criterion_id
    ]
    criterion.update(fields)
    return rubric


def measure(course: CourseUnderTest) -> None:
    def timed(name, method, path, repeats=5, **request):
        wall, cpu = [], []
        for _ in range(repeats):
            started = time.perf_counter(), time.process_time()
            response = course.instructor.request(method, path, timeout=None, **request)
            wall.append(time.perf_counter() - started[0])
            cpu.append(time.process_time() - started[1])
            response.raise_for_status()
        print(f"{name:34}{statistics.median(wall):8.3f}{statistics.median(cpu):8.3f}", flush=True)

    hw = f"{course.path}/assignments/hw5"
    first = ok(course.ta.get(f"{hw}/students"))["items"][0]["submission"]
    print(f"{'seconds':34}{'wall':>8}{'CPU':>8}")
    timed("class table, every row", "GET", f"{hw}/students?limit=2000")
    timed("class table, names hidden", "GET", f"{hw}/students?limit=2000&anonymous=true")
    timed("class summary", "GET", f"{hw}/summary")
    timed("next in the queue", "POST", f"{hw}/queue/next", json={"problem": "2"})
    timed("let go", "DELETE", f"{hw}/queue/hold", 1)
    timed("save a mark", "PATCH", f"/submissions/{first}/marks", 1, json=[MARK])
    timed("move the deadline", "PATCH", hw, 1, json={"deadline": "2020-01-01T00:00Z"})
    timed("move it back", "PATCH", hw, 1, json={"deadline": None})
    timed("confirm every suggestion", "POST", f"{hw}/suggestions/confirm", 1, json={})
    rubric = ok(course.ta.get(hw))["rubric"]
    reweighted = edited(rubric, "2c-memo", points=12)
    changes = {
        "new points": {"rubric": reweighted, "reason": "It took longer than planned."},
        "a new tolerance": {
            "rubric": edited(reweighted, "1a-mae", tolerance=9),
            "reason": "Fairer.",
        },
        "a rare rule": RARE_RULE,
        "a common rule": COMMON_RULE,
    }
    for name, change in changes.items():
        timed(f"preview {name}", "POST", f"{hw}/class-changes/preview", 1, json=change)
        timed(f"apply {name}", "POST", f"{hw}/class-changes", 1, json=change)
    timed("release", "POST", f"{hw}/release", 1)
    timed("Canvas export", "GET", f"{hw}/exports/canvas.csv")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--students", type=int, default=1500)
    parser.add_argument("--postgres", action="store_true")
    arguments = parser.parse_args()
    with ExitStack() as stack:
        folder, settings = Path(stack.enter_context(tempfile.TemporaryDirectory())), {}
        if arguments.postgres:
            postgres = Postgres()
            stack.callback(postgres.close)
            settings["database_url"] = postgres.new_database()
        auditor = stack.enter_context(Auditor(folder / "jobs"))
        service = InProcess(lambda: auditor, home=folder / "home", **settings)
        stack.callback(service.close)
        course = CourseUnderTest(service)
        fill(course, arguments.students)
        measure(course)


if __name__ == "__main__":
    main()
