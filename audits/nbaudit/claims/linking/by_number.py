"""The last resort for a sentence that could not be read: a number in it that one test gave."""

from nbaudit.analysis.case import Case
from nbaudit.analysis.effects.inference import Family, Inference
from nbaudit.claims.english.figure import Figure
from nbaudit.claims.english.numbers import quoted_numbers
from nbaudit.claims.linking.traced_effects import Match, agreeing_sign
from nbaudit.claims.linking.views import best_view
from nbaudit.claims.meaning import Reading
from nbaudit.claims.parsing.statistics import without_method

_PROBLEM = "it was tied to its analysis by its number alone"


def by_number(case: Case, text: str, reading: Reading) -> Match | None:
    # A correlation matrix holds too many numbers for a match to mean anything.
    tests = [
        test
        for test in case.of_type(Inference)
        if test.site and test.value is not None
        if not (test.incidental and (test.kind == "correlation" or test.family))
    ]
    for quoted in quoted_numbers(without_method(text)):
        matches = [
            match
            for test in tests
            if (match := _match(test, quoted.figure, quoted.numerator, reading))
        ]
        planned = [match for match in matches if not match.inference.incidental]
        if planned or len(matches) == 1:
            return (planned or matches)[-1]
    return _by_p_value(tests, reading)


def _by_p_value(tests: list[Inference], reading: Reading) -> Match | None:
    quoted = reading.p_value
    if quoted is None or quoted.bound or reading.figure or reading.group_figures:
        return None
    giving = [test for test in tests if test.p_value is not None and quoted.fits(test.p_value)]
    if len(giving) != 1:
        return None
    loose = reading.model_copy(update={"kind": None, "problem": _PROBLEM})
    return Match(giving[0], loose, agreeing_sign(loose, giving[0], [1, -1]), False, True)


def _match(test: Inference, figure: Figure, count: float | None, reading: Reading) -> Match | None:
    if isinstance(test, Family) and count is not None:
        figure = Figure(value=count, unit=1)
    elif not figure.is_distinctive:
        return None
    is_level = test.kind in ("mean", "proportion", "count")
    changes = {"figure": figure, "group_figures": [], "problem": _PROBLEM}
    changes |= {"kind": test.kind if is_level else None, "where": [], "adjusted_for": []}
    changes |= {"metric": None}
    loose = reading.model_copy(update=changes)
    signs = [sign for sign in (1, -1) if best_view(loose, test, sign).fits(test.value or 0.0)]
    return Match(test, loose, agreeing_sign(loose, test, signs), False, True) if signs else None
