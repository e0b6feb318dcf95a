"""A class hands in examples/hw5, on its real data: two workers against two of nbclient."""

import gzip
import re
import shutil
from pathlib import Path

import pandas as pd

from benchmarks.speed.light import wait_for_grade
from benchmarks.speed.measuring import clocks, print_row, ratio, seconds
from benchmarks.speed.peers import Peers
from nbaudit_api.courses.models import User
from nbaudit_api.imports.folder import load_folder
from tests.support.course import CourseUnderTest
from tests.support.hw5_submissions import HW5, write_submission

WORKERS = 2
# Blank and crashing notebooks are left out, since they are quick to audit.
KINDS = ("strong", "weak", "vague")


def compare_class(
    course: CourseUnderTest, peers: Peers, folder: Path, data: Path, size: int
) -> None:
    assignment = write_assignment(folder / "hw5", data)
    notebooks = [write_notebook(assignment, seed) for seed in range(1, size + 1)]
    assert len({notebook.read_bytes() for notebook in notebooks}) == size
    students = [course.client("student", f"student{seed}@example.edu") for seed in range(size)]
    instructor = course.instructor.user_id
    with course.site.transaction() as db:
        reference = load_folder(db, db.get_one(User, instructor), assignment).reference_id
    # Untimed on both sides: the workers finish starting, and the peers write their caches.
    course.wait(reference)
    peers.nbclient(*(write_notebook(assignment, size + seed) for seed in (1, 2)), at_once=WORKERS)

    started = clocks(course.service.process.pid)
    submissions = [
        course.submit(student, notebook, slug="hw5")
        for student, notebook in zip(students, notebooks, strict=True)
    ]
    for submission in submissions:
        wait_for_grade(course, submission, poll_seconds=0.25)
    ours = clocks(course.service.process.pid) - started
    theirs = peers.nbclient(*notebooks, at_once=WORKERS)

    print(f"\nA class of {size}, {WORKERS} at a time: CPU / wall seconds")
    print_row("", "nbaudit serve", "nbclient", "faster by")
    print_row("in all", seconds(ours), seconds(theirs), ratio(theirs / ours))
    print_row("for each notebook", seconds(ours / size), seconds(theirs / size))


def write_assignment(folder: Path, data: Path) -> Path:
    shutil.copytree(HW5, folder)
    nba, air = folder / "data" / "nba", folder / "data" / "epa-air-quality"
    nba.mkdir(parents=True)
    air.mkdir()
    games = gzip.decompress((data / "nba_load_management.csv.gz").read_bytes())
    (nba / "nba_load_management.csv").write_bytes(games)
    readings = pd.read_csv(data / "aqi_daily_2021_2024.csv", dtype=str)
    for year, days in readings.groupby(readings["Date"].str[:4]):
        days.to_csv(air / f"daily_aqi_by_county_{year}.csv", index=False)
    return folder


def write_notebook(folder: Path, seed: int) -> Path:
    """Besides its own text, each has its own splits, forests and resamples."""
    path = write_submission(folder / f"student{seed}.ipynb", KINDS[seed % len(KINDS)], seed)
    text = path.read_text(encoding="utf-8")
    # The reference's code, which every student runs as given, has the seed 7.
    reseeded = re.sub(r"(random_state=|default_rng\()(?!7\))\d+", rf"\g<1>{seed}", text)
    path.write_text(reseeded, encoding="utf-8")
    return path
