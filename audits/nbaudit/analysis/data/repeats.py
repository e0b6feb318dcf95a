"""Rows of an analysis that are copies of others, and the step that made them."""

import itertools
import re
from dataclasses import dataclass
from typing import Any, Literal

import numpy as np
import pandas as pd

from nbaudit.analysis.arrays import row_hashes, variety
from nbaudit.analysis.base import Analysis
from nbaudit.analysis.case import Case
from nbaudit.analysis.columns import as_dates, named_like_identifier
from nbaudit.analysis.data.row_steps import Join, outcome_name, row_steps
from nbaudit.analysis.data.used_columns import used_by
from nbaudit.analysis.effects.inference import Inference
from nbaudit.analysis.models.evaluation import Evaluation
from nbaudit.evidence.events import Site

MIN_SHARE = 0.01
MIN_COPIES = 3
MANY_VALUES = 15
MAX_COLUMNS = 60


@dataclass(frozen=True)
class Repeats:
    cause: Literal["join", "concat", "selection", "source"]
    site: Site | None
    # For each row analysed, a number that it shares with its copies.
    records: Any
    # The columns that identify a record, or on which a join met several rows.
    keys: list[str]
    variable: str | None = None

    @property
    def copies(self) -> Any:
        return _repeated(self.records)


def _repeated(records: Any) -> Any:
    return pd.Index(records).duplicated()


def _records(rows: pd.DataFrame) -> Any:
    return pd.factorize(row_hashes(rows))[0]


def rows_of(analysis: Analysis) -> pd.DataFrame:
    """Every row that the analysis used, with a test's group among its columns."""
    if isinstance(analysis, Evaluation):
        pool = analysis.trial.pool
        return pool.context if pool.context.shape[1] > 1 else _features(analysis)
    assert isinstance(analysis, Inference)
    if analysis.kind in ("difference", "association") and analysis.context.shape[1]:
        return analysis.context.assign(**{"": analysis.exposure})
    return analysis.context


def _features(evaluation: Evaluation) -> pd.DataFrame:
    features = evaluation.trial.pool.features if evaluation.trial.fitted else None
    return features if isinstance(features, pd.DataFrame) else pd.DataFrame()


def find_repeats(case: Case, analysis: Analysis) -> Repeats | None:
    rows = rows_of(analysis)
    if rows.shape[1] < 2:
        return None
    if isinstance(analysis, Evaluation) and not analysis.held_out:
        # A model scored on its own training rows holds each of them twice.
        rows = rows.iloc[np.unique(analysis.trial.tested)]
    return _from_join(case, analysis, rows) or _from_records(case, analysis, rows)


def _enough(copies: Any) -> bool:
    return bool(copies.sum() >= MIN_COPIES and copies.mean() >= MIN_SHARE)


def _from_join(case: Case, analysis: Analysis, rows: pd.DataFrame) -> Repeats | None:
    """A join that repeated the rows of the table which holds the outcome."""
    outcome = outcome_name(analysis)
    for event in (event for event in row_steps(case, analysis) if event["function"] == "merge"):
        join = Join(case.evidence, event)
        for side in (side for side in join.sides if (join.partners(side) > 1).any()):
            table, other = join.tables[side].frame, join.tables[1 - side].frame
            holds_outcome = outcome in table or (outcome not in other and not join.repeats(side))
            columns = [name for name in table if name in rows][:MAX_COLUMNS]
            if not holds_outcome or not columns or table.duplicated(columns).mean() >= MIN_SHARE:
                continue
            records = _records(rows[columns + [""] * ("" in rows and _is_wide(analysis))])
            # Where each row meets several on purpose, what they bring makes them different rows.
            designed = join.repeats(side) and _inputs_differ(case, analysis, records)
            if _enough(_repeated(records)) and not designed:
                name = case.lineage.name(join.tables[1 - side].id)
                return Repeats("join", event.site, records, join.keys[1 - side], name)
    return None


def _inputs_differ(case: Case, analysis: Analysis, records: Any) -> bool:
    inputs = used_by(case, analysis).inputs.iloc[: len(records), :MAX_COLUMNS]
    if inputs.empty:
        return False
    versions = pd.DataFrame({"record": records, "inputs": row_hashes(inputs).to_numpy()})
    return bool(versions.duplicated().sum() < 0.9 * _repeated(records).sum())


def _is_wide(analysis: Analysis) -> bool:
    """A test of two columns of the same rows holds each row once for each."""
    return isinstance(analysis, Inference) and getattr(analysis.exposure, "name", "") is None


