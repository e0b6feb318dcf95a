"""A claim that has been read and tied to the analysis behind it."""

from dataclasses import dataclass, field

from nbaudit.analysis.base import Analysis
from nbaudit.analysis.effects.inference import Inference
from nbaudit.claims.meaning import Reading
from nbaudit.evidence.events import Site


@dataclass(eq=False)
class Claim:
    text: str
    reading: Reading
    # The markdown cell that says it; None for the claim sent with the upload.
    cell: int | None = None
    line: int = 1
    analysis: Analysis | None = None
    # -1 when the claim names the analysis's groups the other way round.
    sign: int = 1
    # The notebook was not seen to run this analysis, so nbaudit did it on the notebook's table.
    is_own: bool = False
    # Its columns could not be matched, so only a number ties it to the analysis.
    by_number_alone: bool = False
    # For a claim that a model's errors differ by group: that difference.
    gap: Inference | None = None
    # Why there is no analysis.
    problem: str = ""
    candidates: list[str] = field(default_factory=list)

    @property
    def site(self) -> Site | None:
        return None if self.cell is None else Site(self.cell, self.line)

    @property
    def causal(self) -> bool:
        """Whether it says, without a hedge or a denial, that one thing changes another."""
        return self.reading.causal and not self.reading.hedged
