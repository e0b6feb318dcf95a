"""Saved outputs that the code no longer gives.

Flagged when: a number in a cell's saved output differs from the re-run's by over 1%, or by over 5%
if the saved run went from top to bottom. It fails if it differs by over 5% and either the cells
were run out of order or a claim quotes the saved number. Otherwise it warns, since another version
of a library can give other numbers.

Not flagged: timings, dates, memory addresses, versions and shell output; a change of format, order
or rounding; charts; cells after the first error; unseeded noise.

Shown: both outputs.

Method: lines are paired when they read the same apart from their numbers. From the first unseeded
step on, only a model's score is compared, and only against its spread over redraws.
"""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass

from nbaudit.analysis.case import Case
from nbaudit.analysis.models.evaluation import Evaluation
from nbaudit.claims.english.figure import Figure
from nbaudit.claims.english.numbers import quoted_numbers
from nbaudit.claims.english.wording import pattern
from nbaudit.claims.parsing.statistics import metrics_in
from nbaudit.evidence.events import Site
from nbaudit.notebook import Cell, printed_text
from nbaudit.refits.scores import plausible_range
from nbaudit.rules.result import Result

SMALL, LARGE = 0.01, 0.05
# Differences this small in a fraction come from a library's version or the machine's arithmetic.
_NEGLIGIBLE = 0.004
_MOST_LINES, _LONGEST_LINE = 200, 300
# A longer line of bare numbers is a slice of an array, whose wrapping varies.
_MOST_BARE_NUMBERS = 8
_VOLATILE_WORD = pattern(r"""
    \w*time\w*|took|elapsed|duration|date|seconds?|secs?|memory|version|iterations?|epoch|LightGBM
    Figure size
""")
# A timing, a size, an address, a clock, a version, or a table cut to the screen's width.
_VOLATILE_FORM = re.compile(
    r"\d\s?(?:[mµn]?s|it/s|[KMG]i?B)\b|0x[0-9a-f]|\d:\d\d:|\d\.\d+\.\d|\.\.\."
)
_ENVIRONMENT = re.compile(
    r"^\s*(?:!|%(?:pip|conda|ls|who|env))|__version__|getsizeof|\bid\(|hash\(", re.M
)
_CLOCK = re.compile(r"\btime\(\)|perf_counter|timeit|\.now\(|\.today\(|_time\b|memory_usage")
_DRAWS = re.compile(r"random|default_rng", re.IGNORECASE)
_WRAPPER = re.compile(r"np\.\w+\(|[\s()\[\],]")


@dataclass(frozen=True)
class _Line:
    text: str
    # The line without its numbers and spacing.
    shape: str
    figures: list[Figure]


@dataclass(frozen=True)
class _Change:
    size: float
    cell: int
    saved: str
    rerun: str


def check(case: Case) -> Iterator[Result]:
    cells = case.notebook.of_kind("code") if case.notebook else []
    stop = case.execution.cell if case.execution.status != "ok" else None
    cells = [cell for cell in cells if stop is None or cell.number < stop]
    compared = [cell for cell in cells if cell.outputs and printed_text(cell.saved_outputs)]
    if not compared:
        return
    noisy_from = _first_unseeded_cell(case, cells)
    found = (
        _largest_change(case, cell, is_noisy=cell.number >= noisy_from)
        for cell in compared
        if not _ENVIRONMENT.search(cell.source)
    )
    counts = [cell.saved_count for cell in cells if cell.saved_count is not None]
    in_order = counts == list(range(1, len(counts) + 1))
    changes = [one for one in found if one and (one.size > LARGE or not (counts and in_order))]
    if changes:
        yield _flag(case, changes, in_order)
    else:
        yield Result(
            "pass", "The saved outputs agree with the re-run.", evidence={"cells": len(compared)}
        )


def _first_unseeded_cell(case: Case, cells: list[Cell]) -> float:
    if not case.unseeded:
        return math.inf
    drawn = [event.site.cell for event in case.evidence.of("unseeded", "fit", "cross_validation")]
    uses = [
        cell.number
        for cell in cells
        for line in cell.source.splitlines()
        if _DRAWS.search(line) and "import " not in line
    ]
    return min(drawn + uses, default=0)