def _from_records(case: Case, analysis: Analysis, rows: pd.DataFrame) -> Repeats | None:
    candidates = rows.iloc[:, :MAX_COLUMNS]
    unique = (name for name, column in candidates.items() if _is_distinct(column))
    distinct = list(itertools.islice(unique, 3))
    if len(distinct) > 2 or not all(_labels_the_row(rows[name]) for name in distinct):
        return None
    kept = [name for name in candidates if name not in distinct]
    record = rows[kept]
    if len(kept) < (4 if any(map(_is_no_index, distinct)) else 2):
        return None
    records = _records(record)
    copies = _repeated(records)
    keys = _beyond_chance(record, int(copies.sum())) if _enough(copies) else None
    # Without its own outcome among the columns, a row may only share its unit with another.
    if keys is None or (any(map(_is_no_index, distinct)) and not _varies_widely(record, analysis)):
        return None
    return _origin(case, analysis, kept, records, keys)


def _varies_widely(record: pd.DataFrame, analysis: Analysis) -> bool:
    outcome = record.get(outcome_name(analysis))
    return outcome is not None and (record.nunique() >= MANY_VALUES).sum() >= 2


def _labels_the_row(column: pd.Series) -> bool:
    """A running number or a time stamp makes a record that was entered twice look new."""
    if column.dtype.kind in "iu":
        return bool(column.max() - column.min() < 2 * len(column)) or named_like_identifier(
            column.name
        )
    return named_like_identifier(column.name) or as_dates(column) is not None


def _is_no_index(name: object) -> bool:
    return not re.fullmatch(r"Unnamed: \d+|index|level_0", str(name))


def _is_distinct(column: pd.Series) -> bool:
    """One column with hardly a repeat settles it, and costs far less than hashing the rows."""
    rows = len(column)
    if variety(column, 200) <= 0.95 * min(rows, 200):
        return False
    # The first tenth of a long column mostly holds repeats enough.
    return all(
        end - len(column.iloc[:end].unique()) < MIN_SHARE * rows for end in (rows // 10, rows)
    )


def _beyond_chance(record: pd.DataFrame, copies: int) -> list[str] | None:
    """The key that repeats, if any; None if chance could have made these rows equal.

    Rows that are equal by chance are far outnumbered by rows that differ in just one column.
    """
    kinds = record.nunique().sort_values(ascending=False, kind="stable")
    many = kinds.index[kinds >= MANY_VALUES][:3]
    for name in many:
        is_key = named_like_identifier(name) or kinds[name] >= 0.2 * len(record)
        if (
            is_key
            and record[name].dropna().duplicated().sum() <= 1.05 * copies
            and kinds.iloc[1] > 2
        ):
            return [name] if record[name].notna().mean() > 0.95 else None
    if len(many) < 2:
        return None
    near = (row_hashes(record.drop(columns=name)).duplicated().sum() for name in kinds.index[:4])
    return [] if all(count <= 1.3 * copies for count in near) else None


def _origin(
    case: Case, analysis: Analysis, columns: list[str], records: Any, keys: list[str]
) -> Repeats | None:
    """Where the copies first appear. Those of deliberate resampling are another rule's concern."""
    copies = _repeated(records)
    for table in case.tables:
        shared = [name for name in columns if name in table.frame]
        is_source = len(shared) >= max(2, len(columns) / 2)
        if is_source and table.frame.duplicated(shared).sum() >= copies.sum() / 2:
            name = None if table.snapshot is None else case.lineage.name(table.snapshot)
            return Repeats("source", table.site, records, keys, name)
    if case.notebook is None:
        return Repeats("source", None, records, keys)
    if _is_resampling(case, analysis, copies):
        return None
    for event in (event for event in row_steps(case, analysis) if event["function"] == "concat"):
        if case.evidence[event["output"]].frame.duplicated().sum() >= copies.sum() / 2:
            return Repeats("concat", event.site, records, keys, case.lineage.name(event["output"]))
    for link in (link for one in analysis.snapshots[:1] for link in case.lineage.chain(one)[::-1]):
        rows, made = case.evidence[link.snapshot], case.lineage.made(link.snapshot)
        if made and rows.width > 1 and rows.frame.duplicated().sum() >= copies.sum() / 2:
            return Repeats("selection", made.site, records, keys, case.lineage.name(rows.id))
    # A model's pool holds a row twice if it was both trained and scored on, which is no copy.
    is_test = isinstance(analysis, Inference) and rows_of(analysis).notna().any(axis=1).all()
    return Repeats("selection", None, records, keys) if is_test and not _is_wide(analysis) else None


def _is_resampling(case: Case, analysis: Analysis, copies: Any) -> bool:
    """A bootstrap draw, or copies that enlarge some classes or only the training rows."""
    if "replace" in case.code and abs(copies.mean() - 1 / np.e) < 0.03:
        return True
    if not isinstance(analysis, Evaluation):
        return isinstance(analysis, Inference) and bool(
            analysis.call and analysis.call.get("draws")
        )
    trial = analysis.trial
    if len(copies) != len(trial.pool) or not copies[trial.tested].any():
        return True
    if trial.task != "classification":
        return False
    shares = pd.Series(copies).groupby(trial.pool.outcome).mean()
    return bool(shares.min() < shares.max() / 3)
