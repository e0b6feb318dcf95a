"""The three analyses that the rows are about, audited as the service would audit them."""

from nbaudit.grading.audit_rows.marker import marker_for
from nbaudit.grading.folder import load_assignment
from nbaudit.grading.marks import Dismissals
from nbaudit.grading.rubric import AuditTable
from nbaudit.grading.work import Work
from tests.support.hw5_submissions import HW5, audit, with_reference, write_submission


def audited_work(auditor, scratch):
    """One submission for each of the two backtests."""
    folder = load_assignment(HW5)
    materials = with_reference(auditor, folder)
    works = []
    for seed in (0, 1):
        path = write_submission(scratch / f"{seed}.ipynb", "strong", seed)
        report, notebook = audit(auditor, folder, path)
        works.append(Work(folder.assignment.rubric, report, notebook, materials, Dismissals()))
    return works


def markers(works):
    criteria = [criterion for _, _, criterion in works[0].rubric.criteria()]
    tables = {table.report: table for table in criteria if isinstance(table, AuditTable)}
    return {
        "reference": marker_for(tables["reference"], works[0]),
        "backtest-a": marker_for(tables["own"], works[0]),
        "backtest-b": marker_for(tables["own"], works[1]),
    }
