"""Predictive analyses of the reference data, whose answers are known."""

# A line of a notebook reads best unbroken.
# ruff: noqa: E501

import gzip
from pathlib import Path

import pytest

from tests.support.inference import worst

REFERENCE = Path(__file__).parents[2] / "examples" / "hw5" / "reference.ipynb"


def flagged(report, cluster):
    return {
        f.rule for f in report.findings if f.cluster == cluster and f.status in ("fail", "warn")
    }


def cut_search(rows):
    return f"""
    import pandas as pd

    biopsies = pd.read_csv("breast_cancer_split.csv")
    biopsies["malignant"] = biopsies.diagnosis == "malignant"
    train, test = biopsies[biopsies.split == "train"], biopsies[biopsies.split == "test"]
    best_hits = 0
    for feature in biopsies.columns[:30]:
        values = {rows}[feature].to_numpy()
        hits = ((values > values[:, None]) == {rows}.malignant.to_numpy()).sum(axis=1)
        if hits.max() > best_hits:
            best_hits, best_feature, best_cut = hits.max(), feature, values[hits.argmax()]
    right = ((test[best_feature] > best_cut) == test.malignant).sum()
    print(f"{{best_feature}} > {{best_cut}}: {{right}}/{{len(test)}}")
    """


def test_a_cut_searched_on_training_rows_is_sound(audit_cells, shared_data):
    report = audit_cells(
        cut_search("train"),
        claim="One measurement classifies test biopsies with 91.8% accuracy.",
        data=[shared_data / "breast_cancer_split.csv"],
    )
    assert report.claims[0].reproduced == pytest.approx(157 / 171)
    assert report.claims[0].verdict == "supported"
    assert flagged(report, "model") == set()


def test_a_cut_searched_on_test_rows_reuses_them(audit_cells, shared_data):
    report = audit_cells(
        cut_search("test"),
        claim="One measurement classifies test biopsies with 95.3% accuracy.",
        data=[shared_data / "breast_cancer_split.csv"],
    )
    assert worst(report, "test-set-reuse").status == "fail"
    assert flagged(report, "model") == {"test-set-reuse"}
    assert report.claims[0].reproduced == pytest.approx(163 / 171)
    assert report.claims[0].corrected.value == pytest.approx(157 / 171)


def test_the_betting_backtest(auditor, shared_data, tmp_path):
    games = tmp_path / "nba_load_management.csv"
    games.write_bytes(gzip.decompress((shared_data / f"{games.name}.gz").read_bytes()))
    claim = "The model predicts wins with 60.8% accuracy. Betting on it returns 34.48%."
    report = auditor.audit(REFERENCE, claim=claim, data={games.name: games}).report

    leak = worst(report, "temporal-leak")
    assert leak.status == "warn"
    assert (leak.evidence["reported"], leak.evidence["sound"]) == pytest.approx(
        (0.608, 0.615), abs=6e-4
    )
    assert flagged(report, "model") == {"temporal-leak"}
    assert worst(report, "non-independence").status in ("fail", "warn")
    assert worst(report, "base-rate").evidence["one_feature_rule"] == {
        "feature": "HOME",
        "accuracy": pytest.approx(0.543, abs=6e-4),
    }
    assert any(f.rule == "no-uncertainty" and f.status == "warn" for f in report.findings)


def air_quality(week="aqi.AQI.shift(1)", scale=""):
    return f"""
    import numpy as np
    import pandas as pd
    from sklearn.linear_model import LinearRegression
    from sklearn.preprocessing import StandardScaler

    aqi = pd.read_csv("aqi_daily_2021_2024.csv", parse_dates=["Date"])
    aqi = aqi[aqi["county Name"] == "Sacramento"].sort_values("Date").copy()
    aqi["yesterday"] = aqi.AQI.shift(1)
    aqi["week"] = {week}.rolling(7).mean()
    aqi["month"] = aqi.AQI.shift(1).rolling(30).mean()
    aqi = aqi.dropna()
    features = ["yesterday", "week", "month"]
    {scale}
    train, test = aqi[aqi.Date < "2024"], aqi[aqi.Date >= "2024"]
    model = LinearRegression().fit(train[features], train.AQI)
    forecast = model.predict(test[features])
    low, high = np.percentile(train.AQI - model.predict(train[features]), [2.5, 97.5])
    covered = (test.AQI >= forecast + low) & (test.AQI <= forecast + high)
    print(f"MAE {{(test.AQI - forecast).abs().mean():.2f}}")
    print(f"The 95% interval covers {{covered.mean():.1%}}")
    """


@pytest.fixture
def audit_air(audit_cells, shared_data):
    data = [shared_data / "aqi_daily_2021_2024.csv"]
    return lambda cell: audit_cells(cell, claim="The model forecasts tomorrow's AQI.", data=data)


def test_a_lagged_forecast_is_sound(audit_air):
    report = audit_air(air_quality())

    assert flagged(report, "model") == set()
    baseline = worst(report, "base-rate")
    assert baseline.status == "pass"
    assert (baseline.evidence["score"], baseline.evidence["baseline"]) == pytest.approx(
        (11.06, 11.76), abs=0.005
    )
    interval = worst(report, "calibration").evidence
    assert interval["coverage"] == pytest.approx(0.97, abs=0.005)
    assert interval["high_outcomes"] == {"above": 100, "rows": 15, "coverage": pytest.approx(0.6)}


