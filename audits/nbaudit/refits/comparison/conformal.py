"""A split-conformal prediction interval around the ensemble."""

from dataclasses import dataclass
from math import ceil

import numpy as np

from nbaudit.refits.comparison.models import ENSEMBLE
from nbaudit.refits.comparison.scoring import ScoredFold

LEVEL = 0.9


@dataclass(frozen=True)
class Conformal:
    level: float
    half_width: float
    coverage: float
    calibration_rows: int
    checked_rows: int


def conformal_interval(folds: list[ScoredFold]) -> Conformal | None:
    """Half of the held-out rows set the width; the other half, later in time, measure coverage."""
    errors = np.concatenate(
        [np.abs(fold.predictions[ENSEMBLE][:, 0] - fold.test.outcome) for fold in folds]
    )
    halves = np.concatenate([fold.test.blocks(2) for fold in folds])
    calibration, checked = np.sort(errors[halves == 0]), errors[halves == 1]
    rank = ceil((len(calibration) + 1) * LEVEL)
    if rank > len(calibration) or not len(checked):
        return None
    half_width = float(calibration[rank - 1])
    coverage = float(np.mean(checked <= half_width))
    return Conformal(LEVEL, half_width, coverage, len(calibration), len(checked))
