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
