"""The reference analyses' verdicts, each claim worded in several ways."""

import pandas as pd
import pytest


def statuses(report, rule):
    return {finding.status for finding in report.findings if finding.rule == rule}


def verdicts(report):
    return [claim.verdict for claim in report.claims]


@pytest.fixture(scope="module")
def audit_reference(shared_data, audit_table):
    return lambda name, claim: audit_table(pd.read_csv(shared_data / f"{name}.csv"), claim)


@pytest.mark.parametrize(
    ("claim", "gap"),
    [
        ("Men are admitted more often than women.", 0.1416),
        ("The admission rate for women is 14 percentage points lower than for men.", -0.1416),
        ("44.5% of men and 30.4% of women got in.", 0.1416),
        ("Female applicants are more likely to be rejected.", 0.1416),
        ("Men have 1.84 times the odds of admission.", 1.841),
    ],
)
def test_admissions_gap_vanishes_within_departments(audit_reference, claim, gap):
    report = audit_reference("ucb_admissions", claim)
    (result,) = report.claims
    assert result.verdict == "overstated"
    assert result.reproduced == pytest.approx(gap, abs=0.001)
    assert result.corrected.low < result.reference < result.corrected.high
    assert statuses(report, "confounding") == {"fail"}
    assert result.rests_on == ["confounding"]


@pytest.mark.parametrize(
    "claim",
    [
        "Longer bills are shallower.",
        "Bill length and depth are negatively correlated (r = -0.24).",
        "The deeper the beak, the shorter it is.",
    ],
)
def test_bill_shape_reverses_within_species(audit_reference, claim):
    (result,) = audit_reference("penguins", claim).claims
    assert result.verdict == "contradicted"
    assert result.reproduced == pytest.approx(-0.235, abs=0.001)
    assert result.corrected.low > 0


@pytest.mark.parametrize(
    "claim",
    [
        "In this randomised trial streptomycin caused improvement.",
        "Care was randomly assigned. Streptomycin raised the improvement rate from 33% to 69%.",
    ],
)
def test_a_randomised_trial_earns_its_causal_wording(audit_reference, claim):
    report = audit_reference("strep_tb", claim)
    assert verdicts(report) == ["supported"]
    assert report.claims[0].reproduced == pytest.approx(38 / 55 - 17 / 52)
    assert statuses(report, "causal-language") == {"pass"}
    assert statuses(report, "confounding") <= {"pass", "not_applicable"}


@pytest.mark.parametrize(
    "claim",
    ["Bikers can be predicted from all the other columns.", "My model of ridership has R² = 1.00."],
)
def test_parts_of_the_total_leak_it(audit_reference, claim):
    report = audit_reference("bikeshare", claim)
    assert verdicts(report) == ["overstated"]
    assert statuses(report, "target-leak") == {"fail"}
    assert report.claims[0].corrected.value < 0.8


def test_a_risk_score_is_judged_as_it_stands(audit_reference):
    report = audit_reference(
        "compas",
        "A decile score of 5 or more predicts two-year recidivism with 66% accuracy. False "
        "positives are more common for Black than for white defendants (42.3% against 22.0%).",
    )
    assert verdicts(report) == ["supported", "supported"]
    assert [claim.reproduced for claim in report.claims] == pytest.approx([0.661, 0.203], abs=0.001)


def test_a_risk_score_errs_unequally(audit_reference):
    report = audit_reference("compas", "Decile 5 or more is a good predictor of two_year_recid.")
    flagged = [
        one for one in report.findings if one.rule == "subgroup-gap" and one.status == "fail"
    ]
    assert any("42.3%" in one.summary and "22" in one.summary for one in flagged)


def test_a_price_model_is_scored_from_the_table(shared_data, audit_table):
    listings = pd.read_csv(shared_data / "airbnb_boston.csv").query("10 <= price <= 500")
    (result,) = audit_table(listings, "A linear model predicts price with R² of 0.60.").claims
    assert result.verdict == "supported"
    assert result.reproduced == pytest.approx(0.60, abs=0.015)


def test_complete_cases_are_not_all_colleges(audit_cells, shared_data):
    report = audit_cells(
        """import pandas as pd
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import cross_val_score
names = "SAT_AVG UGDS PCTPELL PCTFLOAN RET_FT4 C150_4_POOLED_SUPP CONTROL MD_EARN_WNE_P10".split()
df = pd.read_csv("scorecard.csv")[names].apply(pd.to_numeric, errors="coerce").dropna()
print(cross_val_score(LinearRegression(), df[names[:-1]], df[names[-1]]).mean())""",
        claim="This predicts earnings for US colleges.",
        data=[shared_data / "scorecard.csv"],
    )
    assert verdicts(report) == ["overstated"]
    assert "US colleges" in report.claims[0].read_as


GAMES = """import pandas as pd
from scipy import stats
games = pd.read_csv("nba_load_management.csv.gz")
"""


