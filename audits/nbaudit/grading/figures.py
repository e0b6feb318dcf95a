"""Numbers in a student's text and in what a notebook printed."""

import re

from nbaudit.claims.english.figure import Figure
from nbaudit.claims.english.numbers import Quoted, quoted_numbers

# Of a line that is longer, such as a printed array, only the start is read.
LONGEST_LINE = 1000


def figures_in(text: str) -> list[Quoted]:
    """Those written in digits. Each side of "3 of 30" or "100/110" is a number of its own."""
    spaced = re.sub(
        r"(?<=\d)(/| of | in )(?=\d)", lambda match: " " * len(match[0]), text[:LONGEST_LINE]
    )
    return [q for q in quoted_numbers(spaced) if re.search(r"\d", spaced[q.start : q.end])]


def could_be(figure: Figure, value: float, tolerance: float = 0) -> bool:
    """Whether `value` could be written as `figure`, with or without its percent sign."""
    written = figure.model_copy(update={"unit": min(figure.unit, 1)})
    scales = (1, 0.01) if figure.scale == "percent" else (1, 100) if abs(value) <= 1 else (1,)
    return any(written.fits(value * scale, tolerance * scale) for scale in scales)
