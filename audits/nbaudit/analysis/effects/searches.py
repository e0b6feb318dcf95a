"""What the notebook's code does with many p-values: correct them, or pick winners by them."""

import ast
import re
from functools import lru_cache

import numpy as np

from nbaudit.analysis.case import Case
from nbaudit.analysis.effects.inference import Family
from nbaudit.analysis.syntax import syntax_nodes
from nbaudit.evidence.events import Site

_CORRECTION = re.compile(r"bonf|sidak|fdr|benjamini|fwer|(?<![a-z])(?:bh|holm)(?![a-z])", re.I)
_RANKING = {"sort_values", "nsmallest", "idxmin", "argmin", "argsort", "sorted", "min", "sort"}
_METHODS = ("fdr_bh", "bonferroni", "holm", "sidak")
_LEVELS = (0.01, 0.05, 0.1)


def _constants(case: Case) -> dict[str, float]:
    return {
        target.id: node.value.value
        for node in syntax_nodes(case)
        if isinstance(node, ast.Assign) and isinstance(node.value, ast.Constant)
        for target in node.targets
        if isinstance(target, ast.Name) and isinstance(node.value.value, int | float)
    }


def _value(node: ast.AST, constants: dict[str, float]) -> float | None:
    if isinstance(node, ast.Constant) and isinstance(node.value, int | float):
        return node.value
    return constants.get(node.id) if isinstance(node, ast.Name) else None


@lru_cache(maxsize=1)
def thresholds(case: Case) -> list[float]:
    """The small numbers that anything is required to fall below."""
    constants = _constants(case)
    found = []
    for node in syntax_nodes(case):
        if isinstance(node, ast.Compare) and isinstance(node.ops[0], ast.Lt | ast.LtE):
            found.append(_value(node.comparators[0], constants))
        elif isinstance(node, ast.Constant) and isinstance(node.value, str):
            found += map(float, re.findall(r"^\s*\w+ *<=? *(0?\.\d+)\s*$", node.value))
    return [value for value in found if value is not None and 0 < value <= max(_LEVELS)]


def is_corrected(case: Case, family: Family) -> bool:
    """By a library after the tests ran, by name, by the values held, or by a divided level."""
    tests = len(family.p_values)
    if any(event.step >= family.step for event in case.evidence.of("correction")):
        return True
    if _holds_adjusted(case, family):
        return True
    if max(thresholds(case), default=1) <= 0.055 / tests:
        return True
    constants = _constants(case)
    return any(_corrects(node, constants, tests, case) for node in syntax_nodes(case))


def _holds_adjusted(case: Case, family: Family) -> bool:
    """Whether some variable holds the adjusted p-values, however they were worked out."""
    tables = (case.evidence[event["snapshot"]] for event in case.evidence.of("variable"))
    sized = [one for one in tables if one.rows == len(family.p_values) and one.width <= 30]
    columns = [c for one in sized for _, c in one.frame.items() if c.dtype.kind == "f"]
    held = [np.sort(column.to_numpy().clip(max=1)) for column in columns]
    wanted = (np.sort(family.adjusted(method)) for method in _METHODS) if held else ()
    return any(np.allclose(one, other, atol=1e-3) for one in wanted for other in held)


def _corrects(node: ast.AST, constants: dict[str, float], tests: int, case: Case) -> bool:
    if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
        return bool(_CORRECTION.search(node.id))
    if isinstance(node, ast.Subscript) and isinstance(node.ctx, ast.Store):
        return bool(_CORRECTION.search(ast.unparse(node.slice)))
    if not isinstance(node, ast.BinOp) or not isinstance(node.op, ast.Div | ast.Mult):
        return False
    parts = list(ast.walk(node))
    if not any(_is_count(part, tests, case) for part in parts):
        return False
    operators = {type(part.op) for part in parts if isinstance(part, ast.BinOp)}
    if any(_value(part, constants) in _LEVELS for part in parts):
        # The level over the count, perhaps times a rank.
        return ast.Div in operators
    # The p-values times the count, perhaps over their ranks.
    return ast.Mult in operators and _is_capped(node, case)


def _is_count(node: ast.AST, tests: int, case: Case) -> bool:
    match node:
        case ast.Name(id=name):
            return any(one.name == name and tests <= one.value <= 2 * tests for one in case.numbers)
        case ast.Constant(value=int() as value):
            return tests <= value <= 2 * tests
        case ast.Call(func=ast.Name(id="len")) | ast.Attribute(attr="size" | "shape"):
            return True
    return False


def _is_capped(product: ast.BinOp, case: Case) -> bool:
    """A p-value times the count is then capped at one, or compared with the level."""
    for node in syntax_nodes(case):
        if isinstance(node, ast.Compare) and node.left is product:
            return True
        if isinstance(node, ast.Call):
            name = getattr(node.func, "attr", getattr(node.func, "id", ""))
            given = [*node.args, getattr(node.func, "value", None)]
            if name in ("min", "minimum", "clip") and any(part is product for part in given):
                return True
    return False


def picks_winners(case: Case) -> bool:
    """Whether the code holds anything against a significance level, or ranks its results."""
    if thresholds(case):
        return True
    calls = (node.func for node in syntax_nodes(case) if isinstance(node, ast.Call))
    return any(getattr(call, "attr", getattr(call, "id", "")) in _RANKING for call in calls)


def line_of(case: Case, site: Site) -> str:
    cells = case.notebook.cells if case.notebook else []
    lines = next((cell.source for cell in cells if cell.number == site.cell), "").splitlines()
    return "".join(lines[site.line - 1 : site.line])
