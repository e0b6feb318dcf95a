"""The notebooks and the table that the speed benchmark runs. Each seed gives different ones."""

from pathlib import Path

import nbformat
import numpy as np
import pandas as pd

READ = """
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd

visits = pd.read_csv("visits.csv")
visits.describe()
"""

LIGHT = {
    "classifier with a plot": [
        READ,
        """
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

X, y = visits[["age", "pressure", "dose"]], visits["readmitted"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
model = make_pipeline(StandardScaler(), LogisticRegression()).fit(X_train, y_train)
print(f"Accuracy: {model.score(X_test, y_test):.3f}")
""",
        "plt.hist(model.predict_proba(X_test)[:, 1])\nplt.show()",
    ],
    "leaky regression": [
        READ,
        """
from sklearn.linear_model import Ridge
from sklearn.model_selection import cross_val_score
from sklearn.preprocessing import StandardScaler

known = visits.dropna()
X = StandardScaler().fit_transform(known[["age", "dose", "weight"]])
print(f"R2: {cross_val_score(Ridge(), X, known['pressure']).mean():.3f}")
""",
    ],
    "test and regression": [
        READ,
        """
import statsmodels.formula.api as smf
from scipy import stats

treated = visits["treated"] == 1
print(stats.ttest_ind(visits.pressure[treated], visits.pressure[~treated]))
print(smf.ols("pressure ~ treated + age", visits).fit().summary())
""",
    ],
}

HEAVY = {
    "one large forest": """
from sklearn.ensemble import RandomForestClassifier
work = lambda: RandomForestClassifier(1000, random_state=0).fit(X, y)
""",
    "2,000 bootstrap fits": """
from sklearn.linear_model import LinearRegression
def work():
    for seed in range(2000):
        rows = np.random.default_rng(seed).integers(0, len(X), len(X))
        LinearRegression().fit(X.iloc[rows], y.iloc[rows]).score(X, y)
""",
    "5,000 tests": """
from scipy import stats
def work():
    rng, values = np.random.default_rng(0), visits["pressure"].to_numpy()
    for _ in range(5000):
        shuffled = rng.permutation(values)
        stats.ttest_ind(shuffled[:500], shuffled[500:])
""",
    "3,000 small tests, searched": """
from scipy import stats
pairs = np.random.default_rng(0).normal(size=(3000, 2, 15))
work = lambda: [stats.ttest_ind(first, second).pvalue for first, second in pairs]
""",
    "10,000 bare OLS fits": """
import statsmodels.api as sm
design, outcome = sm.add_constant(X.to_numpy()), visits["weight"].fillna(78).to_numpy()
def work():
    rng = np.random.default_rng(0)
    for _ in range(10_000):
        rows = rng.integers(0, len(design), 100)
        sm.OLS(outcome[rows], design[rows]).fit().params
""",
    "5,000 OLS fits, searched": """
import statsmodels.api as sm
design, outcomes = sm.add_constant(X[:100].to_numpy()), np.random.normal(size=(5000, 100))
work = lambda: [sm.OLS(outcome, design).fit().pvalues[1] for outcome in outcomes]
""",
    "30,000 tail areas": """
from scipy import stats
scores = np.random.default_rng(0).normal(size=30_000)
work = lambda: [2 * stats.norm.sf(abs(score)) for score in scores]
""",
    "2,000 grouped permutations": """
def work():
    for _ in range(2000):
        shuffled = visits.assign(treated=visits["treated"].sample(frac=1).to_numpy())
        shuffled.groupby("treated")["pressure"].mean().diff()
""",
    "10,000 correlations": """
age, dose = visits["age"].to_numpy(), visits["dose"].to_numpy()
work = lambda: [np.corrcoef(age, np.random.permutation(dose))[0, 1] for _ in range(10_000)]
""",
}


def timing_itself(work: str) -> list[str]:
    """Cells whose last output is the CPU time that `work` took."""
    return [
        READ,
        f'X, y = visits[["age", "pressure", "dose"]], visits["readmitted"]\n{work}',
        "import time\nstarted = time.process_time()",
        "result = work()",
        "print(time.process_time() - started)",
    ]


def write_case(folder: Path, cells: list[str], seed: int, rows: int = 1000) -> tuple[Path, Path]:
    rng = np.random.default_rng(seed)
    age, dose = rng.normal(60, 12, rows), rng.gamma(3, 10, rows)
    treated = (rng.random(rows) < 0.5).astype(int)
    pressure = 90 + 0.6 * age - 4 * treated + rng.normal(0, 9, rows)
    visits = pd.DataFrame(
        {
            "age": age.round(),
            "dose": dose.round(1),
            "weight": np.where(rng.random(rows) < 0.1, np.nan, rng.normal(78, 14, rows).round(1)),
            "treated": treated,
            "pressure": pressure.round(1),
            "readmitted": (pressure + rng.normal(0, 10, rows) > 126).astype(int),
        }
    )
    notebook, table = folder / "analysis.ipynb", folder / "visits.csv"
    visits.to_csv(table, index=False)
    code = [nbformat.v4.new_code_cell(cell.strip()) for cell in cells]
    kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"}}
    nbformat.write(nbformat.v4.new_notebook(cells=code, metadata=kernel), notebook)
    return notebook, table
