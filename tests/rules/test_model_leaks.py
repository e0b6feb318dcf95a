"""Each leak, written several ways, beside sound work that looks like it."""

# A line of a notebook reads best unbroken.
# ruff: noqa: E501

import pytest

from tests.support.inference import worst
from tests.support.models import PREDICTS, SERIES, SETUP, TABLE, VISITS, statuses

SPLIT = "Xa, Xb, ya, yb = train_test_split(X, y, random_state=3)\n"
SCORE = "print(LogisticRegression().fit(Xa, ya).score(Xb, yb))\n"
XY = "X, y = df[cols], df.good\n"
GAPS = "df.loc[rng.random(n) < 0.2, 'mass'] = np.nan\n"
NOISE = "X, y = rng.normal(size=(90, 600)), rng.integers(0, 2, 90)\n"
RARE = "df['good'] = (signal + rng.normal(0, 1.5, n) > 2.2).astype(int)\n" + XY
LAGS = (
    "df['last'] = df.load.shift()\ndf['mean5'] = df.load.shift().rolling(5).mean()\ndf = "
    "df.dropna()\n"
)

FLAWED = {
    "train-test-overlap": {
        "a training score alone": XY + "print(DecisionTreeClassifier().fit(X, y).score(X, y))",
        "fitted to all rows": XY + SPLIT + "print(KNeighborsClassifier(3).fit(X, y).score(Xb, yb))",
        "two samples": """
            a, b = df.sample(300, random_state=0), df.sample(100, random_state=1)
            tree = DecisionTreeClassifier().fit(a[cols].values, a.good.values)
            print((tree.predict(b[cols].values) == b.good.values).mean())""",
        "SMOTE first": RARE
        + "from imblearn.over_sampling import SMOTE\nX, y = SMOTE(random_state=0).fit_resample(X, y)\n"
        + SPLIT
        + "print(f1_score(yb, KNeighborsClassifier().fit(Xa, ya).predict(Xb)))",
        "copies first": RARE
        + """
big = pd.concat([df] + [df[df.good == 1]] * 4, ignore_index=True)
X, y, order = big[cols].to_numpy(), big.good.to_numpy(), rng.permutation(len(big))
a, b = order[:450], order[450:]
print(f1_score(y[b], DecisionTreeClassifier().fit(X[a], y[a]).predict(X[b])))""",
    },
    "preprocessing-leak": {
        "a scaler": "X, y = StandardScaler().fit_transform(df[cols]), df.good\n" + SPLIT + SCORE,
        "some columns in place": "df[cols[:2]] = MinMaxScaler().fit_transform(df[cols[:2]])\n"
        + XY
        + SPLIT
        + SCORE,
        "refitted to the test rows": XY
        + SPLIT
        + "s = StandardScaler()\nXa, Xb = s.fit_transform(Xa), s.fit_transform(Xb)\n"
        + SCORE,
        "z-scores inline": XY
        + SPLIT
        + "mu, sd = X.mean(), X.std()\nprint(LogisticRegression().fit((Xa - mu) / sd, ya).score((Xb - mu) / sd, yb))",
        "min-max in a helper": """
            def prepare(table):
                X = table[cols].values
                X = (X - X.min(0)) / (X.max(0) - X.min(0))
                return X[:300], X[300:], table.good.values[:300], table.good.values[300:]
            Xa, Xb, ya, yb = prepare(df)
            print(LogisticRegression().fit(Xa, ya).score(Xb, yb))""",
        "a median fill": GAPS
        + "df['mass'] = df.mass.fillna(df.mass.median())\n"
        + XY
        + SPLIT
        + SCORE,
        "an imputer, then a sound scaler": GAPS
        + "from sklearn.impute import SimpleImputer\nX, y = SimpleImputer().fit_transform(df[cols]), df.good\n"
        + SPLIT
        + "s = StandardScaler().fit(Xa)\nXa, Xb = s.transform(Xa), s.transform(Xb)\n"
        + SCORE,
        "a projection before cross-validation": XY
        + "from sklearn.decomposition import PCA\nprint(cross_val_score(LogisticRegression(), PCA(3).fit_transform(X), y).mean())",
        "a selector": NOISE
        + "from sklearn.feature_selection import SelectKBest\nX = X[:, SelectKBest(k=15).fit(X, y).get_support()]\nprint(cross_val_score(LogisticRegression(), X, y).mean())",
        "selection by correlation": NOISE
        + "X = pd.DataFrame(X)\nX = X[X.corrwith(pd.Series(y)).abs().nlargest(15).index]\nprint(cross_val_score(LogisticRegression(), X, y).mean())",
        "a mean of the outcome by group": "df['bin'] = rng.integers(0, 150, n)\ndf['code'] = df.groupby('bin').good.transform('mean')\nX, y = df[['tilt', 'width', 'code']], df.good\n"
        + SPLIT
        + SCORE,
        "medians and quartiles": """
            X = (df[cols] - df[cols].median()) / (df[cols].quantile(0.75) - df[cols].quantile(0.25))
            y = df.good
            Xa, Xb, ya, yb = train_test_split(X, y, random_state=3)
            print(LogisticRegression().fit(Xa, ya).score(Xb, yb))
        """,
        "a fill by group": """
            df.loc[rng.random(n) < 0.2, "mass"] = np.nan
            df["mass"] = df.groupby("shade").mass.transform(lambda s: s.fillna(s.mean()))
            X, y = df[cols], df.good
            Xa, Xb, ya, yb = train_test_split(X, y, random_state=3)
            print(LogisticRegression().fit(Xa, ya).score(Xb, yb))
        """,
        "components by hand": """
            A = df[cols].values
            A = A - A.mean(0)
            U, s, V = np.linalg.svd(A, full_matrices=False)
            X = A @ V[:3].T
            y = df.good.values
            Xa, Xb, ya, yb = train_test_split(X, y, random_state=3)
            print(LogisticRegression().fit(Xa, ya).score(Xb, yb))
        """,
        "tf-idf": """
            from sklearn.feature_extraction.text import TfidfVectorizer
            text = [" ".join(f"w{k}" for k in rng.integers(8 * g, 40 + 8 * g, 12)) for g in df.good]
            Xa, Xb, ya, yb = train_test_split(TfidfVectorizer().fit_transform(text), df.good, random_state=3)
            print(LogisticRegression().fit(Xa, ya).score(Xb, yb))""",
    },
    "target-leak": {
        "a ratio": "df['per'] = df.amount / df.depth\nX, y = df[[*cols, 'per']], df.amount\n"
        + SPLIT
        + "print(Ridge().fit(Xa, ya).score(Xb, yb))",
        "the quantity that was cut": "X, y = df[[*cols, 'amount']].values, (df.amount > 21).values\n"
        + SPLIT
        + SCORE,
        "a noisy share of the outcome": "df['fee'] = 0.03 * df.amount + rng.normal(0, 0.01, n)\nX, y = df[[*cols, 'fee']], df.amount\n"
        + SPLIT
        + "print(Ridge(0.01).fit(Xa, ya).score(Xb, yb))",
        "the dummies of a reason": "df['why'] = np.where(df.good, rng.choice(list('bcde'), n), 'a')\nX, y = pd.get_dummies(df[[*cols, 'why']], drop_first=True), df.good\n"
        + SPLIT
        + SCORE,
        "a word that names the class": """
            from sklearn.feature_extraction.text import CountVectorizer
            text = [f"w{rng.integers(g, 9 + g)} w{rng.integers(30)} {'passed' * g}" for g in df.good]
            print(cross_val_score(LogisticRegression(), CountVectorizer().fit_transform(text), df.good).mean())
        """,
        "a value in one class only": "df['paid'] = df.good * rng.gamma(3, 9, n)\nX, y = df[[*cols, 'paid']], df.good\n"
        + SPLIT
        + SCORE,
    },
    "test-set-reuse": {
        "a setting": XY
        + SPLIT
        + "scores = {k: KNeighborsClassifier(k).fit(Xa, ya).score(Xb, yb) for k in range(1, 20, 2)}\nbest = max(scores, key=scores.get)\nprint(KNeighborsClassifier(best).fit(Xa, ya).score(Xb, yb))",
        "a search on all rows": XY
        + "search = GridSearchCV(KNeighborsClassifier(), {'n_neighbors': [3, 9, 15, 27]}).fit(X, y)\n"
        + SPLIT
        + "print(KNeighborsClassifier(**search.best_params_).fit(Xa, ya).score(Xb, yb))",
        "a seed": XY
        + """
def run(seed):
    Xa, Xb, ya, yb = train_test_split(X, y, random_state=seed)
    return LogisticRegression().fit(Xa, ya).score(Xb, yb)
best = max(range(60), key=run)
print(run(best))""",
        "a threshold": RARE
        + SPLIT
        + """
p = LogisticRegression().fit(Xa, ya).predict_proba(Xb)[:, 1]
from sklearn.metrics import precision_recall_curve
precision, recall, cuts = precision_recall_curve(yb, p)
cut = cuts[np.argmax((2 * precision * recall / (precision + recall + 1e-9))[:-1])]
print(f1_score(yb, p >= cut))""",
        "a table of results": """
            class Model:
                def __init__(s, k):
                    s.k = k
                def fit(s, X, y):
                    s.m = KNeighborsClassifier(s.k).fit(X, y)
                    return s
                def acc(s, X, y):
                    return np.mean(s.m.predict(X) == y)
            X, y = df[cols].values, df.good.values
            Xa, Xb, ya, yb = train_test_split(X, y, random_state=3)
            res = pd.DataFrame([{"k": k, "acc": Model(k).fit(Xa, ya).acc(Xb, yb)} for k in range(1, 30, 2)])
            print(res.sort_values("acc").tail(1))
        """,
        "a sweep of cuts by hand": """
            X, y = df[cols].values, df.good.values
            Xa, Xb, ya, yb = train_test_split(X, y, random_state=3)
            p = LogisticRegression().fit(Xa, ya).predict_proba(Xb)[:, 1]
            grid = np.linspace(0.05, 0.95, 37)
            a = [((p > g) == yb).mean() for g in grid]
            print(f"{grid[np.argmax(a)]:.2f} {max(a):.3f}")
        """,
        "early stopping": XY
        + SPLIT
        + """
import lightgbm as lgb
model = lgb.train({"objective": "binary", "verbose": -1}, lgb.Dataset(Xa, ya), 200,
                  valid_sets=[lgb.Dataset(Xb, yb)], callbacks=[lgb.early_stopping(5, verbose=False)])
print(roc_auc_score(yb, model.predict(Xb)))""",
    },
    "id-as-feature": {
        "a row number": "df = df.sort_values('good', ignore_index=True).reset_index()\nX, y = df[['index', *cols]].values, df.good\n"
        + SPLIT
        + SCORE,
    },
}

