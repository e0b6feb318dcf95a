"""What a comparison may spend, counted in rows and fits so that no result depends on the clock."""

from dataclasses import dataclass, replace

from nbaudit.refits.comparison.models import Boosting, Candidate, Forest, Linear
from nbaudit.refits.comparison.rows import Rows

FEWEST_SEARCH_ROWS = 600
FEWEST_FIT_ROWS = 2_000


@dataclass(frozen=True)
class Budget:
    candidates: list[Candidate]
    # After each inner split this share of a family goes on, and always its best.
    surviving_share: float
    # Inner splits are added until so many rows have been used to validate.
    validation_rows: int
    most_splits: int
    # How many of each family join the ensemble.
    finalists: int
    # These two are for all folds together.
    search_rows: int
    fit_rows: int
    importance_rows: int

    def for_each_fold(self, rows: Rows, folds: int) -> "Budget":
        """One fold's share, which is smaller for a table that is wide or has many classes."""
        shares = folds * max(1, len(rows.names) / 10) * max(1, rows.classes / 3)
        return replace(
            self,
            search_rows=max(FEWEST_SEARCH_ROWS, round(self.search_rows / shares)),
            fit_rows=max(FEWEST_FIT_ROWS, round(self.fit_rows / shares)),
        )


LIGHT = Budget(
    candidates=[
        Linear(),
        Forest(trees=24, leaf_rows=3, feature_share=0.4),
        Boosting(leaves=6, rate=0.12, most_rounds=150),
        Boosting(leaves=24, rate=0.12, most_rounds=100),
    ],
    surviving_share=0.5,
    validation_rows=200,
    most_splits=2,
    finalists=1,
    search_rows=10_000,
    fit_rows=100_000,
    importance_rows=500,
)

_BAGGED = {"bagging_fraction": 0.7, "bagging_freq": 1}
THOROUGH = Budget(
    candidates=[
        *(Linear(looseness) for looseness in (0.03, 1, 30)),
        *(Linear(looseness, curves=True) for looseness in (0.1, 3)),
        Forest(trees=90, leaf_rows=1, feature_share=0.33),
        Forest(trees=90, leaf_rows=8, feature_share=0.5),
        Forest(trees=90, leaf_rows=1, feature_share=0.8, extra_random=True),
        Forest(trees=90, leaf_rows=4, feature_share=0.5, extra_random=True),
        Boosting(3, 0.1, 1000, _BAGGED),
        Boosting(8, 0.06, 1000, _BAGGED),
        Boosting(8, 0.08, 1000, {"extra_trees": True}),
        Boosting(24, 0.05, 1000, {"min_data_in_leaf": 5, "lambda_l2": 3, **_BAGGED}),
        Boosting(32, 0.06, 1000, {"extra_trees": True, "min_data_in_leaf": 5}),
        Boosting(96, 0.05, 600, {"min_data_in_leaf": 10, "feature_fraction_bynode": 0.9}),
    ],
    surviving_share=0.6,
    validation_rows=4_000,
    most_splits=5,
    finalists=2,
    search_rows=30_000,
    fit_rows=150_000,
    importance_rows=2_000,
)

BUDGETS = {"light": LIGHT, "thorough": THOROUGH}
