"""Reads an audit table's rows, whatever its columns are called and in whichever order."""

import re

from nbaudit.grading.marks import AuditRow
from nbaudit.grading.rubric import Subject
from nbaudit.grading.tables import Row
from nbaudit.grading.text import plain, shorten
from nbaudit.report import Cluster

LONGEST_ENTRY = 2000
MOST_ROWS = 100
# In the order in which a table without a header has them.
_COLUMNS = {
    "report": r"\b(report|analysis|whose|which|source)\b",
    "cluster": r"\b(cluster|category|question|type|checklist)\b",
    "issue": r"\b(issue|flaw|problem|finding|concern|wrong)s?\b",
    "evidence": r"\b(evidence|where|quote|proof)\b",
    "why": r"\b(why|matters?|impact|consequence)\b",
}
_CLUSTERS: dict[Cluster, str] = {
    "data": r"data|source|1\b",
    "model": r"model|scor|validat|evaluat|2\b",
    "signal": r"signal|noise|knob|3\b",
    "claim": r"claim|caus|4\b",
    "incentives": r"incentiv|dynamic|benefit|feedback|5\b",
}
_REFERENCE = (
    r"\b(ref|reference|planted|provided|supplied|given|quoted|staff|instructor|theirs?|other)\b"
)
_OWN = r"\b(own|mine|my|me|ours?|yours?|self|student|2a)\b"


def read_audit_rows(rows: list[Row]) -> list[AuditRow]:
    """The rows that belong to an audit table. One that names no report takes the last one's."""
    read: list[AuditRow] = []
    previous: Row | None = None
    tabled = [(row, entries) for row in rows if (entries := _entries(row))]
    subjects = _subjects({plain(entries.get("report", "")) for _, entries in tabled} - {""})
    for row, entries in tabled:
        named = plain(entries.get("report", ""))
        report = subjects[named] if named else _subject(row.caption)
        if not named and previous and (previous.cell, previous.caption) == (row.cell, row.caption):
            report = read[-1].report
        previous = row
        read.append(
            AuditRow(
                report=report,
                cluster=entries.get("cluster", ""),
                issue=entries["issue"],
                evidence=entries.get("evidence", ""),
                why=entries.get("why", ""),
                cell=row.cell,
            )
        )
    return read[:MOST_ROWS]


def cluster_named(text: str) -> Cluster | None:
    """The first that the text names; a name counts before a number."""
    said = plain(text)
    for candidate in (said.lstrip("q0123456789 "), said.removeprefix("q")):
        found = {
            match.start(): cluster
            for cluster, pattern in _CLUSTERS.items()
            if (match := re.search(rf"\b(?:{pattern})", candidate))
        }
        if found:
            return found[min(found)]
    return None


def _entries(row: Row) -> dict[str, str]:
    names = [_column(heading) for heading in row.header]
    if not row.header and len(row.entries) == len(_COLUMNS) and _subject(row.entries[0]):
        names = list(_COLUMNS)
    if not {"issue", "evidence"} <= set(names):
        return {}
    texts = list(row.entries)
    # Bars that were not escaped are nearly always in quoted code.
    if (extra := len(texts) - len(names)) > 0 and any(texts[-extra:]):
        at = names.index("evidence")
        texts[at : at + extra + 1] = [" | ".join(texts[at : at + extra + 1])]
    entries = {n: shorten(t, LONGEST_ENTRY) for n, t in zip(names, texts, strict=False) if n}
    return entries if plain(entries.get("issue", "")) else {}


def _column(heading: str) -> str | None:
    """The last column that fits, so that "Why the issue matters" is not the issue."""
    fitting = [name for name, pattern in _COLUMNS.items() if re.search(pattern, plain(heading))]
    return "cluster" if "cluster" in fitting else fitting[-1] if fitting else None


def _subjects(labels: set[str]) -> dict[str, Subject | None]:
    """If a table has two labels and one is plain, the other names the other analysis."""
    subjects = {label: _subject(label) for label in labels}
    known = set(subjects.values()) - {None}
    if len(labels) != 2 or len(known) != 1:
        return subjects
    other: Subject = "reference" if "own" in known else "own"
    return {label: subject or other for label, subject in subjects.items()}


def _subject(text: str) -> Subject | None:
    is_reference, is_own = (re.search(pattern, plain(text)) for pattern in (_REFERENCE, _OWN))
    if bool(is_reference) == bool(is_own):
        return None
    return "reference" if is_reference else "own"
