"""A predictor tried on some rows, and a score that it earned there."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd
from scipy import sparse

from nbaudit.analysis.base import Analysis
from nbaudit.analysis.metrics import DEFAULT_METRIC, METRICS, Metric, Task
from nbaudit.analysis.models.pool import Pool
from nbaudit.evidence.estimators import Description, class_name
from nbaudit.evidence.events import Event, Site


@dataclass(eq=False)
class Fold:
    """Positions in the pool, and what was predicted for the test rows, where that was seen."""

    train: np.ndarray
    test: np.ndarray
    predictions: np.ndarray | None = None
    # The positive class's probability or score; with more classes, a column for each.
    scores: np.ndarray | None = None

    def within(self, usable: np.ndarray) -> Fold:
        """Its rows that a mask over the pool keeps, with nothing predicted yet."""
        return Fold(self.train[usable[self.train]], self.test[usable[self.test]])

    def output(self, metric: Metric) -> np.ndarray | None:
        return self.scores if metric.needs_scores else self.predictions


@dataclass(eq=False, kw_only=True)
class Trial:
    task: Task
    pool: Pool
    folds: list[Fold]
    # None when the predictions came from no model that was seen being fitted.
    estimator: Description | None = None
    # The event that fitted it.
    fit: Event | None = None
    # Where it was scored.
    site: Site | None = None
    step: int = 0
    variable: str | None = None
    # Labels came from cutting the scores here, in place of the estimator's own cut.
    threshold: float | None = None
    # The scores are probabilities.
    probabilistic: bool = False
    # The class that precision and recall are about.
    positive: Any = None
    # False for a regression fitted for its coefficients.
    predictive: bool = True
    # The unit or time of each row, where nbaudit itself drew the folds by one.
    groups: np.ndarray | None = None
    times: np.ndarray | None = None
    # No fit went unseen: the predictions come from a table, or another trial stands for them.
    given: bool = False
    # A hand-written search ran on the very rows that it is scored on.
    chosen_on_scored: bool = False
    # The search whose best score this is.
    search: dict[str, Any] | None = None
    # Each metric call on these predictions, and the calls that had their arguments swapped.
    calls: list[Event] = field(default_factory=list)
    swapped: list[Event] = field(default_factory=list)
    # Refits, by the repair that they made.
    refits: dict[object, Any] = field(default_factory=dict)

    @property
    def fitted(self) -> bool:
        return len(self.folds[0].train) > 0

    @cached_property
    def held_out(self) -> bool:
        """Whether any scored row was kept from training."""
        ids, fold = self.pool.ids, self.folds[0]
        return (
            not np.array_equal(fold.train, fold.test)
            and not pd.Index(ids[fold.test]).isin(ids[fold.train]).all()
        )

    @cached_property
    def tested(self) -> np.ndarray:
        return np.concatenate([fold.test for fold in self.folds])

    @cached_property
    def scored_ids(self) -> np.ndarray:
        """The original rows that were scored, each once and in order."""
        return np.sort(pd.unique(self.pool.ids[self.tested]))

    @property
    def place(self) -> object:
        """The same for the turns of one loop, which need only one audit between them."""
        return id(self) if self.site is None else (self.site, self.step, self.held_out)

    @cached_property
    def ordered(self) -> bool:
        """Whether each fold trains only on rows that precede its scored rows in their table."""
        ids = self.pool.ids
        return self.fitted and all(ids[f.train].max() < ids[f.test].min() for f in self.folds)

    @cached_property
    def classes(self) -> np.ndarray:
        return np.asarray(np.unique(self.pool.outcome))

    @property
    def positive_class(self) -> Any:
        return self.classes[-1] if self.positive is None else self.positive

    def outputs(self, metric: Metric) -> np.ndarray | None:
        """What the metric needs for the rows in `tested`, if every fold's was seen."""
        seen = [output for fold in self.folds if (output := fold.output(metric)) is not None]
        return np.concatenate(seen) if len(seen) == len(self.folds) else None

    def measure(self, metric: Metric) -> float | None:
        """The metric's mean over the folds, from the predictions that were seen."""
        outputs = [fold.output(metric) for fold in self.folds]
        if any(output is None for output in outputs) or not self.suits(metric):
            return None
        positive = self.positive_class if metric.binary else None
        values = [
            metric.score(self.pool.outcome[fold.test], output, positive)
            for fold, output in zip(self.folds, outputs, strict=True)
        ]
        return float(np.mean(values)) if np.isfinite(values).all() else None

    def suits(self, metric: Metric) -> bool:
        if metric.task != self.task:
            return False
        return not metric.binary or len(self.classes) == 2 or metric.name in ("roc_auc", "log_loss")


@dataclass(eq=False, kw_only=True)
class Evaluation(Analysis):
    trial: Trial
    metric: Metric
    # False when nbaudit computed the value and the notebook never showed it.
    reported: bool = True
    fold_values: list[float] = field(default_factory=list)

    @property
    def context(self) -> pd.DataFrame:
        return self.trial.pool.distinct_context

    @property
    def task(self) -> Task:
        return self.trial.task

    @property
    def held_out(self) -> bool:
        return self.trial.held_out

    @property
    def model(self) -> str:
        return class_name(self.trial.estimator) if self.trial.estimator else "predictions"

    @property
    def variable(self) -> str | None:
        return self.trial.variable

    @property
    def target(self) -> str:
        return self.trial.pool.target

    @property
    def feature_names(self) -> list[str]:
        pool = self.trial.pool
        if not self.trial.fitted or sparse.issparse(pool.features):
            return []
        return [pool.feature_name(label) for label in pool.features.columns]

    @property
    def fitting_metric(self) -> Metric:
        """Its own metric, or the task's usual one where that does not fit the task."""
        return self.metric if self.trial.suits(self.metric) else METRICS[DEFAULT_METRIC[self.task]]

    def measured_by(self, metric: Metric) -> Evaluation | None:
        """The same predictions under another metric."""
        if metric is self.metric:
            return self
        value = self.trial.measure(metric)
        if value is None:
            return None
        return replace(
            self,
            id=f"{self.id.partition(':')[0]}:{metric.name}",
            quantity=metric.label,
            metric=metric,
            value=value,
            reported=False,
            fold_values=[],
        )


def evaluation_of(
    trial: Trial, name: str, metric: Metric, value: float, site: Site | None = None, **fields: Any
) -> Evaluation:
    return Evaluation(
        id=f"{name}:{metric.name}",
        site=site or trial.site,
        step=trial.step,
        quantity=metric.label,
        value=value,
        snapshots=trial.pool.parts,
        trial=trial,
        metric=metric,
        **fields,
    )
