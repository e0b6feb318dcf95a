"""The events that tracing writes and the audit reads."""

from dataclasses import dataclass, field
from typing import Any

EVENTS_FILE = "events.jsonl"
COLUMNS_FILE = "columns.arrow"
# Past this many calls from one line, a loop is summarised: its events keep numbers, not tables.
DETAILED_CALLS = 30


@dataclass(frozen=True, order=True)
class Site:
    cell: int
    line: int


@dataclass(frozen=True)
class Event:
    """One thing that the analysis did. `fields` holds JSON values and ids of snapshots."""

    number: int
    kind: str
    # The innermost line of the notebook's own code, which may lie inside a helper function.
    site: Site
    # The count of top-level statements run so far: unlike a cell, it survives splits and joins.
    step: int
    fields: dict[str, Any] = field(default_factory=dict)

    def __getitem__(self, key: str) -> Any:
        return self.fields[key]

    def get(self, key: str, default: Any = None) -> Any:
        return self.fields.get(key, default)
