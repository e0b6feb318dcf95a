"""Records the notebook's tables and numbers as its statements create and change them."""

from __future__ import annotations

import dis
import functools
import itertools
from collections.abc import Iterator
from types import CodeType, FrameType, FunctionType
from typing import TYPE_CHECKING, Any

import numpy as np
import pandas as pd
from scipy import sparse

from nbaudit.evidence.events import Site

if TYPE_CHECKING:
    from nbaudit.tracing.recorder import Recorder

MIN_ROWS = 4
# The rest of the evidence's room is kept for what reaches fits and tests.
MAX_VARIABLE_BYTES = 500 * 2**20
MAX_VALUES = 400
# scikit-learn reports these beside its scores, and they differ from run to run.
_TIMINGS = {f"{of}{step}_time" for of in ("", "mean_", "std_") for step in ("fit", "score")}
_LOADS = {"LOAD_NAME", "LOAD_GLOBAL"}
_STORES = {"STORE_NAME", "STORE_GLOBAL"}
_MUTATING_OPS = {dis.opmap[op] for op in ("STORE_SUBSCR", "STORE_ATTR", "DELETE_SUBSCR")}
_MUTATING_METHODS = {"pop", "insert", "update", "shuffle", "sort", "fill"}


class Variables:
    def __init__(self, recorder: Recorder, namespace: dict[str, Any]) -> None:
        self._recorder = recorder
        self._namespace = namespace
        # By name: what the variable looked like when last recorded, and that snapshot.
        self._seen: dict[str, tuple[object, int]] = {}
        self._values: dict[str, list[Any]] = {}
        # By name: the snapshots from which a number, or a list of them, was computed.
        self._origins: dict[str, list[int]] = {}

    def observe_statement(self, code: CodeType, site: Site) -> None:
        codes = self.reachable(code)
        loaded, stored = _names(codes, _LOADS), _names(codes, _STORES)
        names = [name for name in dict.fromkeys(loaded + stored) if name in self._namespace]
        mutates = any(map(_may_mutate, codes))
        reads = [self._seen[name][1] for name in loaded if name in self._seen]
        reads += sorted({origin for name in loaded for origin in self._origins.get(name, ())})
        for name in names:
            value = self._namespace[name]
            if _is_table(value):
                self._observe(name, value, site, reads, mutates or name in stored)
            elif name in stored:
                self._seen.pop(name, None)
                # `model = Ridge().fit(...)` has no name yet when its fit is recorded.
                if hasattr(type(value), "predict"):
                    self._recorder.emit("model_named", site, {"name": name, "model": id(value)})
        self._observe_values(names, site, reads)

    def observe_frames(self, frames: list[FrameType], site: Site) -> list[int]:
        """Record the tables that running code can see, and return their snapshots."""
        reads: list[int] = []
        for frame in reversed(frames):
            code, scope = frame.f_code, frame.f_locals
            # Inside a loop or a function, a table may have changed since the last statement ended.
            changed = _may_mutate(code)
            for name in dict.fromkeys(code.co_names + code.co_freevars + code.co_varnames):
                value = scope.get(name, self._namespace.get(name))
                if _is_table(value):
                    local = scope is not self._namespace and name in scope
                    key = f"{code.co_name}.{name}" if local else name
                    reads += self._observe(key, value, site, list(reads), changed or local)
        return reads

    def _observe(
        self, name: str, value: Any, site: Site, reads: list[int], changed: bool
    ) -> list[int]:
        look = (id(value), value.shape, _corner(value))
        seen = self._seen.get(name)
        if seen and seen[0] == look and not changed:
            return [seen[1]]
        if self._recorder.writer.size > MAX_VARIABLE_BYTES:
            return []
        snapshot = self._recorder.snapshot(value, site, reads)
        if snapshot is None:
            return []
        if seen is None or seen[1] != snapshot:
            fields = {"name": name.rpartition(".")[2], "snapshot": snapshot}
            self._recorder.emit("variable", site, fields)
        self._seen[name] = (look, snapshot)
        return [snapshot]

    def _observe_values(self, names: list[str], site: Site, reads: list[int]) -> None:
        fresh = {}
        for name in names:
            values = list(itertools.islice(_scalars(self._namespace[name], 3), MAX_VALUES))
            if values and values != self._values.get(name):
                fresh[name] = self._values[name] = values
                self._origins[name] = reads
        if fresh:
            self._recorder.emit("values", site, fresh)
            self._recorder.emit("values_from", site, {"reads": reads})

    def reachable(self, code: CodeType) -> list[CodeType]:
        """The code itself, its comprehensions and lambdas, and the notebook functions it names."""
        return list(self._reach(code, set()))

    def _reach(self, code: CodeType, seen: set[CodeType]) -> Iterator[CodeType]:
        if code in seen:
            return
        seen.add(code)
        yield code
        inner = [const for const in code.co_consts if isinstance(const, CodeType)]
        for value in map(self._namespace.get, code.co_names):
            if type(value) is FunctionType and value.__globals__ is self._namespace:
                inner.append(value.__code__)
        for child in inner:
            yield from self._reach(child, seen)


def _names(codes: list[CodeType], operations: set[str]) -> list[str]:
    uses = (use for code in codes for use in _name_uses(code))
    return list(dict.fromkeys(name for operation, name in uses if operation in operations))


@functools.lru_cache(maxsize=256)
def _name_uses(code: CodeType) -> list[tuple[str, str]]:
    return [(op.opname, op.argval) for op in dis.get_instructions(code) if op.opcode in dis.hasname]


def _may_mutate(code: CodeType) -> bool:
    keywords = (word for const in code.co_consts if isinstance(const, tuple) for word in const)
    return (
        not _MUTATING_OPS.isdisjoint(code.co_code[::2])
        or not _MUTATING_METHODS.isdisjoint(code.co_names)
        or any(isinstance(word, str) and word == "inplace" for word in keywords)
    )


def _is_table(value: Any) -> bool:
    tabular = isinstance(value, pd.DataFrame | pd.Series | np.ndarray) or sparse.issparse(value)
    return tabular and value.ndim in (1, 2) and value.shape[0] >= MIN_ROWS


def _corner(value: Any) -> bytes:
    """Tells apart the arrays of a loop, which often reuse one address and shape."""
    if isinstance(value, np.ndarray):
        return bytes(value[:: len(value) // MIN_ROWS].tobytes())
    if isinstance(value, pd.DataFrame | pd.Series):
        return repr(value.index[:: len(value) // MIN_ROWS].tolist()).encode()
    return b""


def _scalars(value: Any, depth: int) -> Iterator[float | str]:
    """The numbers and short strings in a value or a small container."""
    if isinstance(value, int | float | np.integer | np.floating) and not isinstance(value, bool):
        if -1e300 < value < 1e300:
            yield float(value)
    elif isinstance(value, str):
        if len(value) <= 80 and value.isprintable():
            yield value
    elif depth:
        if isinstance(value, np.ndarray | pd.Series) and value.size <= 12:
            value = np.ravel(value).tolist()
        if isinstance(value, dict):
            items = itertools.islice(value.items(), MAX_VALUES)
            value = [item for key, item in items if not (isinstance(key, str) and key in _TIMINGS)]
        if isinstance(value, list | tuple):
            for item in value[:MAX_VALUES]:
                yield from _scalars(item, depth - 1)
