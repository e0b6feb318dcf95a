import json
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn.model_selection import KFold, LeaveOneOut

from nbaudit.analysis.metrics import METRICS
from nbaudit.options import AuditOptions, Challenger
from nbaudit.refits.comparison import compare_all
from nbaudit.refits.comparison.problem import Problem, dump_problems, load_problems
from nbaudit.refits.comparison.rows import encode
from nbaudit.report import Refit

FAMILIES = {"trivial baseline", "linear model", "random forest", "gradient boosting", "ensemble"}


def compared(problem, **options):
    [refit] = compare_all(dump_problems([problem]), AuditOptions(**options))
    return refit


def means(refit):
    return {name: model["value"] for name, model in refit.details["models"].items()}


def hold_out(rows):
    return [(np.arange(rows * 2 // 3), np.arange(rows * 2 // 3, rows))]


def curved(rows=600, seed=0):
    """An outcome that a line cannot follow, among the kinds of column that tables hold."""
    random = np.random.default_rng(seed)
    features = pd.DataFrame(
        {
            "dose": random.uniform(-2, 2, rows),
            "clinic": pd.Categorical(random.choice(["north", "south", None], rows)),
            "noise": np.where(random.random(rows) < 0.2, np.nan, random.normal(size=rows)),
            "day": pd.date_range("2024-01-01", periods=rows),
            "note": [f"visit {n}" for n in range(rows)],
        }
    )
    outcome = features["dose"] ** 2 + (features["clinic"] == "north") + random.normal(0, 0.3, rows)
    return Problem("a1", features, outcome, "regression", hold_out(rows), "r2")


def test_boston_listings_give_the_known_scores(shared_data):
    table = pd.read_csv(shared_data / "airbnb_boston.csv").query("10 <= price <= 500")
    table = table.drop(columns=["beds", "minimum_nights", "availability_365"]).dropna()
    folds = list(KFold(5, shuffle=True, random_state=42).split(table))

    refit = compared(Problem("a1", table.iloc[:, 1:], table["price"], "regression", folds, "r2"))

    scores = means(refit)
    assert scores["linear model"] == pytest.approx(0.60, abs=0.01)
    assert scores["random forest"] == pytest.approx(0.64, abs=0.01)
    assert scores["gradient boosting"] == pytest.approx(0.64, abs=0.01)
    assert refit.estimate.value > 0.641 - 0.005
    top = {refit.details["leader"], *refit.details["within_noise_of_leader"]}
    assert {"random forest", "gradient boosting"} <= top
    assert "within noise" in refit.summary
    assert [picture.kind for picture in refit.pictures] == ["intervals", "folds", "bars"]


def test_a_curve_is_found_explained_and_given_an_honest_interval():
    refit = compared(replace(curved(1500), own_scores=[0.1]))

    assert set(means(refit)) == FAMILIES
    assert means(refit)["linear model"] < 0.2 < 0.85 < refit.estimate.low
    assert "linear model" not in refit.details["within_noise_of_leader"]
    assert list(refit.details["importance"])[:2] == ["dose", "clinic"]
    assert refit.details["columns_left_out"] == ["note"]
    assert refit.details["conformal"]["coverage"] == pytest.approx(0.9, abs=0.06)
    assert refit.original == refit.pictures[0].reference.value == 0.1


def test_the_same_problem_gives_the_same_comparison():
    assert compared(curved()) == compared(curved())


def test_test_rows_play_no_part_in_any_choice():
    problem = curved()
    scrambled = problem.outcome.copy()
    scrambled[problem.folds[0][1]] *= -1

    first, second = compared(problem), compared(replace(problem, outcome=scrambled))

    assert first.estimate.value > 0 > second.estimate.value
    for choice in ("times_chosen", "ensemble_weights"):
        assert first.details[choice] == second.details[choice]


def test_no_winner_is_found_in_noise():
    random = np.random.default_rng(0)
    features, outcome = pd.DataFrame(random.normal(size=(200, 70))), random.choice(["a", "b"], 200)
    folds = list(KFold(4).split(features))

    refit = compared(Problem("a1", features, outcome, "classification", folds, "roc_auc"))

    assert refit.estimate.low < 0.5 < refit.estimate.high
    assert "No model is ahead of the baseline" in refit.summary


def test_the_thorough_search_tries_more_and_drops_losers():
    light, thorough = compared(curved(300)), compared(curved(300), comparison="thorough")

    assert thorough.estimate.value > light.estimate.value
    assert light.details["fits"] < thorough.details["fits"] < 15 * 5


def test_the_named_class_is_the_one_scored():
    problem = curved()
    outcome = np.where(problem.outcome > 3.5, "ill", "well")
    problem = replace(problem, outcome=outcome, task="classification", metric="recall")

    assert means(compared(replace(problem, positive="ill")))["trivial baseline"] == 0
    assert means(compared(problem))["trivial baseline"] == 1


def test_challengers_join_under_their_row_cap_and_fail_alone():
    path = "sklearn.neighbors.KNeighborsRegressor"
    challengers = [
        Challenger(import_path=path),
        Challenger(import_path=path, params={"n_neighbors": 50}, max_rows=50),
        Challenger(import_path="sklearn.svm.SVC"),
        Challenger(import_path="not_installed.Model"),
    ]
    refit = compared(curved(), challengers=challengers)

    assert means(refit)[path] > 0.6
    # With as many neighbours as rows, it can only predict their mean.
    assert means(refit)[f"{path}(n_neighbors=50)"] <= 0
    assert "SVC could not run (TypeError: it is not a regressor)" in refit.summary
    assert "not_installed.Model could not run (ModuleNotFoundError" in refit.summary


def test_inner_splits_keep_units_whole_and_time_forward():
    keys = np.random.default_rng(0).integers(0, 40, 600)
    grouped, _ = encode(replace(curved(), groups=keys))
    timed, _ = encode(replace(curved(), times=keys))

    assert [set(fit.keys) & set(held.keys) for fit, held in grouped.splits(5)] == [set()] * 5
    assert [fit.keys.max() < held.keys.min() for fit, held in timed.splits(5)] == [True] * 5


def test_leave_one_out_becomes_a_few_sound_folds():
    problem = curved(40)
    problem = replace(problem, folds=list(LeaveOneOut().split(problem.features)))

    _, loaded = load_problems(dump_problems([curved(), problem]))

    assert len(loaded.folds) == 10
    assert all(sorted([*train, *test]) == list(range(40)) for train, test in loaded.folds)


def test_a_sample_is_declared(monkeypatch):
    monkeypatch.setattr("nbaudit.refits.comparison.problem.MOST_ROWS", 300)
    assert "a sample of 300 of the 600 rows" in compared(curved()).summary


def test_too_few_rows_are_explained_and_off_means_off():
    assert "at least 15 training rows" in compared(curved(12)).summary
    assert compare_all(dump_problems([curved()]), AuditOptions(comparison="off")) == []


@settings(max_examples=50)
@given(
    metric=st.sampled_from(list(METRICS.values())),
    rows=st.integers(16, 45),
    levels=st.integers(1, 4),
    fold_count=st.sampled_from([1, 2, 3]),
    key=st.sampled_from(["groups", "times"]),
    units=st.sampled_from([1, 2, 30]),
    columns=st.sets(st.sampled_from(["dose", "clinic", "noise", "note"]), min_size=1),
)
def test_any_small_problem_gives_a_storable_refit(
    metric, rows, levels, fold_count, key, units, columns
):
    features = curved(rows).features[sorted(columns)]
    outcome = np.minimum(np.random.default_rng(rows).geometric(0.7, rows), levels)
    folds = list(KFold(3).split(features))[:fold_count]
    keys = {key: np.arange(rows) % units}

    refit = compared(Problem("a1", features, outcome, metric.task, folds, metric.name, **keys))

    assert Refit(**json.loads(json.dumps(refit.model_dump(), allow_nan=False))) == refit
    assert refit.estimate is not None or "not compared, because" in refit.summary