def _lines(texts: list[str], is_timed: bool) -> list[_Line]:
    lines = []
    for text in texts:
        if len(text) > _LONGEST_LINE or _VOLATILE_WORD.search(text) or _VOLATILE_FORM.search(text):
            continue
        if is_timed and not metrics_in(text):
            continue
        quoted = list(quoted_numbers(text))
        if len(quoted) > _MOST_BARE_NUMBERS and not re.search("[A-Za-z]{2}", text):
            continue
        starts = [0, *(one.end for one in quoted)]
        ends = [*(one.start for one in quoted), len(text)]
        shape = "#".join(text[start:end] for start, end in zip(starts, ends, strict=True))
        lines.append(_Line(text.strip(), _WRAPPER.sub("", shape), [one.figure for one in quoted]))
    return lines


def _largest_change(case: Case, cell: Cell, is_noisy: bool) -> _Change | None:
    is_timed = bool(_CLOCK.search(cell.source))
    old, new = (
        printed_text(shown).splitlines()[:_MOST_LINES]
        for shown in (cell.saved_outputs, cell.outputs)
    )
    unmatched = [line for line in old if line not in new]
    rerun = _lines(new, is_timed) if unmatched else []
    changes = []
    for saved in _lines(unmatched, is_timed):
        # The closest line of the same shape, so that rows which only changed places agree.
        pairs = [(_difference(saved, line), line) for line in rerun if line.shape == saved.shape]
        size, line = min(pairs, key=lambda pair: pair[0], default=(0.0, saved))
        if size > SMALL and (not is_noisy or _beyond_noise(case, saved, line)):
            changes.append(_Change(size, cell.number, saved.text, line.text))
    return max(changes, key=lambda change: change.size, default=None)


def _difference(saved: _Line, rerun: _Line) -> float:
    """The largest relative difference that rounding does not explain, in any order of numbers."""
    sizes = [0.0]
    ordered = (sorted(line.figures, key=lambda one: one.value) for line in (saved, rerun))
    for old, new in zip(*ordered, strict=False):
        is_whole = old.value.is_integer() and new.value.is_integer()
        rounding = 0 if is_whole else max(old.unit, new.unit) / 2
        gap = abs(old.value - new.value)
        if gap > max(rounding * 1.001, _NEGLIGIBLE):
            sizes.append(gap / max(abs(old.value), abs(new.value)))
    return max(sizes)


def _beyond_noise(case: Case, saved: _Line, rerun: _Line) -> bool:
    for old, new in zip(saved.figures, rerun.figures, strict=False):
        for score in case.of_type(Evaluation):
            if score.reported and new.unit <= 0.01 and new.fits(score.value or 0.0):
                low, high = plausible_range(score)
                return not old.fits((low + high) / 2, 0.75 * (high - low))
    return False


def _is_claimed(case: Case, change: _Change) -> bool:
    saved, rerun = (
        [one.figure.value for one in quoted_numbers(line)] for line in (change.saved, change.rerun)
    )
    figures = [claim.reading.figure for claim in case.claims if claim.reading.figure]
    return any(any(map(one.fits, saved)) and not any(map(one.fits, rerun)) for one in figures)


def _flag(case: Case, changes: list[_Change], in_order: bool) -> Result:
    large = [change for change in changes if change.size > LARGE]
    claimed = [change for change in large if _is_claimed(case, change)]
    worst = (claimed or large or changes)[0]
    fails = bool(claimed or (large and not in_order))
    others = f" Outputs differ in {len(changes)} cells in all." if len(changes) > 1 else ""
    return Result(
        "fail" if fails else "warn",
        f"Cell {worst.cell} was saved showing “{worst.saved}”, but run from the top it gives "
        f"“{worst.rerun}”{'' if fails else ', which a change of library version may explain'}."
        + others,
        site=Site(worst.cell, 1),
        evidence={
            "saved": worst.saved,
            "rerun": worst.rerun,
            "cells": [one.cell for one in changes],
        },
        fix="Restart the kernel, run all cells in order, save, and update your text's numbers.",
        prompt=f"A fresh top-to-bottom run of my notebook prints “{worst.rerun}” where the saved "
        f"copy shows “{worst.saved}”. Find which cells were edited, run out of order or run twice, "
        "check whether the data file or a library version changed, and tell me which is right.",
    )
