"""How the API answers while its workers are saturated: python -m benchmarks.load [--servers]

Fifty students each get one report. They then upload in the same instant, and read in the same
instant, five times over. Last, each hands in two more notebooks and between times polls once a
second. No two files are alike.
The clients share the machine with the service, so they send bytes that were put together before.
"""

import argparse
import asyncio
import json
import os
import random
import tempfile
import time
from collections import defaultdict
from contextlib import ExitStack
from itertools import count
from pathlib import Path

import numpy as np
import psutil

from benchmarks.speed.notebooks import LIGHT, write_case
from tests.support.course import CourseUnderTest, ok
from tests.support.deployments import Served
from tests.support.servers import Postgres, Redis

CLIENTS, BURSTS = 50, 5


def as_bytes(request) -> bytes:
    headers = "".join(f"{name}: {value}\r\n" for name, value in request.headers.items())
    return (
        f"{request.method} {request.url.path} HTTP/1.1\r\n{headers}\r\n".encode() + request.read()
    )


class Load:
    def __init__(self, served: Served, folder: Path) -> None:
        self.served, self.folder, self.seeds = served, folder, count()
        self.course = CourseUnderTest(served)
        self.path = self.course.assignment(instant_findings=True, options={"comparison": "off"})
        self.seconds = defaultdict(list)
        self.students = [
            self.course.client("student", f"student{number}@example.edu")
            for number in range(CLIENTS)
        ]
        for student in self.students:
            student.headers["Connection"] = "close"

    def upload(self, student) -> bytes:
        seed = next(self.seeds)
        notebook, table = write_case(self.folder, [*LIGHT.values()][seed % len(LIGHT)], seed)
        files = {
            "file": (notebook.name, notebook.read_bytes() + b" " * seed),
            "data": (table.name, table.read_bytes()),
        }
        path, key = f"{self.path}/submissions", {"Idempotency-Key": str(seed)}
        return as_bytes(student.build_request("POST", path, files=files, headers=key))

    def read(self, student, submission: str, what: str = "status") -> bytes:
        address = {
            "status": f"/submissions/{submission}",
            "report": f"/submissions/{submission}/report",
            "page": f"{self.served.url}/submissions/{submission}",
        }
        return as_bytes(student.build_request("GET", address[what]))

    async def send(self, name: str, request: bytes, started: float | None = None) -> bytes:
        """On a new connection, whose opening is timed too."""
        started = started or time.perf_counter()
        reader, writer = await asyncio.open_connection("127.0.0.1", self.served.port)
        writer.write(request)
        answer = await reader.read()
        self.seconds[name].append(time.perf_counter() - started)
        writer.close()
        assert answer.startswith(b"HTTP/1.1 20"), answer
        return answer.partition(b"\r\n\r\n")[2]

    async def at_once(self, name: str, requests: list[bytes]) -> list[bytes]:
        started = time.perf_counter()
        return await asyncio.gather(*(self.send(name, each, started) for each in requests))

    async def upload_to_report(self, student, poll_seconds: float) -> str:
        upload, started = self.upload(student), time.perf_counter()
        receipt = json.loads(await self.send("upload, idle", upload))
        poll = self.read(student, receipt["id"])
        while (status := json.loads(await self.send("read, idle", poll))["status"]) != "done":
            assert status != "failed"
            await asyncio.sleep(poll_seconds)
        self.seconds["upload to graded report, idle"].append(time.perf_counter() - started)
        return receipt["id"]

    async def bursts(self, audited: list[str]) -> None:
        rounds = [[*map(self.upload, self.students)] for _ in range(BURSTS)]
        for uploads in rounds:
            receipts = await self.at_once("50 uploads at once", uploads)
            queued = [json.loads(receipt)["id"] for receipt in receipts]
            for what, works in {"status": queued, "page": queued, "report": audited}.items():
                reads = [self.read(*each, what) for each in zip(self.students, works, strict=True)]
                await self.at_once(f"50 {what} reads at once", reads)
            await asyncio.sleep(0.5)

    async def as_student(self, number: int, audited: str, uploads: list[bytes], seconds: int):
        student, chance, newest = self.students[number], random.Random(number), audited
        upload_at = chance.sample(range(seconds), len(uploads))
        await asyncio.sleep(chance.random())
        for second in range(seconds):
            if second in upload_at:
                newest = json.loads(await self.send("upload, sustained", uploads.pop()))["id"]
            else:
                what = chance.choice(["status", "page", "report"])
                work = audited if what == "report" else newest
                await self.send("read, sustained", self.read(student, work, what))
            await asyncio.sleep(1)


async def measure(served: Served, folder: Path, seconds: int) -> None:
    load, api = Load(served, folder), psutil.Process(served.process.pid)
    early, late = load.students[:-10], load.students[-10:]
    audited = await asyncio.gather(*(load.upload_to_report(each, 0.5) for each in early))
    load.seconds.clear()
    audited += [await load.upload_to_report(each, 0.025) for each in late]
    later = [[load.upload(each), load.upload(each)] for each in load.students]
    cpu_before = sum(api.cpu_times()[:2])
    await load.bursts(audited)
    await asyncio.gather(
        *(load.as_student(n, audited[n], later[n], seconds) for n in range(CLIENTS))
    )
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
        asyncio.run(measure(served, folder, seconds=8 if arguments.quick else 20))


if __name__ == "__main__":
    main()
