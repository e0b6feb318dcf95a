"""Wraps library functions so that observers see the notebook's calls to them.

A hook never changes a result, and an observer's error never reaches the notebook.
"""

from __future__ import annotations

import functools
import os
import sys
import threading
from collections.abc import Callable
from dataclasses import dataclass, field
from types import FrameType, ModuleType
from typing import TYPE_CHECKING, Any

from nbaudit.evidence.events import DETAILED_CALLS, Site

if TYPE_CHECKING:
    from nbaudit.tracing.recorder import Recorder


@dataclass
class Call:
    recorder: Recorder
    name: str
    args: tuple[Any, ...]
    kwargs: dict[str, Any]
    site: Site
    # The notebook's own frames, innermost first.
    frames: list[FrameType]
    # How often this line has called this function from this statement, counting from 1.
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

    def argument(self, position: int, *names: str, default: Any = None) -> Any:
        """The argument at `position` (a method's `self` is 0), or given under one of `names`."""
        if position < len(self.args):
            return self.args[position]
        return next((self.kwargs[name] for name in names if name in self.kwargs), default)

    def snapshot(self, value: Any) -> int | None:
        """Record `value` as it is now, after the variables that it may have been made from."""
        if self._reads is None:
            self._reads = self.recorder.variables.observe_frames(self.frames, self.site)
        return self.recorder.snapshot(value, self.site, self._reads)

    def emit(self, kind: str, /, **fields: Any) -> None:
        self.recorder.emit(kind, self.site, fields)

    def variable(self, value: Any) -> str | None:
        """What the notebook calls `value`."""
        scopes = (frame.f_locals for frame in self.frames)
        names = (name for scope in scopes for name, item in scope.items() if item is value)
        return next((name for name in names if not name.startswith("_")), None)


Observer = Callable[[Call], None]


@dataclass
class _Hook:
    name: str
    direct: bool
    before: list[Observer] = field(default_factory=list)
    after: list[Observer] = field(default_factory=list)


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
) -> None:
    """Observe `owner.name`, where `owner` is a module or a class.

    Calls made inside another hooked call or by a plotting library are not observed. With `direct`,
    nor is any call that a library makes.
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
        if observer is not None and observer not in observers:
            observers.append(observer)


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
        call = recorder and recorder.call(
            observed.name, args, kwargs, sys._getframe(1), observed.direct
        )
        if not call:
            return function(*args, **kwargs)
        _tracing.recorder = None
        try:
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


def _notify(observers: list[Observer], call: Call) -> None:
    for observer in observers:
        try:
            observer(call)
        except Exception as error:
            call.emit("blind_spot", function=call.name, error=f"{type(error).__name__}: {error}")
