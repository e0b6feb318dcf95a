import pytest

from tests.support.inference import IMPORTS, worst

# The arm is given to whole units, and has no effect.
UNITS = """
unit = np.repeat(np.arange(24), 25)
df = pd.DataFrame({"u": [f"P{n:02}" for n in unit], "arm": unit % 2})
df["y"] = rng.normal(size=24)[unit] + rng.normal(size=600) / 2
df["apart"] = rng.normal(size=600)
"""
PANEL = """
land = np.repeat(np.arange(12), 20)
df = pd.DataFrame({"country": np.array(list("abcdefghijkl"))[land], "year": [*range(20)] * 12})
df["x"], df["y"] = rng.normal(size=(2, 12))[:, land] + rng.normal(size=(2, 240)) / 5
"""
SERIES = """
df = pd.DataFrame({"when": pd.date_range("2020-01-01", periods=300)})
df["x"], df["y"] = rng.normal(size=(2, 300)).cumsum(axis=1)
"""

IGNORED = {
    "t-test": (UNITS, "stats.ttest_ind(df.y[df.arm == 1], df.y[df.arm == 0])"),
    "regression": (UNITS, 'smf.ols("y ~ arm", df).fit(cov_type="HC1").summary()'),
    "chi-square": (UNITS, "stats.chi2_contingency(pd.crosstab(df.arm, df.y > 0))"),
    "panel": (PANEL, "stats.pearsonr(df.x, df.y)"),
    "drift": ("x, y = rng.normal(size=(2, 300)).cumsum(axis=1)", "stats.pearsonr(x, y)"),
    "time": (SERIES, "stats.linregress(df.x, df.y)"),
}
ALLOWED_FOR = {
    "clustered": (
        UNITS,
        'smf.ols("y ~ arm", df).fit(cov_type="cluster", cov_kwds={"groups": unit})',
    ),
    "coefficients alone": (UNITS, 'smf.ols("y ~ arm", df).fit().params'),
    "mixed": (UNITS, 'smf.mixedlm("y ~ arm", df, groups="u").fit()'),
    "gee": (UNITS, 'smf.gee("y ~ arm", "u", df).fit()'),
    "a term each": (UNITS, 'smf.ols("y ~ apart + u", df).fit()'),
    "means": (
        UNITS,
        'm = df.groupby("u").mean()\nstats.ttest_ind(m.y[m.arm == 1], m.y[m.arm == 0])',
    ),
    "uncorrelated": (UNITS, "stats.ttest_ind(df.apart[df.arm == 1], df.apart[df.arm == 0])"),
    "newey-west": (SERIES, 'smf.ols("y ~ x", df).fit().get_robustcov_results("HAC", maxlags=20)'),
    "sorted": (
        "x = np.sort(rng.normal(size=300))",
        "stats.pearsonr(x, x**3 + rng.normal(size=300) / 9)",
    ),
    "changes": (SERIES, 'd = df.set_index("when").diff().dropna()\nstats.linregress(d.x, d.y)'),
}


@pytest.mark.parametrize("cells", IGNORED.values(), ids=IGNORED)
def test_dependent_rows_tested_as_independent_fail(audit_cells, cells):
    finding = worst(audit_cells(IMPORTS, *cells), "non-independence")
    assert (finding.status, finding.cell) == ("fail", 3)
    assert finding.evidence["effective_rows"] < finding.evidence["rows"] / 4


@pytest.mark.parametrize("cells", ALLOWED_FOR.values(), ids=ALLOWED_FOR)
def test_dependence_that_is_allowed_for_or_absent_passes(audit_cells, cells):
    assert worst(audit_cells(IMPORTS, *cells), "non-independence").status == "pass"


def test_a_binomial_test_on_both_sides_of_each_match_counts_each_twice(audit_cells):
    matches = """
        from sklearn.linear_model import LogisticRegression
        from sklearn.model_selection import KFold, cross_val_score
        edge = rng.normal(size=500)
        won = edge + 2 * rng.normal(size=500) > 0
        df = pd.DataFrame({"match_id": np.tile(np.arange(500), 2), "edge": np.r_[edge, -edge]})
        df["won"] = np.r_[won, ~won] * 1
        folds = KFold(5, shuffle=True, random_state=0)
        accuracy = cross_val_score(LogisticRegression(), df[["edge"]], df.won, cv=folds).mean()
        stats.binomtest(int(accuracy * len(df)), len(df), 0.5)
    """
    evidence = worst(audit_cells(IMPORTS, matches), "non-independence").evidence
    assert evidence["column"] == "match_id"
    assert evidence["effective_rows"] == pytest.approx(500, rel=0.1)


@pytest.mark.parametrize(
    ("drawn", "status"), [("df.y", "fail"), ("df.groupby('u').y.mean()", "pass")]
)
def test_a_hand_written_bootstrap_is_judged_by_the_interval_that_it_prints(
    audit_cells, drawn, status
):
    bootstrap = f"""
        df["y"] += 10 - df.y.mean()
        values = {drawn}.to_numpy()
        means = [rng.choice(values, len(values)).mean() for _ in range(1000)]
        print(np.percentile(means, [2.5, 97.5]))
    """
    report = audit_cells(IMPORTS, UNITS, bootstrap, claim="The mean y is 10.0.")
    assert worst(report, "non-independence").status == status
