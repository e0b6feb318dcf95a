"""Which columns the source computes from which: values cannot show that through noise."""

import ast
import re
from collections.abc import Iterator
from functools import lru_cache

from nbaudit.analysis.case import Case
from nbaudit.analysis.syntax import syntax_nodes

# These reach into other rows, so the result need not hold the row's own value.
_ACROSS_ROWS = re.compile(
    r"shift|lag|roll|groupby|\.map\(|merge|expanding|ewm|cum|fillna|\.loc\[|prev"
)


@lru_cache(maxsize=1)
def recipes(case: Case) -> dict[str, set[str]]:
    """For each column made row by row, the names that its last assignment mentions."""
    return {
        name: set() if _ACROSS_ROWS.search(ast.unparse(value)) else set(_columns(value))
        for name, value in _assignments(case)
    }


def _assignments(case: Case) -> Iterator[tuple[str, ast.expr]]:
    for node in syntax_nodes(case):
        match node:
            case ast.Assign(targets=[ast.Subscript(slice=ast.Constant(value=str(name)))]):
                yield name, node.value
            case ast.Call(func=ast.Attribute(attr="assign")):
                yield from ((given.arg, given.value) for given in node.keywords if given.arg)


def _columns(node: ast.AST) -> Iterator[str]:
    match node:
        # A column's mean or length says nothing about one row.
        case ast.Call(
            func=ast.Attribute(attr="mean" | "std" | "median" | "max" | "min" | "quantile"),
            keywords=[],
        ):
            return
        case ast.Call(func=ast.Name(id="len")):
            return
        case ast.Subscript(slice=ast.Constant(value=str(name))) | ast.Attribute(attr=name):
            yield name
    for child in ast.iter_child_nodes(node):
        yield from _columns(child)
