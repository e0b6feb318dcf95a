"""The report: the one shape that the command line, the API and the pages all share.

It holds no time or path, so the same submission always gives the same report. Cells are numbered
from 1 over all of a notebook's cells, markdown included; lines from 1 within a cell.
"""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field

Cluster = Literal["data", "model", "signal", "claim", "incentives"]
Status = Literal["fail", "warn", "pass", "not_applicable", "not_checked", "needs_human"]
Verdict = Literal["undetermined", "not_reproduced", "contradicted", "overstated", "supported"]
ExecutionStatus = Literal["ok", "cell_errors", "timeout", "out_of_memory", "crashed", "not_run"]

FLAGGED: frozenset[Status] = frozenset({"fail", "warn"})
WORST_FIRST: tuple[Status, ...] = (
    "fail",
    "warn",
    "needs_human",
    "not_checked",
    "pass",
    "not_applicable",
)
QUESTIONS: dict[Cluster, str] = {
    "data": "Where did the data come from, and who is missing?",
    "model": "Was the model scored on data it had never seen?",
    "signal": "Is the signal real, or one knob the analyst turned?",
    "claim": "A causal effect, or two things that move together?",
    "incentives": "Who benefits, and what changes after deployment?",
}


class Part(BaseModel):
    model_config = ConfigDict(extra="forbid")


class Estimate(Part):
    """A number with its 95% interval. Proportions are fractions."""

    value: float
    low: float | None = None
    high: float | None = None
    method: str
    p_value: float | None = None


class CellError(Part):
    cell: int
    line: int | None = None
    name: str
    message: str
    explanation: str = Field("", description="The cause and the remedy in plain words, if known.")
    follows_from: int | None = Field(None, description="The earlier cell whose error caused this.")
    needs_other_packages: bool = Field(False, description="One is missing here, or too new.")


class Execution(Part):
    status: ExecutionStatus
    reason: str = Field("", description="Why the run stopped or never began, in plain words.")
    cell: int | None = Field(None, description="The cell that stopped the run or first raised.")
    errors: list[CellError] = []
    notes: list[str] = Field([], description="What was skipped or substituted to make it run.")
    environment: str | None = None
    confined: bool = True
    tampering: list[str] = Field([], description="Signs that the code touched the tracing.")

    @property
    def refused(self) -> bool:
        """Whether the upload could not be read, as opposed to being a table with no code."""
        return self.status == "not_run" and bool(self.reason)


class ClaimResult(Part):
    text: str
    read_as: str
    verdict: Verdict
    reason: str = Field("", description="One plain sentence that explains the verdict.")
    quantity: str = Field("", description='What the numbers measure, such as "accuracy".')
    claimed: float | None = None
    reproduced: float | None = None
    corrected: Estimate | None = None
    reference: float | None = Field(None, description="The value of no effect, or the baseline.")
    analysis: str | None = Field(None, description="The id of the analysis behind the claim.")
    cell: int | None = None
    candidates: list[str] = Field([], description="The readings that an ambiguous claim allows.")
    rests_on: list[str] = Field([], description="The rules whose findings shaped the verdict.")


class Mark(Part):
    label: str
    value: float
    low: float | None = None
    high: float | None = None


class MarksPicture(Part):
    """Labelled values: shares kept per group, effects within groups, scores by model."""

    kind: Literal["bars", "intervals"]
    title: str
    axis: str
    marks: list[Mark]
    reference: Mark | None = None


class Series(Part):
    label: str
    x: list[float]
    y: list[float]


class SeriesPicture(Part):
    """Points by series.

    `timeline`: x is a time bin's number, y the rows in it, `x_labels` the bins' names.
    `p_values`: x is a bin's middle, y the count of tests, `reference` the count by chance.
    `calibration`: x is the stated rate, y the observed one.
    `folds`: one series per model; x is the fold's number, y its score.
    """

    kind: Literal["timeline", "p_values", "calibration", "folds"]
    title: str
    x_axis: str
    y_axis: str
    series: list[Series]
    x_labels: list[str] = []
    reference: float | None = None


Picture = Annotated[MarksPicture | SeriesPicture, Field(discriminator="kind")]


class Finding(Part):
    rule: str
    cluster: Cluster
    status: Status
    cell: int | None = None
    line: int | None = None
    summary: str
    evidence: dict[str, Any] = {}
    fix: str = ""
    prompt: str = ""
    analysis: str | None = Field(None, description="The id of the analysis that it belongs to.")
    picture: Picture | None = None


class Refit(Part):
    """A sound re-estimate: one rule's repair, or the comparison with other model families."""

    kind: Literal["repair", "comparison"]
    analysis: str | None = None
    rule: str | None = None
    quantity: str
    summary: str
    original: float | None = None
    estimate: Estimate | None = None
    details: dict[str, Any] = {}
    pictures: list[Picture] = []


class Report(Part):
    schema_version: Literal[1] = 1
    execution: Execution
    claims: list[ClaimResult] = []
    findings: list[Finding] = []
    refits: list[Refit] = []
    grade: dict[str, Any] | None = None
    versions: dict[str, str] = Field({}, description="Of nbaudit, its rules and the libraries.")
