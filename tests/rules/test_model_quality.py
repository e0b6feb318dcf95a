"""The model rules that are about how good a model is, and for whom."""

# A line of a notebook reads best unbroken.
# ruff: noqa: E501

import pytest

from nbaudit.options import AuditOptions
from tests.support.inference import worst
from tests.support.models import PREDICTS, SETUP, TABLE, statuses

SPLIT = "Xa, Xb, ya, yb = train_test_split(df[cols], df.{}, random_state=3)\n"
CLASSES, AMOUNTS = SPLIT.format("good"), SPLIT.format("amount")
CHANCES = "# md\nWe read each output as the chance that the part is good."


@pytest.fixture
def audit(audit_cells):
    return lambda *cells, claim=PREDICTS, **more: audit_cells(
        SETUP, TABLE, *cells, claim=claim, **more
    )


def test_a_full_tree_overfits_and_a_forest_is_left_alone(audit):
    score = AMOUNTS + "print({}(random_state=0).fit(Xa, ya).score(Xb, yb))"
    forest = "from sklearn.ensemble import RandomForestRegressor\n" + score.format(
        "RandomForestRegressor"
    )
    tree = audit(score.format("DecisionTreeRegressor"))

    assert statuses(tree) == {"overfitting": "fail"}
    assert worst(tree, "overfitting").evidence["training"] == 1
    assert statuses(audit(forest)) == {}


@pytest.mark.parametrize(
    "cell",
    [
        CLASSES + "print(roc_auc_score(yb, LogisticRegression().fit(Xa, ya).predict(Xb)))",
        CLASSES + "print(r2_score(yb, LogisticRegression().fit(Xa, ya).predict(Xb)))",
        AMOUNTS + "print(r2_score(Ridge().fit(Xa, ya).predict(Xb), yb))",
    ],
)
def test_a_metric_that_does_not_fit(audit, cell):
    assert statuses(audit(cell)) == {"wrong-metric": "fail"}


def test_a_symmetric_metric_may_take_its_arguments_either_way(audit):
    assert (
        statuses(audit(AMOUNTS + "print(mean_absolute_error(Ridge().fit(Xa, ya).predict(Xb), yb))"))
        == {}
    )


def test_sorted_rows_make_two_populations(audit):
    cell = """
    df = df.sort_values("width")
    print(KNeighborsRegressor().fit(df[cols][:300], df.amount[:300]).score(df[cols][300:], df.amount[300:]))
    """
    finding = worst(audit(cell), "distribution-shift")

    assert (finding.status, list(finding.evidence["moved"])) == ("fail", ["width"])
    assert (
        worst(audit(cell, "# md\nThis tests how it extrapolates."), "distribution-shift").status
        == "pass"
    )


def test_weighted_probabilities_matter_only_when_read_as_chances(audit):
    cell = """
    model = LogisticRegression(class_weight={0: 1, 1: 12})
    print(roc_auc_score(df.good, cross_val_predict(model, df[cols], df.good, method="predict_proba")[:, 1]))
    """
    assert statuses(audit(cell, CHANCES)) == {"calibration": "fail"}
    assert statuses(audit(cell)) == {}
    assert worst(audit(cell.replace("12", "1"), CHANCES), "calibration").status == "pass"


@pytest.mark.parametrize(("width", "status"), [(1.96, "pass"), (0.8, "fail")])
def test_an_interval_must_cover_what_it_states(audit, width, status):
    cell = (
        AMOUNTS
        + f"""
model = Ridge().fit(Xa, ya)
guess, spread = model.predict(Xb), (ya - model.predict(Xa)).std()
low, high = guess - {width} * spread, guess + {width} * spread
print(r2_score(yb, guess))"""
    )
    report = audit(cell, "# md\nEach estimate has a 95% prediction interval.")
    assert worst(report, "calibration").status == status


def test_errors_that_differ_by_a_named_column(audit):
    cell = """
    df["amount"] += np.where(df.shade == "red", rng.normal(0, 5, n), 0)
    print(cross_val_score(Ridge(), df[cols], df.amount).mean())
    """
    named = audit(cell, options=AuditOptions(sensitive_columns=["shade"]))

    assert "for red" in worst(named, "subgroup-gap").summary
    assert statuses(named) == {"subgroup-gap": "fail"}
    assert worst(audit(cell), "subgroup-gap").status == "not_applicable"


def test_a_model_of_noise_does_not_beat_the_mean(audit):
    report = audit("print(cross_val_score(Ridge(), df[['tilt']], df.amount).mean())")

    assert statuses(report) == {"base-rate": "fail"}
    assert report.claims[0].verdict == "contradicted"


def test_a_lucky_split_warns_and_leaves_the_verdict(audit):
    cell = """
    easy = np.argsort(-signal.abs() * (np.sign(signal) == 2 * df.good - 1) + rng.normal(0, 1, n))
    order = np.concatenate([rng.permutation(easy[100:]), rng.permutation(easy[:100])])
    a, b = df.iloc[order[:300]], df.iloc[order[300:]]
    print(LogisticRegression().fit(a[cols], a.good).score(b[cols], b.good))
    """
    report = audit(cell)

    assert statuses(report) == {"seed-sensitivity": "warn"}
    assert report.claims[0].verdict == "supported"


def test_a_rule_can_be_switched_off(audit):
    cell = "print(cross_val_score(Ridge(), df[['tilt']], df.amount).mean())"
    report = audit(cell, options=AuditOptions(rules_off=["base-rate"]))

    assert worst(report, "base-rate").status == "not_applicable"


def test_predictions_that_come_with_their_spread_are_audited(audit):
    cell = """
from sklearn.linear_model import BayesianRidge
guess, spread = BayesianRidge().fit(Xa, ya).predict(Xb, return_std=True)
print(r2_score(yb, guess))"""
    assert worst(audit(AMOUNTS + cell), "train-test-overlap").status == "pass"
