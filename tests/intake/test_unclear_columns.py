"""A column that can be read in two ways stops an audit only if the reading matters."""

import numpy as np
import pandas as pd
import pytest

from nbaudit.errors import InputError

ROWS = 240
rng = np.random.default_rng(0)
CLEAR = pd.DataFrame({"arm": ["treated", "control"] * (ROWS // 2)})
CLEAR["pressure"] = (rng.normal(130, 10, ROWS) - 8 * (CLEAR["arm"] == "treated")).astype(int)
DAYS, MONTHS = rng.integers(1, 13, (2, ROWS))
DATES = [f"{day}/{month}/2023" for day, month in zip(DAYS, MONTHS, strict=True)]
UNCLEAR = {
    "day or month": DATES,
    "decimal or thousands": [f"{amount:,}" for amount in rng.integers(1000, 9000, ROWS)],
    "slip": [*rng.integers(20, 90, ROWS - 1), "about 40"],
    "impossible date": ["2023-02-30", *(f"2023-03-{day:02}" for day in DAYS[1:])],
}
CLAIM = "Pressure is lower for treated than for control."


@pytest.fixture
def audit(auditor, tmp_path):
    def audit(claim, **columns):
        CLEAR.assign(**columns).to_csv(tmp_path / "trial.csv", sep=";", index=False)
        return auditor.audit(tmp_path / "trial.csv", claim=claim).report

    return audit


@pytest.mark.parametrize("cells", UNCLEAR.values(), ids=UNCLEAR)
def test_one_that_makes_no_difference_is_only_noted(audit, cells):
    report, clear = audit(CLAIM, extra=cells), audit(CLAIM)

    assert report.claims == clear.claims
    assert report.claims[0].verdict == "supported"
    assert 'column "extra"' in report.execution.notes[0]


@pytest.mark.parametrize("kind", ["decimal or thousands", "slip"])
def test_one_that_the_claim_uses_is_refused(audit, kind):
    with pytest.raises(InputError, match=r'line \d+, column "cost"'):
        audit("The mean cost is 50.", cost=UNCLEAR[kind])


def test_one_that_confounds_the_claim_is_refused(audit):
    age = rng.integers(20, 90, ROWS)
    columns = {
        "arm": np.where(age + rng.normal(0, 15, ROWS) < 55, "treated", "control"),
        "pressure": (100 + age + rng.normal(0, 5, ROWS)).astype(int),
    }
    with pytest.raises(InputError, match='"about 40" is not a number'):
        audit("Being treated lowers pressure.", **columns, age=["about 40", *age[1:]])
