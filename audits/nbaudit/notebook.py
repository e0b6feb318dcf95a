"""A notebook as the rest of nbaudit sees it, whatever format it arrived in."""

from dataclasses import dataclass, field
from typing import Any, Literal

# One nbformat 4 output, with its text joined into single strings.
Output = dict[str, Any]


@dataclass
class Cell:
    number: int
    kind: Literal["code", "markdown", "raw"]
    source: str
    saved_outputs: list[Output] = field(default_factory=list)
    saved_count: int | None = None
    # None until the re-run reaches the cell.
    outputs: list[Output] | None = None


@dataclass
class Notebook:
    cells: list[Cell]

    def of_kind(self, kind: str) -> list[Cell]:
        return [cell for cell in self.cells if cell.kind == kind]


def printed_text(outputs: list[Output] | None) -> str:
    """What a reader sees as text: standard output and plain-text results, without warnings."""
    parts = []
    for output in outputs or []:
        if output.get("name") == "stdout":
            parts.append(output["text"])
        elif "text/plain" in output.get("data", {}):
            parts.append(output["data"]["text/plain"] + "\n")
    return "".join(parts)
