"""An identifier or a row number is one of the model's inputs.

Flagged when: an identifier or row number is a model input.

Not flagged: a real measurement whose values are all distinct; a count of time used as a trend.

Shown: the columns, and the score without them.

Method: a column counts if it is named like an identifier and has at least 20 values, or if its
values are distinct whole numbers that are evenly spaced or fill half of their range, or distinct
codes. It fails if the paired interval on the difference from the refit excludes zero.
"""

from collections.abc import Iterator
from typing import Any

import numpy as np
from scipy import sparse

from nbaudit.analysis.case import Case
from nbaudit.analysis.columns import (
    NAME_SUFFIXES,
    TIME_WORDS,
    as_dates,
    is_numeric,
    is_whole,
    named_like_identifier,
    words,
)
from nbaudit.analysis.models.evaluation import Trial
from nbaudit.analysis.models.forecasts import history
from nbaudit.evidence.estimators import drops_column
from nbaudit.refits.repairs import ModelRepair
from nbaudit.rules.leaks import leak, model_name, unseen_fits
from nbaudit.rules.result import Result
from nbaudit.rules.wording import code, listed

MIN_VALUES = 20
_COUNTS = TIME_WORDS | {"trend", "rank", "days", "step", "x", "age"}


def check(case: Case) -> Iterator[Result]:
    yield from unseen_fits(case)
    for evaluation in case.evaluations():
        trial, pool = evaluation.trial, evaluation.trial.pool
        if not trial.fitted or sparse.issparse(pool.features):
            continue
        found = {
            label: pool.feature_name(label)
            for label in pool.features.columns[:200]
            if _identifies(case, trial, label)
        }
        if not found:
            yield Result("pass", "No identifier or row number is among the features.", evaluation)
            continue
        names = listed(map(code, found.values()))
        yield leak(
            evaluation,
            ModelRepair(without=tuple(found.items())),
            f"The model is given {names}, which only names or numbers the rows",
            "without that",
            site=trial.fit.site if trial.fit else None,
            evidence={"features": list(found.values())},
            fix=(
                f"Drop {names} from the features of {model_name(evaluation)}; keep it as the "
                "index if you need it."
            ),
            prompt=(
                f"Remove {names} and any other identifier from my features and refit on the same "
                f"split. Check whether the table is sorted by {code(evaluation.target)}, which "
                "would let a row number predict it."
            ),
        )


def _identifies(case: Case, trial: Trial, label: Any) -> bool:
    pool = trial.pool
    name, column = pool.feature_name(label), pool.raw(label)
    if (is_numeric(column) and not is_whole(column)) or not _COUNTS.isdisjoint(words(name)):
        return False
    if drops_column(trial.estimator, label):
        return False
    values = column.take(pool.distinct).dropna()
    variety = values.nunique()
    if variety < MIN_VALUES or as_dates(values) is not None:
        return False
    if named_like_identifier(name):
        return is_numeric(pool.features[label]) or variety > 0.9 * len(values)
    if variety < 0.98 * len(values) or len(values) < 50:
        return False
    if not is_numeric(values):
        return is_numeric(pool.features[label])
    if words(name)[-1:] and words(name)[-1] in NAME_SUFFIXES and values.is_monotonic_increasing:
        return True
    steps = np.diff(np.sort(values.to_numpy(dtype=float)))
    counts_rows = steps.mean() <= 2 or (steps == np.median(steps)).mean() > 0.8
    is_trend = trial.ordered or pool.features.shape[1] < 3 or history(case, trial).is_forecast
    return bool(counts_rows) and not is_trend
