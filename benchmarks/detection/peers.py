"""Runs waldean and ml-leakproof on the cases, without a network, in terms of our rules."""

import json
import subprocess
from collections import defaultdict
from pathlib import Path
from typing import Any

from benchmarks.detection.case import Case
from benchmarks.detection.scores import Answer

WALDEAN = {
    "leakage-fit-before-split": "preprocessing-leak",
    "leakage-temporal-shuffle": "temporal-leak",
    "leakage-test-selection": "test-set-reuse",
    "leakage-future-feature": "target-leak",
    "testing-multiple-uncorrected": "multiple-testing",
    "baserate-accuracy-imbalanced": "base-rate",
    "selection-survivorship-cohort": "dropped-rows",
}
# Left out: R001 and R002 (unseeded code, which is no rule of ours), and the checks of
# `audit-data`, which needs the splits saved to files by hand.
LEAKPROOF = {
    **dict.fromkeys(["P001", "P002", "P003", "S001", "S004", "C001", "C006"], "preprocessing-leak"),
    **dict.fromkeys(["C004", "C005", "M002", "T001", "T002", "T003"], "test-set-reuse"),
    **dict.fromkeys(["S003", "M004"], "train-test-overlap"),
    **dict.fromkeys(["S002", "C003"], "temporal-leak"),
    "C002": "group-leak",
    "TM002": "target-leak",
    "M003": "no-uncertainty",
}

# The rule, what the peer said, and whether the peer treats it as a failure.
Flag = tuple[str, str, bool]


def waldean(venv: Path, notebooks: dict[Path, Case]) -> list[Answer]:
    output = _offline(venv / "bin/waldean", "check", "--format", "json", "--keep-going", *notebooks)
    flags = defaultdict(list)
    for report in output if isinstance(output, list) else [output]:
        flags[Path(report["notebook"]).name] = [
            (WALDEAN[flag["flaw_id"]], flag["evidence"], flag["severity"] == "high")
            for flag in report["flags"]
            if flag["flaw_id"] in WALDEAN
        ]
    return [_answer(case, flags[path.name]) for path, case in notebooks.items()]


def leakproof(venv: Path, notebooks: dict[Path, Case]) -> list[Answer]:
    """The findings of the static and the runtime layer together."""
    options = ["--format", "json", "--profile", "notebook"]
    static = defaultdict(list)
    for finding in _offline(venv / "bin/ml-leakproof", "check", *options, *notebooks)["findings"]:
        static[Path(finding["location"]["file"]).name].append(finding)
    labels = [case.label for case in notebooks.values()]
    runtime = _offline(venv / "bin/python", "-m", "benchmarks.detection.leakproof_run", *labels)
    return [
        _answer(case, _leakproof_flags(static[path.name] + runtime[case.label]))
        for path, case in notebooks.items()
    ]


PEERS = {"waldean": (waldean, WALDEAN), "ml-leakproof": (leakproof, LEAKPROOF)}


def _leakproof_flags(findings: list[dict[str, Any]]) -> list[Flag]:
    return [
        (LEAKPROOF[finding["rule_id"]], finding["message"], finding["gateable"])
        for finding in findings
        if finding["rule_id"] in LEAKPROOF
    ]


def _answer(case: Case, flags: list[Flag]) -> Answer:
    said = {rule: message for rule, message, _ in flags}
    failed = frozenset(rule for rule, _, fails in flags if fails)
    return Answer(case, said, frozenset(said), failed)


def _offline(*command: str | Path) -> Any:
    # Both tools exit with an error when they find something, so only their output tells.
    done = subprocess.run(["unshare", "-rn", *command], capture_output=True, text=True)
    if not done.stdout:
        raise RuntimeError(f"{command[0]} gave no report: {done.stderr}")
    return json.loads(done.stdout)
