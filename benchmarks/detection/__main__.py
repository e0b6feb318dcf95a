"""Scores nbaudit, and its peers where installed, on the labelled cases. See README.md."""

import argparse
import os
import sys
import tempfile
import time
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path

from benchmarks.detection.auditing import audit_all
from benchmarks.detection.case import RULES, Case, find_cases
from benchmarks.detection.peers import PEERS
from benchmarks.detection.plain import run_plainly
from benchmarks.detection.scores import print_mistakes, print_reach, print_scores


def main() -> None:
    arguments = _arguments()
    cases = find_cases(arguments.round, arguments.rule, arguments.case)
    if not cases:
        sys.exit("No case matches.")
    if absent := {path for case in cases for path in case.data.values() if not path.exists()}:
        sys.exit(f"Data files are missing: {', '.join(map(str, sorted(absent)))}")
    if arguments.plain:
        broken = run_plainly(cases)
        sys.exit(f"These cases raised: {', '.join(broken)}" if broken else 0)

    rules = arguments.rule or RULES
    print(f"{len(cases)} cases, {sum(case.sound for case in cases)} of them sound")
    with tempfile.TemporaryDirectory() as folder:
        notebooks = _write_notebooks(cases, Path(folder))
        with _timed("nbaudit"):
            answers = audit_all(notebooks, Path(folder, "work"), arguments.verbose)
            print_mistakes(answers, rules)
            print_scores("nbaudit", answers, rules)
        _score_peers(arguments.peers, notebooks, rules, arguments.verbose)


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.detection", description=__doc__)
    repeatable = {"action": "append", "default": []}
    parser.add_argument("--round", **repeatable, help="only this folder of cases")
    parser.add_argument(
        "--rule", **repeatable, choices=RULES, metavar="ID", help="only its flaws and look-alikes"
    )
    parser.add_argument("--case", **repeatable, metavar="NAME", help="only this case")
    parser.add_argument("--peers", type=Path, default=Path(sys.prefix), metavar="VENV")
    parser.add_argument("--plain", action="store_true", help="run the cases without auditing")
    parser.add_argument("-v", "--verbose", action="store_true", help="print verdicts and flags")
    return parser.parse_args()


def _write_notebooks(cases: list[Case], folder: Path) -> dict[Path, Case]:
    # Numbered, since a case's name says what is wrong with it.
    notebooks = {folder / f"analysis{number}.ipynb": case for number, case in enumerate(cases)}
    for path, case in notebooks.items():
        case.write_notebook(path)
    return notebooks


def _score_peers(
    venv: Path, notebooks: dict[Path, Case], rules: Collection[str], verbose: bool
) -> None:
    for name, (run, checks) in PEERS.items():
        if not (venv / "bin" / name).exists():
            print(f"{name} is not installed; see --peers.")
            continue
        with _timed(name):
            answers = run(venv, notebooks)
            covered = set(rules) & set(checks.values())
            if verbose:
                print_mistakes(answers, covered)
            print_scores(name, answers, covered)
            print_reach(answers, rules)


@contextmanager
def _timed(tool: str) -> Iterator[None]:
    """Counts the CPU time of this process and of the children that it has waited for."""
    cpu, wall = sum(os.times()[:4]), time.perf_counter()
    yield
    cpu, wall = sum(os.times()[:4]) - cpu, time.perf_counter() - wall
    print(f"{tool} took {cpu:.1f} CPU s ({wall:.1f} s on the clock)")


if __name__ == "__main__":
    main()
