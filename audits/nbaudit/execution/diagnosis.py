"""Explain a cell's error: a first cause, or only the consequence of an earlier one."""

import ast
import platform
import re
import sys
import traceback
from collections.abc import Callable

from nbaudit.execution.adapting.supplied import SuppliedFiles, name_in
from nbaudit.execution.adapting.unattended import NoKeyboard
from nbaudit.execution.messages import CellFailed
from nbaudit.execution.names import names_bound, names_changed, names_read
from nbaudit.execution.outdated import outdated_idiom
from nbaudit.execution.shell import message_of
from nbaudit.notebook import Cell
from nbaudit.report import CellError

_ADDRESS = re.compile(r" at 0x[0-9a-f]+")
_BINDING = re.compile(r"^[\w, ]+=|^(?:def|class) \w+|\bimport .+", re.MULTILINE)
_SAME_IN_ANY_VERSION = (NameError, SyntaxError, OSError, NoKeyboard, SystemExit, RecursionError)
_LIBRARIES = {"pandas": "pandas", "numpy": "NumPy", "sklearn": "scikit-learn", "scipy": "SciPy"}


class Diagnosis:
    """Told of every cell in turn, whether or not it failed."""

    def __init__(
        self,
        cells: list[Cell],
        trees: dict[int, ast.Module],
        files: SuppliedFiles,
        portable: Callable[[str], str],
    ) -> None:
        self._cells = cells
        self._trees = trees
        self._files = files
        self._portable = portable
        # Variables that a failure left unset or unfinished, with the cell that failed first.
        self._spoiled: dict[str, int] = {}

    def succeeded(self, cell: Cell) -> None:
        self._follow(self._trees[cell.number].body)

    def failed(self, cell: Cell, error: BaseException) -> CellFailed:
        lines = _lines_in(cell, error)
        statements = self._trees[cell.number].body
        done = [s for s in statements if lines and (s.end_lineno or 0) < lines[0]]
        undone = statements[len(done) :]
        self._follow(done)
        needed = _names_needed(error, undone)
        origin = self._origin(needed) if not isinstance(error, OSError | ImportError) else None
        for name in _names_left_undone(cell, undone):
            self._spoiled[name] = origin or cell.number
        cause = f"It follows from the error in cell {origin}." if origin else ""
        cause = cause or self._missing_file(error) or self._out_of_order(cell, error, needed)
        may_be_versions = not cause and not isinstance(error, _SAME_IN_ANY_VERSION)
        outdated = outdated_idiom(error) if may_be_versions else ""
        if may_be_versions:
            cause = f"{outdated or _in_plain_words(error)} {_versions(error)}".strip()
        described = CellError(
            cell=cell.number,
            line=lines[-1] if lines else None,
            name=type(error).__name__,
            message=_ADDRESS.sub("", self._portable(message_of(error))),
            explanation=self._portable(cause or _in_plain_words(error)),
            follows_from=origin,
            needs_other_packages=bool(outdated) or isinstance(error, ImportError),
        )
        return CellFailed(error=described, may_be_versions=may_be_versions)

    def _follow(self, statements: list[ast.stmt]) -> None:
        for statement in statements if self._spoiled else ():
            if origin := self._origin(names_read(statement)):
                self._spoiled |= dict.fromkeys(names_changed(statement), origin)
            else:
                for name in names_bound(statement):
                    self._spoiled.pop(name, None)

    def _origin(self, names: set[str]) -> int | None:
        return min((self._spoiled[name] for name in names & self._spoiled.keys()), default=None)

    def _missing_file(self, error: BaseException) -> str:
        if not isinstance(error, FileNotFoundError | PermissionError) or not error.filename:
            return ""
        names = sorted({name_in(key) for key in self._files.all})
        supplied = f" The files supplied are {', '.join(names[:10])}." if names else ""
        return f"Attach {name_in(str(error.filename))} as a data file.{supplied}"

    def _out_of_order(self, cell: Cell, error: BaseException, needed: set[str]) -> str:
        if cell.saved_count is None or any("ename" in output for output in cell.saved_outputs):
            return ""
        for later in self._cells:
            if later.number <= cell.number or later.saved_count is None:
                continue
            # A cell that was run again has a higher count, but a missing name still betrays it.
            ran_before = later.saved_count < cell.saved_count or isinstance(error, NameError)
            if ran_before and _supplies(self._trees[later.number], error, needed):
                return (
                    f"The cells were run out of order: cell {later.number} (saved as "
                    f"[{later.saved_count}]) had run before this one ([{cell.saved_count}]), which "
                    "needs it. Move it up, then restart and run all cells."
                )
        if isinstance(error, NameError) and error.name:
            return (
                f"No earlier cell defines {error.name}, so the saved run relied on a cell that was "
                "since changed or deleted. Restart and run all cells."
            )
        return ""


def _lines_in(cell: Cell, error: BaseException) -> list[int]:
    """The cell's lines in the traceback, outermost first."""
    name = f"<cell {cell.number}>"
    frames = traceback.walk_tb(error.__traceback__)
    lines = [line for frame, line in frames if frame.f_code.co_filename == name]
    if not lines and isinstance(error, SyntaxError) and error.lineno:
        return [error.lineno]
    return lines


def _names_needed(error: BaseException, undone: list[ast.stmt]) -> set[str]:
    if isinstance(error, NameError) and error.name:
        return {error.name}
    return names_read(undone[0]) if undone else set()


def _names_left_undone(cell: Cell, undone: list[ast.stmt]) -> set[str]:
    if undone:
        return set().union(*map(names_changed, undone))
    # The cell could not be parsed.
    return set(re.findall(r"\w+", " ".join(_BINDING.findall(cell.source))))


def _supplies(tree: ast.Module, error: BaseException, needed: set[str]) -> bool:
    if not any(needed & names_changed(statement) for statement in tree.body):
        return False
    if isinstance(error, KeyError):
        texts = (node.value for node in ast.walk(tree) if isinstance(node, ast.Constant))
        return any(repr(text) in message_of(error) for text in texts if isinstance(text, str))
    return isinstance(error, NameError) or type(error).__name__ == "NotFittedError"


def _in_plain_words(error: BaseException) -> str:
    if isinstance(error, KeyError):
        return "No column or key has that name at this point. Check its spelling and capitals."
    if isinstance(error, NameError) and error.name:
        return f"No earlier line defines {error.name}."
    return ""


def _versions(error: BaseException) -> str:
    if isinstance(error, ModuleNotFoundError) and error.name and "." not in error.name:
        return (
            f"The package {error.name} is not installed here, and notebooks cannot install "
            "packages. If it is your own module, upload it with the notebook in a zip."
        )
    versions = ", ".join(
        f"{title} {sys.modules[name].__version__}" for name, title in _LIBRARIES.items()
    )
    return f"It ran on Python {platform.python_version()} with {versions}."
