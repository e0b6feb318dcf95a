import pytest

from nbaudit.options import AuditOptions
from tests.support.inference import IMPORTS, worst

# Hard cases get the new drug more often; within each ward it helps.
WARDS = """
ward = rng.choice(["north", "south", "east"], 900)
hard = ward == "south"
arm = np.where(rng.random(900) < np.where(hard, 0.85, 0.2), "new", "old")
stay = np.round(5 + 3 * hard - (arm == "new") + rng.normal(size=900))
df = pd.DataFrame({"ward": ward, "arm": arm, "stay": stay, "dose": (arm == "new") * 1})
df["late"] = (df.stay > 6) * 1
"""

POOLED = {
    "masks": 'stats.ttest_ind(df.stay[df.arm == "new"], df.stay[df.arm == "old"])',
    "values": """
        new = df[df.arm == "new"].stay.values
        old = df.query("arm == 'old'")["stay"].to_numpy()
        stats.mannwhitneyu(new, old)
    """,
    "groupby": 'stats.f_oneway(*[list(part) for _, part in df.groupby("arm").stay])',
    "helper": """
        def compare(table, column):
            first, second = (part.stay for _, part in table.groupby(column))
            return stats.ttest_ind(first, second, equal_var=False)
        compare(df.sample(frac=1, random_state=0).reset_index(drop=True), "arm")
    """,
    "arrays": """
        y, new = df.stay.to_numpy(), (df.arm == "new").to_numpy()
        stats.ttest_ind(y[new], y[~new])
    """,
    "crosstab": "stats.chi2_contingency(pd.crosstab(df.arm, df.stay > 6))",
    "unstacked": 'stats.fisher_exact(df.groupby(["arm", "late"]).size().unstack().values)',
    "counts": """
        by_arm = df.groupby("arm").late.agg(["sum", "count"])
        sm.stats.proportions_ztest(by_arm["sum"], by_arm["count"])
    """,
    "formula": 'smf.ols("stay ~ C(arm)", df).fit().summary()',
    "design": "sm.OLS(df.stay.values, sm.add_constant(df.dose.values)).fit().pvalues",
    "correlation": "stats.pearsonr(df.dose, df.stay)",
}


@pytest.mark.parametrize("test", POOLED.values(), ids=POOLED)
def test_the_confounder_is_found_however_the_groups_were_selected(audit_cells, test):
    finding = worst(audit_cells(IMPORTS, WARDS, test), "confounding")
    assert (finding.status, finding.cell, finding.evidence["column"]) == ("fail", 3, "ward")


def test_a_reversal_contradicts_the_claim_and_names_the_repair(audit_cells):
    claim = "The new arm has a longer stay than the old arm."
    report = audit_cells(IMPORTS, WARDS, POOLED["masks"], claim=claim)
    finding = worst(report, "confounding")
    assert report.claims[0].verdict == "contradicted"
    assert report.claims[0].corrected.value == pytest.approx(-1, abs=0.2)
    assert set(finding.evidence["within_groups"]) == {"north", "south", "east"}
    assert 'smf.ols("stay ~ arm + C(ward)", df)' in finding.fix


def test_a_draft_that_the_notebook_goes_on_to_adjust_is_not_flagged(audit_cells):
    adjusted = 'smf.ols("stay ~ arm + ward", df).fit().summary()'
    claim = "Adjusting for ward, the new arm has a shorter stay than the old arm."
    report = audit_cells(IMPORTS, WARDS, POOLED["masks"], adjusted, claim=claim)
    assert worst(report, "confounding").status == "pass"


def test_bands_of_the_outcome_and_of_the_exposure_are_no_confounders(audit_cells):
    table = """
        df = pd.DataFrame({"x": rng.normal(size=500)})
        df["y"] = df.x + rng.normal(size=500)
        df["x_band"] = pd.qcut(df.x, 4, labels=list("abcd"))
        df["y_band"] = pd.qcut(df.y, 4, labels=list("pqrs")).astype(str)
        stats.pearsonr(df.x, df.y)
    """
    assert worst(audit_cells(IMPORTS, table), "confounding").status == "pass"


MEDIATED = """
df = pd.DataFrame({"x": rng.normal(size=500)})
df["m"] = df.x + rng.normal(size=500)
df["y"] = df.m + rng.normal(size=500)
stats.linregress(df.x, df.y)
"""


def test_a_possible_mediator_is_left_to_a_person_unless_staff_name_it(audit_cells):
    assert worst(audit_cells(IMPORTS, MEDIATED), "confounding").status == "needs_human"
    named = AuditOptions(background_columns=["m"])
    assert worst(audit_cells(IMPORTS, MEDIATED, options=named), "confounding").status == "fail"


def test_it_does_not_apply_to_a_mean(audit_cells):
    report = audit_cells(IMPORTS, WARDS, "stats.ttest_1samp(df.stay, 5)")
    assert worst(report, "confounding").status == "not_applicable"


def test_a_claim_that_explains_the_pooled_effect_away_is_not_flagged(audit_cells):
    claim = "Overall stay is higher for new than for old, but it reverses in every ward."
    report = audit_cells(IMPORTS, WARDS, POOLED["masks"], claim=claim)
    assert worst(report, "confounding").status == "pass"


def test_rows_that_cannot_be_traced_to_the_table_are_not_checked(audit_cells):
    report = audit_cells(IMPORTS, WARDS, "stats.chi2_contingency([[30, 70], [60, 40]])")
    assert worst(report, "confounding").status == "not_checked"


def test_an_array_that_only_the_simulation_knew_is_no_column_of_the_table(audit_cells):
    hidden = """
        age = rng.normal(size=300)
        x, y = age + rng.normal(size=300), age + rng.normal(size=300)
        df = pd.DataFrame({"x": x, "y": y})
        stats.pearsonr(df.x, df.y)
    """
    assert worst(audit_cells(IMPORTS, hidden), "confounding").status == "pass"


def test_a_table_of_frequencies_is_read_as_the_rows_that_it_counts(audit_cells):
    stones = """
        cells = pd.DataFrame({"method": list("AABB"), "stone": ["small", "large"] * 2})
        cells["cured"], cells["treated"] = [162, 384, 468, 110], [174, 526, 540, 160]
        pooled = cells.groupby("method")[["cured", "treated"]].sum()
        sm.stats.proportions_ztest(pooled.cured, pooled.treated)
    """
    evidence = worst(audit_cells(IMPORTS, stones), "confounding").evidence
    assert evidence["column"] == "stone"
    assert evidence["pooled"] < 0 < evidence["adjusted"]
