"""Preprocessing written by hand, which gives itself away in the values."""

import re

from scipy import sparse

from nbaudit.analysis.arrays import as_floats
from nbaudit.analysis.case import Case
from nbaudit.analysis.models.evaluation import Trial
from nbaudit.analysis.models.hand_steps.ancestors import (
    MAX_COLUMNS,
    Ancestor,
    find_rescalings,
    numeric_columns,
)
from nbaudit.analysis.models.hand_steps.fills import fills
from nbaudit.analysis.models.hand_steps.projection import DECOMPOSES, projection
from nbaudit.analysis.models.hand_steps.scaling import scaling
from nbaudit.analysis.models.hand_steps.selection import selection
from nbaudit.analysis.models.hand_steps.target_encoding import target_encoding
from nbaudit.analysis.models.steps import Step


def hand_steps(case: Case, trial: Trial, explained: set[str]) -> list[Step]:
    """`explained` are the kinds that a library was seen to do."""
    pool = trial.pool
    if not pool.parts or sparse.issparse(pool.features):
        return []
    chain = case.lineage.chain(pool.parts[min(1, len(pool.parts) - 1)])
    tables = (case.evidence[link.snapshot] for link in chain)
    ancestors = [
        Ancestor(one, pool.positions_in(case.lineage.ids(one.id)))
        for one in tables
        if one.form != "sparse"
    ]
    features = numeric_columns(pool.features)
    steps = [*target_encoding(case, trial, features), *selection(case, trial, features, ancestors)]
    if re.search(DECOMPOSES, case.code):
        steps += projection(case, trial, features, ancestors)
    if re.search(r"mean|median|std|max|zscore|scale\(", case.code):
        numbers = {label: as_floats(features[label]) for label in features.columns[:MAX_COLUMNS]}
        rescalings = [r for one in ancestors for r in find_rescalings(trial, numbers, one)]
        steps += fills(case, trial, rescalings)
        if "scaling" not in explained:
            steps += scaling(case, trial, rescalings, ancestors[-1])
    return [step for step in steps if step.kind not in explained]
