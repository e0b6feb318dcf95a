"""Do once, in the warm process, all that each fork would otherwise do again."""

import contextlib
import importlib
import os
import sys
from pathlib import Path

import pandas as pd

from nbaudit import review, tracing
from nbaudit.execution.outputs import OutputLog
from nbaudit.execution.shell import notebook_shell

# An environment need not have them all.
_LIBRARIES = """
    numpy pandas scipy.stats matplotlib.pyplot seaborn statsmodels.api statsmodels.formula.api
    sklearn.compose sklearn.datasets sklearn.ensemble sklearn.impute sklearn.linear_model
    sklearn.metrics sklearn.model_selection sklearn.neighbors sklearn.pipeline
    sklearn.preprocessing sklearn.svm sklearn.tree lightgbm xgboost plotly.express
    nbaudit.refits.comparison.compare
"""

# Loads fonts, formatters and the modules that libraries import on first use.
_REHEARSAL = """
import io
import matplotlib.pyplot as plt
import pandas as pd
from sklearn.linear_model import LogisticRegression

frame = pd.read_csv(io.StringIO("x,y,g\\n1,0,a\\n2,1,b\\n3,0,a\\n4,1,b"))
display(frame.describe(), LogisticRegression().fit(frame[["x"]], frame["y"]))
frame.plot(x="x", y="y", title="x")
plt.show()
"""


def preload(for_notebooks: bool) -> None:
    review.preload()
    if not for_notebooks:
        return
    shell = notebook_shell()
    for name in _LIBRARIES.split():
        with contextlib.suppress(ImportError):
            importlib.import_module(name)
    # What pandas chooses in Jupyter. In a terminal it would leave columns out to fit the width.
    pd.set_option("display.max_columns", 20)
    tracing.install()
    shell.log_to(OutputLog(Path(os.devnull), 0))
    error = shell.execute(0, _REHEARSAL)
    sys.stdout, sys.stderr = sys.__stdout__, sys.__stderr__
    if error:
        raise error
    shell.reset(new_session=True)
