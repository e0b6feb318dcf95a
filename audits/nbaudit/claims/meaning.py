"""What a claim says, in terms of a table's columns. A structured claim has the same shape."""

from typing import Literal

import pandas as pd
from pydantic import BaseModel, ConfigDict, Field, PositiveFloat

from nbaudit.claims.english.figure import COMPARE, Figure
from nbaudit.report import Part

Kind = Literal[
    "score", "difference", "paired", "correlation", "slope", "mean", "proportion", "count"
]
# "any" claims a link without a sign; "none" denies one.
Direction = Literal["higher", "lower", "any", "none"]
Level = bool | int | float | str
Op = Literal["is", "is not", ">", ">=", "<", "<=", "between"]


class Condition(Part):
    """The rows in which a column takes some values."""

    column: str
    op: Op = "is"
    values: list[Level] = Field(min_length=1)

    @property
    def is_cut(self) -> bool:
        return self.op not in ("is", "is not")

    def rows(self, table: pd.DataFrame) -> pd.Series:
        column = table[self.column]
        if self.op == "is":
            return column.isin(self.values)
        if self.op == "is not":
            return column.notna() & ~column.isin(self.values)
        numbers = pd.to_numeric(column, errors="coerce").astype(float)
        if self.op == "between":
            return numbers.between(self.values[0], self.values[-1])
        return COMPARE[self.op](numbers, self.values[0])

    def opposite(self) -> "Condition":
        flipped = {"is": "is not", "is not": "is", ">": "<=", ">=": "<", "<": ">=", "<=": ">"}
        return self.model_copy(update={"op": flipped.get(self.op, self.op)})

    def label(self) -> str:
        """A group's short name: "Female", but "smoker is no" and "age > 50"."""
        speaks = all(isinstance(value, str) and len(value) > 3 for value in self.values)
        return " or ".join(map(str, self.values)) if speaks and self.op == "is" else str(self)

    def __str__(self) -> str:
        shown = [f"{value:g}" if isinstance(value, float) else str(value) for value in self.values]
        joint = " and " if self.op == "between" else " or "
        return f"{self.column} {self.op} {joint.join(shown)}"


class Reading(BaseModel):
    """One claim. `direction` is that of the first group against the second, or of the slope."""

    model_config = ConfigDict(extra="forbid")

    kind: Kind | None = None
    outcome: str | None = None
    # Set when the outcome is whether this holds: its rate is then what is measured.
    event: Condition | None = None
    # The column that the outcome moves with; for a paired claim, the one it is compared with.
    exposure: str | None = None
    # One group is compared with all other rows.
    groups: list[Condition] = []
    # "The heaviest" must beat the runner-up, not just the average of the rest.
    superlative: bool = False
    where: list[Condition] = []
    adjusted_for: list[str] = []
    # What was tested one at a time, for a count of significant results.
    unit: str | None = None

    metric: str | None = None
    model: str | None = None
    features: list[str] = []
    # It is about the future, so it must be scored on rows later than its training rows.
    forecast: bool = False
    # A column of predictions, or a rule that makes them: it is scored as it stands.
    prediction: str | Condition | None = None

    direction: Direction = "any"
    # "Does not raise" denies only a rise, so a fall does not refute it.
    denied: Direction = "any"
    figure: Figure | None = None
    # Each group's own number, as in "44% against 30%".
    group_figures: list[Figure] = []
    # The slope is the change in the outcome for this much of the exposure.
    per: PositiveFloat = 1.0
    statistic: Literal["mean", "median"] = "mean"
    ranked: bool = False
    p_value: Figure | None = None
    significant: bool = False
    has_interval: bool = False

    causal: bool = False
    hedged: bool = False
    randomised: bool = False
    # A population named in words that match no column, such as "US colleges".
    scope: str = ""

    # Every column that the sentence names, whether or not it could be given a role.
    mentioned: list[str] = []
    # The chance, by the reader's own estimate, that this is what the sentence means.
    confidence: float = 1.0
    # Less likely readings, one of which the claim's number may bear out.
    rivals: list["Reading"] = []
    # Why the sentence cannot be checked against the table as it stands.
    problem: str = ""
    candidates: list[str] = []
    # The problem is only what a score predicts, or from what, which a notebook can show.
    lacks_only_model: bool = False

    def conditions(self) -> list[Condition]:
        given = (self.event, self.prediction, *self.groups, *self.where)
        return [one for one in given if isinstance(one, Condition)]

    def columns(self) -> list[str]:
        """Every column that has a role in the reading."""
        names = [self.outcome, self.exposure, self.unit, self.prediction, *self.adjusted_for]
        names += [*self.features, *(condition.column for condition in self.conditions())]
        return list(dict.fromkeys(name for name in names if isinstance(name, str)))

    def rows_of(self, table: pd.DataFrame) -> pd.DataFrame:
        """The rows that the claim is about."""
        for condition in self.where:
            table = table[condition.rows(table)]
        return table

    def outcome_in(self, table: pd.DataFrame) -> pd.Series:
        """The outcome's values; for an event, 1 where it holds and 0 where it does not."""
        column = table[self.outcome]
        if self.event is None:
            return column
        return self.event.rows(table).astype(float).where(column.notna())

    def sides_in(self, table: pd.DataFrame) -> tuple[pd.Series, pd.Series]:
        """The rows of the first group, and those that it is compared with."""
        first = self.groups[0].rows(table)
        if len(self.groups) > 1:
            return first, self.groups[1].rows(table)
        return first, ~first & table[self.groups[0].column].notna()
