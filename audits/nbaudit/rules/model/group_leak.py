"""Rows of one person or unit fall on both sides of the split.

Flagged when: rows of one person or unit are both trained on and scored.

Not flagged: a category, such as a region or a sex; a forward split that forecasts known units; a
split that is grouped by a finer unit.

Shown: the units on both sides, and the score on a grouped split.

Method: a unit is a column that the assignment names, or one with repeated values that is named or
coded like an identifier or has another column fixed within it. Over a tenth of the scored rows must
belong to a trained-on unit. It fails if the paired, clustered interval against shuffled folds
excludes zero. A column that only its values mark as a unit is flagged only then.
"""

from collections.abc import Iterator

import numpy as np
import pandas as pd

from nbaudit.analysis.case import Case
from nbaudit.analysis.columns import is_numeric, named_like_unit
from nbaudit.analysis.models.evaluation import Evaluation, Trial
from nbaudit.analysis.models.forecasts import history, trains_on_later_rows
from nbaudit.refits.repairs import Key, ModelRepair
from nbaudit.rules.leaks import held_out_models, leak, model_name, split_site, unseen_fits
from nbaudit.rules.result import Result
from nbaudit.rules.wording import code

MIN_SHARE = 0.1


def check(case: Case) -> Iterator[Result]:
    yield from unseen_fits(case)
    for evaluation in held_out_models(case):
        trial = evaluation.trial
        units = trial.pool.units(case.options)
        if not units:
            continue
        past = history(case, trial)
        shares = {unit: _share_known(trial, unit) for unit in units}
        forward = past.time_name and trains_on_later_rows(trial, past.times) == 0
        if min(shares.values()) <= MIN_SHARE:
            unit = min(shares, key=shares.__getitem__)
            yield Result("pass", f"The split keeps each {code(unit)} on one side.", evaluation)
        elif forward:
            yield Result(
                "pass", f"The split forecasts later rows of a known {code(units[0])}.", evaluation
            )
        elif not case.flagged("temporal-leak", evaluation):
            result = _flag(case, evaluation, units[0])
            column = trial.pool.context[units[0]]
            attested = (
                named_like_unit(units[0])
                or units[0] == case.options.unit_column
                or _is_coded(column)
            )
            if attested or result.status == "fail":
                yield result


def _is_coded(column: pd.Series) -> bool:
    return not is_numeric(column) and bool(column.head(50).astype(str).str.contains(r"\d\d").all())


def _codes(trial: Trial, unit: str) -> np.ndarray:
    """A row whose unit is unknown is a unit of its own."""
    codes = pd.factorize(trial.pool.context[unit])[0]
    return np.asarray(np.where(codes >= 0, codes, -1 - pd.factorize(trial.pool.ids)[0]))


def _share_known(trial: Trial, unit: str) -> float:
    codes = _codes(trial, unit)
    return float(np.mean([np.isin(codes[f.test], codes[f.train]).mean() for f in trial.folds]))


def _flag(case: Case, evaluation: Evaluation, unit: str) -> Result:
    trial, codes = evaluation.trial, _codes(evaluation.trial, unit)
    both = set().union(
        *(np.intersect1d(codes[f.train], codes[f.test]).tolist() for f in trial.folds)
    )
    return leak(
        evaluation,
        ModelRepair(grouped_by=Key(unit, codes)),
        f"The split puts rows of {len(both):,} values of {code(unit)} on both sides",
        f"on an unseen {code(unit)}",
        site=split_site(case, evaluation),
        evidence={
            "unit_column": unit,
            "units_on_both_sides": len(both),
            "units": len(np.unique(codes)),
        },
        fix=(
            f"Score {model_name(evaluation)} with `GroupKFold` or `GroupShuffleSplit`, passing "
            f"the {code(unit)} column as `groups`."
        ),
        prompt=(
            f"My table has several rows for each {code(unit)}. Redo the validation with GroupKFold "
            f"on that column, check that no {code(unit)} is on both sides, and give the "
            f"{evaluation.metric.label} with an interval that resamples whole units."
        ),
    )
