"""What a rule says about one analysis."""

from dataclasses import dataclass, field
from typing import Any

from nbaudit.analysis.base import Analysis
from nbaudit.evidence.events import Site
from nbaudit.report import FLAGGED, Estimate, Picture, Status


@dataclass(frozen=True)
class Repair:
    """A change to an analysis. Those of one analysis are applied together for `corrected`."""


@dataclass(eq=False)
class Result:
    status: Status
    # One plain sentence with the numbers.
    summary: str
    # None when it concerns the notebook as a whole.
    analysis: Analysis | None = None
    # Defaults to the analysis's own site.
    site: Site | None = None
    evidence: dict[str, Any] = field(default_factory=dict)
    fix: str = ""
    prompt: str = ""
    picture: Picture | None = None
    repair: Repair | None = None
    # The analysis's number with this flaw alone repaired.
    sound: Estimate | None = None
    # Set when the flaw overstates a claim whatever the corrected number: a clause that says how,
    # such as "it covers only the 16% of rows with no missing value".
    overstates: str = ""

    @property
    def flagged(self) -> bool:
        return self.status in FLAGGED
