"""The report as it reads in a terminal."""

import re
from collections.abc import Iterator

from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from nbaudit.report import (
    FLAGGED,
    QUESTIONS,
    WORST_FIRST,
    CellError,
    ClaimResult,
    Execution,
    Finding,
    Report,
)
from nbaudit.rules.wording import interval, listed, number

_COLOURS = {
    "fail": "red",
    "warn": "yellow",
    "needs_human": "cyan",
    "not_checked": "magenta",
    "pass": "green",
    "supported": "green",
    "overstated": "yellow",
    "contradicted": "red",
    "not_reproduced": "red",
    "undetermined": "magenta",
}
_LABEL_WIDTH = len("NOT REPRODUCED")
# A notebook's text must not be able to move the cursor or recolour the report.
_CONTROL = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]")


def render(report: Report, name: str) -> RenderableType:
    parts = [*_execution(report.execution, name)]
    if report.claims:
        parts += [_heading("Claims"), *map(_claim, report.claims)]
    elif report.execution.status == "not_run":
        parts.append(Text("A table is checked against a claim. Give one with --claim."))
    for cluster, question in QUESTIONS.items():
        findings = [finding for finding in report.findings if finding.cluster == cluster]
        if rows := [*_findings(findings)]:
            parts += [_heading(question), *rows]
    if comparisons := [refit for refit in report.refits if refit.kind == "comparison"]:
        parts.append(_heading("Other models"))
        parts += [_row("", _text(refit.summary)) for refit in comparisons]
    return Group(*parts, Text(), _tally(report))


def _execution(execution: Execution, name: str) -> Iterator[RenderableType]:
    ending = {"ok": "It ran to the end.", "not_run": "A table, with no code to run."}
    line = _text(name, "bold").append("  ").append(_text(ending.get(execution.status, "")))
    line.append(_text(execution.reason, "" if execution.status in ending else "red"))
    if execution.environment not in (None, "default"):
        line.append(_text(f" Environment: {execution.environment}."))
    yield line
    for error in execution.errors:
        if error.follows_from is None:
            yield _error(error, [e.cell for e in execution.errors if e.follows_from == error.cell])
    for sign in execution.tampering:
        yield _row(Text("TAMPERING", "bold red"), _text(sign))
    for note in execution.notes:
        yield _row(Text("note", "dim"), _text(note, "dim"))


def _error(error: CellError, followers: list[int]) -> RenderableType:
    first_lines = "\n".join(error.message.strip().splitlines()[:3])
    title = _text(f"{_place(error.cell, error.line)}: ", "bold")
    cells = "cell" if len(followers) == 1 else "cells"
    return _row(
        Text("ERROR", "bold red"),
        title.append(_text(f"{error.name}: {first_lines}", "not bold")),
        _text(error.explanation),
        _field("It also broke", followers and f"{cells} {listed(followers, most=8)}"),
    )


def _claim(claim: ClaimResult) -> RenderableType:
    sound = claim.corrected
    numbers = [
        f"{label} {number(value)}"
        for label, value in (("claimed", claim.claimed), ("reproduced", claim.reproduced))
        if value is not None
    ]
    return _row(
        _label(claim.verdict),
        _text(f"“{claim.text}”", "bold"),
        _text(claim.reason),
        _field("Read as", claim.read_as),
        _field("Numbers", ", ".join(numbers)),
        _field("Done soundly", sound and f"{interval(sound)}; {sound.method}"),
        *(_field("Could mean", candidate) for candidate in claim.candidates),
    )


def _findings(findings: list[Finding]) -> Iterator[RenderableType]:
    for status in WORST_FIRST:
        alike = [finding for finding in findings if finding.status == status]
        if status == "pass" and alike:
            yield _row(_label(status), _text(_rules(alike)))
        elif status == "not_checked":
            for summary in dict.fromkeys(finding.summary for finding in alike):
                rules = _rules([finding for finding in alike if finding.summary == summary])
                yield _row(_label(status), _text(rules), _text(summary, "dim"))
        elif status != "not_applicable":
            yield from map(_finding, alike)


def _finding(finding: Finding) -> RenderableType:
    place = _text(f"  {_place(finding.cell, finding.line)}", "not bold dim")
    return _row(
        _label(finding.status),
        _text(finding.rule, "bold").append(place),
        _text(finding.summary),
        _field("Fix", finding.fix if finding.status in FLAGGED else ""),
    )


def _tally(report: Report) -> Text:
    statuses = [finding.status for finding in report.findings]
    counts = [
        Text(f"{statuses.count(status)} {status.replace('_', ' ')}", _COLOURS.get(status, "dim"))
        for status in WORST_FIRST
        if status in statuses
    ]
    return Text(", ").join(counts)


def _row(label: Text | str, *lines: Text) -> RenderableType:
    table = Table.grid(padding=(0, 2))
    table.add_column(width=_LABEL_WIDTH, no_wrap=True)
    table.add_column(overflow="fold")
    table.add_row(label, Group(*filter(None, lines)))
    return Padding(table, (0, 0, 0, 2), expand=False)


def _heading(title: str) -> Text:
    return Text(f"\n{title}", "bold")


def _label(word: str) -> Text:
    return Text(word.replace("_", " ").upper(), f"bold {_COLOURS[word]}")


def _field(label: str, value: object) -> Text:
    return Text.assemble((f"{label}: ", "dim"), _text(str(value))) if value else Text()


def _text(text: str, style: str = "") -> Text:
    return Text(_CONTROL.sub(" ", text), style)


def _rules(findings: list[Finding]) -> str:
    return ", ".join(dict.fromkeys(finding.rule for finding in findings))


def _place(cell: int | None, line: int | None) -> str:
    return ", ".join(f"{word} {n}" for word, n in (("cell", cell), ("line", line)) if n)
