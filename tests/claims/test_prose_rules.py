import json

import pytest

from nbaudit.options import AuditOptions
from tests.support.notebooks import write_notebook

MODEL = """import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split
df = pd.read_csv("staff.csv")
X = pd.get_dummies(df[["overtime", "commute_km"]])
X_train, X_test, y_train, y_test = train_test_split(X, df.quit, random_state=0)
accuracy = LogisticRegression().fit(X_train, y_train).score(X_test, y_test)
print("accuracy", round(accuracy, 3))"""
OPTIONS = AuditOptions(comparison="off")


def findings(report, rule):
    return [finding for finding in report.findings if finding.rule == rule]


def statuses(report, rule):
    return [finding.status for finding in findings(report, rule)]


@pytest.fixture(scope="module")
def careless(audit_cells, staff_file):
    return audit_cells(
        MODEL,
        "# md\nThe accuracy is 91.3%.\n\nOvertime makes people more likely to quit.\n\n"
        "We should pay a bonus to anyone flagged. Staff could game this by logging overtime.",
        claim="The model predicts who quits.",
        data=[staff_file],
        options=OPTIONS,
    )


@pytest.fixture(scope="module")
def careful(audit_cells, staff_file, careless):
    accuracy = careless.claims[0].reproduced
    return audit_cells(
        "# md\nThe records come from the Acme payroll office. Does overtime cause quitting?",
        MODEL,
        f"# md\nThe accuracy is {accuracy:.0%}, in 2024, with 3 features. A perfect model has "
        "accuracy 1.0, and a paper gave an accuracy of 0.93.\n\nOvertime may cause quitting, and "
        "commuting does not increase it. Scaling the features improves the model.",
        claim="Overtime is associated with quitting, but this does not show that it causes it.",
        data=[staff_file],
        options=OPTIONS,
    )


@pytest.mark.parametrize(
    ("rule", "status", "place", "quoted"),
    [
        ("unsupported-number", "fail", (2, 1), "91.3%"),
        ("causal-language", "warn", (2, 3), "Overtime makes people"),
        ("data-source", "warn", (1, 4), "staff.csv"),
    ],
)
def test_a_flaw_is_placed_and_explained(careless, rule, status, place, quoted):
    (finding,) = findings(careless, rule)
    assert (finding.status, (finding.cell, finding.line)) == (status, place)
    assert quoted in finding.summary
    assert finding.fix
    assert finding.prompt


@pytest.mark.parametrize("rule", ["unsupported-number", "causal-language", "data-source"])
def test_careful_prose_passes(careful, rule):
    assert statuses(careful, rule) == ["pass"]


def test_rules_do_not_apply_without_prose_data_or_analysis(audit_cells):
    report = audit_cells("print(1 + 1)")
    rules = "causal-language unsupported-number stale-output data-source goodhart feedback-loop"
    for rule in [*rules.split(), "conflict-of-interest"]:
        assert statuses(report, rule) == ["not_applicable"]


def test_supplied_data_needs_no_source(audit_cells, staff_file):
    options = AuditOptions(comparison="off", supplied_files=["data/staff.csv"])
    report = audit_cells(MODEL, data=[staff_file], options=options)
    assert statuses(report, "data-source") == ["pass"]


@pytest.mark.parametrize("rule", ["goodhart", "feedback-loop", "conflict-of-interest"])
def test_questions_on_incentives_are_about_this_analysis(careless, rule):
    (finding,) = findings(careless, rule)
    assert finding.status == "needs_human"
    assert all(word in finding.summary for word in ("`quit`", "accuracy", "pay a bonus"))
    said = [sentence["text"] for sentence in finding.evidence["sentences"]]
    assert said == ["Staff could game this by logging overtime."] * (rule == "goodhart")


@pytest.fixture
def audit_saved(auditor, tmp_path):
    def audit(*cells, counts=()):
        path = write_notebook(tmp_path / "saved.ipynb", *(source for source, _ in cells))
        notebook = json.loads(path.read_text())
        for cell, (_, saved) in zip(notebook["cells"], cells, strict=True):
            cell["outputs"] = [{"output_type": "stream", "name": "stdout", "text": saved}]
        for cell, count in zip(notebook["cells"], counts, strict=False):
            cell["execution_count"] = count
        path.write_text(json.dumps(notebook))
        return findings(auditor.audit(path, options=OPTIONS).report, "stale-output")

    return audit


@pytest.mark.parametrize(("counts", "status"), [((7, 3), "fail"), ((1, 2), "warn")])
def test_a_stale_number_fails_only_if_cells_ran_out_of_order(audit_saved, counts, status):
    cells = ("print('rows', 40)", "rows 40\n"), ("print('mean', 3 / 4)", "mean 0.92\n")
    (finding,) = audit_saved(*cells, counts=counts)
    assert (finding.status, finding.cell) == (status, 2)
    assert (finding.evidence["saved"], finding.evidence["rerun"]) == ("mean 0.92", "mean 0.75")


def test_timings_formats_and_noise_are_not_stale(audit_saved):
    (finding,) = audit_saved(
        ("import time\nstart = time.time()\nprint('fit', time.time() - start)", "fit 3.52\n"),
        ("print(object())\nprint('mean', 2 / 3)", "<object object at 0x7f12>\nmean  0.667\n"),
        ("print('a', 1)\nprint('a', 2)", "a 2\na 1\n"),
        ("import numpy as np\nprint('draw', np.random.rand())", "draw 0.0001\n"),
    )
    assert finding.status == "pass"
