"""The sound test or estimate on a table's columns, for a claim with no traced test behind it."""

import contextlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
import pandas as pd

from nbaudit.analysis.columns import is_numeric
from nbaudit.analysis.effects.dependence import allow_for_dependence
from nbaudit.analysis.effects.inference import (
    Family,
    Inference,
    InferenceKind,
    family_of,
    quantity_of,
)
from nbaudit.options import AuditOptions
from nbaudit.refits.estimates import estimate
from nbaudit.refits.regressions import terms_of

MIN_ROWS = 3
MAX_GROUPS = 50
MAX_TESTS = 2000


class CannotInfer(ValueError):
    """The columns cannot give this analysis. The message says why."""


@dataclass
class TableInferences:
    """Every Series given to it is aligned with `table`, missing values included.

    What it makes has no id until a claim is found to rest on it.
    """

    table: pd.DataFrame
    options: AuditOptions
    snapshot: int | None = None
    # One unit's rows within a family, where looking for dependence in each would cost too much.
    is_part: bool = False

    def mean(self, outcome: pd.Series, null: float = 0.0) -> Inference:
        values = _numeric(outcome)
        is_rate = values.dropna().isin((0.0, 1.0)).all() and 0 <= null < 1
        return self._infer("proportion" if is_rate else "mean", values, null=null)

    def paired(self, first: pd.Series, second: pd.Series) -> Inference:
        levels = (str(first.name), str(second.name))
        change = (_numeric(first) - _numeric(second)).rename(" - ".join(levels))
        return self._infer("paired", change, levels=levels)

    def difference(
        self,
        outcome: pd.Series,
        exposure: str,
        first: pd.Series,
        second: pd.Series,
        levels: tuple[str, str],
        covariates: Sequence[str] = (),
        median: bool = False,
    ) -> Inference:
        first, second = (side.fillna(False).astype(bool) for side in (first, second))
        unknown = self.table[exposure].isna() if exposure in self.table else False
        group = first.astype(float).where(first ^ second).rename(exposure)
        return self._infer(
            "difference",
            _numeric(outcome),
            group,
            covariates,
            scope=(first ^ second) | unknown,
            levels=levels,
            median=median,
            ranked=median,
        )

    def association(self, outcome: pd.Series, exposure: pd.Series) -> Inference:
        values = _numeric(outcome) if is_numeric(outcome) or outcome.dtype == bool else outcome
        for column in [exposure] if values.dtype.kind == "f" else [exposure, outcome]:
            if column.nunique() > MAX_GROUPS:
                raise CannotInfer(f"{column.name} has too many values to compare as groups")
        return self._infer("association", values, exposure)

    def correlation(
        self,
        outcome: pd.Series,
        exposure: pd.Series,
        covariates: Sequence[str] = (),
        ranked: bool = False,
    ) -> Inference:
        pair = _numeric(outcome), _numeric(exposure)
        return self._infer("correlation", *pair, covariates, ranked=ranked)

    def slope(
        self, outcome: pd.Series, exposure: pd.Series, covariates: Sequence[str] = ()
    ) -> Inference:
        return self._infer("slope", _numeric(outcome), _numeric(exposure), covariates)

    def family(self, unit: str, test: Callable[["TableInferences"], Inference]) -> Family:
        parts = self.table.groupby(unit, observed=True)
        if parts.ngroups > MAX_TESTS:
            raise CannotInfer(f"{unit} has over {MAX_TESTS:,} values to test one by one")
        members = []
        for _, rows in parts:
            with contextlib.suppress(CannotInfer):
                members.append(test(replace(self, table=rows, is_part=True)))
        members = [member for member in members if member.p_value is not None]
        if not members:
            raise CannotInfer(f"no value of {unit} has enough rows for the test")
        p_values = [member.p_value for member in members if member.p_value is not None]
        return family_of("", p_values, members)

    def _infer(
        self,
        kind: InferenceKind,
        outcome: pd.Series,
        exposure: pd.Series | None = None,
        covariates: Sequence[str] = (),
        scope: Any = True,
        **details: Any,
    ) -> Inference:
        used = [outcome, *([] if exposure is None else [exposure])]
        known = [column.notna() for column in (*used, *(self.table[name] for name in covariates))]
        rows = np.logical_and.reduce(known)
        lost = np.asarray(scope) & ~rows
        context = self.table[rows].reset_index(drop=True)
        inference = Inference(
            id="",
            kind=kind,
            quantity="",
            value=None,
            method="",
            snapshots=() if self.snapshot is None else (self.snapshot,),
            context=context,
            outcome=outcome[rows].reset_index(drop=True),
            exposure=None if exposure is None else exposure[rows].reset_index(drop=True),
            covariates=list(covariates),
            design=terms_of(context[list(covariates)]) if covariates else None,
            left_out=self.table[lost] if lost.any() else None,
            **details,
        )
        _require_variation(inference)
        inference.quantity = quantity_of(inference)
        if not self.is_part:
            inference = allow_for_dependence(inference, self.options)
        own = estimate(inference)
        return replace(inference, value=own.value, p_value=own.p_value, method=own.method)


def _numeric(column: pd.Series) -> pd.Series:
    values = pd.to_numeric(column, errors="coerce").astype(float)
    if values.isna().all():
        raise CannotInfer(f"{column.name} holds no numbers")
    return values.where(np.isfinite(values))


def _require_variation(inference: Inference) -> None:
    outcome, exposure = inference.outcome, inference.exposure
    if len(outcome) < MIN_ROWS:
        raise CannotInfer(f"fewer than {MIN_ROWS} rows have every value needed")
    if exposure is None:
        return
    if inference.levels and min((exposure == 1).sum(), (exposure == 0).sum()) < 2:
        raise CannotInfer(f"{' and '.join(inference.levels)} need at least two rows each")
    for column in (outcome, exposure):
        if column.nunique() < 2:
            raise CannotInfer(f"{column.name} has the same value in every row")
