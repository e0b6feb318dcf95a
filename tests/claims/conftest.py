import numpy as np
import pandas as pd
import pytest

from nbaudit.options import AuditOptions
from nbaudit.report import Execution
from nbaudit.review import review


@pytest.fixture(scope="session")
def audit_table():
    """The audit of a table alone, without a sandbox: no code of the submitter's runs."""

    def audit(table, claim):
        options = AuditOptions(comparison="off")
        tables = {"table.csv": table}
        return review(None, Execution(status="not_run"), None, tables, claim, options).report

    return audit


@pytest.fixture(scope="session")
def staff():
    """Salary rises with experience and is higher in Engineering; gender and commute do nothing."""
    rng = np.random.default_rng(4)
    rows = 600
    table = pd.DataFrame(
        {
            "gender": rng.choice(["F", "M"], rows),
            "dept": rng.choice(["Sales", "Engineering", "Support"], rows),
            "yearsExperience": rng.integers(0, 30, rows),
            "commute_km": rng.uniform(1, 40, rows).round(1),
            "overtime": rng.choice(["Yes", "No"], rows),
        }
    )
    premium = table.dept.map({"Sales": 4000, "Engineering": 20_000, "Support": 0})
    noise = rng.normal(0, 6000, rows)
    table["annual_salary"] = (40_000 + 1500 * table.yearsExperience + premium + noise).round()
    table["quit"] = (rng.random(rows) < np.where(table.overtime == "Yes", 0.5, 0.2)).astype(int)
    return table


@pytest.fixture(scope="session")
def staff_file(staff, tmp_path_factory):
    path = tmp_path_factory.mktemp("staff") / "staff.csv"
    staff.to_csv(path, index=False)
    return path
