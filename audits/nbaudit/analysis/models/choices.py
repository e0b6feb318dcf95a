"""Which rows a number was computed from: the evidence that a cut was chosen on them."""

import numpy as np

from nbaudit.analysis.case import Case
from nbaudit.analysis.numbers import Number


def read_for(case: Case, number: Number) -> list[int]:
    """The snapshots that the statement which set a variable's number had to go on."""
    events = (event for event in case.evidence.of("values_from") if event.step == number.step)
    return next((list(event["reads"]) for event in events), [])


def rows_behind(case: Case, snapshots: list[int], universe: np.ndarray) -> np.ndarray:
    """Which rows of `universe` (ids) the snapshots hold, looking through tables of results."""
    held = np.zeros(len(universe), dtype=bool)
    pending, seen = list(snapshots), set(snapshots)
    while pending:
        snapshot = pending.pop()
        found = np.isin(universe, case.lineage.ids(snapshot))
        if found.any():
            held |= found
        elif not _is_part_of_data(case, snapshot, len(universe)):
            earlier = set(case.lineage.reads(snapshot)) - seen
            pending += earlier
            seen |= earlier
    return held


def _is_part_of_data(case: Case, snapshot: int, rows: int) -> bool:
    """Outcomes kept in an array of their own share no ids with the features, yet are no results."""
    chain = [link.snapshot for link in case.lineage.chain(snapshot)]
    split = any(one in event["outputs"] for event in case.evidence.of("split") for one in chain)
    return split or case.evidence[chain[-1]].rows == rows
