"""Write each output to disk as it appears, so that a run that is killed keeps what it showed."""

import base64
import contextlib
import io
import json
import os
from collections import deque
from pathlib import Path
from typing import IO, Any

from nbaudit.notebook import Output

_CELL_TEXT_BYTES = 256 * 1024
_TAIL_LINES = 100
# Each line is a record of its own, so even a short one counts as this long.
_SHORTEST_LINE = 20
_LONGEST_LINE = 64 * 1024


class OutputLog:
    """Past a cell's share of text only its last lines are kept, and past `most_bytes` nothing."""

    def __init__(self, path: Path, most_bytes: int) -> None:
        self._file = path.open("ab", buffering=0)
        self._room = most_bytes
        self._cell = 0
        self._text_room = 0
        self._line: list[str] = []
        self._line_length = 0
        self._stream = "stdout"
        self._tail: deque[tuple[str, str]] = deque(maxlen=_TAIL_LINES)
        self._descriptors: IO[bytes] | None = None
        self._was_cut = False

    def capture_descriptors(self, spool: Path) -> None:
        """Also keep what subprocesses and compiled libraries print."""
        self._descriptors = spool.open("w+b", buffering=0)
        for descriptor in (1, 2):
            os.dup2(self._descriptors.fileno(), descriptor)

    def begin_cell(self, number: int) -> None:
        self._cell = number
        self._text_room = _CELL_TEXT_BYTES
        self._was_cut = False
        self.clear()

    def end_cell(self) -> None:
        if (file := self._descriptors) and file.tell():
            file.seek(0)
            self.write("stdout", file.read(_CELL_TEXT_BYTES + 1).decode(errors="replace"))
            file.seek(0)
            file.truncate()
        self.flush()
        if self._was_cut:
            self._append(_stream("stderr", "\n[Some output was cut.]\n"))
        while self._tail:
            self._append_within_limit(_stream(*self._tail.popleft()))

    def clear(self) -> None:
        self.flush()
        self._tail.clear()
        self._append(None)

    def write(self, stream: str, text: str) -> None:
        if stream != self._stream:
            self.flush()
            self._stream = stream
        self._line.append(text)
        self._line_length += len(text)
        if "\n" in text or self._line_length > _LONGEST_LINE:
            self.flush()

    def flush(self) -> None:
        text = "".join(self._line)
        self._line, self._line_length = [], 0
        if not text:
            return
        head, rest = text[: self._text_room], text[self._text_room :]
        if head:
            self._text_room = max(0, self._text_room - max(len(head), _SHORTEST_LINE))
            self._append_within_limit(_stream(self._stream, head))
        if rest:
            self._was_cut = True
            self._tail.append((self._stream, rest[-2000:]))

    def add(self, output: Output) -> None:
        self.flush()
        self._append_within_limit(output)

    def _append_within_limit(self, output: Output) -> None:
        if self._room <= 0 or not self._append(output, self._room):
            self._was_cut = True

    def _append(self, output: Output | None, room: int = 1000) -> bool:
        fields = {"cell": self._cell, "output": output}
        text = json.dumps(fields, default=_as_json, ensure_ascii=False, skipkeys=True)
        record = text.encode(errors="replace") + b"\n"
        if len(record) > room:
            return False
        self._room -= len(record)
        # A full disk is the supervisor's to report.
        with contextlib.suppress(OSError):
            self._file.write(record)
        return True


def _stream(name: str, text: str) -> Output:
    return {"output_type": "stream", "name": name, "text": text}


def _as_json(value: Any) -> Any:
    if isinstance(value, bytes):
        return base64.b64encode(value).decode()
    return value.tolist() if hasattr(value, "tolist") else str(value)


class LoggedStream(io.TextIOBase):
    encoding = "utf-8"

    def __init__(self, log: OutputLog, name: str, descriptor: int) -> None:
        self._log = log
        self.name = name
        self._descriptor = descriptor

    def write(self, text: str) -> int:
        if not isinstance(text, str):
            raise TypeError(f"write() argument must be str, not {type(text).__name__}")
        self._log.write(self.name, text)
        return len(text)

    def reconfigure(self, **_: object) -> None:
        pass

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return self._descriptor
