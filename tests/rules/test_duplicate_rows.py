import pytest

from tests.support.inference import IMPORTS, worst

PEOPLE = """
people = pd.DataFrame({"key": np.arange(300), "x": rng.normal(size=300)})
people["y"] = 0.1 * people.x + rng.normal(size=300)
visits = pd.DataFrame({"key": rng.integers(300, size=900), "fee": rng.normal(size=900)})
"""
TEST = "\nstats.pearsonr(df.x, df.y)"

COPIED = {
    "source": 'people.iloc[np.r_[:300, :100]].to_csv("p.csv")\ndf = pd.read_csv("p.csv")' + TEST,
    "concat": "df = pd.concat([people[:200], people[100:]], ignore_index=True)" + TEST,
    "selection": "df = people.loc[people.index.repeat(2)]" + TEST,
    "join": 'df = people.merge(visits, on="key")' + TEST,
}
SOUND = {
    "removed": "df = pd.concat([people, people]).drop_duplicates()" + TEST,
    "many to one": 'df = visits.merge(people, on="key")\nstats.pearsonr(df.x, df.fee)',
    "one to many": 'df = people.merge(visits, on="key")\nstats.pearsonr(df.fee, df.y)',
    "resampled": "df = people.sample(300, replace=True, random_state=0)" + TEST,
    "coarse": """
        coarse = {name: rng.integers(20, size=3000) for name in "xyz"}
        pd.DataFrame(coarse).to_csv("p.csv", index=False)
        df = pd.read_csv("p.csv")
        stats.pearsonr(df.x, df.y)
    """,
}


@pytest.mark.parametrize("cause", COPIED)
def test_copies_fail_with_the_step_that_made_them(audit_cells, cause):
    report = audit_cells(IMPORTS, PEOPLE, COPIED[cause])
    finding = worst(report, "duplicate-rows")
    assert (finding.status, finding.cell, finding.evidence["made_by"]) == ("fail", 3, cause)
    assert finding.evidence["rows"] - finding.evidence["copies"] <= 300
    assert worst(report, "non-independence").status == "not_applicable"


@pytest.mark.parametrize("analysis", SOUND.values(), ids=SOUND)
def test_chance_equality_and_lookups_pass(audit_cells, analysis):
    assert worst(audit_cells(IMPORTS, PEOPLE, analysis), "duplicate-rows").status == "pass"


def test_a_model_is_scored_again_without_the_copies(audit_cells):
    model = """
        from sklearn.neighbors import KNeighborsRegressor
        from sklearn.model_selection import train_test_split
        df = pd.concat([people, people, people], ignore_index=True)
        train, test = train_test_split(df, random_state=0)
        print(KNeighborsRegressor(1).fit(train[["x"]], train.y).score(test[["x"]], test.y))
    """
    report = audit_cells(IMPORTS, PEOPLE, model)
    assert worst(report, "duplicate-rows").evidence["copies"] == 600
    refit = next(refit for refit in report.refits if refit.rule == "duplicate-rows")
    assert refit.estimate.value < 0 < refit.original
