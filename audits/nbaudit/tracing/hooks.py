"""Wraps library functions so that observers see the notebook's calls to them.

A hook never changes a result, and an observer's error never reaches the notebook.
"""

from __future__ import annotations

import functools
import math
import os
import sys
import threading
from collections.abc import Callable
from dataclasses import dataclass, field
from types import FrameType, ModuleType
from typing import TYPE_CHECKING, Any

from nbaudit.evidence.events import DETAILED_CALLS
from nbaudit.tracing.loops import CALLS_WITH_VARIABLES, Loop, Statement

if TYPE_CHECKING:
    from nbaudit.tracing.recorder import Recorder


@dataclass(slots=True)
class Call:
    recorder: Recorder
    name: str
    args: tuple[Any, ...]
    kwargs: dict[str, Any]
    # The innermost frame of the notebook's own code.
    frame: FrameType
    loop: Loop
    # This call's turn in the loop, counting from 1.
    count: int
    result: Any = None
    # For a `before` observer to pass something on.
    state: dict[str, Any] = field(default_factory=dict)
    # Set by a `before` observer to have the calls inside this one recorded in its place.
    transparent: bool = False
    _reads: list[int] | None = None

    @property
    def detailed(self) -> bool:
        return self.count <= DETAILED_CALLS

    @property
    def statement(self) -> Statement:
        return self.recorder.statement

    def argument(self, position: int, *names: str, default: Any = None) -> Any:
        """The argument at `position` (a method's `self` is 0), or given under one of `names`."""
        if position < len(self.args):
            return self.args[position]
        return next((self.kwargs[name] for name in names if name in self.kwargs), default)

    def snapshot(self, value: Any) -> int | None:
        """Record `value` as it is now, after the variables that it may have been made from."""
        if self._reads is None:
            frames = self.recorder.notebook_frames(self.frame)
            self._reads = self.recorder.variables.observe_frames(frames, self.loop.site)
        return self.recorder.snapshot(value, self.loop.site, self._reads)

    def sample(self, value: Any) -> int | None:
        """A snapshot that looks at the notebook's variables only in a loop's first turns."""
        if self.count <= CALLS_WITH_VARIABLES:
            return self.snapshot(value)
        return self.recorder.snapshot(value, self.loop.site, [])

    def emit(self, kind: str, /, **fields: Any) -> None:
        self.recorder.emit(kind, self.loop.site, fields)

    def variable(self, value: Any) -> str | None:
        """What the notebook calls `value`."""
        scopes = (frame.f_locals for frame in self.recorder.notebook_frames(self.frame))
        names = (name for scope in scopes for name, item in scope.items() if item is value)
        return next((name for name in names if not name.startswith("_")), None)


Observer = Callable[[Call], None]
EVERY_CALL = math.inf


@dataclass
class _Hook:
    name: str
    direct: bool
    # Each observer, and how many of a loop's calls it sees.
    before: dict[Observer, float] = field(default_factory=dict)
    after: dict[Observer, float] = field(default_factory=dict)
    calls: float = 0


class _Tracing(threading.local):
    # Set on the notebook's main thread only, and cleared while a hooked call is under way.
    recorder: Recorder | None = None


_tracing = _Tracing()
_installed: list[tuple[Any, str, _Hook]] = []


def report_to(recorder: Recorder | None) -> None:
    _tracing.recorder = recorder


os.register_at_fork(after_in_child=lambda: report_to(None))


def hook(
    owner: Any,
    name: str,
    after: Observer | None = None,
    *,
    before: Observer | None = None,
    direct: bool = False,
    calls: float = DETAILED_CALLS,
) -> None:
    """Observe `owner.name`, where `owner` is a module or a class.

    Calls made inside another hooked call or by a plotting library are not observed. With `direct`,
    nor is any call that a library makes. Of a loop, only the first `calls` are.
    """
    function = getattr(owner, name)
    observed: _Hook | None = getattr(function, "__nbaudit_hook__", None)
    if observed is None:
        observed = _Hook(getattr(function, "__name__", name), direct)
        wrapper = _wrap(function, observed)
        if isinstance(owner, ModuleType):
            # The original keeps its place in its own module, so that both can be pickled.
            wrapper.__module__ = owner.__name__
        setattr(owner, name, wrapper)
        _installed.append((owner, name, observed))
    for observer, observers in ((before, observed.before), (after, observed.after)):
        if observer is not None:
            observers[observer] = calls
    observed.calls = max(observed.calls, calls)


def replaced() -> list[str]:
    """The hooked functions that something has since replaced."""
    return [
        f"{getattr(owner, '__name__', 'a method')}.{name}"
        for owner, name, observed in _installed
        if getattr(getattr(owner, name, None), "__nbaudit_hook__", None) is not observed
    ]


def _wrap(function: Callable[..., Any], observed: _Hook) -> Callable[..., Any]:
    @functools.wraps(function)
    def wrapper(*args: Any, **kwargs: Any) -> Any:
        __tracebackhide__ = True
        recorder = _tracing.recorder
        frame = recorder.calling_frame(sys._getframe(1), observed.direct) if recorder else None
        if recorder is None or frame is None:
            return function(*args, **kwargs)
        loop = recorder.count_call(observed.name, frame)
        _tracing.recorder = None
        try:
            if loop.ignored or loop.count > observed.calls:
                return function(*args, **kwargs)
            call = Call(recorder, observed.name, args, kwargs, frame, loop, loop.count)
            if observed.before:
                _notify(observed.before, call)
            if call.transparent:
                _tracing.recorder = recorder
                return function(*args, **kwargs)
            call.result = function(*args, **kwargs)
            _notify(observed.after, call)
            return call.result
        finally:
            _tracing.recorder = recorder

    wrapper.__nbaudit_hook__ = observed  # type: ignore[attr-defined]
    return wrapper


def _notify(observers: dict[Observer, float], call: Call) -> None:
    for observer, calls in observers.items():
        try:
            if call.count <= calls:
                observer(call)
        except Exception as error:
            call.emit("blind_spot", function=call.name, error=ascii(error))
