"""What the fake Canvas and Moodle share: students, a gradebook column, and ways to go wrong."""

import threading
from collections import defaultdict, deque
from dataclasses import dataclass, field
from datetime import datetime

from tests.lms.loopback import Reply, Server


@dataclass
class Cell:
    score: float | None = None
    updated_at: datetime | None = None
    attempts: int = 0
    submitted_at: datetime | None = None
    comments: list = field(default_factory=list)
    excused: bool = False
    late_deduction: float = 0


FAILURES = {
    "outage": Reply(503, b"<h1>Down for maintenance</h1>", {"Content-Type": "text/html"}),
    "throttled": Reply(429, b"Too Many Requests", {"Retry-After": "1"}),
    "throttled the old way": Reply(403, b"403 Forbidden (Rate Limit Exceeded)\n"),
    "hung up": None,
}


class FakeLms(Server):
    """Students are numbers. `write_faults` and `read_faults` say what befalls the next calls."""

    def __init__(self, students=3, possible=10):
        super().__init__()
        self.students, self.possible = [*range(1, students + 1)], possible
        self.cells, self.published = defaultdict(Cell), True
        self.write_faults, self.read_faults = deque(), deque()
        self.writes, self.delayed = [], []
        self.hanging, self.released = threading.Event(), threading.Event()

    def answer(self, call):
        is_write = self.is_write(call)
        faults = self.write_faults if is_write else self.read_faults
        fault = faults.popleft() if faults else None
        if fault in FAILURES:
            return FAILURES[fault]
        if fault == "delayed":
            self.delayed.append(call)
            return Reply(504)
        reply = self.route(call)
        if is_write:
            self.writes.append(reply.status)
        if fault == "hangs":
            self.hanging.set()
            self.released.wait()
        return None if fault in {"answer lost", "hangs"} else reply

    def land_delayed(self):
        """Requests that timed out long ago take effect, the oldest last."""
        while self.delayed:
            self.route(self.delayed.pop())

    def edit(self, student, score):
        cell = self.cells[student]
        cell.score, cell.updated_at = score, datetime.now().astimezone()

    def scores(self):
        return {number: cell.score for number, cell in self.cells.items() if cell.score is not None}
