"""nbaudit beside nbclient, nbgrader and otter. docs/speed.md says how to install them."""

import argparse
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from benchmarks.detection.case import DATA
from benchmarks.speed.execution import compare_execution
from benchmarks.speed.growth import show_growth
from benchmarks.speed.light import compare_light
from benchmarks.speed.notebooks import write_case
from benchmarks.speed.peers import Peers
from benchmarks.speed.tracing import show_tracing_cost
from benchmarks.speed.whole_class import WORKERS, compare_class
from nbaudit.auditor import Auditor
from tests.support.course import CourseUnderTest
from tests.support.deployments import Served

PARTS = ("execution", "light", "class", "growth", "tracing")


def main() -> None:
    arguments = _arguments()
    parts, quick = set(arguments.only or PARTS), arguments.quick
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        peers = Peers(arguments.peers, folder)
        if parts & {"light", "class"}:
            with closing(Served(folder / "home", slots=WORKERS)) as served:
                course = CourseUnderTest(served)
                if "light" in parts:
                    compare_light(course, peers, folder, repeats=1 if quick else 3)
                if "class" in parts:
                    size = arguments.students or (6 if quick else 300)
                    compare_class(course, peers, folder, arguments.data, size)
        if parts & {"execution", "growth", "tracing"}:
            with Auditor(folder) as auditor:
                # Untimed: it waits for the warm process to start.
                auditor.audit(write_case(folder, ["pass"], seed=0)[0])
                if "execution" in parts:
                    compare_execution(auditor, peers, folder, repeats=1 if quick else 5)
                if "growth" in parts:
                    show_growth(auditor, folder, quick)
                if "tracing" in parts:
                    show_tracing_cost(auditor, peers, folder, repeats=1 if quick else 3)


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.speed", description=__doc__)
    parser.add_argument("--peers", type=Path, default=Path(sys.prefix), metavar="VENV")
    parser.add_argument("--only", action="append", choices=PARTS, help="only this part")
    parser.add_argument("--students", type=int, help="the size of the class (default 300)")
    parser.add_argument("--data", type=Path, default=DATA, help="holds the NBA and AQI files")
    parser.add_argument("--quick", action="store_true", help="no repeats, and smaller inputs")
    return parser.parse_args()


if __name__ == "__main__":
    main()
