"""Which variables a piece of code reads, and which it may change."""

import ast
import warnings

from nbaudit.execution.shell import NotebookShell

_DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)


def parse_cell(shell: NotebookShell, source: str) -> ast.Module:
    """Empty if the cell is not valid Python."""
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(shell.transform_cell(source))
    except Exception:
        return ast.Module([], [])


def names_read(node: ast.AST) -> set[str]:
    return {n.id for n in ast.walk(node) if isinstance(n, ast.Name) and type(n.ctx) is ast.Load}


def names_bound(node: ast.AST) -> set[str]:
    names = set()
    for inner in [node] if isinstance(node, _DEFINITIONS) else ast.walk(node):
        if isinstance(inner, _DEFINITIONS):
            names.add(inner.name)
        elif isinstance(inner, ast.alias):
            names.add(inner.asname or inner.name.partition(".")[0])
        elif isinstance(inner, ast.Name) and isinstance(inner.ctx, ast.Store):
            names.add(inner.id)
    return names


def names_changed(node: ast.AST) -> set[str]:
    """Also those changed in place: `df["x"] = 1`, `model.fit()`, `df.dropna(inplace=True)`."""
    names = names_bound(node)
    for inner in ast.walk(node):
        if _changes_its_object(inner):
            while isinstance(inner, ast.Subscript | ast.Attribute | ast.Call):
                inner = inner.func if isinstance(inner, ast.Call) else inner.value
            if isinstance(inner, ast.Name):
                names.add(inner.id)
    return names


def _changes_its_object(node: ast.AST) -> bool:
    if isinstance(node, ast.Subscript | ast.Attribute):
        return isinstance(node.ctx, ast.Store)
    if isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute):
        in_place = any(keyword.arg == "inplace" for keyword in node.keywords)
        return in_place or node.func.attr.startswith(("fit", "append", "extend", "update"))
    return False
