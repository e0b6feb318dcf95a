"""Notice code for pandas 2 that pandas 3 runs without an error, but with another meaning."""

import json
import re
from collections.abc import Callable
from typing import Any

import pandas as pd

from nbaudit.notebook import Cell

_TESTS_FOR_OBJECT = re.compile(r"""dtypes?(\[.+?\])?(\.name)? *[=!]= *(["']?object\b|["']O["'])""")


class OldPandas:
    def __init__(self, warn: Callable[[str], None]) -> None:
        self._warn = warn
        self._applies = int(pd.__version__.split(".")[0]) >= 3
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
        cell = self._cell
        # If the saved run warned as well, its author saw the same result.
        if cell and "ChainedAssignmentError" not in json.dumps(cell.saved_outputs):
            self._warn(
                f"Cell {cell.number} changes a column through a chain such as "
                f"df[column].fillna(inplace=True), which does nothing in pandas {pd.__version__}."
            )
