"""Records each table that the notebook reads: `read` events."""

import os
import re
from types import ModuleType

import pandas as pd
from wrapt import when_imported

from nbaudit.tracing.hooks import EVERY_CALL, Call, hook

READERS = ("csv", "table", "excel", "parquet", "json", "feather", "stata", "fwf", "sas", "spss")


def _read_file(call: Call) -> None:
    source = call.argument(0, "filepath_or_buffer", "io", "path", "path_or_buf")
    name = os.fspath(source) if isinstance(source, str | os.PathLike) else ""
    if isinstance(call.result, pd.DataFrame):
        file = re.split(r"[\\/]", name.partition("?")[0])[-1][:200]
        _emit(call, call.result, file, address=name[:500], bundled=False)


def _load_bundled(call: Call) -> None:
    result = call.result
    table = result[0] if isinstance(result, tuple) else result
    if isinstance(result, dict):
        table = result["data"] if result.get("frame") is None else result["frame"]
    name = call.argument(0, "name", default=call.name)
    _emit(call, table, name if isinstance(name, str) else call.name, address="", bundled=True)


def _emit(call: Call, table: object, name: str, *, address: str, bundled: bool) -> None:
    snapshot = call.recorder.snapshot(table, call.loop.site, [])
    call.emit("read", name=name, address=address, bundled=bundled, table=snapshot)


for _reader in READERS:
    hook(pd, f"read_{_reader}", _read_file, direct=True, calls=EVERY_CALL)


@when_imported("sklearn.datasets")
def _hook_bundled(datasets: ModuleType) -> None:
    for name in datasets.__all__:
        if name.startswith(("load_", "fetch_")):
            hook(datasets, name, _load_bundled, direct=True, calls=EVERY_CALL)


@when_imported("seaborn")
def _hook_seaborn(seaborn: ModuleType) -> None:
    hook(seaborn, "load_dataset", _load_bundled, direct=True, calls=EVERY_CALL)
