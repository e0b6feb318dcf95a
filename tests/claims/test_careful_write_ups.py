"""A write-up that states its own limits is not accused, and a reversed one does not pass."""

import numpy as np
import pandas as pd
import pytest
import statsmodels.formula.api as smf

from nbaudit.claims.english.randomisation import says_randomised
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

TUNED = """from sklearn.linear_model import Ridge
from sklearn.metrics import root_mean_squared_error
from sklearn.model_selection import GridSearchCV, train_test_split
X = pd.DataFrame(rng.normal(size=(200, 3)), columns=["a", "b", "c"])
y = (X.a + rng.normal(size=200)).rename("strength")
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
search = GridSearchCV(Ridge(), {"alpha": [0.1, 1, 10, 100, 1000, 1e4]}).fit(X_train, y_train)"""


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


def test_a_claim_may_say_that_its_effect_is_not_significant(audit_table, staff):
    r = staff.commute_km.corr(staff.annual_salary)
    claim = f"Commute and salary have a non-significant correlation of r = {r:.3f}."
    assert [one.verdict for one in audit_table(staff, claim).claims] == ["supported"]


def test_a_gap_may_be_quoted_with_both_sides(audit_table, staff):
    means = staff.groupby("dept").annual_salary.mean()
    sides = f"({means.Engineering:.0f} vs {means.Sales:.0f})"
    true, false = (
        audit_table(staff, f"Engineers earn ${gap:.0f} more than Sales staff {sides}.").claims[0]
        for gap in (means.Engineering - means.Sales, 9000)
    )
    assert (true.verdict, false.verdict) == ("supported", "not_reproduced")


def test_winning_one_pair_does_not_make_a_group_the_highest(audit):
    code = """df = pd.DataFrame({"land_use": ["forest", "urban", "farm"] * 40})
df["nitrate"] = rng.normal(np.tile([1, 3, 6], 40))
by = dict(list(df.groupby("land_use").nitrate))
print(stats.ttest_ind(by["urban"], by["forest"]))"""
    report = audit(code, claim="Urban streams have the highest nitrate.")
    assert [one.verdict for one in report.claims] == ["not_reproduced"]


def test_one_model_against_another_is_not_supported_by_its_own_score(audit):
    claim = "Linear regression has a lower RMSE than the random forest."
    code = TUNED + "\nprint(root_mean_squared_error(y_test, search.predict(X_test)))"
    assert [one.verdict for one in audit(code, claim=claim).claims] == ["undetermined"]


def test_a_tuning_score_may_be_quoted_beside_the_test_score(audit):
    code = TUNED + "\nprint(search.best_score_, search.score(X_test, y_test))"
    scope = {"np": np, "pd": pd, "rng": np.random.default_rng(0)}
    exec(TUNED, scope)
    search = scope["search"]
    tuning = f"The cross-validated R² was {search.best_score_:.3f}."
    test = f"On the test rows it is {search.score(scope['X_test'], scope['y_test']):.3f}."
    assert "test-set-reuse" in failed(audit(code, claim=tuning))
    assert "test-set-reuse" not in failed(audit(code, claim=f"{tuning} {test}"))


def test_a_power_study_is_no_search(audit):
    code = """loaded = rng.multinomial(900, [0.16] * 5 + [0.2], size=2000)
print("power:", (stats.chisquare(loaded, axis=1).pvalue < 0.05).mean())"""
    assert "multiple-testing" not in failed(audit(code))


@pytest.mark.parametrize(
    ("claim", "verdict"),
    [
        ("Commute does not predict salary.", "supported"),
        ("Commute predicts salary no better than guessing the mean.", "supported"),
        ("Commute predicts salary.", "contradicted"),
        ("Experience predicts salary no better than guessing the mean.", "contradicted"),
    ],
)
def test_a_model_may_be_said_not_to_work(audit_table, staff, claim, verdict):
    (result,) = audit_table(staff, claim).claims
    assert result.verdict == verdict, result.reason


def test_differs_by_group_is_the_test_of_all_groups(audit):
    code = """df = pd.DataFrame({"pitch": ["market", "river", "station"] * 40})
df["takings"] = rng.normal(np.tile([20, 14, 14], 40), 3)
by = dict(list(df.groupby("pitch").takings))
print(stats.kruskal(*by.values()))
print(stats.mannwhitneyu(by["river"], by["station"]))"""
    report = audit(code, claim="Takings differed by pitch (H = 17.8, p < 0.001).")
    assert [one.verdict for one in report.claims] == ["supported"]


@pytest.mark.parametrize(
    ("design", "is_randomised"),
    [
        ("Each rower did four pieces with a fan and four without, in random order.", True),
        ("We randomly split 48 slings between a cupboard and the roof.", True),
        ("Pupils were assigned to tutoring by lottery.", True),
        ("We randomly split the data into training and test sets.", False),
        ("I randomly split the patients in half, and compared it with a coin flip.", False),
        ("The rows are in random order.", False),
        ("The sessions were not in random order.", False),
    ],
)
def test_plain_words_for_random_assignment(design, is_randomised):
    assert says_randomised(design) == is_randomised


def test_the_tested_value_is_not_taken_for_the_mean(audit):
    code = "print(stats.ttest_1samp(248.2 + np.tile([-2, 2], 20), 250))"
    report = audit(code, claim="They weigh significantly more than the labelled 250 g on average.")
    assert [one.verdict != "supported" for one in report.claims] == [True]


def test_a_baselines_score_in_prose_is_not_held_against_the_model(audit):
    code = TUNED + "\nprint(search.score(X_test, y_test))"
    report = audit(code, "A constant guess has an R² of 0.01, which is the bar here.")
    assert "not_reproduced" not in [one.verdict for one in report.claims]


def test_a_denial_is_not_supported_by_the_size_of_a_real_effect(audit):
    report = audit(SLOPE, claim="Warmth has no effect on rentals (a slope of 55.3).")
    assert [one.verdict for one in report.claims] == ["undetermined"]


def test_a_model_is_not_found_useless_when_the_baseline_rule_is_off(audit_cells):
    code = SETUP + TUNED + "\nprint(search.score(X_test, y_test))"
    options = AuditOptions(comparison="off", rules_off=["base-rate"])
    report = audit_cells(code, claim="The model does not predict strength.", options=options)
    assert [one.verdict for one in report.claims] == ["undetermined"]
