"""How the API answers while its workers are saturated: python -m benchmarks.load [--servers]

Fifty students each hand in two different notebooks, and between times poll once a second, as the
pages do. Then all fifty upload at the same instant. The clients share the machine with the service.
"""

import argparse
import os
import random
import tempfile
import time
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path

import numpy as np
import psutil

from benchmarks.speed.notebooks import LIGHT, write_case
from tests.support.course import CourseUnderTest, ok
from tests.support.deployments import Served
from tests.support.servers import Postgres, Redis

CLIENTS = 50


class Load:
    def __init__(self, served: Served, folder: Path) -> None:
        self.course = CourseUnderTest(served)
        self.course.assignment(instant_findings=True, options={"comparison": "off"})
        self.seconds = defaultdict(list)
        self.cases = []
        for seed in range(CLIENTS):
            notebook, table = write_case(folder, [*LIGHT.values()][seed % len(LIGHT)], seed)
            self.cases.append((notebook.read_bytes(), [(table.name, table.read_bytes())]))
        self.students = [
            self.course.client("student", f"student{number}@example.edu")
            for number in range(CLIENTS)
        ]

    def timed(self, name, request, *arguments, **options):
        started = time.perf_counter()
        response = request(*arguments, **options)
        self.seconds[name].append(time.perf_counter() - started)
        return ok(response)

    def upload(self, name: str, number: int) -> str:
        notebook, data = self.cases[number]
        return self.timed(name, self.course.upload, self.students[number], notebook, data=data)[
            "id"
        ]

    def upload_to_report(self, number: int) -> None:
        started = time.perf_counter()
        address = f"/submissions/{self.upload('upload, idle', number)}"
        while (status := ok(self.students[number].get(address))["status"]) != "done":
            assert status != "failed"
            time.sleep(0.025)
        self.seconds["upload to graded report, idle"].append(time.perf_counter() - started)

    def as_student(self, number: int, seconds: int) -> None:
        student, chance = self.students[number], random.Random(number)
        upload_at = chance.sample(range(seconds), 2)
        address = f"{self.course.path}/assignments/hw"
        time.sleep(chance.random())
        for second in range(seconds):
            if second in upload_at:
                address = f"/submissions/{self.upload('upload, saturated', number)}"
            elif self.timed("read, saturated", student.get, address).get("status") == "done":
                self.timed("read, saturated", student.get, f"{address}/report")
            time.sleep(1)


def measure(served: Served, folder: Path, seconds: int) -> None:
    load, api = Load(served, folder), psutil.Process(served.process.pid)
    with ThreadPoolExecutor(CLIENTS) as pool:
        [*pool.map(load.upload_to_report, range(8))]
        load.seconds.clear()
        for number in range(8, 18):
            load.upload_to_report(number)
        cpu_before = sum(api.cpu_times()[:2])
        [*pool.map(lambda number: load.upload("50 uploads in one instant", number), range(CLIENTS))]
        [*pool.map(lambda number: load.as_student(number, seconds), range(CLIENTS))]
    cpu = sum(api.cpu_times()[:2]) - cpu_before
    waiting = ok(load.course.ta.get(f"{load.course.path}/jobs"))["total"]
    print(f"{'milliseconds':32}{'count':>8}{'median':>8}{'p95':>8}{'worst':>8}")
    for name, times in load.seconds.items():
        figures = np.percentile(times, [50, 95, 100]) * 1000
        print(f"{name:32}{len(times):8}", *(f"{figure:8.0f}" for figure in figures), sep="")
    requests = sum(len(times) for name, times in load.seconds.items() if "idle" not in name)
    print(f"The API used {cpu / requests * 1000:.1f} CPU ms a request. {waiting} jobs still wait.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--servers", action="store_true", help="on PostgreSQL and Redis")
    parser.add_argument("--quick", action="store_true", help="poll for 8 seconds, not 20")
    arguments = parser.parse_args()
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        settings = {"slots": os.cpu_count()}
        if arguments.servers:
            postgres, redis = Postgres(), Redis()
            stack.callback(postgres.close)
            stack.callback(redis.stop)
            settings |= {
                "database_url": postgres.new_database(),
                "broker_url": redis.new_database(),
            }
        served = Served(folder / "home", **settings)
        stack.callback(served.close)
        measure(served, folder, seconds=8 if arguments.quick else 20)


if __name__ == "__main__":
    main()
