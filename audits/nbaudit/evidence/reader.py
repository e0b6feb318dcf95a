"""Reads evidence back. Student code could have written it, so it is only ever parsed as data."""

import json
from collections import defaultdict
from pathlib import Path
from typing import Any

import pandas as pd
import pyarrow as pa

from nbaudit.evidence.events import COLUMNS_FILE, EVENTS_FILE, Event, Site
from nbaudit.evidence.snapshot import Snapshot


class Evidence:
    def __init__(self, folder: Path | None = None) -> None:
        self.events: list[Event] = []
        self.snapshots: dict[int, Snapshot] = {}
        self._by_kind: dict[str, list[Event]] = defaultdict(list)
        self._columns: dict[tuple[int, Any], pd.Series] = {}
        self._values: dict[int, Any] = {}
        # False when the record is damaged or missing, so that silence proves nothing.
        self.intact = True
        if folder is not None:
            try:
                self._read(folder)
            except (OSError, ValueError, KeyError, TypeError, IndexError):
                self.intact = False

    def of(self, *kinds: str) -> list[Event]:
        """The events of these kinds, in the order in which they happened."""
        found = [event for kind in kinds for event in self._by_kind[kind]]
        return sorted(found, key=lambda event: event.number)

    def __getitem__(self, snapshot: int) -> Snapshot:
        return self.snapshots[snapshot]

    def _read(self, folder: Path) -> None:
        self._stored = pa.memory_map(str(folder / COLUMNS_FILE)).read_buffer()
        with (folder / EVENTS_FILE).open(encoding="utf-8") as lines:
            for line in lines:
                # A killed run may leave half a line.
                if line.endswith("\n"):
                    self._add(json.loads(line))

    def _add(self, record: dict[str, Any]) -> None:
        if "snapshot" in record:
            self.snapshots[record["snapshot"]] = Snapshot(record, self._column)
            return
        site = Site(int(record["cell"]), int(record["line"]))
        event = Event(len(self.events), record["kind"], site, record["step"], record["fields"])
        self.events.append(event)
        self._by_kind[event.kind].append(event)

    def _column(self, offset: int, name: Any) -> pd.Series:
        if offset not in self._values:
            self._values[offset] = _values_in(self._stored.slice(offset))
        if (offset, name) not in self._columns:
            self._columns[offset, name] = pd.Series(self._values[offset], name=name, copy=False)
        return self._columns[offset, name]


def _values_in(stream: pa.Buffer) -> Any:
    column = pa.ipc.open_stream(pa.BufferReader(stream)).read_all().column(0)
    column.validate(full=True)
    if pa.types.is_integer(column.type) or pa.types.is_floating(column.type):
        return column.to_numpy()
    # Arrow would join the chunks again for every sample that is taken from them.
    whole = column.combine_chunks() if column.num_chunks > 1 else column
    return whole.to_pandas(date_as_object=False)
