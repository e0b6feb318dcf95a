"""The steps at which rows were lost on the way to an analysis, other than by choice of scope."""

import itertools
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Literal

import numpy as np
import pandas as pd

from nbaudit.analysis.base import Analysis
from nbaudit.analysis.case import Case
from nbaudit.analysis.columns import is_numeric
from nbaudit.analysis.evaluation import Evaluation
from nbaudit.analysis.inference import Inference
from nbaudit.analysis.miscoding import numbers_in, sentinel_rows
from nbaudit.analysis.outlier_filters import trimmed_columns
from nbaudit.analysis.row_steps import Join, outcome_name, row_steps
from nbaudit.evidence.events import Event, Site

MAX_COLUMNS = 300
_UNKNOWN = {"", "?", "-", "--", "na", "n/a", "null", "unknown", "missing", "not reported"}
_TESTS_FOR_GAPS = re.compile(r"(?:not|is)(?:nan?|null)\(")
_RESHAPING = (
    ".shift(",
    ".rolling(",
    ".diff(",
    ".pct_change(",
    ".expanding(",
    ".pivot",
    ".unstack(",
)


@dataclass(frozen=True)
class Loss:
    kind: Literal["missing", "join", "outliers"]
    site: Site | None
    step: int
    # The table before the step, and which of its rows went.
    before: pd.DataFrame
    lost: Any
    # The columns responsible, with the rows that each would lose alone, the worst first.
    columns: dict[str, int]
    variable: str | None = None

    @property
    def share(self) -> float:
        return float(self.lost.mean())


def losses_behind(case: Case, analysis: Analysis) -> list[Loss]:
    traced = [loss for event in row_steps(case, analysis) for loss in _traced(case, event)]
    seen = {(loss.step, loss.kind) for loss in traced}
    filters = [loss for loss in _filters(case, analysis) if (loss.step, loss.kind) not in seen]
    found = sorted(traced + filters, key=lambda loss: (loss.step, -len(loss.lost)))
    found += _in_the_analysis(case, analysis)
    return [loss for loss in found if loss.lost.any() and not _made_by_reshaping(case, loss)]


def _loss(case: Case, kind: Any, event: Event, table: int, lost: Any, columns: Any) -> Loss:
    worst_first = sorted(columns.items(), key=lambda item: -item[1])
    counts = {n if isinstance(n, str) else f"column {n}": rows for n, rows in worst_first}
    before, name = case.lineage.context(table), case.lineage.name(table)
    return Loss(kind, event.site, event.step, before, lost, counts, name)


def _traced(case: Case, event: Event) -> Iterator[Loss]:
    if event["function"] == "dropna":
        table, after = event["inputs"][0], case.evidence[event["output"]]
        before = case.evidence[table]
        gaps = _gaps(before.frame, after.frame.filter(event["subset"] or after.frame.columns))
        lost = ~before.index.isin(after.index) if before.index.is_unique else gaps.any(axis=1)
        yield _loss(case, "missing", event, table, np.asarray(lost), gaps.sum().to_dict())
    elif event["function"] == "merge" and event["how"] == "inner":
        join = Join(case.evidence, event)
        # Rows of a lookup table go unused, and a table of keys alone is a list of whom to keep.
        sides = [s for s in join.sides if not join.repeats(s) and join.adds_columns(1 - s)]
        for side in sorted(sides, key=lambda side: -join.unmatched(side).mean())[:1]:
            lost = join.unmatched(side)
            keys = dict.fromkeys(join.keys[side], int(lost.sum()))
            yield _loss(case, "join", event, event["inputs"][side], lost, keys)


def _gaps(before: pd.DataFrame, after: pd.DataFrame) -> pd.DataFrame:
    """Where values were missing, in the columns that afterwards miss none."""
    gaps = {}
    for name in [name for name in before if name in after][:MAX_COLUMNS]:
        missing = _missing(before[name])
        if 0 < missing.sum() < len(missing) and not _missing(after[name]).any():
            gaps[name] = missing
    return pd.DataFrame(gaps, index=before.index)


