"""Streams evidence to disk: events as JSON lines, and each distinct column once as Arrow."""

import json
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa
import xxhash
from scipy import sparse

from nbaudit.evidence.events import COLUMNS_FILE, EVENTS_FILE

MAX_BYTES = 900 * 2**20
# Wider numeric tables are stored as one block, since a record per column would cost too much.
MAX_SEPARATE_COLUMNS = 300


class EvidenceWriter:
    def __init__(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self._events = (folder / EVENTS_FILE).open("w", encoding="utf-8")
        self._columns = (folder / COLUMNS_FILE).open("wb")
        self.size = 0
        self._offsets: dict[tuple[str, int], int] = {}
        self._snapshots: dict[str, int] = {}

    def write(self, record: dict[str, Any]) -> None:
        self._events.write(json.dumps(record, default=_plain) + "\n")

    def flush(self) -> None:
        # Columns first, so that no event on disk points past the end of them.
        self._columns.flush()
        self._events.flush()

    def snapshot(self, value: Any) -> int | None:
        """The id of `value` as it is now, or None if it is no table or there is no room."""
        if self.size > MAX_BYTES:
            return None
        layout = self._layout(value)
        if layout is None:
            return None
        key = json.dumps(layout)
        if key not in self._snapshots:
            self._snapshots[key] = len(self._snapshots)
            self.write({"snapshot": self._snapshots[key], **layout})
        return self._snapshots[key]

    def _layout(self, value: Any) -> dict[str, Any] | None:
        if isinstance(value, pd.Series):
            names = None if value.name is None else [str(value.name)]
            return self._labelled(value, "series", names, {"columns": [self._store(value)]})
        if isinstance(value, pd.DataFrame):
            return self._labelled(value, "frame", list(map(str, value.columns)), self._body(value))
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
            "index_names": [None if name is None else str(name) for name in index.names],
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
            stream = _serialise(column)
            key = ("arrow", xxhash.xxh3_64_intdigest(stream))
        if key not in self._offsets:
            self._offsets[key] = self.size
            self.size += self._columns.write(_serialise(column) if stream is None else stream)
        return self._offsets[key]


def _serialise(column: Any) -> Any:
    try:
        array = pa.array(column, from_pandas=column.dtype.kind == "O")
    except (pa.ArrowException, TypeError, OverflowError):
        array = None
    if array is None or not _is_flat(array.type):
        array = pa.array(pd.Series(column, dtype=object).map(str, na_action="ignore"), pa.string())
    table = pa.table([array], names=["values"])
    sink = pa.BufferOutputStream()
    with pa.ipc.new_stream(sink, table.schema) as stream:
        stream.write_table(table)
    return sink.getvalue()


def _is_flat(kind: Any) -> bool:
    if pa.types.is_dictionary(kind):
        kind = kind.value_type
    return not (pa.types.is_nested(kind) or isinstance(kind, pa.BaseExtensionType))


def _plain(value: Any) -> Any:
    return value.tolist() if isinstance(value, np.generic | np.ndarray) else str(value)
