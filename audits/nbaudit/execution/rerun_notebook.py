"""The re-executed notebook: the upload's own cells, with the outputs that the run logged."""

import itertools
import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, JsonValue, ValidationError, field_validator

from nbaudit.notebook import Notebook, Output, printed_text

_SAVED_TEXT_LENGTH = 20_000
_JSON_MIME = re.compile(r"application/(.*\+)?json")


class _Stream(BaseModel):
    output_type: Literal["stream"]
    name: Literal["stdout", "stderr"]
    text: str


class _Display(BaseModel):
    output_type: Literal["display_data"]
    data: dict[str, JsonValue]
    metadata: dict[str, JsonValue]

    @field_validator("data")
    @classmethod
    def _keep_valid_formats(cls, data: dict[str, JsonValue]) -> dict[str, JsonValue]:
        return {
            mime: content
            for mime, content in data.items()
            if isinstance(content, str) or _JSON_MIME.fullmatch(mime)
        }


class _Result(_Display):
    output_type: Literal["execute_result"]  # type: ignore[assignment]
    execution_count: Annotated[int, Field(ge=0)]


class _Error(BaseModel):
    output_type: Literal["error"]
    ename: str
    evalue: str
    traceback: list[str]


class _Record(BaseModel):
    cell: int
    # None begins or clears the cell.
    output: (
        Annotated[_Stream | _Display | _Result | _Error, Field(discriminator="output_type")] | None
    )


def attach_outputs(notebook: Notebook, path: Path, most_bytes: int) -> None:
    """Fill in the cells' outputs from a log that the notebook's own code could have written."""
    cells = {cell.number: cell for cell in notebook.of_kind("code")}
    try:
        with path.open("rb") as file:
            lines = file.read(2 * most_bytes).splitlines()
    except OSError:
        return
    for line in lines:
        try:
            record = _Record.model_validate_json(line)
        except ValidationError:
            continue
        if (cell := cells.get(record.cell)) is None:
            continue
        if record.output is None or cell.outputs is None:
            cell.outputs = []
        if record.output is not None:
            cell.outputs.append(record.output.model_dump())
    for cell in cells.values():
        cell.outputs = cell.outputs and list(_joining_text(cell.outputs))


def _joining_text(outputs: list[Output]) -> Iterator[Output]:
    for stream, run in itertools.groupby(outputs, lambda output: output.get("name")):
        if stream:
            yield {"output_type": "stream", "name": stream, "text": "".join(o["text"] for o in run)}
        else:
            yield from run


def as_ipynb(notebook: Notebook) -> bytes:
    cells = []
    count = 0
    for cell in notebook.cells:
        entry: dict[str, Any] = {
            "id": f"cell-{cell.number}",
            "cell_type": cell.kind,
            "metadata": {},
            "source": cell.source,
        }
        if cell.kind == "code":
            ran = cell.outputs is not None and bool(cell.source.strip())
            count += ran
            entry |= {"execution_count": count if ran else None, "outputs": cell.outputs or []}
        # Students quote numbers from their own run, which marking must be able to find.
        if saved := printed_text(cell.saved_outputs)[:_SAVED_TEXT_LENGTH]:
            entry["metadata"] = {"nbaudit": {"saved_text": saved}}
        cells.append(entry)
    metadata = {
        "kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"},
        "language_info": {"name": "python"},
    }
    document = {"nbformat": 4, "nbformat_minor": 5, "metadata": metadata, "cells": cells}
    return json.dumps(document).encode()
