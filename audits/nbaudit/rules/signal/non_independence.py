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

from nbaudit.analysis.audited import (
    audited_inferences,
    is_untraceable,
    is_used_as_a_test,
    same_question,
)
from nbaudit.analysis.case import Case
from nbaudit.analysis.effects.assumptions import pairs_of
from nbaudit.analysis.effects.dependence import Dependence, find_dependence
from nbaudit.analysis.effects.inference import ALPHA, Inference
from nbaudit.analysis.effects.uncertainty import shows_interval
from nbaudit.refits.effects import Amend, changes_conclusion, widening
from nbaudit.refits.estimates import estimate
from nbaudit.refits.regressions import newey_west_lags
from nbaudit.report import Estimate, MarksPicture
from nbaudit.rules.effect_wording import mark, p_value, regression_call, table_name, with_p
from nbaudit.rules.result import Result
from nbaudit.rules.wording import code

WIDENING_THAT_MATTERS = 1.25
# Enough to tell from a printed interval which of the two it is.
CLEARLY_WIDER = 1.4


def check(case: Case) -> Iterator[Result]:
    for inference in audited_inferences(case):
        if not case.flagged("duplicate-rows", inference):
            yield _check(case, inference)


def _check(case: Case, inference: Inference) -> Result:
    tested = inference if inference.traced else replace(inference, clusters=None, serial=None)
    if tested.allows_dependence:
        return Result("pass", "The standard errors allow for dependent rows.", inference)
    found = find_dependence(tested, case.options)
    if found is None and is_untraceable(case, tested, len(tested.outcome) // 2):
        return Result("not_checked", "The tested rows could not be traced to a table.", inference)
    if found is None or (not found.in_time and pairs_of(tested) is not None):
        return Result("pass", "No unit or order in time ties the tested rows together.", inference)
    if tested.strata is not None and tested.strata.name == found.column.name:
        return Result(
            "pass", f"The model has a term for each {code(found.column.name)}.", inference
        )
    naive, sound = estimate(tested), estimate(replace(tested, **found.changes))
    has_test = is_used_as_a_test(case, tested) or (tested.traced and tested.exposure is None)
    if not has_test and not _worked_out_by_hand(case, inference, naive, sound):
        return Result("pass", "No test or interval takes the rows as independent.", inference)
    result = _flagged(case, inference, found, naive, sound)
    confirmed = any(one.allows_dependence for one in same_question(case, tested))
    if result.status == "fail" and sound.low is not None and sound.high is not None:
        # A bootstrap of whole units or blocks shows in the interval that it prints.
        is_distinct = (widening(naive, sound) or 1) >= CLEARLY_WIDER
        confirmed |= is_distinct and shows_interval(case, sound.low, sound.high)
    if confirmed and not result.overstates:
        return Result(
            "pass", "The notebook confirms it with errors that allow for that.", inference
        )
    return result


def _worked_out_by_hand(case: Case, inference: Inference, naive: Estimate, sound: Estimate) -> bool:
    """A formula or a bootstrap is not traced, but its numbers show what it assumed."""
    if naive.low is None or naive.high is None or (widening(naive, sound) or 1) < CLEARLY_WIDER:
        return False
    if shows_interval(case, sound.low or 0, sound.high or 0):
        return False
    error = (naive.high - naive.low) / 2 / 1.96
    held = np.abs([number.value for number in case.numbers])[:, None]
    used = [error, abs(naive.value - inference.null) / error]
    has_statistic = np.isclose(held, used, rtol=0.03, atol=0).any(axis=0).all()
    return bool(has_statistic) or shows_interval(case, naive.low, naive.high)


def _in_words(found: Dependence, table: str) -> tuple[str, str, str]:
    """What ties the rows, the errors that allow for it, and statsmodels' arguments for those."""
    rows, name, strength = len(found.column), found.column.name, f"{found.correlation:.2f}"
    if found.in_time:
        return (
            f"Errors follow one another along {code(name)} (lag-one correlation {strength})",
            "Newey-West errors",
            f'cov_type="HAC", cov_kwds={{"maxlags": {newey_west_lags(rows)}}}',
        )
    each = rows / found.column.nunique()
    times = "twice" if each == 2 else f"{each:,.1f} times on average"
    return (
        f"Each {code(name)} appears {times} (correlation {strength} within one)",
        "clustered errors",
        f'cov_type="cluster", cov_kwds={{"groups": {table}[{name!r}]}}',
    )


def _flagged(
    case: Case, tested: Inference, found: Dependence, naive: Estimate, sound: Estimate
) -> Result:
    rows, name = len(tested.outcome), found.column.name
    inflation = widening(naive, sound) or found.design_effect**0.5
    effective = min(rows, round(rows / inflation**2))
    tie, errors, fit = _in_words(found, table_name(case, tested))
    turns = tested.refittable and changes_conclusion(naive, sound)
    matters = turns or inflation >= WIDENING_THAT_MATTERS
    worth = f", so the {rows:,} are worth about {effective:,} independent ones" if matters else ""
    outcome = f"; with {errors} the result is {with_p(sound)}" if tested.refittable else ""
    return Result(
        "fail" if matters else "warn",
        f"{tie}{worth}{outcome}{'' if matters else ', much as before'}.",
        tested,
        evidence={
            "column": name,
            "rows": rows,
            "units": None if found.in_time else found.column.nunique(),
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
        if turns and (naive.p_value or 0) < ALPHA
        else "",
    )
