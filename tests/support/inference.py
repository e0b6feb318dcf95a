"""What the tests of the inference rules share."""

from nbaudit.report import WORST_FIRST

IMPORTS = """
import numpy as np
import pandas as pd
import statsmodels.api as sm
import statsmodels.formula.api as smf
from scipy import stats

rng = np.random.default_rng(0)
"""


def worst(report, rule):
    """The rule's most serious finding, in a notebook that must have run cleanly."""
    assert report.execution.errors == []
    found = [finding for finding in report.findings if finding.rule == rule]
    return min(found, key=lambda finding: WORST_FIRST.index(finding.status))
