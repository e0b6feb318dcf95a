"""A `google.colab` that works against the supplied files."""

import ast
import re
import sys
from collections.abc import Callable
from pathlib import Path
from types import ModuleType
from typing import Any

from nbaudit.execution.adapting.supplied import NotSupplied, SuppliedFiles, name_in
from nbaudit.notebook import Cell, printed_text

_SAVED_UPLOAD = re.compile(r"^Saving (.+) to (.+)$", re.MULTILINE)


class Colab:
    def __init__(self, files: SuppliedFiles, note: Callable[[str], None]) -> None:
        self._files = files
        self._note = note
        self._cell: Cell | None = None

    def before_cell(self, cell: Cell, tree: ast.AST) -> None:
        """A notebook that imports Colab only within `try` has its own way to run elsewhere."""
        self._cell = cell
        if "colab" in cell.source and "google.colab" not in sys.modules and _insists_on_colab(tree):
            self._note("Colab's drive and uploads were replaced by the supplied files.")
            self._install()

    def _install(self) -> None:
        contents: dict[str, dict[str, Any]] = {
            "drive": {"mount": _mount, "flush_and_unmount": _nothing},
            "files": {"upload": self._upload, "download": _nothing, "view": _nothing},
            "auth": {"authenticate_user": _nothing},
            "output": {"clear": _nothing, "enable_custom_widget_manager": _nothing},
            "data_table": {
                "enable_dataframe_formatter": _nothing,
                "disable_dataframe_formatter": _nothing,
                "DataTable": lambda frame, **_: frame,
            },
        }
        parts = {name: _module(f"google.colab.{name}", **inner) for name, inner in contents.items()}
        colab = _module("google.colab", __path__=[], **parts)
        google = sys.modules.get("google") or _module("google", __path__=[])
        vars(google)["colab"] = colab

    def _upload(self, *_: Any, **__: Any) -> dict[str, bytes]:
        """The files that the saved output says were chosen, or else all that were supplied."""
        saved = printed_text(self._cell.saved_outputs if self._cell else None)
        chosen = {
            saved_as: self._files.find(name) for name, saved_as in _SAVED_UPLOAD.findall(saved)
        }
        keys = {name: key for name, key in chosen.items() if key} or {
            name_in(key): key for key in self._files.own or self._files.shared
        }
        if not keys:
            wanted = ", ".join(chosen) or "the file that it asks for"
            raise NotSupplied(f"files.upload() has nothing to upload. Attach {wanted} as data.")
        uploaded = {name: self._files.all[key].read_bytes() for name, key in keys.items()}
        for name, content in uploaded.items():
            Path(name_in(name)).write_bytes(content)
            print(f"Saving {name_in(keys[name])} to {name}")
        return uploaded


def _insists_on_colab(node: ast.AST) -> bool:
    if isinstance(node, ast.Import | ast.ImportFrom):
        return re.search(r"\bgoogle(\.| import )colab\b", ast.unparse(node)) is not None
    children = node.handlers if isinstance(node, ast.Try) else ast.iter_child_nodes(node)
    return any(map(_insists_on_colab, children))


def _module(name: str, **contents: Any) -> ModuleType:
    module = sys.modules[name] = ModuleType(name)
    vars(module).update(contents)
    return module


def _mount(mountpoint: str, *_: Any, **__: Any) -> None:
    print(f"Mounted at {mountpoint}")


def _nothing(*_: Any, **__: Any) -> None:
    pass
