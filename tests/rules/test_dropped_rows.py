import pytest

from tests.support.inference import IMPORTS, worst

# Rural homes mostly lack an income; `noise` is missing at random.
HOMES = """
df = pd.DataFrame({"key": np.arange(800), "area": rng.choice(["city", "rural"], 800)})
df["size"] = rng.normal(size=800)
df["price"] = np.exp(df["size"] / 2 + (df.area == "city") + rng.normal(size=800))
unknown = rng.random(800) < np.where(df.area == "rural", 0.7, 0.05)
df["income"] = np.where(unknown, np.nan, rng.normal(size=800))
df["noise"] = np.where(rng.random(800) < 0.3, np.nan, rng.normal(size=800))
"""
TEST = '\nstats.pearsonr(kept["size"], kept.price)'

SELECTIVE = {
    "dropna": 'kept = df.dropna(subset="income").reset_index(drop=True)' + TEST,
    "in place": 'df.dropna(subset=["income"], inplace=True)\nkept = df' + TEST,
    "mask": "kept = df[df.income.notna()]" + TEST,
    "mask beside a flag": 'df["seen"] = ~unknown * 1\nkept = df[df.income.notna()]' + TEST,
    "fences on ties": """
        df[["size", "price"]] = (df[["size", "price"]] * [1, 4]).round()
        kept = df.loc[df.price < df.price.quantile(0.7), ["size", "price"]].reset_index(drop=True)
        stats.pearsonr(kept["size"], kept.price)
    """,
    "label": """
        df["income"] = df.income.astype(object).where(~unknown, "withheld")
        kept = df[df.income != "withheld"]
        stats.pearsonr(kept["size"], kept.price)
    """,
    "computed": "stats.ttest_1samp((df.price - df.income).dropna(), 0)",
    "join": 'kept = df.merge(pd.DataFrame({"key": df.key[~unknown], "tax": 1}), on="key")' + TEST,
    "fences": "kept = df[df.price < df.price.quantile(0.8)]" + TEST,
    "by the model": 'smf.ols("price ~ income", df).fit().summary()',
    "before a model": """
        from sklearn.linear_model import LinearRegression
        from sklearn.model_selection import cross_val_score
        kept = df[["size", "income", "price"]].dropna()
        print(cross_val_score(LinearRegression(), kept[["size", "income"]], kept.price).mean())
    """,
}
HARMLESS = {
    "at random": 'kept = df.dropna(subset="noise")' + TEST,
    "a code at random": """
        coded = df.assign(noise=df.noise.fillna(-999))[["size", "price", "noise"]]
        coded.to_csv("coded.csv", index=False)
        kept = pd.read_csv("coded.csv").replace(-999, np.nan).dropna()
        stats.pearsonr(kept["size"], kept.price)
    """,
    "copies of the gaps": """
        df = df.assign(high=df.noise > 0, filled=df.noise.fillna(0), gap=df.noise.isna())
        kept = df.dropna(subset="noise")
        stats.pearsonr(kept["size"], kept.price)
    """,
    "zeros at random": (
        'df["z"] = df.noise.fillna(0)\ndel df["noise"]\nkept = '
        'df.replace({"z": {0: np.nan}}).dropna(subset="z")'
    )
    + TEST,
    "one value of the outcome": 'df["price"] *= unknown\nkept = df[df.price > 0]' + TEST,
    "scope": 'kept = df[df.area == "city"]' + TEST,
    "bound": 'kept = df[df["size"] > -0.5]' + TEST,
    "unused": 'other = df.dropna()\nkept = df[["size", "price"]]' + TEST,
    "lags": 'kept = df.assign(lag=df.groupby(df.key // 4).price.shift()).dropna(subset="lag")'
    + TEST,
}


@pytest.mark.parametrize("analysis", SELECTIVE.values(), ids=SELECTIVE)
def test_a_selective_loss_fails_at_the_step_that_made_it(audit_cells, analysis):
    finding = worst(audit_cells(IMPORTS, HOMES, analysis), "dropped-rows")
    assert (finding.status, finding.cell, finding.evidence["rows"]) == ("fail", 3, 800)
    retention = finding.evidence["retention"].values()
    assert sum(group["kept"] for group in retention) == finding.evidence["kept"]


@pytest.mark.parametrize("analysis", HARMLESS.values(), ids=HARMLESS)
def test_random_losses_and_chosen_subsets_pass(audit_cells, analysis):
    assert worst(audit_cells(IMPORTS, HOMES, analysis), "dropped-rows").status == "pass"


def test_a_claim_that_states_its_scope_passes(audit_cells):
    claim = "Among homes with a known income, size is correlated with price."
    report = audit_cells(IMPORTS, HOMES, SELECTIVE["dropna"], claim=claim)
    assert worst(report, "dropped-rows").status == "pass"


def test_it_does_not_apply_where_nothing_is_analysed(audit_cells):
    report = audit_cells(IMPORTS, HOMES, "df.dropna().shape")
    assert worst(report, "dropped-rows").status == "not_applicable"


def test_a_table_alone_is_checked_for_the_rows_that_its_claim_cannot_use(auditor, tmp_path):
    rows = (f"{'rural' if n % 2 else 'city'},{'' if n % 4 == 1 else n % 7}" for n in range(400))
    table = tmp_path / "homes.csv"
    table.write_text("\n".join(["area,income", *rows]))
    finding = worst(auditor.audit(table, claim="The mean income is 3.").report, "dropped-rows")
    assert finding.evidence["retention"]["rural"] == {"kept": 100, "total": 200}


def test_gaps_that_one_filter_drops_along_with_a_scope_are_counted_within_the_scope(audit_cells):
    both = 'df["year"] = df.key % 2\nkept = df[(df.year == 1) & df.income.notna()]' + TEST
    finding = worst(audit_cells(IMPORTS, HOMES, both), "dropped-rows")
    assert (finding.status, finding.evidence["rows"]) == ("fail", 400)


def test_a_claimed_score_is_corrected_by_weighting_its_rows_back(audit_cells):
    # The model is right for every city home, and for half of the rural ones.
    analysis = """
        from sklearn.linear_model import LogisticRegression
        from sklearn.model_selection import cross_val_score
        df["sold"] = np.where(df.area == "city", df["size"] > 0, rng.random(800) < 0.5)
        kept = df.dropna(subset="income")
        print(cross_val_score(LogisticRegression(), kept[["size", "income"]], kept.sold).mean())
    """
    [claim] = audit_cells(IMPORTS, HOMES, analysis, claim="The model predicts sold.").claims
    assert claim.verdict == "overstated"
    assert "weighted back" in claim.corrected.method
    assert claim.corrected.low < 0.75 < claim.corrected.high < claim.reproduced
