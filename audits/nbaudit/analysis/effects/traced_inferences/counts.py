"""Inferences from tests that were given only counts, traced back to the rows that were counted."""

import itertools
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from nbaudit.analysis.case import Case
from nbaudit.analysis.effects.inference import Inference, label
from nbaudit.analysis.effects.traced_inferences.building import build
from nbaudit.analysis.effects.traced_inferences.frequencies import expansions
from nbaudit.analysis.effects.traced_inferences.placing import Place, Placer
from nbaudit.analysis.effects.traced_inferences.proportions import from_count
from nbaudit.analysis.effects.traced_inferences.rows import row_fields
from nbaudit.analysis.effects.traced_inferences.tables import Table
from nbaudit.evidence.events import Event
from nbaudit.refits.estimates import estimate

MAX_EXPANDED_ROWS = 5_000_000
MAX_LEVELS = 60
NEGATIVE = {"0", "false", "no", "n", "none", "the rest"}


@dataclass
class Counted:
    """The two labels of each row behind a table of counts."""

    down: pd.Series
    across: pd.Series
    place: Place | None = None
    # For rows that no table of the notebook holds one by one.
    context: pd.DataFrame | None = None


def from_counts(event: Event, case: Case, placer: Placer) -> list[Inference]:
    counts = np.array(event.get("counts", []), dtype=float)
    if not (counts >= 0).all() or not 2 <= counts.sum() <= MAX_EXPANDED_ROWS:
        return []
    counts = np.rint(counts).astype(int)
    if event["shape"] == "count":
        return [from_count(event, int(counts[0]), int(counts.sum()), case, placer)]
    if counts.ndim != 2 or min(counts.shape) < 2:
        return []
    counted = next(_sources(counts, event, case, placer), None) or _expanded(counts, event["axes"])
    sides = [counted.down, counted.across]
    if min(side.nunique() for side in sides) < 2:
        return []
    rows = row_fields([counted.place], [len(counted.down)], [side.name for side in sides[::-1]])
    if counted.context is not None:
        rows["context"] = counted.context
    if counts.shape != (2, 2):
        inference = build(event, "association", None, exposure=sides[0], outcome=sides[1], **rows)
        inference.value = estimate(inference).value
        return [inference]
    # A table does not say which side is the outcome, so the other reading is kept for claims.
    return [
        _two_rates(event, counted.down, counted.across, **rows),
        _two_rates(event, counted.across, counted.down, "turned", **rows),
    ]


def _two_rates(
    event: Event, groups: pd.Series, outcomes: pd.Series, part: str = "", **rows: Any
) -> Inference:
    levels, events = (side.cat.categories.tolist() for side in (groups, outcomes))
    counts_as_one = events[label(events[0]).lower() in NEGATIVE]
    outcome, exposure = (outcomes == counts_as_one).astype(float), groups == levels[0]
    return build(
        event,
        "difference",
        outcome[exposure].mean() - outcome[~exposure].mean(),
        part,
        outcome=outcome,
        exposure=exposure.astype(float),
        event=label(counts_as_one),
        levels=tuple(map(label, levels)),
        incidental=bool(part),
        **rows,
    )


def _labelled(codes: Any, labels: Any, name: Any) -> pd.Series:
    return pd.Series(pd.Categorical.from_codes(codes, list(map(label, labels))), name=name)


def _expanded(counts: Any, axes: list[Any]) -> Counted:
    down, across = (np.repeat(side.ravel(), counts.ravel()) for side in np.indices(counts.shape))
    names = axes or [None, None]
    groups = [f"group {number + 1}" for number in range(len(counts))]
    columns = [f"column {number + 1}" for number in range(counts.shape[1])]
    return Counted(_labelled(down, groups, names[0]), _labelled(across, columns, names[1]))


def _cross(down: Any, across: Any) -> Any:
    """Counts of each pair of codes, leaving out the rows that miss either."""
    known, width = (down >= 0) & (across >= 0), across.max() + 1
    cells = np.bincount(down[known] * width + across[known], minlength=(down.max() + 1) * width)
    return cells.reshape(-1, width)


