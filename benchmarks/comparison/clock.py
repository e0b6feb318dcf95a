"""CPU and wall time of one call, the processes that it starts included."""

import time
from dataclasses import dataclass

import psutil


@dataclass
class Time:
    cpu: float
    wall: float

    def __str__(self):
        return f"{self.cpu:6.2f} s CPU {self.wall:6.2f} s wall"


def cpu_seconds():
    me = psutil.Process()
    return sum(sum(process.cpu_times()[:4]) for process in [me, *me.children(recursive=True)])


def timed(function, *args, **kwargs):
    cpu, wall = cpu_seconds(), time.perf_counter()
    result = function(*args, **kwargs)
    wall = time.perf_counter() - wall
    return result, Time(cpu_seconds() - cpu, wall)