SOUND = {
    "a pipeline": XY
    + "print(cross_val_score(make_pipeline(StandardScaler(), LogisticRegression()), X, y).mean())",
    "a scaler fitted to the training rows": XY
    + SPLIT
    + "s = StandardScaler().fit(Xa)\nXa, Xb = s.transform(Xa), s.transform(Xb)\n"
    + SCORE,
    "z-scores from the training rows": XY
    + SPLIT
    + "mu, sd = Xa.mean(), Xa.std()\nXa, Xb = (Xa - mu) / sd, (Xb - mu) / sd\n"
    + SCORE,
    "a fill from the training rows": GAPS
    + XY
    + SPLIT
    + "fill = Xa.median()\nXa, Xb = Xa.fillna(fill), Xb.fillna(fill)\n"
    + SCORE,
    "a scaler only for a plot": "Z = StandardScaler().fit_transform(df[cols])\n"
    + XY
    + SPLIT
    + SCORE,
    "encodings and logs": "X = pd.get_dummies(df[[*cols, 'shade']]).assign(depth=np.log(df.depth))\ny = LabelEncoder().fit_transform(df.good)\n"
    + SPLIT
    + SCORE,
    "folds by hand": XY
    + """
scores = []
for a, b in KFold(5, shuffle=True, random_state=0).split(X):
    s = StandardScaler().fit(X.iloc[a])
    scores.append(LogisticRegression().fit(s.transform(X.iloc[a]), y.iloc[a]).score(s.transform(X.iloc[b]), y.iloc[b]))
print(np.mean(scores))""",
    "SMOTE after the split": RARE
    + SPLIT
    + "from imblearn.over_sampling import SMOTE\nXa, ya = SMOTE(random_state=0).fit_resample(Xa, ya)\nprint(f1_score(yb, LogisticRegression().fit(Xa, ya).predict(Xb)))",
    "a search on the training rows": XY
    + SPLIT
    + "search = GridSearchCV(KNeighborsClassifier(), {'n_neighbors': [3, 9, 15, 27]}).fit(Xa, ya)\nprint(search.best_estimator_.score(Xb, yb))",
    "a validation split": XY
    + SPLIT
    + """
Xt, Xv, yt, yv = train_test_split(Xa, ya, random_state=0)
best = max(range(5, 30, 4), key=lambda k: KNeighborsClassifier(k).fit(Xt, yt).score(Xv, yv))
print(KNeighborsClassifier(best).fit(Xa, ya).score(Xb, yb))""",
    "a final refit and importances": XY
    + SPLIT
    + """
from sklearn.inspection import permutation_importance
model = LogisticRegression().fit(Xa, ya)
print(model.score(Xa, ya), model.score(Xb, yb))
permutation_importance(model, Xb, yb)
model.fit(X, y)""",
    "every row predicted, held-out ones scored": """
        held = rng.random(n) < 0.3
        df["guess"] = LinearRegression().fit(df.loc[~held, cols], df.amount[~held]).predict(df[cols])
        print(mean_absolute_error(df.amount[held], df.guess[held]))""",
    "few-valued rows that are equal by chance": "X, y = (df[cols] > df[cols].mean()).to_numpy(), df.good.to_numpy()\norder = rng.permutation(n)\nXa, Xb, ya, yb = X[order[:300]], X[order[300:]], y[order[:300]], y[order[300:]]\n"
    + SCORE,
    "a custom step in a pipeline": XY
    + SPLIT
    + "print(make_pipeline(FunctionTransformer(lambda t: t * 2), StandardScaler(), LogisticRegression()).fit(Xa, ya).score(Xb, yb))",
    "a bootstrap of the fit": """
        X, y = df[cols].values, df.amount.values
        Xa, Xb, ya, yb = train_test_split(X, y, random_state=3)
        print(Ridge().fit(Xa, ya).score(Xb, yb))
        b = []
        for _ in range(50):
            i = rng.integers(0, len(ya), len(ya))
            b.append(Ridge().fit(Xa[i], ya[i]).score(Xb, yb))
        print(np.percentile(b, [2.5, 97.5]), max(b))
    """,
    "a learning curve": """
        X, y = df[cols].values, df.amount.values
        Xa, Xb, ya, yb = train_test_split(X, y, random_state=3)
        for k in (20, 50, 100, 200, 300):
            print(k, Ridge().fit(Xa[:k], ya[:k]).score(Xb, yb))
        print("best", Ridge().fit(Xa, ya).score(Xb, yb))
    """,
    "an out-of-bag score": """
        from sklearn.ensemble import RandomForestClassifier
        m = RandomForestClassifier(50, oob_score=True, random_state=0).fit(df[cols], df.good)
        print(round(m.oob_score_, 3))
    """,
    "an easy problem": """
        from sklearn.datasets import load_iris
        d = load_iris(as_frame=True)
        X, y = d.data, d.target == 0
        Xa, Xb, ya, yb = train_test_split(X, y, random_state=3)
        print(LogisticRegression().fit(Xa, ya).score(Xb, yb))
    """,
    "a leaking column that the pipeline never picks": """
        from sklearn.compose import make_column_transformer
        X = df.assign(paid=df.good * rng.random(n), row_id=range(n))
        model = make_pipeline(make_column_transformer((StandardScaler(), cols)), LogisticRegression())
        print(cross_val_score(model, X, df.good).mean())
    """,
    "a log outcome": "X, y = df[cols], df.amount\n"
    + SPLIT
    + "print(mean_absolute_error(yb, np.exp(Ridge().fit(Xa, np.log(ya)).predict(Xb))))",
    "least squares in NumPy": """
        design, y = np.column_stack([np.ones(n), df[cols]]), df.amount.values
        Xa, Xb = design[:300], design[300:]
        weights = np.linalg.lstsq(Xa, y[:300], rcond=None)[0]
        guess = Xb @ weights
        print(np.abs(y[300:] - guess).mean())""",
    "a polynomial in NumPy": "line = np.poly1d(np.polyfit(df.width[:300], df.amount[:300], 2))\nprint(r2_score(df.amount[300:], line(df.width[300:])))",
    "XGBoost's own interface": XY
    + SPLIT
    + "import xgboost as xgb\nmodel = xgb.train({'objective': 'binary:logistic', 'max_depth': 2}, xgb.DMatrix(Xa, ya), 30)\nprint(accuracy_score(yb, model.predict(xgb.DMatrix(Xb)) > 0.5))",
}


