"""A write-up that states its own limits is not accused, and a reversed one does not pass."""

import numpy as np
import pandas as pd
import pytest
import statsmodels.formula.api as smf

from nbaudit.options import AuditOptions

SETUP = """import numpy as np, pandas as pd, statsmodels.formula.api as smf
from scipy import stats
rng = np.random.default_rng(0)
"""
NESTED = """site = rng.integers(0, 3, 300)
df = pd.DataFrame({"species": np.array(["a", "b", "c"])[site], "length": rng.normal(3 * site, 1)})
df["depth"] = df.length - 6 * site + rng.normal(0, 1, 300)
print(stats.pearsonr(df.length, df.depth))"""
PAIRED = """df = pd.DataFrame({"decaf_ms": rng.normal(300, 20, 40)})
df["caffeine_ms"] = df.decaf_ms - 14.5 + np.tile([-5, 5], 20)
print(stats.ttest_rel(df.caffeine_ms, df.decaf_ms))"""
SLOPE = """df = pd.DataFrame({"q1": np.arange(60.0)})
df["q2"] = 55.3 * df.q1 + np.tile([-9, 9, 9, -9], 15)
print(smf.ols("q2 ~ q1", df).fit().summary().tables[1])"""


@pytest.fixture
def audit(audit_cells):
    def run(code, conclusion="", claim=""):
        cells = [SETUP + code, *[f"# md\n## Conclusion\n{conclusion}"] * bool(conclusion)]
        return audit_cells(*cells, claim=claim, options=AuditOptions(comparison="off"))

    return run


def failed(report):
    return {finding.rule for finding in report.findings if finding.status == "fail"}


@pytest.mark.parametrize(
    ("code", "claim", "right", "wrong"),
    [
        (PAIRED, "Reactions were 14.5 ms {} with caffeine than with decaf.", "lower", "higher"),
        (SLOPE, "Each extra degree of warmth goes with 55.3 {} rentals.", "more", "fewer"),
    ],
)
def test_the_right_number_does_not_carry_the_wrong_direction(audit, code, claim, right, wrong):
    true, false = (audit(code, claim=claim.format(way)).claims[0] for way in (right, wrong))
    assert true.verdict == "supported", true.reason
    assert false.verdict in ("undetermined", "not_reproduced")


def test_the_right_number_does_not_carry_an_invented_one(audit):
    claim = "Each degree of warmth goes with 55.3 more rentals, or 71.8 more on windy days."
    assert audit(SLOPE, claim=claim).claims[-1].verdict == "undetermined"


@pytest.mark.parametrize(
    ("caveat", "is_flagged"),
    [
        ("Within each species it is the other way round.", False),
        ("Species does not explain this.", True),
        ("That was a surprise.", True),
    ],
)
def test_a_conclusion_may_name_the_confounder_in_its_next_sentence(audit, caveat, is_flagged):
    report = audit(NESTED, f"Length and depth are negatively correlated. {caveat}")
    assert ("confounding" in failed(report)) == is_flagged


@pytest.mark.parametrize(
    ("scope", "is_flagged"), [("the schools that report both", False), ("schools", True)]
)
def test_a_conclusion_may_state_its_rows_in_an_earlier_sentence(audit, scope, is_flagged):
    code = """df = pd.DataFrame({"sector": ["public", "private"] * 300})
df["sat"] = rng.normal(size=600)
df["earnings"] = df.sat + rng.normal(size=600)
df.loc[(df.sector == "private") & (rng.random(600) < 0.9), "sat"] = np.nan
both = df.dropna()
print(stats.pearsonr(both.sat, both.earnings))"""
    report = audit(code, f"Among {scope}, we saw one thing. Earnings rise with SAT.")
    assert ("dropped-rows" in failed(report)) == is_flagged


def test_an_r2_that_is_said_to_be_no_forecast_is_no_overlap(audit):
    code = SLOPE + '\nprint(smf.ols("q2 ~ q1", df).fit().rsquared)'
    report = audit(code, claim="R² is 0.99 in sample, which is not a measure of forecast accuracy.")
    assert "train-test-overlap" not in failed(report)


def test_numbers_side_by_side_claim_no_real_gap(audit_table, staff):
    women, men = staff.groupby("gender").annual_salary.mean()
    more, less = ("Women", "men") if women > men else ("Men", "women")
    side_by_side = f"Women earn ${women:,.0f} on average and men ${men:,.0f}."
    report = audit_table(staff, f"{side_by_side} {more} earn more than {less}.")
    assert [one.verdict for one in report.claims] == ["supported", "overstated"]


def test_an_adjusted_odds_ratio_comes_from_a_logistic_regression(audit_table):
    rng = np.random.default_rng(1)
    table = pd.DataFrame({"student": rng.integers(0, 2, 4000)})
    table["balance"] = rng.normal(800 + 300 * table.student, 400)
    risk = 1 / (1 + np.exp(8 - 0.005 * table.balance + 0.8 * table.student))
    table["defaulted"] = (rng.random(4000) < risk).astype(int)
    fit = smf.logit("defaulted ~ student + balance", table).fit(disp=0)
    odds, (low, high) = np.exp(fit.params.student), np.exp(fit.conf_int().loc["student"])
    claim = f"At the same balance, students have lower odds of default (odds ratio {odds:.2f})."
    (result,) = audit_table(table, claim).claims
    assert result.verdict == "supported", result.reason
    assert (result.corrected.low, result.corrected.high) == pytest.approx((low, high), abs=0.001)
