"""Score held-out predictions, and measure how much of a score or a lead is noise."""

from dataclasses import dataclass, field

import numpy as np
from scipy import stats

from nbaudit.analysis.metrics import Metric
from nbaudit.refits.comparison.rows import Rows
from nbaudit.refits.comparison.search import Selection

FEWEST_FOLDS_FOR_A_SPREAD = 3
JACKKNIFE_BLOCKS = 10
# These weigh every class alike, however rare, and so must the decision.
CLASS_BALANCED = {"balanced_accuracy", "recall_macro"}


@dataclass(frozen=True)
class ScoredFold:
    train: Rows
    test: Rows
    selection: Selection
    predictions: dict[str, np.ndarray] = field(default_factory=dict)

    def score(self, metric: Metric, predictions: np.ndarray, which: np.ndarray | slice) -> float:
        answers = predictions[which]
        if not self.test.classes:
            answers = answers[:, 0]
        elif metric.name in CLASS_BALANCED:
            counts = np.bincount(self.train.outcome, minlength=self.train.classes)
            answers = np.round(answers / np.maximum(counts, 1), 12).argmax(axis=1)
        elif not metric.needs_scores:
            answers = answers.argmax(axis=1)
        elif self.test.classes == 2:
            answers = answers[:, 1]
        return metric.score(self.test.outcome[which], answers, positive=self.test.classes - 1)


@dataclass(frozen=True)
class Scores:
    """One model's score on each fold, with the replicates whose variance gives its error."""

    by_fold: np.ndarray
    replicates: np.ndarray
    variance_factor: float
    method: str

    @property
    def mean(self) -> float:
        return float(self.by_fold.mean())

    def margin(self, against: "Scores | None" = None) -> float:
        """Half the 95% interval of the score, or of its difference from another model's."""
        values = self.replicates - (against.replicates if against else 0)
        values = values[np.isfinite(values)]
        if len(values) < 2:
            return float("inf")
        error = np.sqrt(self.variance_factor * values.var(ddof=1))
        return float(stats.t.ppf(0.975, len(values) - 1) * error)


def score_model(name: str, folds: list[ScoredFold], metric: Metric) -> Scores:
    by_fold = np.array([fold.score(metric, fold.predictions[name], slice(None)) for fold in folds])
    if len(folds) >= FEWEST_FOLDS_FOR_A_SPREAD:
        # Folds share training rows, so their spread alone is too narrow (Nadeau and Bengio, 2003).
        overlap = sum(len(fold.test) for fold in folds) / sum(len(fold.train) for fold in folds)
        return Scores(by_fold, by_fold, 1 / len(folds) + overlap, "corrected resampled t")
    replicates = np.mean([_leaving_out_blocks(name, fold, metric) for fold in folds], axis=0)
    count = int(np.isfinite(replicates).sum())
    return Scores(by_fold, replicates, (count - 1) ** 2 / max(count, 1), "block jackknife")


def _leaving_out_blocks(name: str, fold: ScoredFold, metric: Metric) -> list[float]:
    blocks = fold.test.blocks(JACKKNIFE_BLOCKS)
    return [
        fold.score(metric, fold.predictions[name], blocks != block)
        if 0 < (blocks == block).sum() < len(blocks)
        else float("nan")
        for block in range(JACKKNIFE_BLOCKS)
    ]
