"""Simulated tables for the tests of the model rules."""

SETUP = """
import numpy as np
import pandas as pd
from sklearn.linear_model import LinearRegression, LogisticRegression, Ridge
from sklearn.metrics import accuracy_score, f1_score, mean_absolute_error, r2_score, roc_auc_score
from sklearn.model_selection import GridSearchCV, GroupKFold, KFold, train_test_split
from sklearn.model_selection import cross_val_predict, cross_val_score
from sklearn.neighbors import KNeighborsClassifier, KNeighborsRegressor
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import *
from sklearn.tree import DecisionTreeClassifier, DecisionTreeRegressor

rng = np.random.default_rng(1)
"""

# Independent rows, with an amount and a yes-or-no outcome that four measurements predict.
TABLE = """
n = 400
cols = ["width", "depth", "mass", "tilt"]
df = pd.DataFrame(rng.normal([10, 50, 3, 0], [2, 9, 1, 1], (n, 4)), columns=cols)
df["shade"] = rng.choice(["red", "green", "blue"], n)
signal = (df.width - 10) / 2 + (df.depth - 50) / 9 + df.mass - 3
df["amount"] = 20 + 2 * signal + rng.normal(0, 2, n)
df["good"] = (signal + rng.normal(0, 1, n) > 0).astype(int)
"""

SERIES = """
n = 500
level = np.zeros(n)
for i in range(1, n):
    level[i] = 0.9 * level[i - 1] + rng.normal()
df = pd.DataFrame({"when": pd.date_range("2020-01-01", periods=n)})
df["load"] = 50 + level + rng.normal(0, 1, n)
"""

VISITS = """
people = pd.DataFrame(rng.normal(size=(60, 4)), columns=["a", "b", "c", "d"])
people["sick"] = (people.a + rng.normal(0, 1, 60) > 0).astype(int)
people["patient"] = [f"P{i:03}" for i in range(60)]
df = people.loc[people.index.repeat(6)].reset_index(drop=True)
cols = ["a", "b", "c", "d"]
df[cols[:2]] += rng.normal(0, 0.05, (len(df), 2))
"""

PREDICTS = "The model predicts the outcome."


def statuses(report):
    """Each flagged rule with its worst status, leaving out those about how results are written."""
    assert report.execution.errors == []
    assert not [f.summary for f in report.findings if "internal error" in f.summary]
    flagged = [f for f in report.findings if f.status in ("fail", "warn")]
    return {
        finding.rule: finding.status
        for finding in reversed(flagged)
        if finding.rule not in ("no-uncertainty", "data-source")
    }
