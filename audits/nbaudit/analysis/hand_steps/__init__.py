"""Preprocessing written by hand, which gives itself away in the values."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd
from scipy import sparse

from nbaudit.analysis.case import Case
from nbaudit.analysis.evaluation import Trial
from nbaudit.analysis.hand_steps.ancestors import (
    MAX_COLUMNS,
    Ancestor,
    Rescaling,
    find_rescalings,
    numeric_columns,
)
from nbaudit.analysis.hand_steps.fills import fills
from nbaudit.analysis.hand_steps.locating import hand_step
from nbaudit.analysis.hand_steps.scaling import scaling
from nbaudit.analysis.hand_steps.supervised import selection, target_encoding
from nbaudit.analysis.matching import spread_out
from nbaudit.analysis.pool import correlations
from nbaudit.analysis.steps import Step
from nbaudit.evidence.events import Site
from nbaudit.evidence.snapshot import Snapshot


def hand_steps(case: Case, trial: Trial, explained: set[str]) -> list[Step]:
    """`explained` are the kinds that a library was seen to do."""
    pool = trial.pool
    if not pool.parts or sparse.issparse(pool.features):
        return []
    chain = case.lineage.chain(pool.parts[min(1, len(pool.parts) - 1)])
    ancestors = [
        Ancestor(
            snapshot,
            pool.positions_in(case.lineage.ids(snapshot.id)),
            numeric_columns(snapshot.frame),
        )
        for snapshot in (case.evidence[link.snapshot] for link in chain)
        if snapshot.form != "sparse"
    ]
    features = numeric_columns(pool.features)
    steps = list(target_encoding(case, trial, features)) + list(
        selection(case, trial, features, ancestors)
    )
    if re.search(r"mean|median|std|max|zscore|scale\(", case.code):
        rescalings = [
            r for ancestor in ancestors for r in find_rescalings(trial, features, ancestor)
        ]
        steps += fills(case, trial, rescalings)
        if "scaling" not in explained:
            steps += scaling(case, trial, rescalings, ancestors[-1])
    return [step for step in steps if step.kind not in explained]