def test_an_unshifted_mean_leaks_the_outcome(audit_air):
    report = audit_air(air_quality(week="aqi.AQI"))
    assert flagged(report, "model") == {"target-leak"}
    assert worst(report, "target-leak").evidence["features"] == ["week"]


def test_a_scaler_before_the_date_mask_leaks(audit_air):
    report = audit_air(
        air_quality(scale="aqi[features] = StandardScaler().fit_transform(aqi[features])")
    )
    assert flagged(report, "model") == {"preprocessing-leak"}


def test_accuracy_hides_the_missed_defaults(audit_cells, shared_data):
    report = audit_cells(
        """
        import pandas as pd
        from sklearn.linear_model import LogisticRegression
        from sklearn.model_selection import cross_val_score

        cards = pd.read_csv("credit_default.csv")
        X = pd.get_dummies(cards.drop(columns="default"), drop_first=True)
        print(cross_val_score(LogisticRegression(max_iter=1000), X, cards.default).mean())
        """,
        claim="My model predicts default with 97% accuracy.",
        data=[shared_data / "credit_default.csv"],
    )
    finding = worst(report, "base-rate")
    assert finding.status == "warn"
    assert finding.evidence["baseline"] == pytest.approx(0.9667)
    assert finding.evidence["score"] == pytest.approx(0.973, abs=0.001)
    assert finding.evidence["recall"] == pytest.approx(0.31, abs=0.02)


def test_the_parts_of_a_total_leak_it(audit_cells, shared_data):
    report = audit_cells(
        """
        import pandas as pd
        from sklearn.linear_model import LinearRegression
        from sklearn.model_selection import train_test_split

        X = pd.get_dummies(pd.read_csv("bikeshare.csv"))
        y = X.pop("bikers")
        X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
        print(LinearRegression().fit(X_train, y_train).score(X_test, y_test))
        """,
        claim="The model predicts bikers with an R² of 1.00.",
        data=[shared_data / "bikeshare.csv"],
    )
    finding = worst(report, "target-leak")
    assert (finding.status, finding.evidence["features"]) == ("fail", ["casual", "registered"])
    assert report.claims[0].corrected.value == finding.evidence["sound"] < 0.7


def test_a_training_score_no_better_than_the_base_rate(audit_cells, shared_data):
    report = audit_cells(
        """
        import pandas as pd
        import statsmodels.formula.api as smf

        market = pd.read_csv("smarket.csv")
        market["up"] = (market.Direction == "Up").astype(int)
        fit = smf.logit("up ~ Lag1 + Lag2 + Lag3 + Lag4 + Lag5 + Volume", market).fit()
        print(((fit.predict() > 0.5) == market.up).mean())
        """,
        claim="The model predicts the market's direction with 52.2% accuracy.",
        data=[shared_data / "smarket.csv"],
    )
    assert worst(report, "train-test-overlap").status == "fail"
    assert worst(report, "base-rate").status == "fail"
    assert worst(report, "base-rate").evidence["baseline"] == pytest.approx(0.518, abs=5e-4)


def test_a_risk_score_errs_more_for_one_group(audit_cells, shared_data):
    report = audit_cells(
        """
        import pandas as pd

        people = pd.read_csv("compas.csv")
        people["high"] = people.decile_score >= 5
        print(f"{(people.high == people.two_year_recid).mean():.3f}")
        """,
        claim="A decile of 5 or more predicts reoffending with 66.1% accuracy.",
        data=[shared_data / "compas.csv"],
    )
    finding = worst(report, "subgroup-gap")
    rates = finding.evidence["race"]["false_positive_rate"]
    assert finding.status == "fail"
    assert (rates["African-American"], rates["Caucasian"]) == pytest.approx(
        (0.423, 0.220), abs=6e-4
    )
    assert "42.3%" in finding.summary


def test_models_within_noise_of_each_other_are_no_reuse(audit_cells, shared_data):
    report = audit_cells(
        """
        import pandas as pd
        from sklearn.ensemble import GradientBoostingRegressor, RandomForestRegressor
        from sklearn.linear_model import LinearRegression
        from sklearn.model_selection import KFold, cross_val_score

        homes = pd.read_csv("airbnb_boston.csv").dropna()
        homes = homes[homes.price.between(10, 500)]
        X, folds = pd.get_dummies(homes.drop(columns="price")), KFold(5, shuffle=True, random_state=0)
        forest, boosting = RandomForestRegressor(10, random_state=0), GradientBoostingRegressor(n_estimators=10)
        for model in LinearRegression(), forest, boosting:
            scores = cross_val_score(model, X, homes.price, cv=folds)
            print(f"{scores.mean():.2f} ± {scores.std():.2f}")
        """,
        claim="The random forest predicts price.",
        data=[shared_data / "airbnb_boston.csv"],
    )
    assert flagged(report, "model") == set()
    assert report.claims[0].verdict == "supported"
