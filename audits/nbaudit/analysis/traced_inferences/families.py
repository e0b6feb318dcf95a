"""Gathers the tests of one search into a family."""

from collections import defaultdict
from collections.abc import Iterator

from nbaudit.analysis.case import Case
from nbaudit.analysis.inference import Family, Inference, family_of
from nbaudit.analysis.searches import is_corrected
from nbaudit.analysis.traced_inferences.building import finite
from nbaudit.evidence.events import Event, Site

MANY_TESTS = 8
# A model's other terms are mostly there as controls, so it takes more of them to make a search.
MANY_TERMS = 15
Made = dict[int, list[Inference]]


def families(case: Case, made: Made) -> Iterator[Family]:
    """`made` holds the inferences that were rebuilt from each event, by the event's number."""
    single: list[Event] = []
    for run in _runs(case.evidence.of("test", "regression")):
        if len(run) >= MANY_TESTS:
            yield from _family(_without_repeats(run), made, case)
        else:
            single += run
    yield from _written_out(single, made, case)
    for event in single:
        if len(event.get("terms", ())) > MANY_TERMS and "pvalues" in case.code:
            terms = made.get(event.number, [])
            if (
                len({term.exposure.name for term in terms if term.exposure is not None})
                > MANY_TERMS / 2
            ):
                yield _finished([event], _coefficients(event), terms, case)
    for event in case.evidence.of("tests"):
        p_values = [p for p in map(finite, event["p_values"]) if p is not None]
        if len(p_values) >= MANY_TESTS:
            yield _finished([event], p_values, [], case)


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
                    str(event.get("samples") or event["counts"]), (event, test)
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
    family.simulated = any(event.get("draws") for event in run[:3])
    family.corrected = is_corrected(case, first, len(p_values))
    return family
