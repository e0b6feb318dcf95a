"""A notebook that misbehaves gets a report that names the cell, and costs nobody else anything."""

import psutil
import pytest

from nbaudit.sandbox.host import confinement_problem
from tests.support.needs import needs

FIRST = "import os, subprocess, threading, time\nprint('before')"
FILL = "while True: file.write(bytes(2**20)); file.flush(); time.sleep(0.002)"
MAPPED = """
import ctypes, tempfile
for _ in range(8):
    {hide}
    with file:
        file.write(bytes(5 * 2**20))
        ctypes.CDLL(None).mmap(*map(ctypes.c_long, (0, 1, 1, 1, file.fileno(), 0)))
time.sleep(60)
"""
HIDING = [
    "file = tempfile.TemporaryFile()",
    "file = open('a', 'w+b'); os.remove('a')",
    "file = open('a', 'w+b'); open('b', 'w').close(); os.replace('b', 'a')",
]


@pytest.mark.parametrize(
    ("code", "limits", "status", "reason"),
    [
        ("while True: pass", {"seconds": 3}, "timeout", "3 seconds"),
        ("x = []\nwhile True: x.append(b'x' * 2**20)", {"memory_mb": 500}, "out_of_memory", "500"),
        ("bytearray(2**50)", {}, "out_of_memory", "memory"),
        ("os._exit(0)", {}, "crashed", "exited"),
        ("os.kill(os.getpid(), 9)", {}, "crashed", "Killed"),
        ("import ctypes; ctypes.string_at(0)", {}, "crashed", "Segmentation"),
        ("for n in range(10**6): open(f'f{n}', 'w').close()", {"disk_mb": 20}, "crashed", "20 MB"),
        (f"file = open('big', 'wb')\n{FILL}", {"disk_mb": 20}, "crashed", "20 MB"),
        (
            "import tempfile\nheld = [tempfile.TemporaryFile() for _ in range(3)]\n"
            "for file in held: file.write(bytes(10 * 2**20))\ntime.sleep(60)",
            {"disk_mb": 20},
            "crashed",
            "20 MB",
        ),
        *((MAPPED.format(hide=hide), {"disk_mb": 20}, "crashed", "20 MB") for hide in HIDING),
        (
            "for _ in range(100): threading.Timer(60, print).start()\ntime.sleep(60)",
            {"processes": 2},
            "crashed",
            "threads",
        ),
    ],
)
def test_a_run_that_is_stopped_names_the_cell_and_passes_nothing(run, code, limits, status, reason):
    ran = run(FIRST, code, claim="The model has an accuracy of 0.9.", **limits)
    assert (ran.execution.status, ran.execution.cell) == (status, 2)
    assert reason in ran.execution.reason
    assert ran.printed(1) == "before"
    assert "pass" not in {finding.status for finding in ran.report.findings}
    assert ran.report.claims[0].verdict != "supported"
    assert run("print('next')").ok().printed() == "next"


def test_memory_is_counted_over_all_of_a_jobs_processes(run):
    ran = run(
        FIRST,
        """
        for _ in range(4):
            if os.fork() == 0:
                held = b'x' * (150 * 2**20)
                time.sleep(60)
        time.sleep(60)
        """,
        memory_mb=550,
    )
    assert ran.execution.status == "out_of_memory"


def test_process_creation_is_capped_and_no_process_outlives_the_job(run):
    needs(confinement_problem() is None, "Landlock and seccomp")
    ran = run(
        FIRST,
        "children = []\nwhile True: children.append(subprocess.Popen(['sleep', '60']))",
        "print(*(child.pid for child in children))",
        processes=5,
    )
    pids = [int(pid) for pid in ran.printed().split()]
    assert len(pids) == 4
    assert ran.execution.errors[0].name == "BlockingIOError"
    assert not any(map(psutil.pid_exists, pids))


def test_floods_of_output_are_cut_and_the_last_lines_kept(run):
    ran = run(
        "for n in range(50_000): print(n, 'x' * 100)\nprint('accuracy 0.9')",
        "print('y' * 5_000_000)",
        "print('after')",
    ).ok()
    assert ran.printed(1).startswith("0 xxx") and ran.printed(1).endswith("accuracy 0.9")
    assert len(ran.printed(1)) + len(ran.printed(2)) < 700_000
    assert "output was cut" in str(ran.outputs(1))
    assert ran.printed() == "after"


def test_all_output_together_is_bounded(run):
    ran = run("for _ in range(500): display({'text/plain': 'x' * 1000}, raw=True)", output_kb=50)
    assert 10_000 < len(str(ran.ok().notebook)) < 60_000


def test_runaway_recursion_is_one_short_error(run):
    ran = run("def f(): return f()\nf()", "print('after')")
    assert [error.name for error in ran.execution.errors] == ["RecursionError"]
    assert len(str(ran.outputs(1))) < 5000
    assert ran.printed() == "after"
