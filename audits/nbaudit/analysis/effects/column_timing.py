"""Whether a column was settled before any exposure, or measured alongside the outcome."""

import re
from functools import cached_property
from typing import Any

import pandas as pd

from nbaudit.analysis.columns import is_numeric, people_columns, time_column, unit_columns, words
from nbaudit.options import AuditOptions

# For numbers and flags, whose values cannot show which came first.
_BEFOREHAND = re.compile(
    r"age[ds]?|base(line)?|pre(test)?|prior|previous|initial|before|birth|born|cohort|history"
    r"|parent(al|s)?|(mo|fa)ther|severity|severe|stage|size|population|pop|area|sqft"
    r"|temp(erature)?|weather|rain(fall)?|humidity|season|month|year|weekday|weekend|holiday"
    r"|hour|hr|region|district|department|dept|site|centre|center|school|hospital|batch|species"
    r"|p?class|type|smok(er|es|ing)|experience|seniority|education|urban|rural|elevation"
)
_AFTERWARDS = re.compile(
    r"after(wards)?|post(test)?|follow(up)?|final|result|outcome|response|resp|status|reason"
    r"|complications?|adherence|compliance|effects?|during|rating|satisfaction|won|win|label"
)
_FLAGS = {"yes", "no", "y", "n", "true", "false", "t", "f", "0", "1", "win", "loss", "w", "l"}


class ColumnTiming:
    def __init__(self, table: pd.DataFrame, options: AuditOptions) -> None:
        self._table = table
        self._options = options
        self.units = unit_columns(table, options)
        self._times = time_column(table, options)
        self.time_name = None if self._times is None else self._times.name

    def as_quantity(self, column: pd.Series, grouped: bool) -> pd.Series:
        """A date as days, so that it can be adjusted for as a trend."""
        if grouped or is_numeric(column):
            return column
        dates = time_column(column.to_frame(), self._options)
        return column if dates is None else (dates - dates.min()) / pd.Timedelta(days=1)

    def why_background(self, name: Any) -> str:
        """Why no exposure can have caused the column, or "" if one could have."""
        column, parts = self._table[name], words(name)
        if name in self._options.background_columns:
            return "the assignment names it as background"
        if name in self.units:
            return "it identifies the unit"
        # A bare "time" is as often a duration.
        if name == self.time_name and (parts != ["time"] or not is_numeric(column)):
            return "it is the time"
        if name in self._people:
            return "it is a background attribute"
        if any(map(_AFTERWARDS.fullmatch, parts)):
            return ""
        for unit in self.units[:3]:
            if column.groupby(self._table[unit], observed=True).nunique().max() == 1:
                return f"it is fixed within each {unit}"
        is_attribute = any(map(_BEFOREHAND.fullmatch, parts)) or _is_category(column)
        return "it is a background attribute" if is_attribute else ""

    @cached_property
    def _people(self) -> list[str]:
        return people_columns(self._table, self._options)


def _is_category(column: pd.Series) -> bool:
    """Named kinds, such as species. A yes or no may as well record something that happened."""
    if is_numeric(column):
        return False
    return not {str(value).lower() for value in column.head(500).dropna().unique()} <= _FLAGS
