"""Records the pandas calls that lose or multiply a table's rows: `rows` events.

A filter needs no hook: the tables before and after it show which rows went, and their values why.
"""

from typing import Any

import pandas as pd

from nbaudit.tracing.hooks import Call, hook
from nbaudit.tracing.loops import CALLS_WITH_VARIABLES


def _before_removal(call: Call) -> None:
    if call.kwargs.get("inplace"):
        call.state["table"] = call.args[0].copy(deep=False)


def _removal(call: Call) -> None:
    before = call.state.get("table", call.args[0])
    after = call.args[0] if call.result is None else call.result
    if len(after) < len(before):
        _emit(call, [before], after, subset=_names(call.kwargs.get("subset")))


def _merge(call: Call) -> None:
    sides = [call.argument(0, "left"), call.argument(1, "right", "other")]
    if not isinstance(sides[1], pd.DataFrame | pd.Series):
        return
    if all(len(side) == len(call.result) for side in sides):
        return
    if call.name == "join":
        how, keys = call.argument(3, "how", default="left"), [call.argument(2, "on"), None]
    else:
        how, shared = call.argument(2, "how", default="inner"), call.argument(3, "on")
        keys = [call.kwargs.get(name, shared) for name in ("left_on", "right_on")]
    _emit(call, sides, call.result, how=how, keys=[_names(key) for key in keys])


def _names(keys: Any) -> list[str]:
    listed = keys if isinstance(keys, list | tuple) else [keys]
    return [key for key in listed if isinstance(key, str)]


def _concat(call: Call) -> None:
    parts = call.argument(0, "objs")
    stacks_tables = isinstance(parts, list | tuple) and isinstance(call.result, pd.DataFrame)
    if stacks_tables and call.kwargs.get("axis", 0) == 0:
        _emit(call, [], call.result)


def _emit(call: Call, inputs: list[Any], output: Any, **details: Any) -> None:
    before = [call.snapshot(table) for table in inputs]
    # Naming the inputs as what was read lets lineage follow a chain of calls step by step.
    reads = [snapshot for snapshot in before if snapshot is not None]
    site = call.loop.site
    after = call.recorder.snapshot(output, site, reads) if reads else call.snapshot(output)
    step = "merge" if call.name == "join" else call.name
    call.emit("rows", function=step, inputs=before, output=after, **details)


for _name in ("dropna", "drop_duplicates"):
    hook(
        pd.DataFrame,
        _name,
        _removal,
        before=_before_removal,
        direct=True,
        calls=CALLS_WITH_VARIABLES,
    )
for _owner, _name in ((pd.DataFrame, "merge"), (pd.DataFrame, "join"), (pd, "merge")):
    hook(_owner, _name, _merge, direct=True, calls=CALLS_WITH_VARIABLES)
hook(pd, "concat", _concat, direct=True, calls=CALLS_WITH_VARIABLES)
