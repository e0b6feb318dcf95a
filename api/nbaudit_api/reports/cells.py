"""The re-executed notebook's cells, in forms that a browser can only display."""

import base64
import json
import re
from dataclasses import dataclass
from typing import Any, Literal

from markupsafe import Markup

from nbaudit_api.reports.code import Line, numbered_lines
from nbaudit_api.ui.markup import LONGEST_MARKUP, markdown, sanitised

LINES_AROUND = 2
LONGEST_TEXT = 20_000
NOT_SHOWN = (
    "An interactive output is not shown here. Open the re-run notebook in Jupyter to see it."
)
_TERMINAL_CODES = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]")
_PASTED_IMAGE = re.compile(r"data:image/\w+;base64,[\w+/=]*")


@dataclass(frozen=True)
class ShownOutput:
    kind: Literal["text", "warning", "error", "image", "html", "note"]
    content: str


@dataclass(frozen=True)
class ShownCell:
    number: int
    kind: str
    source: str
    outputs: list[ShownOutput]
    never_ran: bool

    def excerpt(self, line: int | None) -> list[Line]:
        """A line of code with its neighbours or, when no line is named, the first few."""
        middle = line or 1 + LINES_AROUND
        lines = numbered_lines(self.source) if self.kind == "code" else []
        near = [each for each in lines if abs(each.number - middle) <= LINES_AROUND]
        filled = [each.number for each in near if each.html.strip()]
        return [each for each in near if filled and filled[0] <= each.number <= filled[-1]]

    @property
    def prose(self) -> Markup | None:
        """A markdown cell's HTML; None for any other cell, and for one too long to parse."""
        too_long = len(_PASTED_IMAGE.sub("", self.source)) > LONGEST_MARKUP
        return markdown(self.source) if self.kind == "markdown" and not too_long else None


def read_cells(notebook: bytes | None) -> dict[int, ShownCell]:
    cells = json.loads(notebook)["cells"] if notebook else []
    return {number: _cell(number, cell) for number, cell in enumerate(cells, start=1)}


def _cell(number: int, cell: dict[str, Any]) -> ShownCell:
    source = _joined(cell["source"])
    outputs = [_output(output) for output in cell.get("outputs", [])]
    never_ran = cell["cell_type"] == "code" and cell.get("execution_count") is None
    return ShownCell(number, cell["cell_type"], source, outputs, never_ran and bool(source.strip()))


def _output(output: dict[str, Any]) -> ShownOutput:
    if output["output_type"] == "stream":
        kind: Literal["text", "warning"] = "warning" if output["name"] == "stderr" else "text"
        return ShownOutput(kind, _plain(_joined(output["text"])))
    if output["output_type"] == "error":
        summary = f"{output['ename']}: {output['evalue']}"
        return ShownOutput("error", _plain("\n".join(output["traceback"]) or summary))
    data = output["data"]
    return _display({mime: _joined(data[mime]) for mime in data if not mime.endswith("json")})


def _display(data: dict[str, str]) -> ShownOutput:
    for mime in ("image/png", "image/jpeg", "image/gif"):
        if mime in data:
            return ShownOutput("image", f"data:{mime};base64,{data[mime]}")
    if svg := data.get("image/svg+xml"):
        # As an image, SVG can run no script and fetch nothing.
        encoded = base64.b64encode(svg.encode(errors="replace")).decode()
        return ShownOutput("image", f"data:image/svg+xml;base64,{encoded}")
    for mime, render in (("text/html", sanitised), ("text/markdown", markdown)):
        if _worth_parsing(data.get(mime, "")) and _shows_something(html := render(data[mime])):
            return ShownOutput("html", html)
    if text := data.get("text/plain"):
        return ShownOutput("text", _plain(text))
    return ShownOutput("note", NOT_SHOWN)


def _joined(text: str | list[str]) -> str:
    return text if isinstance(text, str) else "".join(text)


def _worth_parsing(markup: str) -> bool:
    # scikit-learn's diagram of an estimator is a jumble without its style sheet.
    return 0 < len(markup) <= LONGEST_MARKUP and "sk-top-container" not in markup


def _shows_something(html: Markup) -> bool:
    return "<img" in html or bool(re.sub(r"<[^>]*>", "", html).strip())


def _plain(text: str) -> str:
    """As a terminal would leave it: a progress bar keeps only its last state."""
    lines = _TERMINAL_CODES.sub("", text).split("\n")
    text = "\n".join(line.rstrip("\r").rpartition("\r")[2] for line in lines).strip("\n")
    if len(text) <= LONGEST_TEXT:
        return text
    half = LONGEST_TEXT // 2
    return f"{text[:half]}\n[{len(text) - 2 * half:,} characters are left out.]\n{text[-half:]}"
