"""A claim that has been read and tied to the analysis behind it."""

from dataclasses import dataclass, field

from nbaudit.analysis.base import Analysis
from nbaudit.claims.meaning import Reading


@dataclass(eq=False)
class Claim:
    text: str
    reading: Reading
    # The markdown cell that says it; None for the claim sent with the upload.
    cell: int | None = None
    analysis: Analysis | None = None
    # Multiplies the analysis's value to put it in the claim's terms: -1 when the claim names the
    # groups the other way round, 0 when that cannot be told.
    sign: int = 1
    # For a count of significant results, the tests counted.
    family: list[Analysis] = field(default_factory=list)
    # Why there is no analysis.
    problem: str = ""
    candidates: list[str] = field(default_factory=list)

    @property
    def causal(self) -> bool:
        """Whether it says, without a hedge or a denial, that one thing changes another."""
        return self.reading.causal and not self.reading.hedged
