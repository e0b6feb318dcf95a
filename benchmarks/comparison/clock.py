"""CPU and wall time of one call."""

import time
from dataclasses import dataclass


@dataclass
class Time:
    cpu: float
    wall: float

    def __str__(self):
        return f"{self.cpu:6.2f} s CPU {self.wall:6.2f} s wall"


def timed(function, *args, **kwargs):
    cpu, wall = time.process_time(), time.perf_counter()
    result = function(*args, **kwargs)
    return result, Time(time.process_time() - cpu, time.perf_counter() - wall)
