"""What staff award points for: problems hold parts, and parts hold criteria."""

from collections import Counter
from collections.abc import Iterator
from typing import Annotated, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, PositiveInt, model_validator

from nbaudit.report import QUESTIONS, Cluster

Id = Annotated[str, Field(pattern=r"^[A-Za-z0-9][A-Za-z0-9._-]{0,63}$")]
Points = Annotated[float, Field(ge=0, allow_inf_nan=False)]
Share = Annotated[float, Field(ge=0, le=1)]
# Which analysis a row of an audit table is about.
Subject = Literal["own", "reference"]


class Strict(BaseModel):
    model_config = ConfigDict(extra="forbid")


class Comment(Strict):
    """A remark that TAs reuse, with the points that go with it."""

    text: str
    points: Points | None = None


class BaseCriterion(Strict):
    id: Id = Field(description="Unique in the rubric. TAs' decisions are kept under it.")
    title: str
    points: Points
    comments: list[Comment] = []


class Runs(BaseCriterion):
    """The part's cells run without an error."""

    kind: Literal["runs"] = "runs"


class ClaimReproduces(BaseCriterion):
    """The re-run gives the number that the first claim states."""

    kind: Literal["claim"] = "claim"


class NumberMatches(BaseCriterion):
    """The number given beside one of `labels` matches the re-run, the reference or a constant."""

    kind: Literal["number"] = "number"
    labels: list[str] = Field(min_length=1)
    matches: Literal["rerun", "reference"] | float = "rerun"
    tolerance: Points = Field(0, description="Allowed beyond rounding, in the number's own unit.")


class FlawsAbsent(BaseCriterion):
    """No rule of `rules` or `clusters` is flagged in the part's cells."""

    kind: Literal["flaws"] = "flaws"
    rules: list[str] = []
    clusters: list[Cluster] = []
    per_rule: Points | None = Field(None, description="What a failed rule costs; by default, all.")
    warning_share: Share = Field(0.5, description="The share of that cost that a warning costs.")
    or_acknowledged: bool = Field(False, description="A flaw that the student explains is free.")

    @model_validator(mode="after")
    def _names_something(self) -> Self:
        if not self.rules and not self.clusters:
            raise ValueError("name the `rules` or `clusters` to check")
        return self


class Answered(BaseCriterion):
    """The part is answered, within its word limit."""

    kind: Literal["answered"] = "answered"
    min_words: int = Field(0, ge=0)
    max_words: PositiveInt | None = None
    grace: Share = Field(
        0.02, description="The share over the limit put down to how words are counted."
    )
    min_rows: int = Field(0, ge=0, description="Table rows that must be filled in.")


class AuditTable(BaseCriterion):
    """The part's table names enough real issues of one analysis, each with evidence."""

    kind: Literal["audit_table"] = "audit_table"
    report: Subject
    issues: PositiveInt = 3
    clusters: int = Field(3, ge=1, le=len(QUESTIONS))
    analysis_in: list[Id] = Field([], description="The parts that hold the student's analysis.")
    beyond_computed: int = Field(0, ge=0, description="Issues that no rule may have flagged.")


class Manual(BaseCriterion):
    """A TA reads the answer and marks it."""

    kind: Literal["manual"] = "manual"
    guidance: str = ""


Criterion = Annotated[
    Runs | ClaimReproduces | NumberMatches | FlawsAbsent | Answered | AuditTable | Manual,
    Field(discriminator="kind"),
]


class Part(Strict):
    id: Id = Field(
        description='As the starter numbers it, such as "2b", unless `starts_at` is set.'
    )
    title: str = ""
    starts_at: str = Field("", description="Words on the starter's line where this part begins.")
    whole_notebook: bool = Field(False, description="Judge all of the work, not one answer.")
    criteria: list[Criterion] = []


class Problem(Strict):
    id: Id
    title: str = ""
    parts: list[Part] = Field(min_length=1)


def _default_problems() -> list[Problem]:
    criteria: list[Criterion] = [
        Runs(id="runs", title="It runs", points=20),
        ClaimReproduces(id="claim-reproduces", title="The claim reproduces", points=20),
    ]
    criteria += [
        FlawsAbsent(
            id=f"{cluster}-rules", title=question, points=15, clusters=[cluster], per_rule=5
        )
        for cluster, question in QUESTIONS.items()
        if cluster != "incentives"  # No program can settle those.
    ]
    part = Part(id="analysis", whole_notebook=True, criteria=criteria)
    return [Problem(id="analysis", title="The analysis", parts=[part])]


class Rubric(Strict):
    """By default: 20 points if it runs, 20 if the claim reproduces, and 60 less 5 a failed rule."""

    scale: Literal["points", "levels"] = Field("points", description="Levels are 0, 1 or 2.")
    one_from: Share = Field(0.3, description="The share of a problem's points that earns level 1.")
    two_from: Share = Field(0.8, description="The share that earns level 2.")
    problems: list[Problem] = Field(default_factory=_default_problems, min_length=1)

    @property
    def parts(self) -> list[Part]:
        return [part for problem in self.problems for part in problem.parts]

    def criteria(self) -> Iterator[tuple[Problem, Part, Criterion]]:
        for problem in self.problems:
            for part in problem.parts:
                for criterion in part.criteria:
                    yield problem, part, criterion

    @model_validator(mode="after")
    def _is_consistent(self) -> Self:
        criteria = [criterion for _, _, criterion in self.criteria()]
        part_ids = [part.id for part in self.parts]
        _require_unique("problem", [problem.id for problem in self.problems])
        _require_unique("part", part_ids)
        _require_unique("criterion", [criterion.id for criterion in criteria])
        if self.one_from > self.two_from:
            raise ValueError("`one_from` cannot be above `two_from`")
        for table in (item for item in criteria if isinstance(item, AuditTable)):
            if unknown := sorted(set(table.analysis_in) - set(part_ids)):
                raise ValueError(f"`analysis_in` of {table.id!r} names no part: {unknown[0]!r}")
        return self


def _require_unique(what: str, ids: list[str]) -> None:
    for name, count in Counter(ids).items():
        if count > 1:
            raise ValueError(f"the {what} id {name!r} is used {count} times")
