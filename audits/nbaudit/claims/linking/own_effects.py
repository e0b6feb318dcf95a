"""The test or estimate that a claim calls for, done on a table."""

from dataclasses import replace

import pandas as pd

from nbaudit.analysis.columns import is_numeric
from nbaudit.analysis.effects.inference import Inference, quantity_of
from nbaudit.analysis.effects.table_inferences import CannotInfer, TableInferences
from nbaudit.claims.linking.sources import Source
from nbaudit.claims.meaning import Condition, Reading
from nbaudit.options import AuditOptions
from nbaudit.refits.effects import odds_ratio
from nbaudit.refits.estimates import estimate


def own_effect(reading: Reading, source: Source, options: AuditOptions) -> Inference:
    """Raises CannotInfer."""
    table = reading.rows_of(source.frame)
    if table.empty:
        raise CannotInfer("no row has " + " and ".join(map(str, reading.where)))
    on = TableInferences(table, options, source.snapshot)
    if reading.kind != "count":
        inference = _in_odds_if_apt(reading, _test(reading, on))
    elif reading.unit is None:
        raise CannotInfer("it does not say which column names the units that were tested")
    elif reading.outcome is None:
        raise CannotInfer("it does not say what was tested for each of them")
    else:
        inference = on.family(reading.unit, lambda part: _test(reading, part))
    inference.site, inference.step = source.site, source.step
    if reading.event:
        inference.event = " or ".join(map(str, reading.event.values))
    return inference


def _test(reading: Reading, on: TableInferences) -> Inference:
    table, covariates = on.table, reading.adjusted_for
    outcome = reading.outcome_in(table)
    if reading.exposure is None:
        inference = on.mean(outcome)
        return _median_of(inference) if reading.statistic == "median" else inference
    exposure = table[reading.exposure]
    if reading.kind == "paired":
        return on.paired(outcome, exposure)
    if reading.groups:
        return _difference(reading, on, outcome)
    if reading.kind == "difference" or (reading.kind == "count" and not is_numeric(exposure)):
        return _across_groups(reading, on, outcome)
    if reading.kind == "slope":
        return on.slope(outcome, exposure, covariates)
    return on.correlation(outcome, exposure, covariates, reading.ranked)


def _in_odds_if_apt(reading: Reading, test: Inference) -> Inference:
    """A rate is adjusted by logistic regression, unless the claim's number is a gap in rates."""
    quotes_odds = reading.figure is not None and reading.figure.scale == "odds ratio"
    is_wordy = bool(reading.adjusted_for) and not (reading.figure or reading.group_figures)
    if not (quotes_odds or is_wordy) or odds_ratio(test) is None:
        return test
    logit = replace(test, kind="slope", link="logit", ranked=False, median=False)
    own = estimate(logit)
    logit.quantity = quantity_of(logit)
    return replace(logit, value=own.value, p_value=own.p_value, method=own.method)


def _median_of(mean: Inference) -> Inference:
    quantity = mean.quantity.replace("mean", "median", 1)
    return replace(mean, median=True, value=float(mean.outcome.median()), quantity=quantity)


def _difference(reading: Reading, on: TableInferences, outcome: pd.Series) -> Inference:
    if outcome.dtype.kind not in "biuf" and pd.to_numeric(outcome, errors="coerce").isna().all():
        if reading.direction in ("higher", "lower"):
            raise CannotInfer(f"it does not say which value of {outcome.name} is meant")
        return on.association(outcome, on.table[reading.exposure])
    if reading.superlative and reading.groups[0].op == "is":
        reading = _against_runner_up(reading, on.table, outcome)
    first, second = reading.sides_in(on.table)
    names = [group.label() for group in reading.groups] + ["the rest"]
    return on.difference(
        outcome,
        reading.groups[0].column,
        first,
        second,
        (names[0], names[1]),
        reading.adjusted_for,
        reading.statistic == "median",
    )


def _against_runner_up(reading: Reading, table: pd.DataFrame, outcome: pd.Series) -> Reading:
    group = reading.groups[0]
    others = ~group.rows(table)
    values = pd.to_numeric(outcome[others], errors="coerce").astype(float)
    means = values.groupby(table[group.column][others], observed=True).mean().dropna()
    if means.empty:
        return reading
    ranked = means.sort_values(ascending=reading.direction == "lower").index.tolist()
    rival = Condition(column=group.column, values=ranked[:1])
    return reading.model_copy(update={"groups": [group, rival]})


def _across_groups(reading: Reading, on: TableInferences, outcome: pd.Series) -> Inference:
    """With two groups there is a gap to estimate; with more, only an association."""
    exposure = on.table[reading.exposure]
    levels = exposure.dropna().drop_duplicates().tolist()
    if len(levels) != 2:
        return on.association(outcome, exposure)
    groups = [Condition(column=str(exposure.name), values=[level]) for level in levels]
    return _difference(reading.model_copy(update={"groups": groups}), on, outcome)
