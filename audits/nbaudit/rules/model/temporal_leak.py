"""A forecast was scored on a split that trains on the future.

Flagged when: a forecast is scored on a split that trains on later rows.

Not flagged: a date column that the task does not forecast along; a forward or walk-forward split.

Shown: the split on a timeline, and the score on a forward split.

Method: a task is a forecast if a feature is a lag or window of the outcome, if the assignment names
a time column, or if the table has one and the text speaks of forecasting. A single series whose
outcome has a lag-1 correlation over 0.5 counts too, but only where the forward split scores
significantly worse. Over 5% of the training rows must postdate a typical scored row. The forward
split scores the last third. It fails if the paired interval against shuffled folds excludes zero.
"""

from collections.abc import Iterator

import numpy as np
import pandas as pd

from nbaudit.analysis.case import Case
from nbaudit.analysis.models.evaluation import Trial
from nbaudit.analysis.models.forecasts import History, history, trains_on_later_rows
from nbaudit.refits.repairs import Key, ModelRepair
from nbaudit.report import Series, SeriesPicture
from nbaudit.rules.leaks import held_out_models, leak, model_name, split_site, unseen_fits
from nbaudit.rules.result import Result
from nbaudit.rules.wording import code, percent

MIN_LATER = 0.05
BINS = 24


def check(case: Case) -> Iterator[Result]:
    yield from unseen_fits(case)
    for evaluation in held_out_models(case):
        trial = evaluation.trial
        past = history(case, trial)
        if not past.is_forecast and not _is_one_series(trial, past):
            continue
        later = trains_on_later_rows(trial, past.times)
        # A month or a day of the year comes round again, so a split in table order is believed.
        if later <= MIN_LATER or (trial.ordered and past.times.dtype.kind != "M"):
            yield Result(
                "pass",
                "The model trains only on rows that precede those it is scored on.",
                evaluation,
            )
            continue
        by = code(past.time_name) if past.time_name else "their order in the table"
        result = leak(
            evaluation,
            ModelRepair(forward_by=Key(past.time_name or "row order", past.times)),
            f"For a typical scored row, {percent(later)} of the training rows come later by {by}",
            "on a forward split",
            evidence={"time_column": past.time_name, "share_trained_later": later},
            site=split_site(case, evaluation),
            picture=_timeline(trial, past),
            fix=(
                f"Sort the rows by {by}, fit {model_name(evaluation)} on those before a cut-off "
                "and score it on those after, or use `TimeSeriesSplit`."
            ),
            prompt=(
                f"Replace my random split with a forward split by {by}, then walk-forward "
                "validation. Check that every feature uses only what was known at prediction time, "
                f"and compare the {evaluation.metric.label} with that of repeating the last value."
            ),
        )
        if past.is_forecast or result.status == "fail":
            yield result


def _is_one_series(trial: Trial, past: History) -> bool:
    rows = trial.pool.distinct
    times = past.times[rows]
    if past.time_name is None or trial.task != "regression" or not pd.Index(times).is_unique:
        return False
    outcome = pd.Series(trial.pool.outcome[rows[np.argsort(times)]], dtype=float)
    return bool(outcome.autocorr() > 0.5)


def _timeline(trial: Trial, past: History) -> SeriesPicture:
    ranks, moments = pd.factorize(past.times, sort=True)
    count = min(BINS, len(moments))
    bins = np.maximum(ranks, 0) * count // len(moments)
    starts = np.ceil(np.arange(count) * len(moments) / count).astype(int)
    fold = trial.folds[0]
    return SeriesPicture(
        kind="timeline",
        title="Where the training and scored rows fall in time",
        x_axis=past.time_name or "row",
        y_axis="rows",
        x_labels=[
            str(moments[start])[:10] if past.time_name else str(start + 1) for start in starts
        ],
        series=[
            Series(
                label=label,
                x=list(range(count)),
                y=np.bincount(bins[side], minlength=count).tolist(),
            )
            for label, side in (("trained on", fold.train), ("scored", fold.test))
        ],
    )
