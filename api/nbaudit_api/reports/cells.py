"""The re-executed notebook's cells, as a page shows them."""

import json
import re
from dataclasses import dataclass
from typing import Any

from markupsafe import Markup

from nbaudit_api.reports.code import Line, numbered_lines
from nbaudit_api.reports.outputs import ShownOutput, joined, markup_length, show_output
from nbaudit_api.ui.markup import LONGEST_MARKUP, markdown

LINES_AROUND = 2
# Characters of code, prose and HTML, so that no notebook keeps the server busy for long.
LONGEST_NOTEBOOK = 1_000_000
_PASTED_IMAGE = re.compile(r"data:image/\w+;base64,[\w+/=]*")


@dataclass(frozen=True)
class ShownCell:
    number: int
    kind: str
    source: str
    raw_outputs: list[dict[str, Any]]
    never_ran: bool
    too_long: bool

    def prose(self) -> Markup:
        return markdown(self.source)

    def outputs(self) -> list[ShownOutput]:
        return [*map(show_output, self.raw_outputs)]

    def excerpt(self, line: int | None) -> list[Line]:
        """A line of code with its neighbours or, when no line is named, the first few."""
        middle = line or 1 + LINES_AROUND
        lines = numbered_lines(self.source) if self.kind == "code" else []
        near = [each for each in lines if abs(each.number - middle) <= LINES_AROUND]
        filled = [each.number for each in near if each.html.strip()]
        return [each for each in near if filled and filled[0] <= each.number <= filled[-1]]


def read_cells(notebook: bytes | None) -> dict[int, ShownCell]:
    cells, room = {}, LONGEST_NOTEBOOK
    for number, cell in enumerate(json.loads(notebook)["cells"] if notebook else [], start=1):
        kind, source, outputs = cell["cell_type"], joined(cell["source"]), cell.get("outputs", [])
        typed = len(_PASTED_IMAGE.sub("", source))
        length = typed + sum(map(markup_length, outputs))
        too_long = typed > LONGEST_MARKUP or length > room
        room -= 0 if too_long else length
        never_ran = kind == "code" and cell.get("execution_count") is None
        cells[number] = ShownCell(number, kind, source, outputs, never_ran, too_long)
    return cells
