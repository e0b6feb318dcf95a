"""Trace and audit a small made-up notebook in the warm process, and keep none of its results.

That loads the fonts, templates, patterns and modules that libraries leave until their first use,
and lets Python specialise its bytecode once instead of in a copied page of every fork.
"""

import os
import sys
import tempfile
from pathlib import Path

from nbaudit import tracing
from nbaudit.execution.outputs import OutputLog
from nbaudit.execution.shell import NotebookShell
from nbaudit.notebook import Cell, Notebook
from nbaudit.options import AuditOptions
from nbaudit.report import Execution
from nbaudit.review import review

_CODE = """
import io
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import statsmodels.formula.api as smf
from scipy import stats
from sklearn import calibration, cluster, inspection
from sklearn.ensemble import RandomForestClassifier
from sklearn.linear_model import LinearRegression, LogisticRegression
from sklearn.metrics import classification_report, mean_absolute_error
from sklearn.model_selection import cross_val_score, train_test_split
from sklearn.preprocessing import StandardScaler

rng = np.random.default_rng(0)
made = pd.DataFrame(rng.normal(size=(200, 3)), columns=["width", "depth", "mass"])
made["mass"] += made["width"]
made["day"], made["shade"] = pd.date_range("2020", periods=200), rng.choice(["red", "blue"], 200)
table = pd.read_csv(io.StringIO(made.to_csv(index=False)), parse_dates=["day"])
table["before"], table["heavy"] = table["mass"].shift(), (table["mass"] > 0).astype(int)
usual = table.groupby("shade", as_index=False).agg(usual=("depth", "mean"))
table = table.merge(usual).sort_values("day").dropna()
display(table.describe(), table.head().style)

X = StandardScaler().fit_transform(table[["width", "depth", "before"]])
X_train, X_test, y_train, y_test = train_test_split(X, table["heavy"], random_state=0)
model = LogisticRegression().fit(X_train, y_train)
display(model)
print(classification_report(y_test, model.predict(X_test)))
print(cross_val_score(RandomForestClassifier(3, random_state=0), X, table["heavy"], cv=3).mean())
line = LinearRegression().fit(X[:150], table["mass"][:150])
print(f"MAE: {mean_absolute_error(table['mass'][150:], line.predict(X[150:])):.2f}")

red = table["shade"] == "red"
print(stats.ttest_ind(table[red]["mass"], table[~red]["mass"]))
display(smf.ols("mass ~ width + C(shade)", table).fit().summary())
table.plot(x="day", y="mass", title="$R^2$")
plt.show()
"""
_PROSE = "The MAE is 0.8. Width causes a higher mass, and red rows have a lower mass (p = 0.03)."
_CLAIM = "The model predicts heavy with 75% accuracy."


def rehearse(shell: NotebookShell) -> None:
    with tempfile.TemporaryDirectory() as folder:
        _run(shell, Path(folder))
        notebook = Notebook([Cell(1, "code", _CODE, outputs=[]), Cell(2, "markdown", _PROSE)])
        review(notebook, Execution(status="ok"), Path(folder), {}, _CLAIM, AuditOptions())


def _run(shell: NotebookShell, evidence: Path) -> None:
    shell.log_to(OutputLog(Path(os.devnull), 0))
    with tracing.recording(shell, evidence) as recorder:
        recorder.begin_cell(1)
        error = shell.execute(1, _CODE)
    sys.stdout, sys.stderr = sys.__stdout__, sys.__stderr__
    if error:
        raise error
    shell.reset(new_session=True)
