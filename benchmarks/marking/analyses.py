"""The labelled rows, and the three analyses that they are about, audited as in the service."""

import json
import tempfile
from dataclasses import replace
from pathlib import Path

from nbaudit.auditor import Auditor
from nbaudit.grading.audit_rows.marker import marker_for
from nbaudit.grading.folder import load_assignment
from nbaudit.grading.marks import AuditRow, Dismissals
from nbaudit.grading.rubric import AuditTable
from nbaudit.grading.work import Work
from tests.support.hw5_submissions import HW5, audit, with_reference, write_submission

SETS = sorted(Path(__file__).parent.glob("*.jsonl"))
# What is left of each issue in the example's key, for staff who write less.
KEYS = {
    "full": lambda issue: {},
    "short": lambda issue: {"wordings": issue.wordings[:1], "cues": []},
    "bare": lambda issue: {"wordings": [], "cues": [], "evidence": []},
}


def labelled_rows(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def as_written(row):
    report = "reference" if row["analysis"] == "reference" else "own"
    return AuditRow(report=report, **{n: row[n] for n in ("cluster", "issue", "evidence", "why")})


def audited_work():
    """One submission for each of the two backtests."""
    folder = load_assignment(HW5)
    works = []
    with tempfile.TemporaryDirectory() as scratch, Auditor(Path(scratch) / "jobs") as auditor:
        materials = with_reference(auditor, folder)
        for seed in (0, 1):
            path = write_submission(Path(scratch) / f"{seed}.ipynb", "strong", seed)
            report, notebook = audit(auditor, folder, path)
            works.append(Work(folder.assignment.rubric, report, notebook, materials, Dismissals()))
    return works


def markers(works, key):
    materials = works[0].materials
    issues = [issue.model_copy(update=KEYS[key](issue)) for issue in materials.key]
    a, b = (replace(w, materials=materials.model_copy(update={"key": issues})) for w in works)
    criteria = [criterion for _, _, criterion in a.rubric.criteria()]
    tables = {table.report: table for table in criteria if isinstance(table, AuditTable)}
    return {
        "reference": marker_for(tables["reference"], a),
        "backtest-a": marker_for(tables["own"], a),
        "backtest-b": marker_for(tables["own"], b),
    }
