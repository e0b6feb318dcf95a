"""What is known of the rows behind a traced test: their columns, groups and missing neighbours."""

from typing import Any

import numpy as np
import pandas as pd

from nbaudit.analysis.arrays import bare
from nbaudit.analysis.columns import is_numeric
from nbaudit.analysis.effects.inference import label
from nbaudit.analysis.effects.traced_inferences.placing import Place
from nbaudit.analysis.effects.traced_inferences.tables import MAX_COLUMNS

PROBE_ROWS = 40


def row_fields(places: list[Place | None], sizes: list[int], used: list[Any]) -> dict[str, Any]:
    """An Inference's fields for these samples, stacked. `used` names the columns tested."""
    found = [place for place in places if place]
    if len(found) < len(places):
        return {"context": pd.DataFrame(index=pd.RangeIndex(sum(sizes)))}
    table = found[0].table
    fields: dict[str, Any] = {
        "snapshots": tuple(dict.fromkeys(place.table.snapshot.id for place in found)),
        "origins": pd.Series(np.concatenate([one.table.ids[one.positions] for one in found])),
    }
    if any(place.table is not table for place in found):
        parts = [place.table.rows(place.positions) for place in found]
        return fields | {"context": pd.concat(parts, join="inner", ignore_index=True)}
    positions = np.concatenate([place.positions for place in found])
    return fields | {
        "context": table.rows(positions),
        "left_out": _left_out(found[0], positions, used),
    }


def _left_out(place: Place, positions: Any, used: list[Any]) -> pd.DataFrame | None:
    """The table's rows that only a missing value kept out of the test."""
    table = place.table
    columns = [table.columns[name] for name in used if name in table.columns]
    unused = np.ones(table.snapshot.rows, dtype=bool)
    unused[positions] = False
    if place.column is None and unused.any():
        # A computed sample could be missing for want of any column.
        gaps = (column for column in table.columns.values() if column.hasnans)
        columns = [one for one in gaps if not one.iloc[positions].hasnans] + columns
    if not unused.any() or not any(column.hasnans for column in columns):
        return None
    missing = np.logical_or.reduce([column.isna().to_numpy() for column in columns])
    if (unused & ~missing).any():
        # Some rows were left out by choice: keep to the groups that were compared.
        grouping = columns[-1]
        unused &= grouping.isin(grouping.iloc[positions].unique()).to_numpy()
    lost = unused.any() and not (unused & ~missing).any()
    return table.rows(np.flatnonzero(unused)) if lost else None


def grouping_of(places: list[Place | None]) -> tuple[Any, list[str]]:
    """The column that tells the samples apart, and what each sample is in it."""
    found = [place for place in places if place]
    unnamed = [f"group {number}" for number in range(1, len(places) + 1)]
    if len(found) < len(places):
        return None, unnamed
    tested = [place.column for place in found]
    if len(set(tested)) == len(found) and None not in tested:
        return None, list(map(str, tested))
    names = [name for name in found[0].table.columns if name not in tested]
    names = [name for name in names if all(name in one.table.columns for one in found)]
    for describe in (_one_value_each, _ranges, _one_against_rest):
        for name in names[: 3 * MAX_COLUMNS]:
            probes = (_values(place, name, PROBE_ROWS) for place in found)
            if describe(list(probes)) and (levels := describe([_values(p, name) for p in found])):
                return name, levels
    return None, unnamed


def _values(place: Place, name: Any, most: int | None = None) -> Any:
    table, positions = place.table, place.positions[:most]
    column = table.columns[name]
    if is_numeric(column) and column.dtype != bool:
        return bare(column)[positions].astype(float)
    return column.array.take(positions).to_numpy(dtype=object, na_value=None)


def _one_value_each(groups: list[Any]) -> list[str]:
    if not all((group == group[0]).all() for group in groups):
        return []
    labels = [label(group[0]) for group in groups]
    return labels if len(set(labels)) == len(labels) else []


def _ranges(groups: list[Any]) -> list[str]:
    if len(groups) != 2 or any(group.dtype.kind != "f" for group in groups):
        return []
    first, second = groups
    if first.min() > second.max():
        return [f">= {label(first.min())}", f"<= {label(second.max())}"]
    if first.max() < second.min():
        return [f"<= {label(first.max())}", f">= {label(second.min())}"]
    return []


def _one_against_rest(groups: list[Any]) -> list[str]:
    for side in (0, 1) if len(groups) == 2 else ():
        one, rest = groups[side], groups[1 - side]
        if (one == one[0]).all() and not (rest == one[0]).any():
            return [label(one[0]), "the rest"][:: 1 - 2 * side]
    return []
