"""Open an .ipynb file and refuse what cannot be a Python notebook.

The schema is not enforced: Jupyter itself opens notebooks with repeated ids or stray metadata.
"""

import json
import re
from pathlib import Path
from typing import Any

from nbaudit.errors import InputError
from nbaudit.intake import limits
from nbaudit.intake.text import decode

CLEAR_OUTPUTS = "Clear its largest outputs, save it and send it again."
SAVE_AGAIN = "Open it in Jupyter or Colab, save or download it again, and send the new copy."
# What is left when a file ends within a number, a keyword or an escape.
UNFINISHED = re.compile(r"[\w.\\+-]*\s*")
OTHER_KERNELS = {"ir": "R", "r": "R", "julia": "Julia", "stata": "Stata", "matlab": "MATLAB"}


def load_cells(path: Path, name: str) -> list[dict[str, Any]]:
    """The cells as they were saved, in nbformat 3 or 4."""
    size = path.stat().st_size
    limits.check_size(name, size, limits.MAX_NOTEBOOK_BYTES, "for a notebook", CLEAR_OUTPUTS)
    document = as_dict(_parse(decode(path.read_bytes()), name))
    if "cells" not in document and "worksheets" not in document:
        raise InputError(
            f"{name} holds JSON, but not a notebook. Send the .ipynb file, or a table as .csv."
        )
    _refuse_other_languages(as_dict(document.get("metadata")), name)
    sheets = as_dicts(document.get("worksheets")) or [document]
    cells = [cell for sheet in sheets for cell in as_dicts(sheet.get("cells"))]
    limits.check_count(name, len(cells), limits.MAX_CELLS, "cells", "Send a shorter notebook.")
    if not any(source_of(cell).strip() for cell in cells):
        raise InputError(f"{name} is an empty notebook. Save your work and send it again.")
    return cells


def as_dict(value: object) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def as_dicts(value: object) -> list[dict[str, Any]]:
    return [item for item in value if isinstance(item, dict)] if isinstance(value, list) else []


def as_text(value: object) -> str:
    """A string, or a list of lines, as one string that can be stored anywhere."""
    parts = value if isinstance(value, list) else [value]
    text = "".join(part for part in parts if isinstance(part, str))
    return re.sub("[\0\ud800-\udfff]", "\ufffd", text).replace("\r\n", "\n")


def source_of(cell: dict[str, Any]) -> str:
    return as_text(cell.get("source") or cell.get("input"))


def _parse(text: str, name: str) -> object:
    values = text.count(",") + text.count("[") + text.count("{")
    limits.check_count(name, values, limits.MAX_JSON_VALUES, "JSON values", CLEAR_OUTPUTS)
    try:
        document = json.loads(text, strict=False)
        depth = _depth(document)
    except RecursionError:
        depth = limits.MAX_NESTING + 1
    except ValueError as error:
        raise InputError(_explain_damage(text, name, error)) from error
    limits.check_count(name, depth, limits.MAX_NESTING, "levels of nesting", CLEAR_OUTPUTS)
    return document


def _depth(document: object) -> int:
    depth, level = 0, [document]
    while containers := [item for item in level if isinstance(item, dict | list)]:
        depth += 1
        level = [
            child
            for item in containers
            for child in (item.values() if isinstance(item, dict) else item)
        ]
    return depth


def _explain_damage(text: str, name: str, error: ValueError) -> str:
    if re.search(r"^<{7} ", text, re.MULTILINE):
        return f"{name} holds an unresolved Git merge conflict. Resolve it and send it again."
    if not isinstance(error, json.JSONDecodeError):
        return f"{name} is damaged. {SAVE_AGAIN}"
    if error.msg.startswith("Unterminated") or UNFINISHED.fullmatch(text, error.pos):
        return f"{name} is cut off: its end is missing. {SAVE_AGAIN}"
    return f"{name} is damaged at line {error.lineno}, column {error.colno}. {SAVE_AGAIN}"


def _refuse_other_languages(metadata: dict[str, Any], name: str) -> None:
    kernel = as_dict(metadata.get("kernelspec"))
    language = (
        as_text(kernel.get("language"))
        or OTHER_KERNELS.get(as_text(kernel.get("name")).lower().split("-")[0])
        or as_text(as_dict(metadata.get("language_info")).get("name"))
        or as_text(metadata.get("language"))
    )
    # Editors write "plaintext" until a kernel has been chosen.
    if language and not re.search("py|plaintext|unknown", language.lower()):
        raise InputError(
            f"{name} is a notebook in {language[:30].capitalize()}, and nbaudit runs Python only. "
            "Send a Python notebook, or the table as .csv with your claim."
        )
