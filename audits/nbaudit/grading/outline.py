"""Where each part of a rubric begins in a starter notebook."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from nbaudit.errors import InputError
from nbaudit.grading.rubric import Part, Rubric
from nbaudit.grading.text import plain
from nbaudit.notebook import Notebook

# Each markdown cell's number and text.
Prose = tuple[tuple[int, str], ...]

KEYWORD = r"(?:problem|question|exercise|task|q)\.?\s*"
_NAMED_PROBLEM = re.compile(rf"(?:#+\s*\**|\*\*){KEYWORD}(\d+)(?![\w(]|\.\d)", re.I)
_NUMBERED_PROBLEM = re.compile(r"##\s+\**(?:part\s*)?(\d+)(?![\w(]|\.\d)", re.I)
# **a)**, **(a) Title**, **Part B:**, ### 2b, **Question 2(b).** and the like.
_LETTER = re.compile(
    rf"(?:#+\s*\**|\*\*)(?:{KEYWORD})?"
    r"(?:(?:part\s*)?(\d+)\.?\s?\(?([a-z])\b|part\s*\(?([a-z])\b|\(?([a-z])(?:[).:](?!\w)|\*\*))",
    re.I,
)


@dataclass(frozen=True)
class Opening:
    """The starter's line on which a problem or a part begins."""

    cell: int
    line: int
    text: str
    # As the starter numbers it, such as "2" or "2b"; empty for a `starts_at`.
    name: str
    # The rubric's part that what follows belongs to, if any.
    part: str | None


def outline(rubric: Rubric, starter: Notebook) -> list[Opening]:
    """Every opening, in order. A rubric's part "2" takes in the letters that it does not name."""
    parts = [part for part in rubric.parts if not part.whole_notebook]
    ids = {part.id.lower(): part.id for part in parts if not part.starts_at}
    openings = {
        (cell, line): Opening(cell, line, text, name, ids.get(name) or ids.get(_problem_of(name)))
        for cell, line, text, name in _numbered_lines(_prose_of(starter))
    }
    for part in parts:
        if part.starts_at:
            for opening in _openings_with(part, starter)[:1]:
                openings[opening.cell, opening.line] = opening
    return [openings[place] for place in sorted(openings)]


def check_parts(rubric: Rubric, starter: Notebook | None) -> None:
    """Raises InputError unless each of the rubric's parts has one place in the starter."""
    if starter is None:
        return
    openings = outline(rubric, starter)
    for part in (part for part in rubric.parts if not part.whole_notebook):
        if part.starts_at and (count := len(_openings_with(part, starter))) != 1:
            raise InputError(
                f"`starts_at` of part {part.id!r} is on {count} lines of the starter's text. "
                "Choose words that are on exactly one."
            )
        if not any(opening.part == part.id for opening in openings):
            names = ", ".join(opening.name for opening in openings if opening.name) or "none"
            raise InputError(
                f"The starter has no part {part.id!r} (it has: {names}). Use one of those ids, or "
                "give the part `starts_at` or `whole_notebook = true`."
            )


def letter_name(text: str, problem: str) -> str | None:
    """The part that a line such as `**b)**` names, within the current problem."""
    match = _LETTER.match(text.strip())
    if not match:
        return None
    number, *letters = match.groups()
    return f"{number or problem}{next(filter(None, letters)).lower()}"


def _problem_of(name: str) -> str:
    return re.sub(r"\D", "", name)


@lru_cache(maxsize=8)
def _numbered_lines(prose: Prose) -> list[tuple[int, int, str, str]]:
    """A whole class shares one starter."""
    lines, found = list(_unfenced_lines(prose)), []
    named = any(_NAMED_PROBLEM.match(text.strip()) for _, _, text in lines)
    heading = _NAMED_PROBLEM if named else _NUMBERED_PROBLEM
    current = ""
    for cell, line, text in lines:
        problem = heading.match(text.strip())
        name = problem[1] if problem else letter_name(text, _problem_of(current))
        # Numbers only go up: anything else is a list, or a heading of something quoted.
        if name and _order(name) > _order(current):
            current = name
            found.append((cell, line, text, name))
    return found


def _order(name: str) -> tuple[int, str]:
    return int(_problem_of(name) or -1), name.lstrip("0123456789")


def _openings_with(part: Part, starter: Notebook) -> list[Opening]:
    return [Opening(*line, "", part.id) for line in _lines_with(part.starts_at, _prose_of(starter))]


@lru_cache(maxsize=256)
def _lines_with(words: str, prose: Prose) -> list[tuple[int, int, str]]:
    return [each for each in _unfenced_lines(prose) if f" {plain(words)} " in f" {plain(each[2])} "]


def _prose_of(starter: Notebook) -> Prose:
    return tuple((cell.number, cell.source) for cell in starter.of_kind("markdown"))


def _unfenced_lines(prose: Prose) -> Iterator[tuple[int, int, str]]:
    for cell, source in prose:
        fenced = False
        for line, text in enumerate(source.splitlines(), start=1):
            if text.lstrip("> ").startswith(("```", "~~~")):
                fenced = not fenced
            elif not fenced:
                yield cell, line, text
