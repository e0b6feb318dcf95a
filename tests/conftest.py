import os
from pathlib import Path

import pytest
from hypothesis import settings

from nbaudit.options import AuditOptions
from tests.support.needs import needs
from tests.support.notebooks import write_notebook

pytest.register_assert_rewrite("tests.support.inference", "tests.support.models")
pytest_plugins = ["tests.support.service"]

# Small fits are much slower on threads that compete with the other test process.
os.environ["OMP_NUM_THREADS"] = os.environ["OPENBLAS_NUM_THREADS"] = "1"

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def shared_data():
    """The reference data sets, which are kept beside the checkout and not in it."""
    folder = Path(__file__).parents[2] / "shared" / "data"
    needs(folder.is_dir(), "the reference data sets in ../shared/data")
    return folder


@pytest.fixture(scope="session")
def auditor(tmp_path_factory):
    from nbaudit.auditor import Auditor

    with Auditor(tmp_path_factory.mktemp("jobs")) as auditor:
        yield auditor


@pytest.fixture(scope="session")
def audit_cells(auditor, tmp_path_factory):
    def audit(*cells, claim="", data=(), options=None):
        notebook = write_notebook(tmp_path_factory.mktemp("notebook") / "analysis.ipynb", *cells)
        files = {path.name: path for path in data}
        outcome = auditor.audit(
            notebook, claim=claim, data=files, options=options or AuditOptions()
        )
        return outcome.report

    return audit
