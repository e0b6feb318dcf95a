"""The classifier behind a hand-written search: the one cut of one feature that errs least."""

from typing import Any, Self

import numpy as np

from nbaudit.evidence.estimators import Description

# A decision stump is not the same: it cuts for purity, not for accuracy.
BEST_CUT: Description = {"class": "BestCut", "params": {}}


def best_cut(values: np.ndarray, second: np.ndarray) -> tuple[float, float, bool]:
    """The best accuracy of one cut through `values`, the cut, and whether `second` lies above."""
    order = np.argsort(values, kind="stable")
    values, second = values[order], second[order]
    correct = np.cumsum(~second) + second.sum() - np.cumsum(second)
    between = np.flatnonzero(values[1:] > values[:-1])
    if not len(between):
        return 0.0, 0.0, True
    at = between[np.abs(correct[between] - len(values) / 2).argmax()]
    share = correct[at] / len(values)
    return max(share, 1 - share), float(values[at]), bool(share >= 0.5)


class BestCut:
    def fit(self, features: Any, outcome: np.ndarray) -> Self:
        self.classes_ = np.unique(outcome)
        second = outcome == self.classes_[-1]
        cuts = [best_cut(column, second) for column in np.asarray(features, dtype=float).T]
        self._column = int(np.argmax([accuracy for accuracy, _, _ in cuts]))
        _, self._cut, self._rising = cuts[self._column]
        return self

    def predict(self, features: Any) -> np.ndarray:
        above = np.asarray(features, dtype=float)[:, self._column] > self._cut
        return np.asarray(self.classes_[(above == self._rising).astype(int)])