@pytest.mark.parametrize(
    ("rule", "style"), [(rule, style) for rule in FLAWED for style in FLAWED[rule]]
)
def test_the_leak_is_found_and_measured(audit_cells, rule, style):
    report = audit_cells(SETUP, TABLE, FLAWED[rule][style], claim=PREDICTS)
    finding = worst(report, rule)

    assert statuses(report).keys() - {"duplicate-rows"} == {rule}
    assert (finding.cell, bool(finding.fix), bool(finding.prompt)) == (3, True, True)
    assert finding.evidence["sound"] is not None


@pytest.mark.parametrize("style", SOUND)
def test_sound_work_passes(audit_cells, style):
    report = audit_cells(SETUP, TABLE, SOUND[style], claim=PREDICTS)

    assert statuses(report) == {}
    assert worst(report, "train-test-overlap").status == "pass"
    assert report.claims[0].verdict == "supported"


def test_selecting_from_noise_fails_and_is_corrected_to_chance(audit_cells):
    report = audit_cells(SETUP, FLAWED["preprocessing-leak"]["a selector"], claim=PREDICTS)
    corrected = report.claims[0].corrected

    assert statuses(report) == {"preprocessing-leak": "fail"}
    assert corrected.low < 0.55 < 0.75 < report.claims[0].reproduced


