"""The traced steps that changed an analysis's number of rows, and what each join did."""

from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd

from nbaudit.analysis.arrays import row_hashes
from nbaudit.analysis.base import Analysis
from nbaudit.analysis.case import Case
from nbaudit.analysis.effects.inference import Inference
from nbaudit.analysis.models.evaluation import Evaluation
from nbaudit.evidence.events import Event
from nbaudit.evidence.reader import Evidence


def outcome_name(analysis: Analysis) -> Any:
    if isinstance(analysis, Evaluation):
        return analysis.target
    return analysis.outcome.name if isinstance(analysis, Inference) else None


def row_steps(case: Case, analysis: Analysis) -> list[Event]:
    """The `rows` events of the statements that made anything which the analysis derives from."""
    events = [e for e in case.evidence.of("rows") if None not in (e["output"], *e["inputs"])]
    if not events:
        return []
    sources = {source for one in analysis.snapshots for source in case.lineage.sources(one)}
    made = (case.lineage.made(source) for source in sources)
    steps = {event.step for event in made if event}
    # A statement may make several tables: one that was kept under a name must itself be a source.
    return [
        event
        for event in events
        if event["output"] in sources
        or (event.step in steps and case.lineage.name(event["output"]) is None)
    ]


class Join:
    """Side 0 is the left table and side 1 the right."""

    def __init__(self, evidence: Evidence, event: Event) -> None:
        self.tables = [evidence[snapshot] for snapshot in event["inputs"]]
        left, right = (table.frame for table in self.tables)
        shared = [name for name in left if name in right]
        self.keys: list[list[str]] = event["keys"] if any(event["keys"]) else [shared, shared]
        # There are no sides to speak of when the keys cannot be found.
        self.sides = (0, 1) if self._keys is not None else ()

    @cached_property
    def _keys(self) -> list[pd.Series] | None:
        found = []
        for table, names in zip(self.tables, self.keys, strict=True):
            in_columns = names and set(names) <= set(table.frame)
            found.append(table.frame[names] if in_columns else table.index.to_frame(index=False))
        return list(map(row_hashes, found)) if found[0].shape[1] == found[1].shape[1] else None

    def partners(self, side: int) -> Any:
        """For each of a side's rows, how many of the other's it meets."""
        assert self._keys is not None
        return np.nan_to_num(self._keys[side].map(self._keys[1 - side].value_counts()))

    def unmatched(self, side: int) -> Any:
        return self.partners(side) == 0

    def loses_whole_periods(self, side: int) -> bool:
        """Matching each unit with its own next period leaves the last period with no partner."""
        lost, keys = self.unmatched(side), self.tables[side].frame.filter(self.keys[side])
        apart = (
            not key[lost].isin(key[~lost]).any()
            for _, key in keys.select_dtypes(["number", "datetime"]).items()
        )
        return keys.shape[1] > 1 and any(apart)

    def repeats(self, side: int) -> bool:
        return bool((self.partners(side) > 1).mean() > 0.5)

    def adds_columns(self, side: int) -> bool:
        return self.tables[side].width > len(self.keys[side])
