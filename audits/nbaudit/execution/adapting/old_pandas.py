"""Notice code for pandas 2 that pandas 3 runs without an error, but with another meaning."""

import re
from collections.abc import Callable
from typing import Any

import pandas as pd

from nbaudit.notebook import Cell, printed_text

_TESTS_FOR_OBJECT = re.compile(r"""dtypes?(\[.+?\])?(\.name)? *[=!]= *(["']?object\b|["']O["'])""")
_SHOWS_PANDAS_3 = re.compile(r"ChainedAssignmentError|dtype(: |=')str\b|dtypes: .*\bstr\(\d")


class OldPandas:
    def __init__(self, cells: list[Cell], warn: Callable[[str], None]) -> None:
        self._warn = warn
        saved = (printed_text(cell.saved_outputs) + _warnings(cell) for cell in cells)
        author_saw_the_same = any(map(_SHOWS_PANDAS_3.search, saved))
        self._applies = int(pd.__version__.split(".")[0]) >= 3 and not author_saw_the_same
        self._cell: Cell | None = None

    def install(self) -> None:
        # A warning is constructed even when a notebook has silenced it.
        def construct(warning: Warning, *args: Any) -> None:
            Warning.__init__(warning, *args)
            self._chained_assignment()

        if self._applies:
            pd.errors.ChainedAssignmentError.__init__ = construct

    def before_cell(self, cell: Cell) -> None:
        self._cell = cell
        if self._applies and _TESTS_FOR_OBJECT.search(cell.source):
            self._warn(
                f"Cell {cell.number} compares a dtype with object. "
                f"In pandas {pd.__version__} text columns have the dtype str."
            )

    def _chained_assignment(self) -> None:
        if cell := self._cell:
            self._warn(
                f"Cell {cell.number} changes a column through a chain such as "
                f"df[column].fillna(inplace=True), which does nothing in pandas {pd.__version__}."
            )


def _warnings(cell: Cell) -> str:
    return "".join(out["text"] for out in cell.saved_outputs if out.get("name") == "stderr")