def test_a_shuffled_forecast_leaks_and_a_forward_one_does_not(audit_cells):
    model = "X, y = df[['last', 'mean5']], df.load\n"
    score = "print(Ridge().fit(Xa, ya).score(Xb, yb))"
    forward = SPLIT.replace("random_state=3", "shuffle=False")

    shuffled = audit_cells(SETUP, SERIES, LAGS + model + SPLIT + score, claim=PREDICTS)

    assert statuses(shuffled).keys() == {"temporal-leak"}
    assert worst(shuffled, "temporal-leak").picture.kind == "timeline"
    assert (
        statuses(audit_cells(SETUP, SERIES, LAGS + model + forward + score, claim=PREDICTS)) == {}
    )


@pytest.mark.parametrize(
    "feature",
    [
        "rolling(3).mean()",
        "rolling(5, center=True).mean()",
        "ewm(span=4).mean()",
        "diff()",
        "shift(-1)",
        "expanding().mean()",
    ],
)
def test_a_window_that_holds_the_current_row_leaks(audit_cells, feature):
    cell = (
        f"df['made'] = df.load.{feature}\n{LAGS}X, y = df[['last', 'made']], "
        "df.load\nprint(Ridge().fit(X[:350], y[:350]).score(X[350:], y[350:]))"
    )
    report = audit_cells(SETUP, SERIES, cell, claim=PREDICTS)

    assert worst(report, "target-leak").evidence["features"] == ["made"]


