"""Looks a citation up in the analysis."""

import re
from dataclasses import dataclass, field
from itertools import pairwise, permutations
from typing import Literal

from rapidfuzz import fuzz

from nbaudit.claims.english.words import stem
from nbaudit.grading.audit_rows.citations import PLACE, Citation
from nbaudit.grading.audit_rows.source import Passage, Source
from nbaudit.grading.audit_rows.vocabulary import GENERAL, gist_of, meaning, meanings
from nbaudit.grading.figures import could_be
from nbaudit.grading.text import plain, runs_of, stems, words

QUOTED_FROM = 90
MISQUOTED_FROM = 80
TYPO_FROM = 75
PARAPHRASED_SHARE = 0.75
# This many of the analysis's words in a row are a quotation, even without the marks.
UNMARKED_RUN = 5
TELLING_DIGITS = 3
# The ".1" of a format such as "{x:.1%}" is not a number.
_TOKEN = re.compile(r"[A-Za-z_]\w*|(?<!:)\d*\.?\d+")
_SETTING = re.compile(r"(\w+)(?: ?= ?|\()(\d*\.?\d+|True|False)\b")
_FIXED = re.compile(r"""\w+(?=[("'])|\b[A-Z]\w+|\d*\.?\d+""")
# A number, once its point and commas have become spaces.
_DIGITS = re.compile(r"\b\d\w*(?: \d\w*)*")
_BREAK = re.compile(r"\.\.\.|[…;→]|->")
_REPORTED = re.compile(r"\b(?:says?|said|states?|claims?|writes?|concludes?)\b", re.I)
_ELLIPSIS = re.compile(r"\.\.\.|…|(?<!\S)\[[\w .…]*\]")


@dataclass
class Lookup:
    citation: Citation
    # "unsure" is nearly there, or may come from outside the analysis.
    result: Literal["found", "unsure", "absent"]
    passages: list[Passage] = field(default_factory=list)


def look_up(citations: list[Citation], source: Source) -> list[Lookup]:
    lookups = [_look_up(citation, source) for citation in citations]
    known = [
        item.citation.figure.value
        for item in lookups
        if item.result == "found" and item.citation.figure
    ]
    return [
        item
        for item in lookups
        if item.result == "found" or (item.citation.claimed and not _follows(item.citation, known))
    ]


def unmarked_citations(remarks: str, source: Source) -> list[Passage]:
    """Sentences quoted or closely paraphrased, and functions named, without any marks."""
    runs = {f" {' '.join(run)} " for run in runs_of(UNMARKED_RUN, words(remarks))}
    gist = set(stems(_REPORTED.split(remarks)[-1]))
    names = {w for w in words(remarks) if len(w) > 5 and w[-3:] != "ing" and stem(w) not in GENERAL}

    def is_cited(passage: Passage) -> bool:
        if passage.kind == "code":
            return not names.isdisjoint(re.findall(r"(\w+)\(", passage.text))
        shared = gist & passage.stems
        is_paraphrased = len(shared) >= max(3, PARAPHRASED_SHARE * len(gist))
        return is_paraphrased or any(run in f" {passage.plain} " for run in runs)

    return [passage for passage in source.passages if is_cited(passage)]


def _look_up(citation: Citation, source: Source) -> Lookup:
    if citation.kind == "number":
        return _number(citation, source)
    if citation.kind == "place":
        return _place(citation, source)
    # Students put code in quotation marks and sentences in backticks.
    as_code, as_quotation = _code(citation, source), _quotation(citation, source)
    if citation.kind == "quotation":
        return (
            as_code
            if as_code.result == "found" and as_quotation.result != "found"
            else as_quotation
        )
    # No slip of the pen is forgiven in code: a name that differs by a letter is another name.
    return (
        as_quotation
        if as_code.result != "found" and _is_verbatim(citation.text, source.text)
        else as_code
    )


def _is_verbatim(quotation: str, text: str) -> bool:
    return f" {plain(quotation)} " in f" {text} "


def _code(citation: Citation, source: Source) -> Lookup:
    pieces = [piece for piece in _BREAK.split(citation.text) if _tokens(piece)]
    lines = [_lines_with(_tokens(piece), piece, source) for piece in pieces]
    if lines and all(lines):
        return Lookup(citation, "found", [line for found in lines for line in found])
    # With its calls, strings and values in place, only a variable was renamed.
    is_near = all(_lines_with(_tokens(" ".join(_FIXED.findall(p))), p, source) for p in pieces)
    return Lookup(citation, "unsure" if is_near else "absent")


