"""Two questions for a TA to ask a student, drawn from the student's own work."""

from collections.abc import Iterator
from itertools import chain, islice

from pydantic import Field

from nbaudit.grading.audit_rows.marker import COUNTED
from nbaudit.grading.criteria.audit_table import judge_audit_table
from nbaudit.grading.marks import Dismissals, RowMark
from nbaudit.grading.materials import Materials
from nbaudit.grading.rubric import AuditTable, Rubric, Strict
from nbaudit.grading.text import count_words, sentences, shorten
from nbaudit.grading.work import Work
from nbaudit.notebook import Notebook
from nbaudit.report import FLAGGED, Report

QUOTE_LENGTH = 160


class Question(Strict):
    text: str = Field(description="Safe to read out: it does not give the answer away.")
    listen_for: str
    cell: int | None = None


def questions(
    rubric: Rubric,
    report: Report,
    *,
    notebook: Notebook | None = None,
    materials: Materials | None = None,
    dismissed: Dismissals | None = None,
) -> list[Question]:
    """One on a flaw in their work, best one they missed, and one on something that they wrote."""
    work = Work(rubric, report, notebook, materials or Materials(), dismissed or Dismissals())
    rows = [
        row
        for _, part, criterion in rubric.criteria()
        if isinstance(criterion, AuditTable)
        for row in judge_audit_table(criterion, work.answers.by_part[part.id], work).rows
    ]
    on_code = chain(_on_flaws(work, rows), _on_code(work))
    on_words = chain(_on_rows(rows), _on_claims(work), _on_prose(work))
    asked = chain(islice(on_code, 1), islice(on_words, 1), on_code, on_words, _on_nothing())
    return list(islice(asked, 2))


def _on_flaws(work: Work, rows: list[RowMark]) -> Iterator[Question]:
    found = {
        row.matched.id
        for row in rows
        if row.matched and row.outcome in COUNTED and row.row.report == "own"
    }
    flagged = [f for f in work.findings_in(work.answers.whole) if f.status in FLAGGED]
    lines = {
        (cell.number, number): text.strip()
        for cell in work.answers.whole.code
        for number, text in enumerate(cell.source.splitlines(), start=1)
    }
    for finding in sorted(flagged, key=lambda f: (f.status != "fail", f.rule in found)):
        if code := lines.get((finding.cell or 0, finding.line or 0)):
            yield Question(
                text=f"Cell {finding.cell} has `{shorten(code, QUOTE_LENGTH)}`. Talk us through "
                "what goes into that line. Why might its result mislead, and how would you check?",
                listen_for=f"{finding.summary} {finding.fix}".strip(),
                cell=finding.cell,
            )


def _on_code(work: Work) -> Iterator[Question]:
    whole = work.answers.whole
    own = [cell for cell in whole.code if cell.number not in whole.copied]
    for cell in sorted(own, key=lambda cell: -len(cell.source)):
        yield Question(
            text=f"Talk us through cell {cell.number}. Which choice in it, made another way, "
            "would change the result most?",
            listen_for="A particular choice, and which way the result would move.",
            cell=cell.number,
        )


def _on_rows(rows: list[RowMark]) -> Iterator[Question]:
    """A row whose evidence is not there says most about who wrote the table."""
    for mark in sorted(rows, key=lambda m: (m.outcome != "invented", m.outcome != "vague")):
        follow_up = (
            "How would you measure how much it changes the result?"
            if mark.outcome in COUNTED
            else "Show us where that happens, and what it does to the result."
        )
        yield Question(
            text=f"Your audit says “{shorten(mark.row.issue, QUOTE_LENGTH)}”. {follow_up}",
            listen_for=mark.matched.summary if mark.matched else mark.reason,
            cell=mark.row.cell,
        )


def _on_claims(work: Work) -> Iterator[Question]:
    for claim in work.report.claims:
        yield Question(
            text=f"You claim “{shorten(claim.text, QUOTE_LENGTH)}” What would change your mind?",
            listen_for=claim.reason or "A check that could have come out the other way.",
            cell=claim.cell,
        )


def _on_prose(work: Work) -> Iterator[Question]:
    said = [(text, line.cell) for line in work.answers.whole.prose for text in sentences(line.text)]
    for text, cell in sorted(said, key=lambda item: -count_words(item[0])):
        if count_words(text) >= 8:
            yield Question(
                text=f"You wrote “{shorten(text, QUOTE_LENGTH)}” What is your evidence for that?",
                listen_for="A number or a step in their own work.",
                cell=cell,
            )


def _on_nothing() -> Iterator[Question]:
    listen_for = "Nothing in the submission gave a question of its own."
    yield Question(text="How far did you get, and what stopped you?", listen_for=listen_for)
    yield Question(
        text="Given an analysis that an AI wrote, what would you check first, and why?",
        listen_for=listen_for,
    )