def _sources(counts: Any, event: Event, case: Case, placer: Placer) -> Iterator[Counted]:
    tabulated = [one for one in case.evidence.of("crosstab") if one.number < event.number]
    for crosstab in tabulated[:-6:-1]:
        yield from _from_crosstab(counts, crosstab, case, placer)
    for table in placer.recent(event.number):
        if table.snapshot.rows >= counts.sum():
            yield from _in_columns(counts, table)
            yield from (Counted(c.across, c.down, c.place) for c in _in_columns(counts.T, table))
    for table in placer.recent(event.number):
        for rows in expansions(table.context, counts.sum()):
            yield from _in_rows(counts, rows)


def _in_rows(counts: Any, rows: pd.DataFrame) -> Iterator[Counted]:
    coded = {name: pd.factorize(column, sort=True) for name, column in rows.items()}
    for pair in itertools.permutations(coded, 2):
        if _same_counts(_cross(*(coded[name][0] for name in pair)), counts):
            down, across = (_labelled(coded[name][0], coded[name][1], name) for name in pair)
            yield Counted(down, across, context=rows)


def _same_counts(found: Any, counts: Any) -> bool:
    return bool(np.array_equal(np.sort(found, axis=None), np.sort(counts, axis=None)))


def _from_crosstab(counts: Any, crosstab: Event, case: Case, placer: Placer) -> Iterator[Counted]:
    sides = [case.evidence[side] for side in crosstab["sides"] if side is not None]
    if len(sides) < 2 or sides[0].rows != sides[1].rows:
        return
    coded = [pd.factorize(side.column(), sort=True) for side in sides]
    found = _cross(coded[0][0], coded[1][0])
    if _same_counts(found, counts):
        known = (coded[0][0] >= 0) & (coded[1][0] >= 0)
        place = placer.place_rows(sides[0], crosstab.number)
        labels = (
            _labelled(codes[known], levels, side.column().name)
            for (codes, levels), side in zip(coded, sides, strict=True)
        )
        yield Counted(
            next(labels), next(labels), place and Place(place.table, place.positions[known])
        )


def _in_columns(counts: Any, table: Table) -> Iterator[Counted]:
    """A column whose levels have the row totals, and another that splits them as the counts do."""
    names = table.with_levels(MAX_LEVELS)
    for grouping in names:
        down, groups = table.codes(grouping)
        if not np.isin(counts.sum(axis=1), np.bincount(down[down >= 0])).all():
            continue
        for name in (name for name in names if name != grouping):
            across, labels = table.codes(name)
            for codes, levels in _readings(across, labels, counts.shape[1]):
                chosen = _rows_among(counts, _cross(down, codes))
                if chosen:
                    rows = np.flatnonzero(np.isin(down, chosen) & (codes >= 0))
                    order = pd.Index(chosen).get_indexer(down[rows])
                    sides = (
                        _labelled(order, groups[chosen], grouping),
                        _labelled(codes[rows], levels, name),
                    )
                    yield Counted(*sides, Place(table, rows))


def _readings(codes: Any, labels: pd.Index, width: int) -> Iterator[tuple[Any, list[Any]]]:
    """A column as it stands, or as one of its values against the rest."""
    if len(labels) == width > 2:
        yield codes, list(labels)
    for code in range(len(labels)) if width == 2 and len(labels) <= 12 else ():
        rest = labels[1 - code] if len(labels) == 2 else "the rest"
        yield np.where(codes < 0, -1, codes != code), [labels[code], rest]


def _rows_among(wanted: Any, found: Any) -> list[int]:
    chosen: list[int] = []
    for row in wanted if found.shape[1] == wanted.shape[1] else ():
        equal = [int(at) for at in np.flatnonzero((found == row).all(axis=1)) if at not in chosen]
        if not equal:
            return []
        chosen.append(equal[0])
    return chosen
