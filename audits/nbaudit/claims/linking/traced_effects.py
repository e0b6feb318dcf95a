"""Finding the notebook's own test or estimate behind a claim."""

from dataclasses import dataclass

import pandas as pd

from nbaudit.analysis.case import Case
from nbaudit.analysis.effects.inference import Family, Inference
from nbaudit.claims.linking.copies import moves_with
from nbaudit.claims.linking.views import best_view
from nbaudit.claims.meaning import Reading
from nbaudit.claims.parsing.vocabulary import Vocabulary
from nbaudit.claims.statements import Statement

_ROWS_COMPARED = 4000
_NEARLY_ALL = 0.98


@dataclass
class Match:
    inference: Inference
    reading: Reading
    sign: int
    by_columns: bool
    by_number: bool


def traced_effect(case: Case, statement: Statement, reading: Reading) -> Match | None:
    """The test on the claim's columns that gives its number; failing that, the latest of them."""
    tests = [test for test in case.of_type(Inference) if test.site and test.value is not None]
    tests = [test for test in tests if isinstance(test, Family) == (reading.kind == "count")]
    matches = [match for test in tests if (match := _match(test, statement, reading))]
    planned = [test for test in tests if not test.incidental]
    if not matches and len(planned) == 1 and _can_only_mean(reading, planned[0]):
        return Match(planned[0], reading, 1, False, False)
    return max(
        matches,
        key=lambda match: (
            match.by_number,
            match.by_columns,
            not match.inference.incidental,
            # "Differs by region" is about all of them at once, not the last pair compared.
            match.inference.kind == "association" and not reading.groups,
            # Of a loop's tests, the one that the claim reports.
            bool(match.inference.family) and match.inference.significant,
            match.inference.step,
            match.inference.call.number if match.inference.call else 0,
        ),
        default=None,
    )


def _can_only_mean(reading: Reading, test: Inference) -> bool:
    """A loosely worded claim that a link is significant, or is not, and the notebook's one test."""
    says_only_that = reading.direction == "none" or (
        reading.direction == "any" and (reading.significant or reading.p_value)
    )
    named = set(reading.mentioned)
    is_about_it = bool(named) and named <= set(_tested_columns(test).columns)
    return bool(reading.problem and says_only_that and is_about_it and not reading.figure)


def _match(test: Inference, statement: Statement, reading: Reading) -> Match | None:
    if isinstance(test, Family):
        return Match(test, reading, 1, True, _gives_number(reading, test, 1))
    if not reading.problem and (sign := _orientation(reading, test)):
        return Match(test, reading, sign, True, _gives_number(reading, test, sign))
    # Nearly any test is "over 0.05", so a bound alone ties a claim to none.
    is_exact = not (reading.figure and reading.figure.bound)
    signs = [sign for sign in (1, -1) if is_exact and _gives_number(reading, test, sign)]
    if not signs and not reading.problem:
        return None
    if test.incidental and not (signs or reading.candidates):
        return None
    # "Scoring" may fit two columns of the table, but only one of those that were tested.
    narrow = statement.read(Vocabulary.of(_tested_columns(test)))
    if not narrow.problem and (sign := _orientation(narrow, test)):
        fits = _gives_number(narrow, test, sign)
        if fits or reading.problem:
            return Match(test, narrow, sign, True, fits)
    unplaced = not set(reading.columns()) <= set(test.context.columns)
    is_named = not set(reading.mentioned).isdisjoint(_tested_columns(test).columns)
    if signs and (is_named or not test.incidental) and (reading.problem or unplaced):
        return Match(test, reading, agreeing_sign(reading, test, signs), False, True)
    return None


def agreeing_sign(reading: Reading, test: Inference, signs: list[int]) -> int:
    """Where only a number ties them, the claim is taken to name the groups in the fitting order."""
    if len(signs) == 1 or reading.direction not in ("higher", "lower"):
        return signs[0]
    return 1 if ((test.value or 0) > 0) == (reading.direction == "higher") else -1


def _gives_number(reading: Reading, test: Inference, sign: int) -> bool:
    if reading.figure or reading.group_figures:
        return test.value is not None and best_view(reading, test, sign).fits(test.value)
    p_value = reading.p_value
    return bool(p_value and not p_value.bound and test.p_value and p_value.fits(test.p_value))


def _fits_either_way(reading: Reading, test: Inference) -> bool:
    return any(_gives_number(reading, test, sign) for sign in (1, -1))


def _tested_columns(test: Inference) -> pd.DataFrame:
    used = [test.outcome, test.exposure]
    names = [column.name for column in used if column is not None] + list(test.levels)
    columns = {str(column.name): column for column in used if column is not None and column.name}
    columns |= {name: test.context[name] for name in names if name in test.context.columns}
    return pd.DataFrame(columns)


def _orientation(reading: Reading, test: Inference) -> int:
    """1 if the test measures what the claim says, -1 if it measures the reverse, else 0."""
    if reading.kind == "paired":
        named = (reading.outcome, reading.exposure)
        return 1 if test.levels == named else -1 if test.levels == named[::-1] else 0
    if (
        reading.kind == "slope"
        and test.kind == "correlation"
        and not _fits_either_way(reading, test)
    ):
        return 0
    if reading.superlative and test.levels:
        # One pair's test cannot show that a group leads all the others.
        return 0
    known = set(reading.columns()) <= set(test.context.columns)
    step = max(1, len(test.context) // _ROWS_COMPARED)
    rows = test.context.iloc[::step]
    if not known or not all(_adjusts_for(name, test, rows) for name in reading.adjusted_for):
        return 0
    if any(condition.rows(rows).mean() < _NEARLY_ALL for condition in reading.where):
        return 0
    outcome, tested = reading.outcome_in(rows), test.outcome.iloc[::step]
    if test.exposure is None or reading.exposure is None:
        both_lack = test.exposure is None and reading.exposure is None
        return moves_with(outcome, tested) if both_lack and test.kind != "paired" else 0
    if test.kind == "association" or (reading.kind == "difference" and not reading.groups):
        same = {reading.outcome, reading.exposure} == {test.outcome.name, test.exposure.name}
        return int(same and reading.direction in ("any", "none") and not reading.groups)
    exposure, compared = _exposure(reading, rows, test), test.exposure.iloc[::step]
    straight = moves_with(outcome, tested) * moves_with(exposure, compared)
    return straight or moves_with(outcome, compared) * moves_with(exposure, tested)


def _adjusts_for(name: str, test: Inference, rows: pd.DataFrame) -> bool:
    """For the column itself, or for a rescaled copy such as an income in thousands."""
    copies = (rows[other] for other in test.covariates if other in rows.columns)
    return name in test.covariates or any(moves_with(rows[name], copy) for copy in copies)


def _exposure(reading: Reading, rows: pd.DataFrame, test: Inference) -> pd.Series:
    if not reading.groups:
        return rows[reading.exposure]
    first, second = reading.sides_in(rows)
    # A regression compares each group with its reference level, on all of the rows.
    is_reference = any(str(value) in test.levels for value in reading.groups[-1].values)
    is_compared = any(str(value) in test.levels for value in reading.groups[0].values)
    covered = (first | second).mean() >= _NEARLY_ALL or (is_reference and is_compared)
    return first.astype(float).where((first | second) & covered)
