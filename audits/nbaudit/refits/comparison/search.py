"""Choose settings and ensemble weights from one fold's training rows, and fit the choices.

Nothing here sees a test row, so the fold that scores a choice never helped to make it.
"""

from dataclasses import dataclass, field, replace
from math import ceil

import numpy as np
from scipy.optimize import nnls

from nbaudit.refits.comparison.budgets import Budget
from nbaudit.refits.comparison.models import Candidate, Predict, Trial, targets
from nbaudit.refits.comparison.rows import Rows

# Pulls the weights of similar models together; on few rows the best-looking one is often lucky.
WEIGHT_SHRINKAGE = 3


@dataclass
class Entry:
    candidate: Candidate
    trials: list[Trial] = field(default_factory=list)

    @property
    def predictions(self) -> np.ndarray:
        return np.vstack([trial.predictions for trial in self.trials])


@dataclass(frozen=True)
class Member:
    candidate: Candidate
    predict: Predict
    weight: float


@dataclass(frozen=True)
class Selection:
    # Within a family, the best comes first.
    members: list[Member]
    fits: int

    def ensemble(self, features: np.ndarray) -> np.ndarray:
        weighted = [each.weight * each.predict(features) for each in self.members if each.weight]
        return np.asarray(np.sum(weighted, axis=0))


def select(train: Rows, budget: Budget) -> Selection:
    searched = train.sample(budget.search_rows)
    count = min(budget.most_splits, ceil(5 * budget.validation_rows / len(searched)))
    splits = searched.splits(count) or _ignoring_keys(searched).splits(count)
    entries = [Entry(candidate) for candidate in budget.candidates]
    fits, answers = 0, []
    for fitted, validation in splits:
        for entry in entries:
            entry.trials.append(entry.candidate.trial(fitted, validation))
        fits += len(entries)
        answers.append(targets(validation))
        entries = _survivors(entries, np.vstack(answers), budget, last=len(answers) == len(splits))
    final = train.sample(budget.fit_rows)
    # More rows support more trees.
    growth = np.sqrt(len(final) / len(splits[0][0]))
    members = [
        Member(entry.candidate, entry.candidate.fit(final, _rounds(entry, growth)), weight)
        for entry, weight in zip(entries, _weights(entries, np.vstack(answers)), strict=True)
    ]
    return Selection(members, fits + len(members))


def _ignoring_keys(rows: Rows) -> Rows:
    """For training rows that are all of one unit or moment."""
    return replace(rows, keys=np.arange(len(rows)))


def _survivors(
    entries: list[Entry], answers: np.ndarray, budget: Budget, last: bool
) -> list[Entry]:
    """Rank by squared error, which for probabilities is far steadier than accuracy."""
    families: dict[str, list[Entry]] = {entry.candidate.family: [] for entry in entries}
    for entry in sorted(entries, key=lambda each: np.square(each.predictions - answers).sum()):
        families[entry.candidate.family].append(entry)
    return [
        entry
        for family in families.values()
        for entry in family[
            : budget.finalists if last else ceil(budget.surviving_share * len(family))
        ]
    ]


def _rounds(entry: Entry, growth: float) -> int:
    return round(float(np.mean([trial.rounds for trial in entry.trials]) * growth))


def _weights(entries: list[Entry], answers: np.ndarray) -> np.ndarray:
    """Stacking: the non-negative weights, summing to 1, with the least validation error."""
    errors = np.column_stack([(entry.predictions - answers).ravel() for entry in entries])
    least = np.square(errors).sum(axis=0).min()
    errors = errors / np.sqrt(least + np.finfo(float).eps * np.square(errors).sum() or 1)
    penalty = np.sqrt(WEIGHT_SHRINKAGE / len(answers)) * np.eye(len(entries))
    system = np.vstack([errors, penalty, np.ones(len(entries))])
    weights, _ = nnls(system, np.eye(1, len(system), len(system) - 1)[0])
    return np.asarray(weights / weights.sum())
