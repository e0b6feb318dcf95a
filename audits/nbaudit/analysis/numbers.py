"""The numbers that a notebook printed or held in variables."""

import re
from dataclasses import dataclass

import numpy as np

from nbaudit.evidence.events import Site
from nbaudit.evidence.reader import Evidence
from nbaudit.notebook import Notebook, printed_text

MAX_PER_CELL = 5000
_PRINTED = re.compile(
    r"(?<![\w.])(-?\d{1,3}(?:,\d{3})+|-?\d+)(?:\.(\d+))?(?:e([-+]?\d{1,2}))?(\s?%)?"
)


@dataclass(frozen=True)
class Number:
    value: float
    # The decimals printed, counting those that a percent sign hides. None for a variable's value.
    decimals: int | None
    site: Site
    step: int = 0
    name: str | None = None


def collect_numbers(notebook: Notebook | None, evidence: Evidence) -> list[Number]:
    numbers = [
        Number(value, None, event.site, event.step, name)
        for event in evidence.of("values")
        for name, values in event.fields.items()
        for value in values
        if isinstance(value, float)
    ]
    for cell in notebook.of_kind("code") if notebook else []:
        for whole, fraction, power, percent in _PRINTED.findall(printed_text(cell.outputs))[
            :MAX_PER_CELL
        ]:
            shift = int(power or 0) - (2 if percent else 0)
            value = float(f"{whole.replace(',', '')}.{fraction}0e{shift}")
            numbers.append(Number(value, len(fraction) - shift, Site(cell.number, 1)))
    return numbers


class NumberIndex:
    def __init__(self, numbers: list[Number]) -> None:
        self._numbers = numbers
        self._values = np.array([number.value for number in numbers])
        self._cells = np.array([number.site.cell for number in numbers])
        exact = 1e-9 * np.abs(self._values)
        rounding = [0.5001 * 10.0**-n.decimals if n.decimals is not None else 0 for n in numbers]
        self._slack = np.maximum(exact, rounding)

    def find(self, value: float, digits: int = 3, from_cell: int = 0) -> Number | None:
        """A number equal to `value` or its percentage, shown to at least so many digits."""
        for wanted in (value, value * 100):
            precise = (self._slack <= 5.01 * 10.0**-digits * abs(wanted)) & (
                self._cells >= from_cell
            )
            found = np.flatnonzero(precise & (np.abs(self._values - wanted) <= self._slack))
            if len(found):
                return self._numbers[int(found[0])]
        return None
