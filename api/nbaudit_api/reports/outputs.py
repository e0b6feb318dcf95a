"""A cell's outputs, in forms that a browser can only display."""

import base64
import re
from dataclasses import dataclass
from typing import Any, Literal

from markupsafe import Markup

from nbaudit_api.ui.markup import LONGEST_MARKUP, markdown, sanitised

LONGEST_TEXT = 20_000
NOT_SHOWN = "An interactive output is not shown here. Open the re-run notebook to see it."
_TERMINAL_CODES = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]")
_RENDERERS = {"text/html": sanitised, "text/markdown": markdown}


@dataclass(frozen=True)
class ShownOutput:
    kind: Literal["text", "warning", "error", "image", "html", "note"]
    content: str


def markup_length(output: dict[str, Any]) -> int:
    """How many characters must be parsed to show it."""
    forms = (joined(output.get("data", {}).get(mime, "")) for mime in _RENDERERS)
    return sum(len(form) for form in forms if _worth_parsing(form))


def show_output(output: dict[str, Any]) -> ShownOutput:
    if output["output_type"] == "stream":
        kind: Literal["text", "warning"] = "warning" if output["name"] == "stderr" else "text"
        return ShownOutput(kind, _plain(joined(output["text"])))
    if output["output_type"] == "error":
        summary = f"{output['ename']}: {output['evalue']}"
        return ShownOutput("error", _plain("\n".join(output["traceback"]) or summary))
    data = output["data"]
    return _display({mime: joined(data[mime]) for mime in data if not mime.endswith("json")})


def _display(data: dict[str, str]) -> ShownOutput:
    for mime in ("image/png", "image/jpeg", "image/gif"):
        if mime in data:
            return ShownOutput("image", f"data:{mime};base64,{data[mime]}")
    if svg := data.get("image/svg+xml"):
        # As an image, SVG can run no script and fetch nothing.
        encoded = base64.b64encode(svg.encode(errors="replace")).decode()
        return ShownOutput("image", f"data:image/svg+xml;base64,{encoded}")
    for mime, render in _RENDERERS.items():
        if _worth_parsing(data.get(mime, "")) and _shows_something(html := render(data[mime])):
            return ShownOutput("html", html)
    if text := data.get("text/plain"):
        return ShownOutput("text", _plain(text))
    return ShownOutput("note", NOT_SHOWN)


def joined(text: str | list[str]) -> str:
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
