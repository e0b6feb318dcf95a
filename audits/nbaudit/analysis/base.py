"""What every reconstructed analysis has in common."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

import pandas as pd

from nbaudit.evidence.events import Site


@dataclass(eq=False, kw_only=True)
class Analysis:
    """One computation that a claim can rest on: a model's score, a test or an estimate."""

    id: str
    # None when nbaudit did the analysis itself, from a table.
    site: Site | None = None
    step: int = 0
    # What `value` measures, in words: "accuracy", "difference in mean PTS".
    quantity: str
    value: float | None
    # The snapshots that it was computed from, for following rows back to their tables.
    snapshots: tuple[int, ...] = ()

    if TYPE_CHECKING:

        @property
        def context(self) -> pd.DataFrame:
            """One row per row analysed, with every column recovered for it, on a RangeIndex."""
