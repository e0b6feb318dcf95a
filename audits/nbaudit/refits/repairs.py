"""The changes that make a model's score sound, and how several of them combine."""

from collections.abc import Sequence
from dataclasses import dataclass, fields, replace
from typing import Any

import numpy as np
import pandas as pd

from nbaudit.analysis.metrics import Metric
from nbaudit.analysis.models.steps import Step
from nbaudit.evidence.estimators import Description
from nbaudit.rules.result import Repair
from nbaudit.rules.wording import listed


@dataclass(frozen=True, eq=False)
class Key:
    """A named value for each row of a pool: its time, or its unit."""

    name: str
    values: np.ndarray


@dataclass(frozen=True, eq=False)
class Candidate:
    estimator: Description
    # Its own features for the pool's rows, if they differ from the trial's.
    features: Any = None


@dataclass(frozen=True, eq=False)
class Choice:
    """A choice of model, or of the cut on its scores, to make within each fold's training rows."""

    candidates: tuple[Candidate, ...]
    metric: Metric
    of_threshold: bool = False


@dataclass(frozen=True, eq=False)
class Unseen:
    """Score only on real rows that training never met."""

    # Equal for a row and its copies; -1 for synthetic rows.
    originals: np.ndarray
    # To apply to each fold's training rows, in place of resampling them all beforehand.
    sampler: Description | None = None


@dataclass(frozen=True, eq=False)
class AsMeant:
    """Columns read as they were meant: labels as labels, and a code for "unknown" as a gap."""

    # For each such column, the features made from it, and its terms for the pool's rows.
    columns: list[tuple[tuple[Any, ...], pd.DataFrame]]
    # The rows whose outcome is no such code.
    known: np.ndarray

    def applied(self, sides: list[tuple[Any, np.ndarray]], removed: list[Any]) -> list[Any]:
        """Each side's features, given with its rows. The first side's means fill the gaps."""
        kept = [(made, terms) for made, terms in self.columns if set(made).isdisjoint(removed)]
        replaced = [label for made, _ in kept for label in made]
        filled = [terms.fillna(terms.take(sides[0][1]).mean()) for _, terms in kept]
        return [
            pd.concat(
                [
                    side.drop(columns=replaced),
                    *(one.take(rows).set_axis(side.index) for one in filled),
                ],
                axis=1,
            )
            for side, rows in sides
        ]


@dataclass(frozen=True, eq=False)
class Reweighting(Repair):
    """Count each scored row for as many as it stands for. The model stays as it is."""

    by: Key

    def describe(self) -> str:
        return f"rows weighted back to the whole table by {self.by.name}"


@dataclass(frozen=True)
class ModelRepair(Repair):
    # Feature labels, with the names to report them by.
    without: tuple[tuple[Any, str], ...] = ()
    steps_inside: tuple[Step, ...] = ()
    as_meant: AsMeant | None = None
    forward_by: Key | None = None
    grouped_by: Key | None = None
    unseen: Unseen | None = None
    choice: Choice | None = None
    # Fresh random folds: the control against which a new kind of split is measured.
    shuffled: bool = False
    # Nothing changes but that the metric is computed as it should be.
    rescored: bool = False

    def usable(self, rows: int) -> np.ndarray:
        """A mask of the pool's rows that the repaired model can be fitted and scored on."""
        masks = [np.ones(rows, dtype=bool), *(step.covered for step in self.steps_inside)]
        masks += [self.as_meant.known] if self.as_meant else []
        return np.asarray(np.logical_and.reduce(masks))

    def describe(self) -> str:
        changes = [
            self.without and f"without {listed(name for _, name in self.without)}",
            self.as_meant and "with the columns read as meant",
            self.steps_inside and "with the preprocessing learned inside the folds",
            self.choice and "with the choice made on training rows alone",
            self.forward_by and f"on a forward split by {self.forward_by.name}",
            self.grouped_by and f"on folds grouped by {self.grouped_by.name}",
            self.shuffled and "on fresh random folds",
            self.rescored and "with the score computed afresh",
            self.unseen and "on rows that training never met",
        ]
        return "Refitted " + (listed(filter(None, changes), 6) or "as written")


def combined(repairs: Sequence[Repair]) -> ModelRepair:
    own = [repair for repair in repairs if isinstance(repair, ModelRepair)]
    values: dict[str, Any] = {}
    for field in fields(ModelRepair):
        given = [value for repair in own if (value := getattr(repair, field.name))]
        if given:
            values[field.name] = (
                tuple(dict.fromkeys(sum(given, ()))) if field.default == () else given[0]
            )
    joined = ModelRepair(**values)
    return joined if _keeps_columns(joined) else replace(joined, as_meant=None)


def _keeps_columns(repair: ModelRepair) -> bool:
    """Once the features are picked or built afresh, a misread one can no longer be found."""
    candidates = repair.choice.candidates if repair.choice else ()
    in_place = all(step.kind in ("scaling", "imputing") for step in repair.steps_inside)
    return in_place and all(one.features is None for one in candidates)


def reweighting_among(repairs: Sequence[Repair]) -> Reweighting | None:
    return next((repair for repair in repairs if isinstance(repair, Reweighting)), None)