def test_visits_of_one_patient_on_both_sides(audit_cells):
    score = "print(cross_val_score(KNeighborsClassifier(3), df[cols].values, df.sick, {}).mean())"

    mixed = audit_cells(
        SETUP, VISITS, score.format("cv=KFold(shuffle=True, random_state=0)"), claim=PREDICTS
    )
    grouped = audit_cells(
        SETUP, VISITS, score.format("cv=GroupKFold(), groups=df.patient"), claim=PREDICTS
    )

    assert statuses(mixed) == {"group-leak": "fail"}
    assert mixed.claims[0].corrected.high < mixed.claims[0].reproduced
    assert worst(grouped, "group-leak").status == "pass"


def test_several_flaws_are_repaired_together(audit_cells):
    cell = """
    df["billed"] = df.sick * rng.gamma(3, 9, len(df))
    X = StandardScaler().fit_transform(df[[*cols, "billed"]])
    print(cross_val_score(KNeighborsClassifier(3), X, df.sick, cv=KFold(shuffle=True)).mean())
    """
    report = audit_cells(SETUP, VISITS, cell, claim=PREDICTS)
    method = report.claims[0].corrected.method

    assert statuses(report).keys() == {"preprocessing-leak", "target-leak", "group-leak"}
    assert all(part in method for part in ("without billed", "inside the folds", "by patient"))


def test_only_the_claimed_analysis_bears_on_the_verdict(audit_cells):
    draft = XY + SPLIT + "print(DecisionTreeClassifier().fit(X, y).score(Xb, yb))"
    report = audit_cells(SETUP, TABLE, draft, SCORE, claim="The logistic regression predicts good.")

    assert statuses(report) == {"train-test-overlap": "fail"}
    assert worst(report, "train-test-overlap").analysis != report.claims[0].analysis
    assert report.claims[0].verdict == "supported"


def test_a_model_fitted_out_of_sight_is_not_passed(audit_cells):
    cell = (
        "weights = np.linalg.pinv(df[cols].values) @ df.amount.values\nprint(r2_score(df.amount, "
        "df[cols].values @ weights))"
    )
    report = audit_cells(SETUP, TABLE, cell, claim=PREDICTS)

    assert worst(report, "train-test-overlap").status == "not_checked"
    assert report.claims[0].verdict != "supported"
