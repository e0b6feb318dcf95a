"""A number as it was quoted, and what it could have been before rounding."""

import operator
from typing import Literal

from nbaudit.report import Part

Bound = Literal["", ">", ">=", "<", "<="]
# "percent" may mean a share, percentage points or a relative change; "points" only the second.
Scale = Literal["plain", "percent", "points", "ratio", "odds ratio", "r", "d"]
COMPARE = {">": operator.gt, ">=": operator.ge, "<": operator.lt, "<=": operator.le}


class Figure(Part):
    """A quoted number, as precise as it was written. Percentages are fractions."""

    value: float
    # The place of its last significant digit: 0.01 for "0.91" and for "91%".
    unit: float = 0.0
    scale: Scale = "plain"
    bound: Bound = ""
    rough: bool = False

    @property
    def is_distinctive(self) -> bool:
        """It has two significant digits at least, so that it is unlikely to match by chance."""
        return not self.bound and not self.rough and abs(self.value) >= 10 * self.unit

    def in_units_of(self, actual: float, within: float = 0.15) -> "Figure":
        """A column may be in thousands where the sentence is not, or in grams for its kilograms."""
        for size in (1e3, 1e6, 1e-3) if self.scale == "plain" and not self.bound else ():
            scaled = self.model_copy(update={"value": self.value / size, "unit": self.unit / size})
            if scaled.value and abs(abs(actual / scaled.value) - 1) < within:
                return scaled
        return self

    def fits(self, actual: float, slack: float = 0.0) -> bool:
        """Whether `actual`, rounded or cut short, could have been written this way."""
        if self.bound:
            eased = actual + slack if self.bound[0] == ">" else actual - slack
            return bool(COMPARE[self.bound](eased, self.value))
        if self.rough:
            is_share = self.scale == "percent" and 0.5 < self.value <= 1
            slack += 0.025 if is_share else 0.08 * abs(self.value)
        margin = slack + 1e-9 * abs(self.value)
        cut_short = self.unit < 0.05 * abs(self.value) and actual * self.value > 0
        if cut_short and 0 <= abs(actual) - abs(self.value) < self.unit:
            return True
        return abs(actual - self.value) <= self.unit / 2 + margin
