"""Finds a starter's openings in a submission whose cells may be copied, retyped, moved or gone."""

import re
from collections.abc import Iterator
from functools import lru_cache

from rapidfuzz import fuzz

from nbaudit.grading.outline import KEYWORD, Opening, letter_name
from nbaudit.grading.text import plain
from nbaudit.notebook import Notebook

# A cell's number and a line's number within it.
Place = tuple[int, int]

COMPARED_LENGTH = 80
DISTINCTIVE_LENGTH = 24
SIMILARITY = 85
# "2b", "Problem 2 (b)" or "Q4" at the start of a student's own heading or comment.
_LABEL = re.compile(
    rf"[#*\s]*(?:(?:{KEYWORD}|part\s*)(\d+)"
    r"(?:[\s.,]*(?:part\s*)?\(?([a-z])\b(?! \w))?"
    r"|(\d+)\(?([a-z])\b)",
    re.I,
)
_BARE_LABEL = re.compile(rf"{KEYWORD}\d+ ?(?:part )?[a-z]?|\d+ ?[a-z]|part \w+")


def align(openings: list[Opening], starter: Notebook, notebook: Notebook) -> dict[Place, Opening]:
    """The submission's lines on which an opening stands.

    Students quote the starter and make lists of their own, so the weaker signs are used only for
    openings whose prompt is gone.
    """
    found = _by_prompt(openings, notebook)
    for weaker in (_by_label, _by_other_lines):
        missing = [opening for opening in openings if opening not in found.values()]
        for place, opening in weaker(openings, starter, notebook, found) if missing else ():
            if opening in missing and place not in found:
                missing.remove(opening)
                found[place] = opening
    return found


def is_only_a_label(text: str) -> bool:
    """Whether a line such as `### 2b` numbers an answer and says nothing more."""
    return _BARE_LABEL.fullmatch(plain(text)) is not None and text.lstrip().startswith(("#", "*"))


def _by_prompt(openings: list[Opening], notebook: Notebook) -> dict[Place, Opening]:
    prompts = tuple(plain(opening.text)[:COMPARED_LENGTH] for opening in openings)
    verbatim = {opening.text.strip() for opening in openings}
    found: dict[Place, Opening] = {}
    for place, text in _lines(notebook):
        similarities = _similarities(plain(text)[:COMPARED_LENGTH], prompts)
        if max(similarities, default=0) < SIMILARITY and text.strip() not in verbatim:
            continue
        scores = {
            opening: score
            for opening, score in zip(openings, similarities, strict=True)
            if score >= SIMILARITY
            # A bare "**a)**" recurs, so each is taken once, in order.
            or (text.strip() == opening.text.strip() and opening not in found.values())
        }
        if scores:
            found[place] = max(scores, key=lambda o: (scores[o], o not in found.values()))
    return found


@lru_cache(maxsize=4096)
def _similarities(said: str, prompts: tuple[str, ...]) -> list[float]:
    """Most lines are the starter's, and so come again in every submission."""
    return [_similarity(said, prompt) for prompt in prompts]


def _similarity(said: str, prompt: str) -> float:
    length = min(len(said), len(prompt))
    return fuzz.ratio(said[:length], prompt[:length]) if length >= DISTINCTIVE_LENGTH else 0


def _by_label(
    openings: list[Opening], starter: Notebook, notebook: Notebook, found: dict[Place, Opening]
) -> Iterator[tuple[Place, Opening]]:
    """Lines on which the student numbered an answer."""
    by_name = {opening.name: opening for opening in openings if opening.name}
    problem = ""
    for place, text in _lines(notebook):
        label = _LABEL.match(text)
        if place in found:
            name = found[place].name
        elif label:
            name = "".join(filter(None, label.groups())).lower()
        else:
            name = letter_name(text, problem) or ""
        if name in by_name:
            problem = re.sub(r"\D", "", name)
            yield place, by_name[name]


def _by_other_lines(
    openings: list[Opening], starter: Notebook, notebook: Notebook, found: dict[Place, Opening]
) -> Iterator[tuple[Place, Opening]]:
    """Lines that the starter has under one opening only, such as a table's header."""
    starts = {(opening.cell, opening.line): opening for opening in openings}
    owners: dict[str, set[Opening | None]] = {}
    current = None
    for place, text in _lines(starter):
        current = starts.get(place, current)
        owners.setdefault(plain(text), set()).add(current)
    for place, text in _lines(notebook):
        said = plain(text)
        if len(said) >= DISTINCTIVE_LENGTH and len(owners.get(said, ())) == 1:
            yield from ((place, opening) for opening in owners[said] if opening)


def _lines(notebook: Notebook) -> Iterator[tuple[Place, str]]:
    for cell in notebook.cells:
        for number, text in enumerate(cell.source.splitlines(), start=1):
            if text.strip():
                yield (cell.number, number), text
