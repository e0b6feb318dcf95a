"""Reads the notebooks that marking may trust: staff's starter, and those that a re-run wrote."""

import json
import re
from typing import Any

from nbaudit.notebook import Cell, Notebook, Output

_PASTED_IMAGE = re.compile(r"data:image/[\w+.-]+;base64,[\w+/=]*")


def parse_ipynb(content: bytes) -> Notebook:
    """Keeps only the text of outputs, since marking reads nothing else."""
    return Notebook(
        [
            Cell(
                number,
                cell["cell_type"],
                _PASTED_IMAGE.sub("", "".join(cell["source"])),
                saved_outputs=_saved_outputs(cell),
                outputs=[_text_only(output) for output in cell.get("outputs", [])],
            )
            for number, cell in enumerate(json.loads(content)["cells"], start=1)
        ]
    )


def _saved_outputs(cell: dict[str, Any]) -> list[Output]:
    """What the student's own run printed, which a re-run keeps in the cell's metadata."""
    text = cell.get("metadata", {}).get("nbaudit", {}).get("saved_text")
    return [{"name": "stdout", "text": text}] if text else []


def _text_only(output: dict[str, Any]) -> Output:
    if "text" in output:
        return {"name": output.get("name"), "text": "".join(output["text"])}
    return {"data": {"text/plain": "".join(output.get("data", {}).get("text/plain", ""))}}
