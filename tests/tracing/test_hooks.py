"""Hooks stay out of the notebook's way, and say when the notebook gets in theirs."""

from tests.support.inference import worst
from tests.support.models import PREDICTS, SETUP, TABLE


def test_hooked_objects_can_still_be_pickled_and_inspected(audit_cells):
    cell = """
    import inspect, pickle
    from sklearn.metrics import make_scorer
    search = GridSearchCV(Ridge(), {"alpha": [1, 2]}, scoring=make_scorer(r2_score))
    copy = pickle.loads(pickle.dumps(search.fit(df[cols], df.amount)))
    assert copy.score(df[cols], df.amount) == search.score(df[cols], df.amount)
    assert "sample_weight" in inspect.signature(Ridge.fit).parameters
    assert not hasattr(make_pipeline(Ridge()), "predict_proba")
    """
    assert audit_cells(SETUP, TABLE, cell).execution.status == "ok"


def test_awkward_tables_are_recorded_without_a_blind_spot(audit_cells):
    cell = """
    odd = pd.DataFrame({
        "mixed": [1, "a", None, 2.5] * 3,
        "lists": [[1], [], None, [2, 3]] * 3,
        "periods": pd.period_range("2020", periods=12, freq="M"),
        "bands": pd.cut(range(12), 3),
        "zoned": pd.date_range("2020", periods=12, tz="Asia/Tokyo"),
        "nullable": pd.array([1, None] * 6, dtype="Int64"),
        "complex": np.arange(12) * 1j,
        "sparse": pd.arrays.SparseArray([0, 1] * 6),
        "half": np.ones(12, dtype="float16"),
    }).set_index([list("abc") * 4, np.arange(12)])
    twice = pd.concat([odd, odd], axis=1)
    empty, huge, records = odd.iloc[:, :0], 10**400, np.zeros(9, dtype=[("a", int), ("b", float)])
    undecoded, named = "caf\\udce9", pd.Series(range(9), name="caf\\udce9")
    """
    report = audit_cells(SETUP, cell)

    assert report.execution.status == "ok"
    assert worst(report, "train-test-overlap").status == "not_applicable"


def test_predictions_that_come_with_their_spread_are_audited(audit_cells):
    cell = """
    from sklearn.linear_model import BayesianRidge
    mean, spread = BayesianRidge().fit(df[cols], df.amount).predict(df[cols], return_std=True)
    print(r2_score(df.amount, mean))
    """
    report = audit_cells(SETUP, TABLE, cell, claim=PREDICTS)

    assert worst(report, "train-test-overlap").status in ("warn", "fail")


def test_replacing_a_hook_is_reported(audit_cells):
    report = audit_cells(
        SETUP, "LogisticRegression.fit = LogisticRegression.fit.__wrapped__", "import nbaudit"
    )

    assert report.execution.tampering == [
        "Cell 3 imports nbaudit.",
        "The notebook replaced LogisticRegression.fit.",
    ]


def test_a_run_that_dies_keeps_its_findings_and_passes_nothing(audit_cells):
    leak = "print(cross_val_score(Ridge(), StandardScaler().fit_transform(df[cols]), df.amount))"
    report = audit_cells(SETUP, TABLE, leak, "import os; os._exit(1)", claim=PREDICTS)
    found = {finding.rule: finding.status for finding in report.findings}

    assert report.execution.status == "crashed"
    assert found["preprocessing-leak"] == "warn"
    assert not {"pass", "not_applicable"} & set(found.values())
    assert report.claims[0].verdict != "supported"
