"""On an assignment that has nothing in common with examples/hw5."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nbaudit.grading.audit_rows.topics import rule_wordings
from nbaudit.grading.grade import grade
from nbaudit.grading.marks import Dismissals
from nbaudit.grading.materials import KeyIssue, Materials
from nbaudit.grading.review_session import questions
from nbaudit.rules.catalogue import catalogue
from tests.grading.builders import criterion, finding, notebook, report, rubric_of

ANALYSE = "# md\n## Problem 1: predict which loans default"
AUDIT = "# md\n## Problem 2: audit the analysis that you wrote\n\n"
HEADER = "| Report | Cluster | Issue | Evidence | Why it matters |\n|---|---|---|---|---|\n"
CODE = """\
loans = raw.dropna()
X = StandardScaler().fit_transform(loans[inputs])

train, test = train_test_split(X, test_size=0.3)

print("Accuracy", model.fit(train).score(test))"""
PROSE = "# md\nThe model is ready to decide every application at the bank."
AUDITED = report(
    finding("dropped-rows", cluster="data", cell=2, line=1),
    finding("preprocessing-leak", cell=2, line=2),
    finding("base-rate", "warn", "signal", cell=2, line=6),
    finding("group-leak", "pass", cell=2),
)
KEY = KeyIssue(
    id="approved-only",
    report="own",
    clusters=["data", "claim"],
    summary="Only approved loans have an outcome, so rejected applicants are never seen.",
    evidence=["every application"],
)
MATERIALS = Materials(starter=notebook(ANALYSE, AUDIT + HEADER + "| Mine | | | | |"), key=[KEY])

SCALER = "Model | The scaler learns from the test rows too | {}"
DROPPED = "Data | Incomplete rows are silently removed | `raw.dropna()`"
BASELINE = "Signal | No comparison with always guessing the majority | accuracy of 96.7%"
APPROVED = 'Claim | We never see rejected applicants | "decide every application"'
UNLISTED = "Model | Interest rates have risen since these were issued | `loans[inputs]`"


def inputs(table, **options):
    item = criterion("audit_table", 9, report="own", analysis_in=["1"], **options)
    work = notebook(ANALYSE, (CODE, "Accuracy 0.9673\n"), PROSE, AUDIT + table)
    rubric = rubric_of("1", {"id": "2", "criteria": [item]})
    return {"rubric": rubric, "report": AUDITED, "notebook": work, "materials": MATERIALS}


def table_of(*rows):
    return HEADER + "\n".join(f"| Mine | {row} | It matters. |" for row in rows)


def mark(*rows, **options):
    return grade(**inputs(table_of(*rows), **options)).marks[0]


@pytest.mark.parametrize(
    ("evidence", "outcome"),
    [
        ("`StandardScaler().fit_transform(...)`", "credit"),
        ("StandardScaler, and no `Pipeline`", "credit"),
        ("cell 2, line 2", "credit"),
        ("`fit_transform` comes before `train_test_split(X, test_size=0.30)`", "credit"),
        ("the 2nd line of cell 2", "credit"),
        ("l.1 through 2, as in lecture 17", "credit"),
        ("the scaling line (2)", "credit"),
        ("see my code", "vague"),
        ("`fit_transform(loans[input])`", "needs_ta"),
        ("line 2 scales by [0.1, 0.2, 0.4]", "invented"),
        ("", "vague"),
        ("`MinMaxScaler().fit_transform`", "invented"),
        ("`fit_transform`, then `train_test_split(X, test_size=0.2)`", "invented"),
        ("line 40", "invented"),
        ("line 2 gives an accuracy of 0.91", "invented"),
        ('"We scaled everything first"', "invented"),
        ("`scaled = StandardScaler().fit_transform(data)`", "needs_ta"),
        ('"ready to decide"', "needs_ta"),
    ],
)
def test_evidence_must_exist_and_bear_on_the_issue(evidence, outcome):
    assert mark(SCALER.format(evidence)).rows[0].outcome == outcome


@pytest.mark.parametrize(
    "issue",
    [
        "There might be some leakage",
        "The model is not reliable",
        "Random forests are kind of sketchy",
        "preprocessing leakage, overfitting, confounding, p-hacking",
        "scaler split test leak baseline majority dropna bias",
        "scaler z-score type I error t-test pipeline mean",
    ],
)
def test_real_evidence_does_not_rescue_a_row_that_states_nothing(issue):
    assert mark(f"Model | {issue} | `fit_transform`").rows[0].outcome == "vague"


def test_three_issues_over_three_clusters_earn_a_suggestion_and_show_what_was_missed():
    result = mark(SCALER.format("line 2"), DROPPED, BASELINE, UNLISTED)
    assert (result.state, result.points) == ("suggested", 9)
    assert [issue.id for issue in result.missed] == ["approved-only"]


def test_an_issue_counts_once_and_a_wrong_cluster_adds_no_cluster():
    result = mark(DROPPED.replace("Data", "Claim"), DROPPED, BASELINE.replace("Signal", "Claim"))
    assert [row.outcome for row in result.rows] == ["duplicate", "credit", "wrong_cluster"]
    assert result.points == 5


def test_a_row_that_matches_nothing_is_never_marked_wrong():
    result = mark(DROPPED, UNLISTED)
    assert (result.state, result.points, result.rows[1].outcome) == ("needs_ta", None, "needs_ta")


@pytest.mark.parametrize(
    ("summary", "issue"),
    [
        ("The risks are used as probabilities with no check of calibration.", "No Brier score"),
        ("Debt and income are collinear, so their coefficients mean little.", "Two inputs overlap"),
    ],
)
def test_one_line_of_key_borrows_the_general_wordings_of_its_kind(summary, issue):
    entry = KeyIssue(id="terse", report="own", clusters=["model"], summary=summary)
    given = inputs(table_of(f"Model | {issue} for these loans | `loans[inputs]`"))
    given["materials"] = MATERIALS.model_copy(update={"key": [entry]})
    assert grade(**given).marks[0].rows[0].matched.id == "terse"


@pytest.mark.parametrize(
    "issue", ["Interest rates have risen since", "Two inputs are collinear", "This line bothers me"]
)
def test_the_right_line_and_cluster_earn_nothing_for_another_point(issue):
    row = mark(f"Model | {issue} | cell 2, line 2").rows[0]
    assert row.outcome in ("needs_ta", "vague")


@pytest.mark.parametrize(("figure", "outcome"), [("0.699", "credit"), ("0.70", "needs_ta")])
def test_a_findings_summary_confirms_only_a_number_too_long_to_fit_by_chance(figure, outcome):
    flaw = finding("preprocessing-leak", cell=2, line=2)
    flaw.summary = "With scaling inside the folds, accuracy is 0.757 (0.699 to 0.808)."
    given = inputs(table_of(SCALER.format(f"`fit_transform`, and accuracy falls to {figure}")))
    assert grade(**given | {"report": report(flaw)}).marks[0].rows[0].outcome == outcome


def test_a_sentence_copied_as_evidence_does_not_state_the_issue_for_the_student():
    row = mark("Claim | Banks must take care | ready to decide every application at the bank")
    assert row.rows[0].outcome != "credit"


def test_a_dismissed_rule_is_no_longer_something_missed():
    result = grade(**inputs(table_of(DROPPED)), dismissed=Dismissals(rules={"base-rate"}))
    assert {issue.id for issue in result.marks[0].missed} == {"approved-only", "preprocessing-leak"}


def test_a_rubric_can_ask_for_an_issue_that_no_rule_sees():
    computed = [SCALER.format("line 2"), DROPPED, BASELINE]
    assert mark(*computed, beyond_computed=1).points == 7
    assert mark(*computed, APPROVED, beyond_computed=1).points == 9


@pytest.mark.parametrize(
    "table",
    [
        HEADER + f"\n| **My analysis** | 1. {DROPPED} | x |\n| | {BASELINE} | x",
        HEADER + f"Own | {DROPPED} | x\nOwn | {BASELINE} | x",
        f"My draft:\n\n|Category|Problem|Evidence|\n|:-|:-|:-|\n|{DROPPED}|\n|{BASELINE}|",
        f"| Mine | {DROPPED} | x |\n| Mine | {BASELINE} | x\ny |",
    ],
)
def test_tables_as_students_type_them(table):
    assert [row.outcome for row in grade(**inputs(table)).marks[0].rows] == ["credit", "credit"]


def test_a_label_that_is_not_the_students_names_the_reference():
    table = f"{HEADER}| Your own | {DROPPED} | x |\n| Exhibit B | {BASELINE} | x |"
    assert [row.outcome for row in grade(**inputs(table)).marks[0].rows] == ["credit"]


def test_an_audit_in_prose_goes_to_a_ta():
    assert grade(**inputs("The scaler sees the test rows.")).marks[0].state == "needs_ta"


@given(st.text("`\"'“”()[]|=.,%-e0129 lineLcx_", max_size=50))
@settings(max_examples=60)
def test_any_evidence_is_marked_without_error(evidence):
    assert (mark(SCALER.format(evidence)).points or 0) <= 3


def test_review_questions_probe_a_missed_flaw_and_an_invented_row():
    first, second = questions(**inputs(table_of(DROPPED, SCALER.format("line 40"))))
    assert "StandardScaler().fit_transform" in first.text
    assert first.listen_for == "About preprocessing-leak."
    assert "The scaler learns from the test rows too" in second.text


def test_there_are_two_questions_even_without_a_notebook():
    assert len({question.text for question in questions(rubric_of("1"), report())}) == 2


def test_every_rule_has_wordings_under_its_own_cluster():
    described = {rule: wording.clusters[0] for rule, wording in rule_wordings().items()}
    assert described == {rule.id: rule.cluster for rule in catalogue()}
