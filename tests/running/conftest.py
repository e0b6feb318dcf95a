import json
from dataclasses import dataclass

import pytest

from nbaudit.notebook import printed_text
from nbaudit.options import AuditOptions, Limits
from nbaudit.report import Report
from tests.support.notebooks import write_notebook


@dataclass
class Ran:
    report: Report
    notebook: dict

    @property
    def execution(self):
        return self.report.execution

    @property
    def notes(self):
        return "\n".join(self.execution.notes)

    def outputs(self, cell):
        return self.notebook["cells"][cell - 1]["outputs"]

    def printed(self, cell=0):
        """What a cell printed; by default the last."""
        return printed_text(self.outputs(cell)).strip()

    def ok(self):
        assert self.execution.status == "ok", self.execution.errors or self.execution.reason
        assert self.execution.tampering == []
        return self


@pytest.fixture
def run_file(auditor):
    def run(file, *, data=None, shared=None, claim="", **limits):
        options = AuditOptions(limits=Limits(**limits))
        outcome = auditor.audit(
            file, data=data or {}, shared=shared or {}, claim=claim, options=options
        )
        return Ran(outcome.report, json.loads(outcome.notebook))

    return run


@pytest.fixture
def run(run_file, tmp_path):
    return lambda *cells, **given: run_file(write_notebook(tmp_path / "nb.ipynb", *cells), **given)


@pytest.fixture
def table(tmp_path):
    path = tmp_path / "stored-under-a-hash"
    path.write_bytes(b"x,y\r\n1,10\r\n2,20\r\n")
    return path
