"""Streams evidence to disk: events as JSON lines, and each distinct column once as Arrow."""

import contextlib
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa
import xxhash
from pydantic_core import to_json
from scipy import sparse

from nbaudit.evidence.events import COLUMNS_FILE, EVENTS_FILE, Site

MAX_BYTES = 900 * 2**20
# Wider numeric tables are stored as one block, since a record per column would cost too much.
MAX_SEPARATE_COLUMNS = 300
# The notebook may have filled the disk or closed the files, and must not hear of it from here.
_UNWRITABLE = contextlib.suppress(OSError, ValueError)


class EvidenceWriter:
    def __init__(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self._events = (folder / EVENTS_FILE).open("wb")
        self._columns = (folder / COLUMNS_FILE).open("wb")
        self.size = 0
        self._offsets: dict[tuple[str, int], int] = {}
        self._snapshots: dict[bytes, int] = {}

    def event(self, kind: str, site: Site, step: int, fields: dict[str, Any]) -> None:
        self._write(
            {"kind": kind, "cell": site.cell, "line": site.line, "step": step, "fields": fields}
        )

    def flush(self) -> None:
        with _UNWRITABLE:
            # Columns first, so that no event on disk points past the end of them.
            self._columns.flush()
            self._events.flush()

    def close(self) -> None:
        with _UNWRITABLE:
            self._columns.close()
            self._events.close()

    def _write(self, record: dict[str, Any]) -> None:
        line = to_json(record, fallback=_plain, inf_nan_mode="constants") + b"\n"
        with _UNWRITABLE:
            self._events.write(line)

    def snapshot(self, value: Any) -> int | None:
        """The id of `value` as it is now, or None if it is no table or there is no room."""
        if self.size > MAX_BYTES:
            return None
        layout = self._layout(value)
        if layout is None:
            return None
        key = to_json(layout)
        if key not in self._snapshots:
            self._snapshots[key] = len(self._snapshots)
            self._write({"snapshot": self._snapshots[key], **layout})
        return self._snapshots[key]

    def _layout(self, value: Any) -> dict[str, Any] | None:
        if isinstance(value, pd.Series):
            names = None if value.name is None else [_label(value.name)]
            return self._labelled(value, "series", names, {"columns": [self._store(value)]})
        if isinstance(value, pd.DataFrame):
            return self._labelled(
                value, "frame", list(map(_label, value.columns)), self._body(value)
            )
        if sparse.issparse(value):
            rows = sparse.csr_matrix(value)
            parts = [self._store(part) for part in (rows.data, rows.indices, rows.indptr)]
            return {"form": "sparse", "shape": rows.shape, "parts": parts}
        if isinstance(value, pd.Index | pd.api.extensions.ExtensionArray):
            return {"form": "array", "shape": (len(value), 1), "columns": [self._store(value)]}
        if not isinstance(value, np.ndarray | list | tuple | range):
            return None
        array = np.asarray(value)
        if array.dtype.names:
            return self._layout(pd.DataFrame(array))
        if array.ndim == 1:
            return {"form": "array", "shape": (len(array), 1), "columns": [self._store(array)]}
        if array.ndim != 2:
            return None
        return {"form": "array", "shape": array.shape, **self._body(array)}

    def _labelled(
        self, value: Any, form: str, names: list[str] | None, body: dict[str, Any]
    ) -> dict[str, Any]:
        index = value.index
        counted = isinstance(index, pd.RangeIndex) and index.start == 0 and index.step == 1
        levels = [] if counted else range(index.nlevels)
        return {
            "form": form,
            "shape": (len(value), 1 if form == "series" else value.shape[1]),
            "names": names,
            "index": [self._store(index.get_level_values(level)) for level in levels],
            "index_names": [None if name is None else _label(name) for name in index.names],
            **body,
        }

    def _body(self, table: Any) -> dict[str, Any]:
        if table.shape[1] > MAX_SEPARATE_COLUMNS:
            block = np.asarray(table)
            if block.dtype.kind in "biuf":
                return {"parts": [self._store(block.ravel())]}
        columns = table._iter_column_arrays() if isinstance(table, pd.DataFrame) else table.T
        return {"columns": [self._store(column) for column in columns]}

    def _store(self, column: Any) -> int:
        """The column's offset in the file. Equal columns share one."""
        stream = None
        if isinstance(column.dtype, np.dtype) and column.dtype.kind in "biuf":
            column = np.ascontiguousarray(column)
            key = (column.dtype.str, xxhash.xxh3_64_intdigest(column.data))
        else:
            stream = _Stream(column)
            key = ("arrow", stream.digest())
        if key not in self._offsets:
            self._offsets[key] = self.size
            self.size += sum(map(self._columns.write, (stream or _Stream(column)).pieces))
        return self._offsets[key]


class _Stream:
    """A column in Arrow's streaming format, as pieces that point into it and copy nothing."""

    closed = False

    def __init__(self, column: Any) -> None:
        self.pieces: list[Any] = []
        self.write = self.pieces.append
        table = pa.Table.from_arrays([_as_arrow(column)], names=["values"])
        with pa.ipc.new_stream(pa.PythonFile(self, "w"), table.schema) as stream:
            stream.write_table(table)

    def digest(self) -> int:
        hasher = xxhash.xxh3_64()
        for piece in self.pieces:
            hasher.update(piece)
        return hasher.intdigest()


def _as_arrow(column: Any) -> Any:
    try:
        array = pa.array(column, from_pandas=column.dtype.kind == "O")
    except (pa.ArrowException, TypeError, OverflowError):
        array = None
    if array is None or not _is_flat(array.type):
        array = pa.array(pd.Series(column, dtype=object).map(str, na_action="ignore"), pa.string())
    return array


def _is_flat(kind: Any) -> bool:
    if pa.types.is_dictionary(kind):
        kind = kind.value_type
    return not (pa.types.is_nested(kind) or isinstance(kind, pa.BaseExtensionType))


def _label(name: object) -> str:
    return str(name).encode(errors="replace").decode()


def _plain(value: Any) -> Any:
    return value.tolist() if isinstance(value, np.generic | np.ndarray) else str(value)
