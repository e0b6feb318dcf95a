"""The changes that make a model's score sound, and how several of them combine."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from typing import Any

import numpy as np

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


@dataclass(frozen=True)
class ModelRepair(Repair):
    # Feature labels, with the names to report them by.
    without: tuple[tuple[Any, str], ...] = ()
    steps_inside: tuple[Step, ...] = ()
    forward_by: Key | None = None
    grouped_by: Key | None = None
    unseen: Unseen | None = None
    choice: Choice | None = None
    # Fresh random folds: the control against which a new kind of split is measured.
    shuffled: bool = False
    # Nothing changes but that the metric is computed as it should be.
    rescored: bool = False

    def describe(self) -> str:
        changes = [
            self.without and f"without {listed(name for _, name in self.without)}",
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
    return ModelRepair(**values)
