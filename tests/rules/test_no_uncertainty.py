import pytest

from tests.support.inference import IMPORTS, worst

GROUPS = """
df = pd.DataFrame({"arm": ["new", "old"] * 50, "y": stats.zscore(rng.normal(size=100))})
df["y"] += 2 * (df.arm == "new") - df.groupby("arm").y.transform("mean")
test = stats.ttest_ind(df.y[df.arm == "new"], df.y[df.arm == "old"])
print(test.pvalue)
"""
GAP = "y is 2.0 higher for new than for old."
MODEL = """
from sklearn.datasets import load_iris
from sklearn.model_selection import cross_val_score
from sklearn.naive_bayes import GaussianNB
folds = cross_val_score(GaussianNB(), *load_iris(return_X_y=True))
print(f"accuracy {folds.mean():.3f}")
"""
SCORE = "The model reaches 95.3% accuracy."


@pytest.mark.parametrize(
    ("cells", "claim", "status"),
    [
        ((GROUPS,), GAP, "warn"),
        ((GROUPS, "print(stats.t.interval(0.95, 99, 50, 1))"), GAP, "warn"),
        ((GROUPS, "print(test.confidence_interval())"), GAP, "pass"),
        ((GROUPS, "pd.Series(test.confidence_interval())"), GAP, "pass"),
        ((GROUPS, 'smf.ols("y ~ arm", df).fit().summary()'), GAP, "pass"),
        ((GROUPS,), "y is higher for new than for old.", "not_applicable"),
        ((MODEL,), SCORE, "warn"),
        ((MODEL, 'print(f"{folds.mean():.3f} ± {folds.std():.3f}")'), SCORE, "pass"),
        ((MODEL, 'print("another model: 0.81 ± 0.02")'), SCORE, "warn"),
        ((MODEL, "print(folds)"), SCORE, "pass"),
    ],
)
def test_only_an_interval_on_the_claimed_number_counts(audit_cells, cells, claim, status):
    finding = worst(audit_cells(IMPORTS, *cells, claim=claim), "no-uncertainty")
    assert finding.status == status
    if status == "warn":
        assert finding.evidence["low"] < finding.evidence["value"] < finding.evidence["high"]


@pytest.mark.parametrize(
    "arithmetic",
    [
        "wins = bets.won.sum()\ngain = (wins * 1.5 - (len(bets) - wins)) / len(bets)",
        "won = bets.won\ngain = (won * 1.5 - (1 - won)).mean()",
        "gain = np.where(bets['won'] == 1, 3 / 2, -1).mean()",
    ],
)
def test_a_rates_interval_is_carried_through_the_notebooks_arithmetic(audit_cells, arithmetic):
    bets = 'bets = pd.DataFrame({"won": (np.arange(200) % 5 < 3) * 1})'
    backtest = f'{bets}\n{arithmetic}\nprint(f"{{gain:.1%}}")'
    report = audit_cells(IMPORTS, backtest, claim="The strategy returns 50.0%.")
    evidence = worst(report, "no-uncertainty").evidence
    assert (evidence["low"], evidence["high"]) == pytest.approx((0.327, 0.663), abs=0.001)