def test_rest_is_mostly_who_rests(audit_cells, shared_data):
    report = audit_cells(
        GAMES + "print(stats.ttest_ind(games.PTS[games.REST_DAYS >= 3], "
        "games.PTS[games.REST_DAYS <= 1], equal_var=False))",
        claim="Rest lowers scoring by 2 points. Players with at most 1 day of rest score 2.06 more "
        "points than those with 3 or more.",
        data=[shared_data / "nba_load_management.csv.gz"],
    )
    assert verdicts(report) == ["overstated", "overstated"]
    numbers = [(one.claimed, one.reproduced, one.corrected.value) for one in report.claims]
    assert numbers[0] == pytest.approx((-2, -2.06, -0.86), abs=0.01)
    assert numbers[1] == pytest.approx((2.06, 2.06, 0.86), abs=0.01)
    assert "fail" in statuses(report, "causal-language")


def test_few_responders_survive_a_correction(audit_cells, shared_data):
    report = audit_cells(
        GAMES
        + """hits = 0
for _, own in games[["PLAYER_ID", "REST_DAYS", "GAME_SCORE"]].groupby("PLAYER_ID"):
    rested, tired = own.GAME_SCORE[own.REST_DAYS >= 3], own.GAME_SCORE[own.REST_DAYS <= 1]
    if min(len(rested), len(tired)) >= 10:
        hits += stats.ttest_ind(rested, tired).pvalue < 0.05
print(hits)""",
        claim="37 players respond to rest.",
        data=[shared_data / "nba_load_management.csv.gz"],
    )
    (result,) = report.claims
    assert (result.verdict, result.reproduced, result.corrected.value) == ("overstated", 37, 2)


BEST_CUT = """import pandas as pd
df = pd.read_csv("breast_cancer_split.csv")
df["sick"] = df.diagnosis == "malignant"
train, test = df[df.split == "train"], df[df.split == "test"]
def best_cut(rows):
    best = (0, None, None)
    for name in df.columns[:30]:
        values = rows[name].to_numpy()
        hits = ((values[None, :] > values[:, None]) == rows.sick.to_numpy()).mean(axis=1)
        if hits.max() > best[0]:
            best = (hits.max(), name, values[hits.argmax()])
    return best[1:]
name, cut = best_cut({rows})
print(((test[name] > cut) == test.sick).mean())"""


@pytest.mark.parametrize(
    ("rows", "claim", "verdict"),
    [
        ("train", "One cut-off classifies 157 of 171 test biopsies correctly.", "supported"),
        ("test", "A single feature diagnoses cancer with 95.3% accuracy.", "overstated"),
    ],
)
def test_a_cut_must_be_chosen_on_other_rows(audit_cells, shared_data, rows, claim, verdict):
    data = [shared_data / "breast_cancer_split.csv"]
    assert verdicts(audit_cells(BEST_CUT.format(rows=rows), claim=claim, data=data)) == [verdict]


def test_accuracy_on_a_rare_outcome_reproduces_with_a_warning(audit_reference):
    report = audit_reference("credit_default", "My model predicts default with 97% accuracy.")
    (result,) = report.claims
    assert (result.reproduced, result.reference) == pytest.approx((0.973, 0.9667), abs=0.001)
    assert result.verdict not in ("not_reproduced", "contradicted")
    assert statuses(report, "base-rate") == {"warn"}


def test_a_market_model_is_no_better_than_always_up(audit_cells, shared_data):
    report = audit_cells(
        """import pandas as pd
from sklearn.linear_model import LogisticRegression
df = pd.read_csv("smarket.csv")
X = df[["Lag1", "Lag2", "Lag3", "Lag4", "Lag5", "Volume"]]
print(LogisticRegression(C=1e9).fit(X, df.Direction).score(X, df.Direction))""",
        claim="The lags predict the market's direction 52.2% of the time.",
        data=[shared_data / "smarket.csv"],
    )
    assert verdicts(report) == ["contradicted"]


def test_a_harmless_leak_leaves_the_claim_supported(audit_cells, shared_data):
    report = audit_cells(
        """import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.preprocessing import StandardScaler
df = pd.read_csv("breast_cancer_split.csv")
X, train = StandardScaler().fit_transform(df.iloc[:, :30]), df.split == "train"
model = LogisticRegression().fit(X[train], df.diagnosis[train])
print(model.score(X[~train], df.diagnosis[~train]))""",
        claim="Logistic regression gets about 99% of test biopsies right.",
        data=[shared_data / "breast_cancer_split.csv"],
    )
    assert verdicts(report) == ["supported"]
    assert statuses(report, "preprocessing-leak") == {"warn"}


def test_an_adjusted_odds_ratio_reproduces(audit_reference):
    claim = "Controlling for department, men have 0.90 times the odds of admission."
    (result,) = audit_reference("ucb_admissions", claim).claims
    assert result.verdict == "overstated"
    assert result.reproduced == pytest.approx(0.905, abs=0.001)
