"""Features for models that take only complete, scaled numbers. Learned from training rows alone."""

import numpy as np
import pandas as pd
from sklearn.preprocessing import QuantileTransformer, SplineTransformer, StandardScaler

from nbaudit.refits.comparison.rows import Rows

MOST_INDICATORS = 300
FEWEST_VALUES_FOR_A_CURVE = 6


class Design:
    def __init__(self, train: Rows, *, curves: bool = False) -> None:
        numeric = np.setdiff1d(np.arange(len(train.names)), train.categorical)
        numbers = pd.DataFrame(train.features[:, numeric])
        self._numeric = numeric
        self._medians = numbers.median().fillna(0).to_numpy()
        self._with_gaps = numeric[numbers.isna().any().to_numpy()]
        filled = self._filled(train.features)
        self._scaler = StandardScaler().fit(filled) if len(numeric) else None
        levels = max(3, MOST_INDICATORS // max(1, len(train.categorical)))
        self._levels = {
            column: np.unique(np.nan_to_num(train.features[:, column], nan=-1))[:levels]
            for column in train.categorical
        }
        varied = (numbers.nunique() >= FEWEST_VALUES_FOR_A_CURVE) if curves else []
        self._curved = np.flatnonzero(varied)[: MOST_INDICATORS // FEWEST_VALUES_FOR_A_CURVE]
        if len(self._curved):
            self._ranks = QuantileTransformer(n_quantiles=min(50, len(train)), random_state=0)
            ranks = self._ranks.fit_transform(filled[:, self._curved])
            self._splines = SplineTransformer(n_knots=4).fit(ranks)

    def __call__(self, features: np.ndarray) -> np.ndarray:
        filled = self._filled(features)
        parts = [np.isnan(features[:, self._with_gaps])]
        if self._scaler:
            parts.append((filled - self._scaler.mean_) / self._scaler.scale_)
        for column, levels in self._levels.items():
            parts.append(np.nan_to_num(features[:, [column]], nan=-1) == levels)
        if len(self._curved):
            parts.append(self._splines.transform(self._ranks.transform(filled[:, self._curved])))
        return np.hstack(parts, dtype=float)

    def _filled(self, features: np.ndarray) -> np.ndarray:
        numbers = features[:, self._numeric]
        return np.where(np.isnan(numbers), self._medians, numbers)