def _lines_with(tokens: list[str], code: str, source: Source) -> list[Passage]:
    """Arguments may be left out or reordered, but each must keep its value."""
    settings = {tuple(_tokens(" ".join(setting))) for setting in _SETTING.findall(code)}

    def holds(passages: list[Passage]) -> bool:
        there = _tokens(" ".join(passage.text for passage in passages))
        return set(tokens) <= set(there) and settings <= set(pairwise(there))

    touched = [line for line in source.code if not set(tokens).isdisjoint(_tokens(line.text))]
    on_one_line = [line for line in touched if holds([line])]
    return on_one_line or [line for line in touched if holds(source.around(line))]


def _tokens(code: str) -> list[str]:
    return [
        f"{float(token):g}" if token[0] in ".0123456789" else token.casefold()
        for token in _TOKEN.findall(code)
    ]


def _quotation(citation: Citation, source: Source) -> Lookup:
    pieces = [piece for text in _ELLIPSIS.split(citation.text) if (piece := plain(text))]
    likeness = min((_likeness(piece, source.text) for piece in pieces), default=0)
    if likeness < QUOTED_FROM:
        return Lookup(citation, "unsure" if likeness >= MISQUOTED_FROM else "absent")
    longest = max(pieces, key=len)
    passages = [
        passage
        for passage in source.passages
        if len(passage.plain) >= min(len(longest), 20)
        and fuzz.partial_ratio(longest, passage.plain) >= MISQUOTED_FROM
    ]
    return Lookup(citation, "found", passages)


def _likeness(quotation: str, text: str) -> float:
    """A slip of the pen is forgiven; a changed word or number is not."""
    if _is_verbatim(quotation, text):
        return 100
    if not all(_is_verbatim(digits, text) for digits in _DIGITS.findall(quotation)):
        return 0
    match = fuzz.partial_ratio_alignment(quotation, text, score_cutoff=MISQUOTED_FROM)
    if match is None or len(text) < len(quotation):
        return 0
    nearby = text[max(0, match.dest_start - 20) : match.dest_end + 20].split()
    added = [word for word in quotation.split() if word not in nearby]
    changed = any(
        word.isdigit() or (stems(word) and max(fuzz.ratio(word, o) for o in nearby) < TYPO_FROM)
        for word in added
    )
    return 0 if changed else match.score


def _place(citation: Citation, source: Source) -> Lookup:
    """Students count cells in several ways, so a cell's number only has to be possible."""
    cells = lines = range(0)
    for match in PLACE.finditer(citation.text):
        first = int(match["first"] or match["ordinal"])
        span = range(first, int(match["last"] or first) + 1)
        if (match["unit"] or match["counted"] or "").lower().startswith("c"):
            cells = span
        else:
            lines = span
    if cells and cells.start > source.last_cell:
        return Lookup(citation, "absent")
    if not lines:
        return Lookup(citation, "found", [p for p in source.code if p.cell in cells])
    passages = [passage for passage in source.code if passage.line in lines]
    return Lookup(citation, "found" if passages else "absent", passages)


def _number(citation: Citation, source: Source) -> Lookup:
    figure = citation.figure
    passages = [
        passage
        for passage in source.passages + source.worked_out
        if figure and any(could_be(figure, value) for value in passage.numbers)
    ]
    measures = set(meanings(citation.beside))
    named = [p for p in source.passages if not measures.isdisjoint(map(meaning, p.stems))]
    # A short number turns up somewhere by chance, so it must stand with what is said of it.
    if len(re.sub(r"\D", "", citation.text).strip("0")) < TELLING_DIGITS:
        said = gist_of(citation.remarks) - gist_of(citation.text)
        anywhere = [passage for passage in passages if passage in source.passages]
        passages = [passage for passage in passages if said & gist_of(passage.text)]
        if anywhere and not named:
            passages += anywhere
        if anywhere and not passages and all(passage.kind != "output" for passage in named):
            return Lookup(citation, "unsure")
        # A finding's summary, which is in no cell, is so full of numbers that one often fits.
        if passages and all(p.kind == "output" and p.cell is None for p in passages):
            return Lookup(citation, "unsure")
    if passages:
        return Lookup(citation, "found", passages)
    # A quantity that the analysis gives another value was not taken from elsewhere.
    return Lookup(citation, "absent" if named else "unsure")


def _follows(citation: Citation, known: list[float]) -> bool:
    """Whether a number is one step of arithmetic from those cited with it."""
    results = [result for value in known for result in (value / 2, value * 2, 1 - value)]
    for first, second in permutations(known[:8], 2):
        results += [first - second, first * second, first / second if second else 0]
    return citation.figure is not None and any(could_be(citation.figure, r) for r in results)
