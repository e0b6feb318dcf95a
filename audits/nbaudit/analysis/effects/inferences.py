"""Reconstructs the notebook's tests and estimates from the evidence."""

from collections import Counter

from nbaudit.analysis.base import Analysis
from nbaudit.analysis.case import Case
from nbaudit.analysis.effects.inference import Inference
from nbaudit.analysis.effects.traced_inferences.counts import from_counts
from nbaudit.analysis.effects.traced_inferences.families import families
from nbaudit.analysis.effects.traced_inferences.placing import Placer
from nbaudit.analysis.effects.traced_inferences.regressions import from_regression
from nbaudit.analysis.effects.traced_inferences.samples import from_matrix, from_samples
from nbaudit.evidence.events import Event

# The turns of a loop that draws random numbers, or fits a bare line, are all alike.
ROUTINE_TURNS = 2
# Each turn of a longer loop is audited only if a claim rests on it.
FEW_TURNS = 4


def inferences(case: Case) -> list[Analysis]:
    placer = Placer(case)
    turns: Counter[object] = Counter()
    made: dict[int, list[Inference]] = {}
    events = case.evidence.of("test", "regression", "correlations")
    last = {(event.site, event.step): event for event in events}
    for event in events:
        loop = event.site, event.step
        turns[loop] += 1
        # A loop that draws until it gets a result ends on the one that is reported.
        is_bare_line = event.get("shape") == "line" and event.get("incidental")
        is_routine = event.get("draws") or is_bare_line
        if not is_routine or turns[loop] <= ROUTINE_TURNS or last[loop] is event:
            made[event.number] = _rebuilt(event, case, placer)
    found = [inference for rebuilt in made.values() for inference in rebuilt]
    for inference in found:
        inference.incidental |= turns[inference.site, inference.step] > FEW_TURNS
    return [*found, *families(case, made)]


def _rebuilt(event: Event, case: Case, placer: Placer) -> list[Inference]:
    if event.kind == "regression":
        return from_regression(event, case, placer)
    if event.kind == "correlations":
        return list(from_matrix(event, placer))
    if event.get("samples"):
        return from_samples(event, case, placer)
    return from_counts(event, case, placer) if event.get("counts") else []
