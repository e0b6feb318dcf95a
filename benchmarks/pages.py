"""How fast the heaviest pages load: python -m benchmarks.pages [--students N] [--repeats N]

The reports are planted, not audited. Each load of the long report is of a notebook that the server
has not seen, so no cache helps it.
"""

import argparse
import base64
import io
import tempfile
from contextlib import ExitStack, closing
from pathlib import Path

import numpy as np
import pandas as pd
import psutil
from matplotlib.figure import Figure

from nbaudit_api.assignments.models import Assignment
from nbaudit_api.courses.service import ensure_user
from nbaudit_api.submissions.receiving import Upload, submit
from nbaudit_api.submissions.results import store_report
from tests.support import sample_report as sample
from tests.support.browser import DESKTOP, chromium, sign_in
from tests.support.course import CourseUnderTest, notebook_bytes
from tests.support.deployments import Served

PROSE = "## Step {n}\n\n" + "The **held-out** score of `model_{n}` is what we report. " * 8
LOADED = "performance.getEntriesByType('navigation')[0].loadEventEnd"


def enrol(course: CourseUnderTest, students: int) -> None:
    upload, report = Upload("analysis.ipynb", notebook_bytes("print(1)")), sample.sample_report()
    with course.site.transaction() as db:
        assignment = db.query(Assignment).one()
        for n in range(students):
            user = ensure_user(
                db, assignment.course, f"s{n}@example.edu", "student", f"Student {n}"
            )
            store_report(db, submit(db, assignment, user, upload), report)


def figure(rng: np.random.Generator) -> dict:
    canvas, png = Figure(), io.BytesIO()
    canvas.subplots().scatter(*rng.normal(size=(2, 300)))
    canvas.savefig(png)
    return sample.shown("image/png", base64.b64encode(png.getvalue()).decode())


def long_notebook(copy: int, figures: list[dict]) -> bytes:
    """200 cells: 60 of prose, and 140 of ten lines of code with 20 figures and 40 tables."""
    table = sample.shown("text/html", pd.DataFrame(np.eye(10) / 3).to_html())
    outputs = [*figures, *[table] * 40, *[sample.printed("Accuracy: 0.91\n" * 5)] * 80]
    cells = [sample.markdown_cell(PROSE.format(n=n)) for n in range(60)]
    for n, output in enumerate(outputs):
        source = f"{sample.CODE}\n{sample.CODE}".replace("model", f"model_{copy}_{n}")
        cells.append(sample.code_cell(source, output))
    return sample.ipynb(*(cells[n * 7 % 200] for n in range(200)))


def long_reports(course: CourseUnderTest, count: int) -> list[str]:
    rng = np.random.default_rng(0)
    figures, paths = [figure(rng) for _ in range(20)], []
    for copy in range(count):
        submission = course.submit(course.ta)
        course.plant_report(submission, sample.sample_report(), long_notebook(copy, figures))
        paths.append(f"/submissions/{submission}")
    return paths


def measure(server: Served, page, name: str, addresses: list[str]) -> None:
    process, tools = psutil.Process(server.process.pid), page.context.new_cdp_session(page)
    tools.send("Performance.enable", {"timeDomain": "threadTicks"})
    rows = []
    for address in addresses:
        started = sum(process.cpu_times()[:2])
        assert page.goto(address).ok
        load = page.wait_for_function(LOADED).json_value() / 1000
        metrics = {m["name"]: m["value"] for m in tools.send("Performance.getMetrics")["metrics"]}
        rows.append((load, sum(process.cpu_times()[:2]) - started, metrics["TaskDuration"]))
    tools.detach()
    figures = [*np.median(rows, axis=0), max(rows)[0]]
    print(f"{name:34}" + "".join(f"{value:12.3f}" for value in figures), flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--students", type=int, default=1500)
    parser.add_argument("--repeats", type=int, default=7)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, chromium() as browser, ExitStack() as stack:
        service = stack.enter_context(closing(Served(Path(folder), "--no-workers")))
        course = CourseUnderTest(service)
        table = f"{service.url}{course.assignment()}/class"
        enrol(course, arguments.students)
        reports = [service.url + path for path in long_reports(course, arguments.repeats)]
        page = sign_in(browser.new_page(viewport=DESKTOP), course.ta)
        columns = ("load", "server CPU", "page CPU", "worst load")
        print(f"{'median seconds':34}" + "".join(f"{column:>12}" for column in columns))
        measure(service, page, "class table, as it opens", [table] * arguments.repeats)
        measure(
            service,
            page,
            "class table, every row at once",
            [f"{table}?limit=2000"] * arguments.repeats,
        )
        measure(service, page, "report on 200 cells", reports)


if __name__ == "__main__":
    main()
