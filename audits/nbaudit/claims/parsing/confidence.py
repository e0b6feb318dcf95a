"""Choosing among a sentence's possible readings, or declining to."""

from collections import defaultdict
from collections.abc import Iterable

from nbaudit.claims.describe import describe
from nbaudit.claims.meaning import Reading
from nbaudit.claims.parsing.choices import Chooser

AMBIGUOUS = "it can be read in more than one way"
# Set on the benchmark's tuning sets: lower reads more claims, and misreads more.
LEAST_CONFIDENCE = 0.65
# Most of the ways that were too unlikely to follow would not have fitted together.
_UNFOLLOWED = 0.1
SURE = 0.9
_MOST_RIVALS = 3


def surest(attempts: Iterable[tuple[Reading, Chooser]]) -> Reading:
    """The one that most of the chance leads to. If it is not sure enough, it has a problem."""
    readings: dict[str, Reading] = {}
    support: dict[str, float] = defaultdict(float)
    unfollowed = 1.0
    for reading, chooser in attempts:
        gist = _gist(reading) if _is_usable(reading) else reading.problem
        readings.setdefault(gist, reading)
        support[gist] += chooser.chance * chooser.weight
        unfollowed -= chooser.chance
        if not reading.problem and support[gist] > SURE:
            break
    best, *rivals = [readings[gist] for gist in sorted(support, key=lambda gist: -support[gist])]
    best.confidence = max(support.values()) / (sum(support.values()) + _UNFOLLOWED * unfollowed)
    if _is_usable(best) and best.confidence < LEAST_CONFIDENCE:
        rivals = [best.model_copy(), *rivals]
        _say_why_unsure(best, rivals[1:])
    best.rivals = [one for one in rivals if _is_usable(one)][:_MOST_RIVALS]
    return best


def _is_usable(reading: Reading) -> bool:
    return not reading.problem or reading.lacks_only_model


def _gist(reading: Reading) -> str:
    """The same for readings that would be checked in the same way."""
    if reading.kind == "count":
        return f"count {reading.figure}"
    same = reading.model_copy()
    same.where, same.features = sorted(same.where, key=str), sorted(same.features)
    if same.kind == "score":
        same.event = None
    if len(same.groups) == 2 and same.groups[1] == same.groups[0].opposite():
        same.groups = same.groups[:1]
    is_signed = same.direction in ("higher", "lower")
    if same.kind == "correlation" or (same.kind == "paired" and not is_signed):
        same.outcome, same.exposure = sorted([str(same.outcome), str(same.exposure)])
    if same.kind == "difference" and not is_signed and not same.group_figures:
        same.groups = sorted(same.groups, key=str)
    return same.model_dump_json(exclude={"superlative"})


def _say_why_unsure(best: Reading, rivals: list[Reading]) -> None:
    # Doubt about a score's columns alone is one that a notebook can settle.
    best.lacks_only_model = bool(rivals) and _differ_only_in_model(best, rivals[0])
    if not rivals or rivals[0].problem:
        best.problem = rivals[0].problem if rivals else "its wording is not understood"
        best.candidates = rivals[0].candidates if rivals else []
        return
    ours, theirs = best.columns(), rivals[0].columns()
    swapped = [name for name in ours + theirs if not (name in ours and name in theirs)]
    if len(swapped) == 2 and len(ours) == len(theirs):
        best.problem, best.candidates = "its wording fits more than one column", swapped
    else:
        best.candidates = [describe(best), describe(rivals[0])]
        best.problem = AMBIGUOUS


def _differ_only_in_model(one: Reading, other: Reading) -> bool:
    said = {"kind", "metric", "figure", "group_figures", "groups", "where", "direction"}
    is_same = one.model_dump(include=said) == other.model_dump(include=said)
    return is_same and one.kind == "score" and _is_usable(other)
