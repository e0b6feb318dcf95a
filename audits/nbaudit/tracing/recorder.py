"""The state of one traced run: where it is in the notebook, and what has been written."""

import time
import traceback
from collections.abc import Awaitable, Callable
from pathlib import Path
from types import CodeType, FrameType
from typing import Any

from nbaudit.evidence.events import Site
from nbaudit.evidence.writer import EvidenceWriter
from nbaudit.tracing import hooks
from nbaudit.tracing.loops import Loop, Statement
from nbaudit.tracing.randomness import Randomness
from nbaudit.tracing.variables import Variables

# They fit and predict to draw or explain a model, which is no part of the analysis's argument.
EXPLAINERS = (
    *("seaborn", "plotly", "matplotlib", "shap", "lime", "yellowbrick", "mlxtend", "eli5"),
    *("sklearn.inspection", "sklearn.model_selection._validation", "sklearn.metrics._plot"),
)
FLUSH_SECONDS = 0.25
RunCode = Callable[..., Awaitable[Any]]


class Recorder:
    def __init__(self, namespace: dict[str, Any], folder: Path) -> None:
        self.writer = EvidenceWriter(folder)
        self.variables = Variables(self, namespace)
        self.randomness = Randomness()
        self.statement = Statement([])
        self._cell = 0
        self._step = 0
        self._cell_of_file: dict[str, int] = {}
        self._known_snapshots = 0
        self._imports_nbaudit: set[int] = set()
        self._waiting: list[tuple[str, Site, int, dict[str, Any]]] = []
        self._flushed = time.monotonic()

    def begin_cell(self, number: int) -> None:
        self._cell = number

    def flush(self) -> None:
        self._write_waiting()
        self.writer.flush()
        self._flushed = time.monotonic()

    def tampering(self) -> list[str]:
        signs = [f"Cell {cell} imports nbaudit." for cell in sorted(self._imports_nbaudit)]
        return signs + [f"The notebook replaced {name}." for name in hooks.replaced()[:10]]

    def emit(self, kind: str, site: Site, fields: dict[str, Any]) -> None:
        self.emit_soon(kind, site, fields)
        self._write_waiting()

    def emit_soon(self, kind: str, site: Site, fields: dict[str, Any]) -> None:
        """For a long loop, since events are cheaper to write together. `fields` must not change."""
        self._waiting.append((kind, site, self._step, fields))
        if time.monotonic() - self._flushed > FLUSH_SECONDS:
            self.flush()

    def _write_waiting(self) -> None:
        waiting, self._waiting = self._waiting, []
        for event in waiting:
            self.writer.event(*event)

    def snapshot(self, value: Any, site: Site, reads: list[int]) -> int | None:
        """Store `value`, noting where it first appeared and what the code there could read."""
        snapshot = self.writer.snapshot(value)
        if snapshot is not None and snapshot >= self._known_snapshots:
            self._known_snapshots = snapshot + 1
            self.emit("made", site, {"snapshot": snapshot, "reads": reads})
        elif snapshot is not None and snapshot not in reads and snapshot < max(reads, default=0):
            # Equal to an old table, but picked out of a newer one that may have more columns.
            self.emit("remade", site, {"snapshot": snapshot, "reads": reads})
        return snapshot

    def calling_frame(self, caller: FrameType, direct: bool) -> FrameType | None:
        """The notebook's frame behind a call to a hooked function, if its analysis made it."""
        if direct and "-packages" in caller.f_code.co_filename:
            return None
        frame: FrameType | None = caller
        while frame is not None and frame.f_code.co_filename not in self._cell_of_file:
            if str(frame.f_globals.get("__name__")).startswith(EXPLAINERS):
                return None
            frame = frame.f_back
        return frame

    def notebook_frames(self, innermost: FrameType) -> list[FrameType]:
        """The notebook's own frames, outwards as far as the top-level statement."""
        frames = []
        for frame, _ in traceback.walk_stack(innermost):
            if frame.f_code.co_filename in self._cell_of_file:
                frames.append(frame)
                if frame.f_code.co_name == "<module>":
                    break
        return frames

    def count_call(self, function: str, frame: FrameType) -> Loop:
        cell, line = self._cell_of_file[frame.f_code.co_filename], frame.f_lineno or 1
        loops = self.statement.loops
        loop = loops.get((function, cell, line))
        if loop is None:
            loop = loops[function, cell, line] = Loop(Site(cell, line))
        loop.count += 1
        return loop

    def watching(self, run_code: RunCode) -> RunCode:
        """IPython runs a cell one top-level statement at a time: look around after each."""

        async def run_statement(code: CodeType, *args: Any, **kwargs: Any) -> Any:
            self._step += 1
            self._cell_of_file[code.co_filename] = self._cell
            statement = self.statement = Statement(self.variables.reachable(code))
            site = Site(self._cell, min((n for _, _, n in code.co_lines() if n), default=1))
            if any(name.partition(".")[0] == "nbaudit" for name in code.co_names):
                self._imports_nbaudit.add(self._cell)
            try:
                return await run_code(code, *args, **kwargs)
            finally:
                self._after_statement(statement, code, site)

        return run_statement

    def _after_statement(self, statement: Statement, code: CodeType, site: Site) -> None:
        try:
            self._write_waiting()
            for loop in statement.loops.values():
                if loop.areas:
                    self.emit("tail", loop.site, {"areas": loop.areas.tolist()})
            self.variables.observe_statement(code, site)
            if self.randomness.drew_unseeded():
                self.emit("unseeded", site, {})
        except Exception as error:
            self.emit("blind_spot", site, {"function": "", "error": ascii(error)})
