"""Repeated or autocorrelated observations are tested as if they were independent.

Flagged when: rows of one unit, or neighbours in time, have correlated errors and the test or
interval takes no account of it. It fails if allowing for that widens the interval by a quarter or
changes the conclusion, and otherwise warns.

Not flagged: clustered or Newey-West errors; mixed models and GEE; a term for each unit; one row
per unit; repeats that are not correlated. Two rows a unit, one in each group, belong to
test-assumptions, and copies of rows to duplicate-rows.

Shown: the units or time order, the correlation within them, the effective number of rows, and the
result with clustered or Newey-West errors.

Method: one-way analysis of variance of the errors by each identifier, and their lag-one
autocorrelation along the time column. The correlation must reach 0.05 within units or 0.25 in time
and be too large for chance, so at most 1% of analyses of independent rows are flagged.
"""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from nbaudit.analysis.assumptions import pairs_of
from nbaudit.analysis.audited import audited_inferences, same_question
from nbaudit.analysis.case import Case
from nbaudit.analysis.dependence import Dependence, find_dependence
from nbaudit.analysis.inference import Inference
from nbaudit.refits.effects import Amend, changes_conclusion, estimate, widening
from nbaudit.report import MarksPicture
from nbaudit.rules.effect_wording import mark, p_value, regression_call, table_name, with_p
from nbaudit.rules.result import Result
from nbaudit.rules.wording import code

WIDENING_THAT_MATTERS = 1.25


def check(case: Case) -> Iterator[Result]:
    for inference in audited_inferences(case):
        if not case.flagged("duplicate-rows", inference):
            yield _check(case, _as_the_notebook_had_it(case, inference), inference)


def _as_the_notebook_had_it(case: Case, inference: Inference) -> Inference:
    """A test written by hand is not traced, but its numbers show what it assumed."""
    if inference.traced or not inference.allows_dependence:
        return inference
    plain = replace(inference, clusters=None, serial=None)
    naive, sound = estimate(plain), estimate(inference)
    if naive.low is None or naive.high is None or (widening(naive, sound) or 1) < 1.1:
        return inference
    error = (naive.high - naive.low) / 2 / 1.96
    held = np.abs([number.value for number in case.numbers])
    statistic = abs(naive.value - inference.null) / error
    # An untraced notebook's own standard error, and a statistic or an end made from it.
    used = [error, statistic, abs(naive.low), abs(naive.high)]
    matches = sum(np.isclose(held, number, rtol=0.005, atol=0).any() for number in used)
    has_error = np.isclose(held[:, None], [error, statistic], rtol=0.005, atol=0).any()
    return replace(plain, p_value=naive.p_value) if has_error and matches > 1 else inference


def _check(case: Case, tested: Inference, subject: Inference) -> Result:
    if tested.allows_dependence:
        return Result("pass", "The standard errors allow for dependent rows.", subject)
    if not tested.context.shape[1]:
        return Result("not_checked", "The tested rows could not be traced to a table.", subject)
    found = find_dependence(tested, case.options)
    if found is None or (not found.in_time and pairs_of(tested) is not None):
        return Result("pass", "No unit or order in time ties the tested rows together.", subject)
    if tested.strata is not None and tested.strata.name == found.column.name:
        return Result("pass", f"The model has a term for each {code(found.column.name)}.", subject)
    if tested.p_value is None and not _has_interval(tested):
        return Result("pass", "No test or interval rests on the rows being independent.", subject)
    result = _flagged(case, tested, subject, found)
    if result.status == "warn" and any(
        one.allows_dependence for one in same_question(case, tested)
    ):
        return Result("pass", "The notebook confirms it with errors that allow for that.", subject)
    return result


def _has_interval(inference: Inference) -> bool:
    return inference.kind in ("mean", "proportion")


def _flagged(case: Case, tested: Inference, subject: Inference, found: Dependence) -> Result:
    naive, sound = estimate(tested), estimate(replace(tested, **found.changes))
    rows, name = len(tested.outcome), found.column.name
    inflation = widening(naive, sound) or found.design_effect**0.5
    effective = min(rows, round(rows / inflation**2))
    if found.in_time:
        tie = (
            f"Errors follow one another along {code(name)} (lag-one "
            f"correlation {found.correlation:.2f})"
        )
        errors, fit = (
            "Newey-West errors",
            f'cov_type="HAC", cov_kwds={{"maxlags": {int(rows**0.5)}}}',
        )
        units = None
    else:
        units = found.column.nunique()
        tie = (
            f"The rows come from {units:,} values of {code(name)} (correlation "
            f"{found.correlation:.2f} within each)"
        )
        errors = "clustered errors"
        fit = f'cov_type="cluster", cov_kwds={{"groups": {table_name(case, tested)}[{name!r}]}}'
    turns = tested.refittable and changes_conclusion(naive, sound)
    matters = turns or inflation >= WIDENING_THAT_MATTERS
    worth = f", so the {rows:,} are worth about {effective:,} independent ones" if matters else ""
    outcome = f"; with {errors} the result is {with_p(sound)}" if tested.refittable else ""
    return Result(
        "fail" if matters else "warn",
        f"{tie}{worth}{outcome}{'' if matters else ', much as before'}.",
        subject,
        evidence={
            "column": name,
            "rows": rows,
            "units": units,
            "correlation": found.correlation,
            "effective_rows": effective,
            "p_value": naive.p_value,
            "sound_p_value": sound.p_value,
        },
        fix=f"Use {errors}: {code(f'{regression_call(case, tested)}.fit({fit})')}.",
        prompt=(
            f"My {tested.method} treats {rows:,} rows as independent, but they are tied by {name}. "
            f"Redo it with {errors}. Check that there are enough independent "
            f"{'stretches of time' if found.in_time else 'units'}, and "
            "that nothing else ties the rows."
        ),
        picture=MarksPicture(
            kind="intervals",
            title="The same estimate, with honest errors",
            axis=tested.quantity,
            marks=[mark("as independent", naive), mark(errors, sound)],
        ),
        repair=Amend(found.changes),
        sound=sound,
        overstates=f"with {errors} it has {p_value(sound.p_value)}"
        if turns and tested.significant
        else "",
    )