def _missing(column: pd.Series) -> Any:
    """Empty cells, words and codes for "unknown", and words among numbers."""
    empty = column.isna().to_numpy()
    if empty.all() or column.dtype.kind in "bMm":
        return empty
    if is_numeric(column):
        coded = sentinel_rows(column)
        return empty if coded is None else empty | coded
    if column.head(200).nunique() > 30 and numbers_in(column.head(200)) is None:
        return empty
    codes, labels = pd.factorize(column)
    texts = pd.Series(labels.astype(str)).str.strip()
    worded = ~texts.str.contains(r"\d")
    unknown = worded if worded.mean() < 0.2 else texts.str.lower().isin(_UNKNOWN)
    return empty | unknown.to_numpy()[codes]


def _filters(case: Case, analysis: Analysis) -> Iterator[Loss]:
    """Steps between two recorded tables whose lost rows are just the incomplete or extreme ones."""
    chains = [[link.snapshot for link in case.lineage.chain(one)] for one in analysis.snapshots]
    split = {part for event in case.evidence.of("split") for part in event["outputs"]}
    for child, parent in dict.fromkeys(p for chain in chains for p in itertools.pairwise(chain)):
        before, after = case.evidence[parent], case.evidence[child]
        made = case.lineage.made(child)
        if made is None or child in split:
            continue
        if before.form == "sparse" or before.width < 2 or after.rows > 0.99 * before.rows:
            continue
        positions = case.lineage.chain(child)[1].positions
        lost = np.bincount(positions[positions >= 0], minlength=before.rows) == 0
        placed = (positions >= 0).all()
        gaps = _gaps(before.frame, before.frame[~lost] if placed else after.frame)
        incomplete = gaps.any(axis=1).to_numpy()
        # A test for gaps may share its filter with a condition that costs few rows.
        least = 0.75 if placed and _TESTS_FOR_GAPS.search(case.code) else 1
        only_gaps = least <= incomplete.sum() / (before.rows - after.rows) <= 1
        if only_gaps and not _is_a_category(before.frame.drop(columns=gaps.columns), incomplete):
            yield _loss(case, "missing", made, parent, incomplete, gaps.sum().to_dict())
        # Below the table that all of the analysis's parts share, a filter is a split or a group.
        elif placed and before.names and all(child in chain for chain in chains):
            trimmed = trimmed_columns(before.frame, lost, outcome_name(analysis), case)
            if trimmed:
                yield _loss(case, "outliers", made, parent, lost, trimmed)


def _is_a_category(table: pd.DataFrame, lost: Any) -> bool:
    """Whether the rows could as well have been picked by a label, which is a choice of scope."""
    complete = (column for _, column in table.iloc[:, :60].items() if not column.hasnans)
    labels = (column for column in complete if column.head(500).nunique() <= 30)
    return any(not column[lost].isin(column[~lost].unique()).any() for column in labels)


def _in_the_analysis(case: Case, analysis: Analysis) -> list[Loss]:
    """Rows that the test or the fit itself passed over."""
    if isinstance(analysis, Inference) and analysis.left_out is not None:
        left_out = analysis.left_out
        before = pd.concat([analysis.context, left_out], ignore_index=True)
        lost = np.arange(len(before)) >= len(analysis.context)
        used = [analysis.outcome.name, getattr(analysis.exposure, "name", None)]
        complete = [name for name in left_out if not analysis.context[name].hasnans]
        blamed = [name for name in complete if name in used + analysis.covariates]
        gaps = left_out[blamed].isna().sum()
        gaps = gaps if gaps.any() else left_out[complete].isna().sum()
        counts = gaps[gaps > 0].sort_values(ascending=False).to_dict()
        return [Loss("missing", analysis.site, analysis.step, before, lost, counts)]
    if isinstance(analysis, Evaluation) and case.notebook is None:
        for table in (one.frame for one in case.tables if analysis.target in one.frame):
            lost = table[analysis.target].isna().to_numpy()
            return [Loss("missing", None, 0, table, lost, {analysis.target: int(lost.sum())})]
    return []


def _made_by_reshaping(case: Case, loss: Loss) -> bool:
    """A series' first rows have no lag, nor a pivot every cell: no value went missing."""
    if loss.kind != "missing" or not any(call in case.code for call in _RESHAPING):
        return False
    originals = [table.frame for table in case.tables] or [
        one[1].frame for one in case.frames()[:1]
    ]
    gaps = (rows for name, rows in loss.columns.items() if any(name in one for one in originals))
    return sum(gaps) < int(loss.lost.sum()) / 2
