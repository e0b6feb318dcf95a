"""Put a comparison into words, figures and pictures."""

from collections import Counter
from dataclasses import asdict, dataclass
from typing import Any

import numpy as np

from nbaudit.analysis.metrics import METRICS, Metric
from nbaudit.refits.comparison.conformal import Conformal
from nbaudit.refits.comparison.models import BASELINE, ENSEMBLE
from nbaudit.refits.comparison.problem import Problem
from nbaudit.refits.comparison.scoring import ScoredFold, Scores
from nbaudit.report import Estimate, Mark, MarksPicture, Picture, Refit, Series, SeriesPicture
from nbaudit.rules.wording import number

PICTURED_FEATURES = 10


@dataclass(frozen=True)
class Comparison:
    problem: Problem
    budget: str
    folds: list[ScoredFold]
    scores: dict[str, Scores]
    importances: dict[str, float]
    conformal: Conformal | None
    row_cap: int
    left_out: list[str]
    # Why each challenger that is missing from `scores` could not run.
    failures: dict[str, str]

    @property
    def metric(self) -> Metric:
        return METRICS[self.problem.metric]

    @property
    def ranked(self) -> list[str]:
        """Best first. The ensemble is left out, since it is made of the others."""
        names = [name for name in self.scores if name != ENSEMBLE]
        return sorted(names, key=lambda name: self.metric.gain(0, self.scores[name].mean))

    @property
    def own_score(self) -> float | None:
        scores = [score for score in self.problem.own_scores if np.isfinite(score)]
        return float(np.mean(scores)) if scores else None

    def beats(self, name: str, other: str) -> bool:
        """Whether one model's lead over another is more than noise, on the same test rows."""
        ahead, behind = self.scores[name], self.scores[other]
        return self.metric.gain(ahead.mean, behind.mean) > ahead.margin(against=behind)

    def mark(self, name: str) -> Mark:
        mean, margin = self.scores[name].mean, self.scores[name].margin()
        if not np.isfinite(margin):
            return Mark(label=name, value=mean)
        lowest = -np.inf if self.metric.name in ("r2", "mcc", "kappa") else 0.0
        highest = 1.0 if self.metric.higher_is_better else np.inf
        return Mark(
            label=name, value=mean, low=max(lowest, mean - margin), high=min(highest, mean + margin)
        )


def not_compared(problem: Problem, reason: str) -> Refit:
    return Refit(
        kind="comparison",
        analysis=problem.analysis,
        quantity=METRICS[problem.metric].label,
        summary=f"Other models were not compared, because {reason}.",
    )


def write_up(comparison: Comparison) -> Refit:
    # The best of several scores is biased upward, so the headline is always the ensemble's.
    ensemble = comparison.mark(ENSEMBLE)
    method = f"ensemble chosen on training rows; {comparison.scores[ENSEMBLE].method} interval"
    return Refit(
        kind="comparison",
        analysis=comparison.problem.analysis,
        quantity=comparison.metric.label,
        summary=" ".join([*_findings(comparison), *_caveats(comparison)]),
        original=comparison.own_score,
        estimate=Estimate(
            value=ensemble.value, low=ensemble.low, high=ensemble.high, method=method
        ),
        details=_details(comparison),
        pictures=_pictures(comparison),
    )


def _findings(comparison: Comparison) -> list[str]:
    shown = {name: number(scores.mean) for name, scores in comparison.scores.items()}
    leader, second = comparison.ranked[:2]
    count = len(comparison.folds)
    where = f"Over the same {count} folds" if count > 1 else "On the same held-out rows"
    gap = "by more than noise" if comparison.beats(leader, second) else "but within noise of it"
    sentences = [
        f"{where}, the best {comparison.metric.label} is {shown[leader]} ({leader}), "
        f"ahead of {shown[second]} ({second}) {gap}."
        if shown[leader] != shown[second] or comparison.beats(leader, second)
        else f"{where}, {leader} and {second} share the best {comparison.metric.label}, "
        f"{shown[leader]}: the gap is within noise.",
        f"An ensemble chosen on the training rows alone scores {shown[ENSEMBLE]}, "
        f"and the trivial baseline {shown[BASELINE]}.",
    ]
    if comparison.own_score is not None:
        sentences.append(f"The submitted model scores {number(comparison.own_score)}.")
    if not any(comparison.beats(name, BASELINE) for name in comparison.scores):
        sentences.append("No model is ahead of the baseline by more than noise.")
    if interval := comparison.conformal:
        sentences.append(
            f"A {interval.level:.0%} prediction interval of ±{number(interval.half_width)} "
            f"covered {interval.coverage:.0%} of other held-out rows."
        )
    return sentences


def _caveats(comparison: Comparison) -> list[str]:
    sentences = [f"{name} could not run ({why})." for name, why in comparison.failures.items()]
    if total := comparison.problem.sampled_from:
        sentences.append(
            f"This used a sample of {len(comparison.problem.features):,} of the {total:,} rows."
        )
    if max(len(fold.train) for fold in comparison.folds) > comparison.row_cap:
        sentences.append(f"Each model was fitted on a sample of {comparison.row_cap:,} rows.")
    return sentences


def _details(comparison: Comparison) -> dict[str, Any]:
    leader, *others = comparison.ranked
    members = [member for fold in comparison.folds for member in fold.selection.members]
    weights: dict[str, float] = dict.fromkeys((each.candidate.family for each in members), 0.0)
    for member in members:
        weights[member.candidate.family] += float(member.weight) / len(comparison.folds)
    return {
        "budget": comparison.budget,
        "fits": sum(fold.selection.fits for fold in comparison.folds),
        "models": {
            name: comparison.mark(name).model_dump(exclude={"label"})
            | {"folds": scores.by_fold.tolist(), "spread": float(scores.by_fold.std())}
            for name, scores in comparison.scores.items()
        },
        "leader": leader,
        "within_noise_of_leader": [name for name in others if not comparison.beats(leader, name)],
        "times_chosen": dict(Counter(member.candidate.label for member in members)),
        "ensemble_weights": weights,
        "importance": comparison.importances,
        "conformal": asdict(comparison.conformal) if comparison.conformal else None,
        "columns_left_out": comparison.left_out,
    }


def _pictures(comparison: Comparison) -> list[Picture]:
    label = comparison.metric.label
    own = comparison.own_score
    pictures: list[Picture] = [
        MarksPicture(
            kind="intervals",
            title=f"Held-out {label} by model",
            axis=label,
            marks=[comparison.mark(name) for name in (ENSEMBLE, *comparison.ranked)],
            reference=None if own is None else Mark(label="submitted model", value=own),
        )
    ]
    if len(comparison.folds) > 1:
        numbers = [float(fold + 1) for fold in range(len(comparison.folds))]
        series = [
            Series(label=name, x=numbers, y=scores.by_fold.tolist())
            for name, scores in comparison.scores.items()
        ]
        title = f"Held-out {label} in each fold"
        pictures.append(
            SeriesPicture(kind="folds", title=title, x_axis="fold", y_axis=label, series=series)
        )
    if marks := [Mark(label=name, value=loss) for name, loss in comparison.importances.items()]:
        pictures.append(
            MarksPicture(
                kind="bars",
                title="What the ensemble relies on",
                axis=f"Worsening of {label} when the feature is shuffled",
                marks=marks[:PICTURED_FEATURES],
            )
        )
    return pictures
