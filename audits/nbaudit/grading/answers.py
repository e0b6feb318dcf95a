"""What a student wrote under each part, with the starter's text taken out."""

from dataclasses import dataclass, field
from itertools import pairwise

from nbaudit.grading.alignment import Place, align, is_only_a_label
from nbaudit.grading.outline import Opening, check_parts, outline
from nbaudit.grading.rubric import Rubric
from nbaudit.grading.starter_text import StarterText, starter_text
from nbaudit.grading.tables import Row, read_rows
from nbaudit.grading.text import count_words, plain
from nbaudit.notebook import Cell, Notebook

__all__ = ["Answer", "Line", "check_parts", "is_too_long", "locate", "unanswered"]

# A code cell with this share of its lines from a listing in the starter is a copy of the listing.
COPIED_SHARE = 0.8
# Characters of code and prose. Marking runs outside a job's limits, so it has one of its own.
LONGEST_NOTEBOOK = 1_000_000


@dataclass(frozen=True)
class Line:
    cell: int
    number: int
    text: str


@dataclass
class Answer:
    # False if nothing in the submission shows where the part begins.
    found: bool = True
    # True if the next part was not found, so that its answer may be in this one.
    runs_on: bool = False
    prose: list[Line] = field(default_factory=list)
    rows: list[Row] = field(default_factory=list)
    # Code cells in which the student wrote something.
    code: list[Cell] = field(default_factory=list)
    # Those of them that copy code which the starter quotes, and whose flaws are not the student's.
    copied: set[int] = field(default_factory=set)
    # Code cells that are the starter's, untouched.
    staff_code: set[int] = field(default_factory=set)
    # Every cell under the part, staff's too.
    cells: set[int] = field(default_factory=set)
    # Of the prose and of tables that the student made, not of those that staff set.
    words: int = 0

    @property
    def is_empty(self) -> bool:
        return not (self.prose or self.rows or self.code)


@dataclass
class Answers:
    whole: Answer
    by_part: dict[str, Answer]


def locate(rubric: Rubric, starter: Notebook | None, notebook: Notebook) -> Answers:
    """Without a starter, every part is the whole notebook."""
    staff = starter_text(starter or Notebook([]))
    openings = outline(rubric, starter) if starter else []
    starts = align(openings, starter, notebook) if starter else {}
    whole = Answer()
    by_part = {
        part.id: _unfilled(part.id, openings, set(starts.values()))
        for part in rubric.parts
        if starter and not part.whole_notebook
    }
    part: str | None = None
    seen = set()
    for cell in notebook.cells:
        parts = _part_of_each_line(cell, starts, part)
        part = parts[-1]
        # A cell that was duplicated is one answer, not two.
        is_repeat = cell.kind != "code" and (part, cell.source) in seen
        seen.add((part, cell.source))
        if not is_repeat:
            _share_out(cell, staff, [[whole, *_named(by_part, name)] for name in parts])
    return Answers(whole, {part.id: by_part.get(part.id, whole) for part in rubric.parts})


def unanswered(rubric: Rubric, starter: Notebook | None, notebook: Notebook | None) -> list[str]:
    """The parts under which no answer was found. It reveals no finding, so students may see it."""
    if starter is None or notebook is None or is_too_long(notebook):
        return []
    answers = locate(rubric, starter, notebook).by_part
    return [part.id for part in rubric.parts if answers[part.id].is_empty]


def is_too_long(notebook: Notebook) -> bool:
    return sum(len(cell.source) for cell in notebook.cells) > LONGEST_NOTEBOOK


def _unfilled(part: str, openings: list[Opening], found: set[Opening]) -> Answer:
    return Answer(
        found=any(opening.part == part for opening in found),
        runs_on=any(
            this.part == part and following.part not in (part, None) and following not in found
            for this, following in pairwise(o for o in openings if o.part or o in found)
        ),
    )


def _named(by_part: dict[str, Answer], name: str | None) -> list[Answer]:
    return [by_part[name]] if name else []


def _part_of_each_line(
    cell: Cell, starts: dict[Place, Opening], part: str | None
) -> list[str | None]:
    parts = []
    for number in range(1, max(len(cell.source.splitlines()), 1) + 1):
        if opening := starts.get((cell.number, number)):
            part = opening.part
        parts.append(part)
    return parts


def _share_out(cell: Cell, staff: StarterText, owners: list[list[Answer]]) -> None:
    """`owners` holds, for each line of the cell, the answers to which it belongs."""
    for answer in owners[-1]:
        answer.cells.add(cell.number)
    if cell.kind == "code":
        _add_code(cell, staff, owners[-1])
    elif cell.source not in staff.untouched:
        _add_prose(cell, staff, owners)


def _add_code(cell: Cell, staff: StarterText, answers: list[Answer]) -> None:
    added = [line for line in cell.source.splitlines() if not staff.is_code(line)]
    quoted = [line for line in added if staff.is_prose(line)]
    # A prompt or a placeholder survives a change of its cell's type.
    is_staffs = not added or plain(cell.source) in staff.cells
    for answer in answers:
        if is_staffs:
            answer.staff_code.add(cell.number)
            continue
        answer.code.append(cell)
        if len(quoted) >= COPIED_SHARE * len(added):
            answer.copied.add(cell.number)


def _add_prose(cell: Cell, staff: StarterText, owners: list[list[Answer]]) -> None:
    lines = cell.source.splitlines()
    rows, in_tables = read_rows(cell.number, lines)
    for row in rows:
        if all(staff.is_entry(entry) for entry in row.entries):
            continue
        is_staffs_table = bool(row.header) and all(staff.is_entry(entry) for entry in row.header)
        for answer in owners[row.line - 1]:
            answer.rows.append(row)
            answer.words += 0 if is_staffs_table else count_words(" ".join(row.entries))
    for number, text in enumerate(staff.own_prose(lines), start=1):
        if count_words(text) and number not in in_tables and not is_only_a_label(text):
            for answer in owners[number - 1]:
                answer.prose.append(Line(cell.number, number, text))
                answer.words += count_words(text)
