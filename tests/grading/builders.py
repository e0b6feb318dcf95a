from nbaudit.grading.rubric import Rubric
from nbaudit.notebook import Cell, Notebook
from nbaudit.report import ClaimResult, Execution, Finding, Report
from tests.support.notebooks import MARKDOWN


def notebook(*cells):
    """A cell is its source, or its source and what it printed."""
    built = []
    for number, cell in enumerate(cells, start=1):
        source, printed = (cell, "") if isinstance(cell, str) else cell
        kind = "markdown" if source.startswith(MARKDOWN) else "code"
        outputs = [{"name": "stdout", "text": printed}]
        built.append(Cell(number, kind, source.removeprefix(MARKDOWN), outputs=outputs))
    return Notebook(built)


def rubric_of(*parts, **settings):
    parts = [{"id": part} if isinstance(part, str) else part for part in parts]
    return Rubric(problems=[{"id": "1", "parts": parts}], **settings)


def criterion(kind, points=10, **settings):
    return {"id": kind, "kind": kind, "title": kind, "points": points} | settings


def finding(rule, status="fail", cluster="model", **fields):
    fields = {"summary": f"About {rule}.", "analysis": "a1"} | fields
    return Finding(rule=rule, cluster=cluster, status=status, **fields)


def report(*findings, verdict="supported", status="ok", **execution):
    reproduced = None if verdict == "undetermined" else 0.9
    claim = ClaimResult(
        text="It scores 90%.", read_as="", verdict=verdict, reproduced=reproduced, analysis="a1"
    )
    return Report(
        execution=Execution(status=status, **execution), claims=[claim], findings=list(findings)
    )
