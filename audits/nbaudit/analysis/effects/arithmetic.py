"""Works a variable out again from the notebook's assignments, with a rate moved.

Only sums, products and averages are followed. No code of the notebook's is run.
"""

import ast
import operator
from collections.abc import Iterable
from typing import Any

import numpy as np

from nbaudit.analysis.case import Case
from nbaudit.analysis.columns import is_numeric
from nbaudit.analysis.numbers import Number
from nbaudit.analysis.syntax import syntax_nodes

MAX_DEPTH = 8
_OPERATORS = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
}


class Arithmetic:
    def __init__(self, case: Case) -> None:
        self._numbers = {number.name: number for number in case.numbers if number.name}
        self._tables = {name: case.evidence[e["snapshot"]] for name, e in case.variables.items()}
        self._assigned = {
            node.targets[0].id: node.value
            for node in syntax_nodes(case)
            if isinstance(node, ast.Assign)
            and isinstance(node.targets[0], ast.Name)
            and any(isinstance(part, ast.BinOp) for part in ast.walk(node.value))
        }
        self.results = [self._numbers[name] for name in self._assigned if name in self._numbers]
        self._swaps: dict[float, float] = {}
        self._rows = 0

    def moved(self, number: Number, flags: Any, rates: Iterable[float]) -> list[float]:
        """The number at each of these rates of the flags. Empty unless it follows from them."""
        self._rows, rate = len(flags), flags.mean()
        found = []
        for new in (rate, *rates):
            pairs = [(rate, new), (rate * self._rows, new * self._rows)]
            pairs.append(((1 - rate) * self._rows, (1 - new) * self._rows))
            self._swaps = {round(old, 6): value for old, value in pairs}
            found.append(self._value(ast.Name(str(number.name)), MAX_DEPTH))
        follows = np.isclose(found[0], number.value) and len(set(found)) == len(found)
        return found[1:] if follows and np.isfinite(found).all() else []

    def _value(self, node: ast.AST, depth: int) -> float:
        """A column stands for its mean, which is exact in any sum or multiple of it."""
        match node:
            case ast.Constant(value=int() | float() as value):
                return value
            case ast.UnaryOp(op=ast.USub(), operand=operand):
                return -self._value(operand, depth)
            case ast.BinOp(left=left, op=op, right=right) if type(op) in _OPERATORS:
                sides = [np.float64(self._value(side, depth)) for side in (left, right)]
                return float(_OPERATORS[type(op)](*sides))
            case ast.Call(func=ast.Name(id="len"), args=[ast.Name(id=name)]):
                return self._tables[name].rows if name in self._tables else np.nan
            case ast.Call(func=ast.Attribute(value=averaged, attr="mean" | "sum" as how), args=[]):
                return self._value(averaged, depth) * (self._rows if how == "sum" else 1)
            case ast.Call(func=ast.Attribute(attr="where"), args=[test, first, second]):
                share, won, lost = (self._value(part, depth) for part in (test, first, second))
                return share * won + (1 - share) * lost
            case ast.Compare(
                left=left, ops=[ast.Eq()], comparators=[ast.Constant(value=0 | 1 as flag)]
            ):
                return self._value(left, depth) if flag else 1 - self._value(left, depth)
            case ast.Attribute(value=ast.Name(id=name), attr=column):
                return self._mean(name, column)
            case ast.Subscript(value=ast.Name(id=name), slice=ast.Constant(value=str() as column)):
                return self._mean(name, column)
            case ast.Name(id=name):
                return self._variable(name, depth)
        return np.nan

    def _variable(self, name: str, depth: int) -> float:
        worked = self._assigned.get(name) if depth else None
        again = np.nan if worked is None else self._value(worked, depth - 1)
        if np.isfinite(again):
            return again
        if name in self._numbers and name not in self._tables:
            return self._swapped(self._numbers[name].value)
        return self._mean(name, None)

    def _mean(self, name: str, column: str | None) -> float:
        table = self._tables.get(name)
        if table is None or table.rows != self._rows or (column is None and table.width != 1):
            return np.nan
        values = table.column() if column is None else table.frame.get(column)
        return np.nan if values is None or not is_numeric(values) else self._swapped(values.mean())

    def _swapped(self, value: float) -> float:
        return self._swaps.get(round(value, 6), value)
