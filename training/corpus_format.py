"""Reading the marked-up claims of corpus/. As a command, it lists the lines that are malformed."""

import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

from nbaudit.claims.english.numbers import quoted_numbers
from nbaudit.claims.tagging.labels import DIRECTIONS, FLAGS, KINDS, METRICS, ROLES, USES

_MARK = re.compile(r"\{([^{}|]+)\|(\S+?)(?: ([^{}]+))?\}")
_JOINT = re.compile(r",? (?:and|or|plus|[&+]) |, ")
_RANGE = re.compile(r"(-?[\d.]*\d)\.\.(-?[\d.]+)")


@dataclass
class Span:
    start: int
    end: int
    role: str
    # Several for "all the measurements"; none for a number, or for what the table lacks.
    columns: list[str] = field(default_factory=list)
    op: str = ""
    values: list[str] = field(default_factory=list)
    is_unclear: bool = False


@dataclass
class Example:
    text: str
    kind: str
    direction: str
    flags: set[str]
    spans: list[Span]


@dataclass
class Table:
    # Each column's values or range, as written.
    columns: dict[str, str] = field(default_factory=dict)
    # Headers to show in place of the columns' names.
    headers: dict[str, str] = field(default_factory=dict)
    examples: list[Example] = field(default_factory=list)
    errors: list[str] = field(default_factory=list)


def listed_values(written: str) -> list[str]:
    return [value.strip() for value in written.removeprefix("* ").split(" | ")]


def value_range(written: str) -> tuple[str, str] | None:
    found = _RANGE.fullmatch(written)
    return (found[1], found[2]) if found else None


def read_tables(path: Path) -> Iterator[Table]:
    table = Table()
    for number, line in enumerate(path.read_text().splitlines(), 1):
        if line.startswith("#"):
            yield from [table] * bool(table.columns)
            table = Table()
        elif line.startswith(" "):
            name, _, written = line.strip().partition(" = ")
            table.columns[name] = written
        elif line:
            try:
                table.examples.append(_example(line, table.columns))
            except ValueError as error:
                table.errors.append(f"{path.name}:{number}: {error}")
    yield table


def _example(line: str, columns: dict[str, str]) -> Example:
    head, _, marked = line.partition(": ")
    kind, *flags = head.split()
    if kind not in KINDS or not {*flags} <= {*DIRECTIONS, *METRICS, *FLAGS}:
        raise ValueError(f"unknown kind or flag in “{head}”")
    text, spans, done = "", [], 0
    for mark in _MARK.finditer(marked):
        text += marked[done : mark.start()]
        span = Span(len(text), len(text) + len(mark[1]), mark[2])
        _fill_in(span, mark[1], mark[3] or "", columns)
        text, done = text + mark[1], mark.end()
        spans += _item_by_item(span, mark[1])
    text += marked[done:]
    if "{" in text or "}" in text:
        raise ValueError("a mark is malformed")
    direction = next((flag for flag in flags if flag in DIRECTIONS), "")
    roles = {span.role for span in spans}
    if kind in ("link", "paired") and not (
        direction and "y" in roles and roles & {"a", "b", "x", "x-"}
    ):
        raise ValueError("it needs a direction, a y, and an a or x")
    return Example(text, kind, direction or "any", {*flags}, spans)


def _item_by_item(span: Span, words: str) -> list[Span]:
    """A list that was marked as one, such as "age, sex and fare", as a span for each item."""
    edges = [0, *(end for joint in _JOINT.finditer(words) for end in joint.span()), len(words)]
    listed = span.values if span.op == "=" else [] if span.op else span.columns
    if span.is_unclear or len(listed) < 2 or len(listed) != len(edges) // 2:
        return [span]
    items = []
    for start, end, item in zip(edges[::2], edges[1::2], listed, strict=True):
        one = replace(span, start=span.start + start, end=span.start + end)
        items.append(replace(one, values=[item]) if span.op else replace(one, columns=[item]))
    return items


def _fill_in(span: Span, words: str, meaning: str, columns: dict[str, str]) -> None:
    if span.role in USES:
        if not any(quoted_numbers(words)):
            raise ValueError(f"no number in “{words}”")
        return
    if span.role not in (*ROLES, "x-"):
        raise ValueError(f"unknown role “{span.role}”")
    span.is_unclear, meaning = meaning.startswith("?"), meaning.removeprefix("?").strip()
    if span.is_unclear and not meaning:
        return
    if set(meaning.split(";")) <= columns.keys():
        span.columns = meaning.split(";")
        if span.role in ("a", "b", "w") and not span.is_unclear:
            raise ValueError(f"“{words}” needs a value or a cut-off")
        return
    names = "|".join(map(re.escape, sorted(columns, key=len, reverse=True)))
    found = re.fullmatch(rf"({names})(!=|>=|<=|=|>|<)(.+)", meaning)
    if found is None:
        raise ValueError(f"no such column in “{meaning}”")
    span.columns, span.op, span.values = [found[1]], found[2], found[3].split(";")
    if span.op in ("=", "!=") and {*span.values} <= {*listed_values(columns[found[1]])}:
        return
    if ends := value_range(found[3]):
        span.op, span.values = "between", list(ends)
    if not all(re.fullmatch(r"-?[\d.]+", value) for value in span.values):
        raise ValueError(f"no such value in “{meaning}”")


if __name__ == "__main__":
    tables = [table for name in sys.argv[1:] for table in read_tables(Path(name))]
    print(*(error for table in tables for error in table.errors), sep="\n")
    print(f"{len(tables)} tables, {sum(len(table.examples) for table in tables)} claims")
