import pytest

from tests.support.inference import IMPORTS, worst

SHOPS = """
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import cross_val_score
from sklearn.tree import DecisionTreeRegressor

towns = {"Ayr": 0, "Bath": 5, "Cork": -2, "Derry": 6, "Ely": 1}
df = pd.DataFrame({"town": rng.choice(list(towns), 400), "staff": rng.integers(5, 60, 400)})
df["tier"] = rng.choice(["low", "medium", "high"], 400)
df["sales"] = df.town.map(towns) + df.staff / 5 + rng.normal(size=400)
df["rent"] = [f"${amount:,}" for amount in df.staff * 40]
df["reported"] = df.staff.where(rng.random(400) > 0.1, -999)

def score(X, model=LinearRegression()):
    print(cross_val_score(model, X, df.sales).mean())
"""

MISREAD = {
    "sentinel in a model": ("sentinel", 'score(df[["reported"]])'),
    "sentinel in a test": ("sentinel", "stats.pearsonr(df.reported, df.sales)"),
    "scaled sentinel": (
        "sentinel",
        'score(stats.zscore(df[["reported"]].assign(z=rng.random(400)).to_numpy()))',
    ),
    "text as codes": ("text", 'df["r"] = df.rent.astype("category").cat.codes\nscore(df[["r"]])'),
    "text as dummies": ("text", 'score(pd.get_dummies(df[["rent"]]))'),
    "codes": ("codes", 'df["town"] = pd.factorize(df.town)[0]\nscore(df[["town", "staff"]])'),
    "codes in a formula": (
        "codes",
        'df["t"] = df.town.astype("category").cat.codes\nsmf.ols("sales ~ staff + t", df).fit()',
    ),
}
SOUND = {
    "unused": 'score(df[["staff"]])',
    "replaced": 'score(df[["reported"]].replace(-999, np.nan).fillna(30))',
    "tree": """
        df["t"] = df.town.astype("category").cat.codes
        score(df[["t", "reported"]], DecisionTreeRegressor(random_state=0))
    """,
    "ordered": 'df["tier"] = df.tier.map({"low": 0, "medium": 1, "high": 2})\nscore(df[["tier"]])',
    "sorted into order": """
        df["tier"] = df.tier.replace({"low": "small", "high": "large"}).astype("category").cat.codes
        score(df[["tier"]])
    """,
    "indicator": 'score(df[["reported"]].assign(unknown=df.reported == -999))',
    "parsed": """
        df["rent"] = df.rent.str.replace("[$,]", "", regex=True).astype(int)
        score(pd.get_dummies(df[["rent", "town"]]))
    """,
}


@pytest.mark.parametrize(("problem", "analysis"), MISREAD.values(), ids=MISREAD)
def test_a_misread_column_fails_and_is_refitted(audit_cells, problem, analysis):
    report = audit_cells(IMPORTS, SHOPS, analysis)
    finding = worst(report, "column-types")
    assert (finding.status, finding.evidence["problem"]) == ("fail", problem)
    assert any(refit.rule == "column-types" for refit in report.refits)


@pytest.mark.parametrize("analysis", SOUND.values(), ids=SOUND)
def test_columns_that_are_unused_or_handled_pass(audit_cells, analysis):
    assert worst(audit_cells(IMPORTS, SHOPS, analysis), "column-types").status == "pass"


def test_a_misread_column_is_repaired_along_with_the_claims_other_flaws(audit_cells):
    analysis = """
        from sklearn.preprocessing import StandardScaler
        df["town"] = pd.factorize(df.town)[0]
        score(StandardScaler().fit_transform(df[["town", "staff"]]))
    """
    report = audit_cells(IMPORTS, SHOPS, analysis, claim="The model predicts sales.")
    [claim] = report.claims
    assert "read as meant" in claim.corrected.method
    assert "inside the folds" in claim.corrected.method
    # The noise has a variance of 1, beside about 20 in all.
    assert claim.reproduced < 0.8 < 0.9 < claim.corrected.value


def test_a_sentinel_outcome_leaves_both_the_corrected_score_and_its_baseline(audit_cells):
    analysis = """
        df["sales"] = df.sales.where(df.town != "Ayr", -999)
        X = pd.get_dummies(df[["town", "staff"]])
        print(cross_val_score(LinearRegression(), X, df.sales, scoring="neg_mean_absolute_error"))
    """
    [claim] = audit_cells(IMPORTS, SHOPS, analysis, claim="The model predicts sales.").claims
    assert claim.corrected.value < claim.reference < 10
    assert "sample" not in claim.corrected.method


def test_a_mended_model_does_not_rescue_a_claim_on_one_that_guesses(audit_cells):
    analysis = 'score(df[["reported"]])'
    [claim] = audit_cells(IMPORTS, SHOPS, analysis, claim="The model predicts sales.").claims
    assert claim.verdict == "contradicted"
    assert claim.corrected.value > 0.3
    assert "done soundly" not in claim.reason
