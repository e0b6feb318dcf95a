"""From upload to stored, graded report, against tools that only execute or only grade."""

import time
from pathlib import Path

import numpy as np

from benchmarks.speed.measuring import clocks, print_row, ratio, seconds
from benchmarks.speed.notebooks import LIGHT, write_case
from benchmarks.speed.peers import Peers
from tests.support.course import CourseUnderTest, ok


def compare_light(course: CourseUnderTest, peers: Peers, folder: Path, repeats: int) -> None:
    course.assignment(instant_findings=True, options={"comparison": "off"})
    graders = {
        "nbclient": lambda notebook, _: peers.nbclient(notebook),
        "nbgrader": peers.nbgrader,
        "otter": peers.otter,
    }
    graders = {name: run for name, run in graders.items() if name == "nbclient" or peers.has(name)}
    # An untimed round, in which the workers finish starting and the peers write their caches.
    first = write_case(folder, LIGHT["classifier with a plot"], seed=repeats)
    upload_to_report(course, *first)
    peers.nbclient(first[0])
    print(f"\nLight notebooks: CPU / wall seconds, median of {repeats}")
    print_row("", "nbaudit serve", *graders)
    for name, cells in LIGHT.items():
        runs = []
        for seed in range(repeats):
            case = write_case(folder, cells, seed)
            runs.append(
                [upload_to_report(course, *case), *(run(*case) for run in graders.values())]
            )
        ours, *theirs = np.median(runs, axis=0)
        print_row(name, seconds(ours), *map(seconds, theirs))
        print_row("  nbaudit is faster by", "", *(ratio(times / ours) for times in theirs))


def upload_to_report(course: CourseUnderTest, notebook: Path, table: Path) -> np.ndarray:
    """The CPU seconds are those of the API, its workers and their jobs."""
    student, server = course.student, course.service.process.pid
    started = clocks(server)
    submission = course.submit(student, notebook, data=[table])
    wait_for_grade(course, submission, poll_seconds=0.05)
    return clocks(server) - started


def wait_for_grade(course: CourseUnderTest, submission: str, poll_seconds: float) -> None:
    address = f"/submissions/{submission}"
    while (status := ok(course.instructor.get(address))["status"]) != "done":
        assert status != "failed"
        time.sleep(poll_seconds)
    report = ok(course.instructor.get(f"{address}/report"))
    execution = report["execution"]
    assert execution["status"] == "ok" and execution["confined"], execution
    assert report["findings"] and report["grade"], report
