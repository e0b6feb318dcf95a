"""Gathers the tests of one search into a family."""

import re
from collections import defaultdict
from collections.abc import Iterator

import numpy as np

from nbaudit.analysis.case import Case
from nbaudit.analysis.effects.inference import Family, Inference, family_of
from nbaudit.analysis.effects.searches import is_corrected, line_of, thresholds
from nbaudit.analysis.effects.traced_inferences.building import finite
from nbaudit.evidence.events import Event, Site

MANY_TESTS = 6
# A model's other terms are mostly there as controls, so it takes more of them to make a search.
MANY_TERMS = 15
# The share of p-values under a level, which a column that is merely called "power" does not give.
_STUDIES_THE_TEST = re.compile(r"\b(?:power|type.?(?:I|1))\b.*<[^)]*\)\.mean\(", re.IGNORECASE)
Made = dict[int, list[Inference]]


def families(case: Case, made: Made) -> list[Family]:
    """`made` holds the inferences that were rebuilt from each event, by the event's number."""
    found: list[Family] = []
    single: list[Event] = []
    for run in _runs(case.evidence.of("test", "regression")):
        if len(run) >= MANY_TESTS:
            found += _family(_without_repeats(run), made, case)
        else:
            single += run
    for event in case.evidence.of("tests"):
        p_values = [p for p in map(finite, event["p_values"]) if p is not None]
        # Scores that only rank a model's features are no tests.
        if len(p_values) >= MANY_TESTS and (thresholds(case) or not event.get("ranks_features")):
            found.append(_finished([event], p_values, [], case))
    found += _by_hand(case)
    alone = [one for event in single for one in made.get(event.number, [])]
    for family in found:
        _adopt_winners(family, alone)
    return [*found, *_written_out(single, made, case), *_of_one_model(single, made, case)]


def _adopt_winners(family: Family, tests: list[Inference]) -> None:
    """A test that is run again on its own after it won is still one of the family."""
    for test in tests:
        is_later = test.significant and test.step > family.step and not family.simulated
        if is_later and np.isclose(family.p_values, test.p_value or 0, rtol=1e-6, atol=0).any():
            test.family = family
            family.members.append(test)


def _of_one_model(events: list[Event], made: Made, case: Case) -> Iterator[Family]:
    for event in events if "pvalues" in case.code else ():
        terms = made.get(event.number, [])
        if terms and len(terms[0].covariates) >= MANY_TERMS:
            yield _finished([event], _coefficients(event), terms, case)


def _by_hand(case: Case) -> Iterator[Family]:
    """Tail areas from one line, in a notebook that holds something against a level."""
    by_line: dict[tuple[Site, int], list[Event]] = defaultdict(list)
    for event in case.evidence.of("tail"):
        by_line[event.site, event.step].append(event)
    for (site, _), run in by_line.items() if by_line and thresholds(case) else ():
        areas = np.concatenate([event["areas"] for event in run])
        steps = np.diff(areas := areas[np.isfinite(areas)])
        # Areas that only rise or fall trace a curve.
        if len(areas) >= MANY_TESTS and steps.min() < 0 < steps.max():
            line = line_of(case, site)
            if re.search(r"\b2(\.0?)? *\*|(?<!\*)\* *2\b", line):
                areas = 2 * np.minimum(areas, 1 - areas)
            elif re.search(r"1 *-", line):
                areas = 1 - areas
            yield _finished(run, areas.tolist(), [], case)


def _runs(events: list[Event]) -> list[list[Event]]:
    """The tests of each statement. Statements that make one call each to a helper count as one."""
    by_step: dict[tuple[int, str], list[Event]] = defaultdict(list)
    for event in events:
        if event.kind == "regression" or finite(event["p_value"]) is not None:
            by_step[event.step, event.kind].append(event)
    by_line: dict[Site, list[Event]] = defaultdict(list)
    for run in by_step.values():
        if len(run) == 1:
            by_line[run[0].site] += run
    return [run for run in by_step.values() if len(run) > 1] + list(by_line.values())


def _without_repeats(run: list[Event]) -> list[Event]:
    """A second kind of test on the same data is a check on the first, not another try."""
    first: dict[Site, Event] = {}
    for event in run:
        first.setdefault(event.site, event)
    by_data: dict[str, Site] = {}
    for site, event in first.items():
        by_data.setdefault(str([event.get(key) for key in ("samples", "counts", "outcome")]), site)
    return [event for event in run if event.site in by_data.values()]


def _family(run: list[Event], made: Made, case: Case) -> Iterator[Family]:
    if len(run) < MANY_TESTS:
        return
    if run[0].kind == "test":
        members = [made[event.number][0] for event in run if made.get(event.number)]
        yield _finished(run, [event["p_value"] for event in run], members, case)
        return
    if not re.search(r"pvalue|summary", case.code):
        return
    # Fits of different sizes are the steps of one model's selection.
    if len({len(event["terms"]) for event in run}) > 1 or len(run[0]["terms"]) < 2:
        return
    varied = [len(set(names)) > 1 for names in zip(*(event["terms"] for event in run), strict=True)]
    at = varied.index(True) if any(varied) else int(run[0]["terms"][0] in ("const", "Intercept"))
    members = [
        one for event in run for one in made.get(event.number, []) if one.id.endswith(f".{at}")
    ]
    p_values = [p for event in run if (p := finite(event["p_values"][at])) is not None]
    yield _finished(run, p_values, members, case)


def _written_out(events: list[Event], made: Made, case: Case) -> Iterator[Family]:
    """Tests written one after another that share their outcome, or the groups that they compare."""
    tests = [(e, made[e.number][0]) for e in events if e.kind == "test" and made.get(e.number)]
    for role in ("outcome", "exposure"):
        sharing: dict[object, dict[object, tuple[Event, Inference]]] = defaultdict(dict)
        for event, test in tests:
            name = getattr(getattr(test, role), "name", None)
            if name is not None and test.family is None:
                sharing[name].setdefault(
                    str(event.get("samples") or event.get("counts")), (event, test)
                )
        for group in (list(found.values()) for found in sharing.values()):
            if len(group) >= MANY_TESTS:
                run, members = [event for event, _ in group], [test for _, test in group]
                yield _finished(run, [event["p_value"] for event in run], members, case)


def _coefficients(event: Event) -> list[float]:
    named = zip(event["terms"], map(finite, event["p_values"]), strict=True)
    return [p for term, p in named if p is not None and term not in ("const", "Intercept")]


def _finished(
    run: list[Event], p_values: list[float], members: list[Inference], case: Case
) -> Family:
    first = run[0]
    family = family_of(f"tests-{first.number}", p_values, members)
    family.site, family.step, family.call = first.site, first.step, first
    family.method = first.get("method", family.method)
    is_power_study = _STUDIES_THE_TEST.search(line_of(case, first.site))
    family.simulated = any(event.get("draws") for event in run[:3]) or bool(is_power_study)
    family.corrected = is_corrected(case, family)
    return family
