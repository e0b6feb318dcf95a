import pytest

from nbaudit.options import AuditOptions

LOAD = """import pandas as pd
from scipy import stats
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import train_test_split
from sklearn.tree import DecisionTreeRegressor
df = pd.read_csv("staff.csv")
X, y = df[["yearsExperience", "commute_km"]], df.annual_salary
"""
SOUND = """X_train, X_test, y_train, y_test = train_test_split(X, y, random_state={seed})
print(LinearRegression().fit(X_train, y_train).score(X_test, y_test))"""
DRAFT = "print(DecisionTreeRegressor(random_state=0).fit(X, y).score(X, y))"
NO_COMPARISON = AuditOptions(comparison="off")


@pytest.fixture
def audit(audit_cells, staff_file):
    def run(*cells, claim="", options=NO_COMPARISON):
        return audit_cells(LOAD, *cells, claim=claim, data=[staff_file], options=options)

    return run


def verdicts(report):
    return [claim.verdict for claim in report.claims]


def test_only_the_analysis_behind_a_claim_bears_on_it(audit):
    report = audit(
        DRAFT,
        SOUND.format(seed=0),
        claim="The tree has R² = 0.99. The linear model predicts salary. Its R² is 0.35.",
    )
    assert verdicts(report) == ["overstated", "supported", "not_reproduced"]
    assert [claim.cell for claim in report.claims] == [2, 3, 3]


def test_unseeded_code_is_judged_within_its_spread(audit):
    report = audit(SOUND.format(seed=None), claim="R² is 0.58. R² is 0.97.")
    assert verdicts(report) == ["supported", "not_reproduced"]


def test_a_test_is_matched_whichever_group_comes_first(audit):
    report = audit(
        'by = dict(list(df.groupby("dept").annual_salary))\n'
        'print(stats.ttest_ind(by["Support"], by["Engineering"], equal_var=False))',
        claim="Engineers earn more than Support staff. Support staff earn more than engineers.",
    )
    assert verdicts(report) == ["supported", "not_reproduced"]
    assert report.claims[0].analysis == report.claims[1].analysis
    assert report.claims[0].reproduced == -report.claims[1].reproduced > 0


def test_printed_group_means_are_analysed_on_the_notebooks_own_rows(audit, staff):
    rates = staff[staff.yearsExperience >= 3].groupby("overtime").quit.mean()
    report = audit(
        'df = df[df.yearsExperience >= 3]\nprint(df.groupby("overtime").quit.mean())',
        claim=f"{rates['Yes']:.1%} on overtime quit, against {rates['No']:.1%} of the rest.",
    )
    assert verdicts(report) == ["supported"]
    assert report.claims[0].reproduced == pytest.approx(rates["Yes"] - rates["No"])


def test_a_number_from_an_untraced_step_is_not_called_false(audit):
    report = audit(
        SOUND.format(seed=0),
        'print("R2 of my own network:", round(sum([0.4, 0.47]), 2))',
        claim="R² is 0.87.",
    )
    assert verdicts(report) == ["undetermined"]
    assert "cell 3" in report.claims[0].reason


def test_a_run_that_died_neither_supports_nor_refutes(audit):
    report = audit(
        SOUND.format(seed=0), "import os; os._exit(1)", claim="It predicts salary. R² is 0.9."
    )
    assert verdicts(report) == ["undetermined", "undetermined"]
    assert all("cell 3" in claim.reason for claim in report.claims)


def test_conclusions_are_the_students_own_statements(audit):
    staff_wrote = "A good model of salary reaches an R² of 0.95 on these data."
    report = audit(
        SOUND.format(seed=0),
        f"# md\n## Conclusion\n{staff_wrote}\n\n> The model has an R² of 0.98.\n\n"
        "Is the R² 0.97? The reference report gives an R² of 0.96.\n\n"
        "Experience predicts salary. **Overtime causes people to quit.** I enjoyed this.",
        options=AuditOptions(comparison="off", starter_text=[staff_wrote]),
    )
    found = {claim.text: claim.verdict for claim in report.claims}
    assert found == {
        "Experience predicts salary.": "supported",
        "Overtime causes people to quit.": "overstated",
    }


def test_a_score_is_held_to_the_class_and_outcome_that_the_claim_names(audit, staff):
    overtime = staff.overtime == "Yes"
    of_stayers = (~overtime[staff.quit == 0]).mean()
    report = audit(
        "from sklearn.metrics import recall_score\n"
        'print(recall_score(df.quit, (df.overtime == "Yes").astype(int)))',
        claim=f"Recall for those who stay is {of_stayers:.3f}. Recall for those who quit is "
        f"{of_stayers:.3f}. The model predicts salary.",
    )
    assert [claim.verdict != "not_reproduced" for claim in report.claims] == [True, False, True]
    assert report.claims[0].reproduced == pytest.approx(of_stayers)
    assert report.claims[2].analysis is None


def test_a_sentence_in_other_words_is_tied_by_its_number(audit, staff):
    slope = staff.yearsExperience.cov(staff.annual_salary) / staff.yearsExperience.var()
    report = audit(
        "print(stats.linregress(df.yearsExperience, df.annual_salary).slope)",
        claim=f"In all 3 offices, seniority lifts remuneration by {slope:.1f} a notch.",
    )
    (claim,) = report.claims
    assert (claim.cell, claim.reproduced) == (2, pytest.approx(slope))
    assert "annual_salary" in claim.read_as


def test_a_score_that_could_be_either_of_two_models_is_not_called_false(audit):
    other = SOUND.format(seed=0).replace("(X, y,", "(df[['annual_salary']], df.yearsExperience,")
    (claim,) = audit(SOUND.format(seed=0), other, claim="R² is 0.93.").claims
    assert claim.verdict == "undetermined"
    assert claim.candidates == ["annual_salary", "yearsExperience"]


def test_a_number_in_a_printed_table_is_not_refuted_by_our_own_mean(audit, staff):
    top = staff.groupby("yearsExperience").annual_salary.mean().max()
    report = audit(
        "print(df.groupby('yearsExperience').annual_salary.mean())",
        claim=f"The average salary there is {top:.0f}. The mean salary is 99,123.",
    )
    assert verdicts(report) == ["undetermined", "not_reproduced"]
    assert "cell 2 gives the claimed number" in report.claims[0].reason


@pytest.mark.parametrize(
    "claim",
    ["Among redheads the model predicts salary with an R² of 0.11.", "R² was 0.11, 0.12 and 0.45."],
)
def test_a_score_that_was_not_understood_is_neither_supported_nor_refuted(audit, claim):
    assert verdicts(audit(SOUND.format(seed=0), claim=claim)) == ["undetermined"]
