"""Read a notebook of any vintage, or a script, into a Notebook."""

from pathlib import Path
from typing import Any

from nbaudit.errors import InputError
from nbaudit.intake.notebook_json import as_dict, as_dicts, as_text, load_cells, source_of
from nbaudit.intake.recognise import SEND_NOTEBOOK, kind_of
from nbaudit.intake.scripts import script_cells
from nbaudit.notebook import Cell, Notebook, Output

# nbformat 3 kept these beside the output's other keys.
OLD_MEDIA_KEYS = {"text": "text/plain", "html": "text/html", "png": "image/png"}


def read_notebook(path: Path, name: str) -> Notebook:
    kind = kind_of(path, name)
    if kind == "script":
        return Notebook(script_cells(path, name))
    if kind != "notebook":
        raise InputError(f"{name} is not a notebook or a script. {SEND_NOTEBOOK}")
    return Notebook(
        [_cell(number, saved) for number, saved in enumerate(load_cells(path, name), 1)]
    )


def _cell(number: int, saved: dict[str, Any]) -> Cell:
    source = source_of(saved)
    kind = saved.get("cell_type") or ("code" if "outputs" in saved else "markdown")
    if kind == "code":
        outputs = [_output(output) for output in as_dicts(saved.get("outputs"))]
        return Cell(number, "code", source, outputs, _count(saved))
    if kind == "heading":
        return Cell(number, "markdown", f"# {source}")
    return Cell(number, "markdown" if kind == "markdown" else "raw", source)


def _count(saved: dict[str, Any]) -> int | None:
    count = saved.get("execution_count", saved.get("prompt_number"))
    return count if type(count) is int else None


def _output(saved: dict[str, Any]) -> Output:
    kind = saved.get("output_type")
    if kind == "stream":
        stream = "stderr" if saved.get("name", saved.get("stream")) == "stderr" else "stdout"
        return {"output_type": "stream", "name": stream, "text": as_text(saved.get("text"))}
    if kind in ("error", "pyerr"):
        return {
            "output_type": "error",
            "ename": as_text(saved.get("ename")),
            "evalue": as_text(saved.get("evalue")),
            "traceback": [],
        }
    shown = {"data": _media(saved), "metadata": {}}
    if kind in ("execute_result", "pyout"):
        return {"output_type": "execute_result", "execution_count": _count(saved), **shown}
    return {"output_type": "display_data", **shown}


def _media(saved: dict[str, Any]) -> dict[str, Any]:
    old = {media: saved[key] for key, media in OLD_MEDIA_KEYS.items() if key in saved}
    return {
        media: content if media.endswith("json") else as_text(content)
        for media, content in (as_dict(saved.get("data")) or old).items()
    }
