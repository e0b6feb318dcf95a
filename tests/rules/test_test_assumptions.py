import pytest

from tests.support.inference import IMPORTS, worst

PAIRS = """
df = pd.DataFrame({"who": np.arange(30), "before": rng.normal(50, 10, 30)})
df["after"] = df.before + rng.normal(2, 2, 30)
"""
SPREADS = "few, many = rng.normal(1, 5, 40), rng.normal(0, 1, 400)\n"
FAN = """
df = pd.DataFrame({"x": rng.exponential(size=300)})
df["y"] = df.x * rng.normal(1, 1, 300)
"""
SKEWED = "a = np.array([1, 2, 2, 3, 3, 4, 5, 6, 9, 90.0])\nb = a[:-1] + 5\n"

MISFITS = {
    "wide pairs": ("pairs", PAIRS + "stats.ttest_ind(df.after, df.before)"),
    "long pairs": (
        "pairs",
        PAIRS + 'long = df.melt("who")\n'
        'stats.ttest_ind(*[part.value for _, part in long.groupby("variable")])',
    ),
    "array pairs": (
        "pairs",
        "a = rng.normal(size=30)\nb = a + rng.normal(0.2, 0.2, 30)\nstats.ttest_ind(a, b)",
    ),
    "pooled": ("unequal spreads", SPREADS + "stats.ttest_ind(few, many)"),
    "skew": ("skew", SKEWED + "stats.ttest_ind(a, b)"),
    "sparse": ("sparse counts", "stats.chi2_contingency([[4, 4], [1, 11]], correction=False)"),
    "fan": ("uneven residuals", FAN + 'smf.ols("y ~ x", df).fit().summary()'),
}
FITS = {
    "paired": PAIRS + "stats.ttest_rel(df.after, df.before)",
    "welch": SPREADS + "stats.ttest_ind(few, many, equal_var=False)",
    "balanced": "stats.ttest_ind(rng.normal(0, 5, 100), rng.normal(0, 1, 100))",
    "large": "stats.ttest_ind(rng.exponential(size=900), rng.exponential(size=900))",
    "confirmed": SKEWED + "stats.ttest_ind(a, b)\nstats.mannwhitneyu(a, b)",
    "exact": "stats.fisher_exact([[4, 4], [1, 11]])",
    "robust": FAN + 'smf.ols("y ~ x", df).fit(cov_type="HC3").summary()',
}


@pytest.mark.parametrize(("problem", "analysis"), MISFITS.values(), ids=MISFITS)
def test_a_test_that_does_not_fit_fails_beside_the_right_one(audit_cells, problem, analysis):
    finding = worst(audit_cells(IMPORTS, analysis), "test-assumptions")
    assert (finding.status, finding.evidence["problem"]) == ("fail", problem)
    assert finding.evidence["sound_p_value"] != finding.evidence["p_value"]


@pytest.mark.parametrize("analysis", FITS.values(), ids=FITS)
def test_the_right_test_and_harmless_mismatches_pass(audit_cells, analysis):
    assert worst(audit_cells(IMPORTS, analysis), "test-assumptions").status == "pass"
