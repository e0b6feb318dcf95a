"""Do once, in the warm process, all that each fork would otherwise do again."""

import contextlib
import importlib

import pandas as pd

from nbaudit import review, tracing
from nbaudit.execution.rehearsal import rehearse
from nbaudit.execution.shell import notebook_shell
from nbaudit.sandbox.protocol import Purpose

# An environment need not have them all.
_LIBRARIES = """
    numpy pandas scipy.stats matplotlib.pyplot seaborn statsmodels.api statsmodels.formula.api
    sklearn.compose sklearn.datasets sklearn.ensemble sklearn.impute sklearn.linear_model
    sklearn.metrics sklearn.model_selection sklearn.neighbors sklearn.pipeline
    sklearn.preprocessing sklearn.svm sklearn.tree lightgbm xgboost plotly.express
    nbaudit.refits.comparison.compare
"""


def preload(purpose: Purpose) -> None:
    review.preload()
    if purpose == "one table":
        return
    shell = notebook_shell()
    for name in _LIBRARIES.split():
        with contextlib.suppress(ImportError):
            importlib.import_module(name)
    # What pandas chooses in Jupyter. In a terminal it would leave columns out to fit the width.
    pd.set_option("display.max_columns", 20)
    tracing.install()
    if purpose == "many jobs":
        rehearse(shell)
