"""Describes a hand-written step as its scikit-learn equivalent, and finds its line."""

import re
from typing import Any

import numpy as np
import pandas as pd

from nbaudit.analysis.case import Case
from nbaudit.analysis.models.evaluation import Trial
from nbaudit.analysis.models.steps import Step
from nbaudit.evidence.events import Site


def hand_step(
    case: Case,
    trial: Trial,
    kind: str,
    pattern: str,
    path: str,
    params: dict[str, Any],
    inputs: pd.DataFrame,
    outputs: pd.DataFrame,
) -> Step:
    """`pattern` finds its line, and `path` and `params` give the step that does the same."""
    names = [trial.pool.feature_name(label) for label in outputs.columns]
    return Step(
        kind=kind,
        name=names[0] if len(names) == 1 else "",
        site=_line_matching(case, trial, pattern),
        transformer={"class": f"sklearn.{path}", "params": params},
        inputs=inputs,
        outputs=outputs,
        covered=np.ones(len(trial.pool), dtype=bool),
        scored_rows_seen=len(trial.folds[0].test),
    )


def _line_matching(case: Case, trial: Trial, pattern: str) -> Site | None:
    """Values show that the step was taken; only the source shows where."""
    lines = [
        (Site(cell.number, number), line)
        for cell in (case.notebook.of_kind("code") if case.notebook else [])
        for number, line in enumerate(cell.source.splitlines(), 1)
        if not line.lstrip().startswith(("#", "print", "import", "from"))
    ]
    before = [(site, line) for site, line in lines if trial.site is None or site < trial.site]
    for alternative in pattern.split("|"):
        for site, line in reversed(before):
            if re.search(alternative, line):
                return site
    return None
