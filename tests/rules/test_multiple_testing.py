import pytest

from tests.support.inference import IMPORTS, worst

NOISE = """
df = pd.DataFrame(rng.normal(size=(120, 60))).add_prefix("gene")
df["y"] = rng.normal(size=120)
genes = df.columns[:60]
"""
LOOP = "p = np.array([stats.pearsonr(df[gene], df.y).pvalue for gene in genes])\n"

SEARCHES = {
    "loop": LOOP + "print(genes[p < 0.05])",
    "one call": "print((stats.ttest_ind(df[genes][:60], df[genes][60:]).pvalue < 0.05).sum())",
    "by hand": """
        z = df[genes].corrwith(df.y) * np.sqrt(len(df))
        print(genes[2 * stats.norm.sf(abs(z)) < 0.05])
    """,
    "by hand, in a loop": """
        z = df[genes].corrwith(df.y) * np.sqrt(len(df))
        print([gene for gene in genes if 2 * stats.norm.sf(abs(z[gene])) < 0.05])
    """,
    "regressions on arrays": """
        designs = [sm.add_constant(df[gene].to_numpy()) for gene in genes]
        print(min(sm.OLS(df.y.to_numpy(), design).fit().pvalues[1] for design in designs))
    """,
    "regressions": """
        p = {g: sm.OLS(df.y, sm.add_constant(df[g])).fit().pvalues[g] for g in genes}
        print(min(p, key=p.get))
    """,
}
SOUND = {
    "library": LOOP + 'print(sm.stats.multipletests(p, method="holm")[0].sum())',
    "divided level": LOOP + "print(genes[p < 0.05 / len(p)])",
    "multiplied": LOOP + "q = np.minimum(p * len(p), 1)\nprint(genes[q < 0.05])",
    "ranked": LOOP + "m = len(p)\nprint((np.sort(p) < np.arange(1, m + 1) / m * 0.05).sum())",
    "adjusted": LOOP
    + """
t = pd.DataFrame({"p": np.sort(p)})
t["q"] = (t.p / t.p.rank(pct=True))[::-1].cummin()
print((t.q < 0.05).sum())""",
    "planned": "print([stats.pearsonr(df[g], df.y).pvalue < 0.05 for g in genes[:3]])",
    "permutations": """
        seen = stats.pearsonr(df.gene0, df.y).pvalue
        null = [stats.pearsonr(df.gene0, rng.permutation(df.y)).pvalue for _ in range(100)]
        print(np.mean(np.array(null) < seen) < 0.05)
    """,
}


@pytest.mark.parametrize("search", SEARCHES.values(), ids=SEARCHES)
def test_raw_winners_of_a_search_fail(audit_cells, search):
    finding = worst(audit_cells(IMPORTS, NOISE, search), "multiple-testing")
    assert (finding.status, finding.cell, finding.evidence["tests"]) == ("fail", 3, 60)
    assert finding.evidence["expected_by_chance"] == pytest.approx(3)
    assert sum(finding.picture.series[0].y) == 60


@pytest.mark.parametrize("analysis", SOUND.values(), ids=SOUND)
def test_corrections_planned_tests_and_permutations_pass(audit_cells, analysis):
    assert worst(audit_cells(IMPORTS, NOISE, analysis), "multiple-testing").status == "pass"


def test_a_claim_on_a_late_winner_carries_its_adjusted_p_value(audit_cells):
    planted = """
        noise = rng.normal(size=120)
        df["marker"] = 0.22 * df.y + noise - np.polyval(np.polyfit(df.y, noise, 1), df.y)
        genes = pd.Index([*genes, "marker"])
    """
    claim = "marker is significantly correlated with y."
    report = audit_cells(IMPORTS, NOISE, planted, SEARCHES["loop"], claim=claim)
    assert report.claims[0].verdict == "overstated"
    assert report.claims[0].corrected.p_value > 0.05


def test_it_does_not_apply_without_tests(audit_cells):
    assert worst(audit_cells(IMPORTS, NOISE), "multiple-testing").status == "not_applicable"


def test_a_winner_that_is_tested_again_alone_is_still_one_of_many(audit_cells):
    again = "best = genes[p.argmin()]\ndf['top'] = df[best]\nstats.pearsonr(df.top, df.y)"
    report = audit_cells(IMPORTS, NOISE, LOOP, again, claim="top is correlated with y.")
    assert worst(report, "multiple-testing").analysis == report.claims[0].analysis
    assert report.claims[0].verdict == "overstated"


def test_checks_that_the_claim_does_not_build_on_pass(audit_cells):
    planned = 'df["dose"] = df.y + rng.normal(size=120)\nstats.pearsonr(df.dose, df.y)'
    claim = "dose is correlated with y."
    report = audit_cells(IMPORTS, NOISE, SEARCHES["loop"], planned, claim=claim)
    assert worst(report, "multiple-testing").status == "pass"


def test_a_search_on_another_question_fails_and_leaves_the_claim_alone(audit_cells):
    other = """
        df["dose"] = rng.normal(size=120)
        df["gain"] = df.dose + rng.normal(size=120)
        stats.pearsonr(df.dose, df.gain)
    """
    report = audit_cells(
        IMPORTS, NOISE, SEARCHES["loop"], other, claim="dose is correlated with gain."
    )
    assert worst(report, "multiple-testing").status == "fail"
    assert report.claims[0].verdict == "supported"
