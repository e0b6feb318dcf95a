"""Where one sentence ends and the next begins."""

import re
from collections.abc import Iterator

_BREAK = re.compile(
    r"(?<=[.!?])(?<!\bvs\.)(?<!\be\.g\.)(?<!\bi\.e\.)(?<!\bU\.S\.)(?<!\bal\.)(?<!\bapprox\.)"
    r"(?<!\bSt\.)(?<!\bDr\.)(?<!\bMrs\.)(?<!\bMr\.)(?<!\bJr\.)(?<!\bFig\.)(?<!\bavg\.)"
    # Nor at the initial of a name such as E. coli.
    r"(?!(?<=\b[A-Z]\.) [a-z])\s+|\n\s*\n"
)


def sentence_spans(text: str) -> Iterator[tuple[int, int]]:
    start = 0
    for gap in _BREAK.finditer(text):
        yield start, gap.start()
        start = gap.end()
    yield start, len(text)


def sentences(text: str) -> list[str]:
    """The sentences of a short text, in which each item of a list is one too."""
    text = re.sub(r"^[ \t]*(?:[-*•]|\d{1,2}[.)])[ \t]+", "\n\n", text, flags=re.MULTILINE)
    found = (" ".join(text[start:end].split()) for start, end in sentence_spans(text))
    return [sentence for sentence in found if sentence]
