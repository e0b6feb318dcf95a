"""Words, with markup, case and punctuation set aside."""

import re

from nbaudit.claims.english.lexicon import FUNCTION_WORDS
from nbaudit.claims.english.words import name_parts, stem

_WORD = re.compile(r"[^\W_]+")


def words(text: str) -> list[str]:
    return _WORD.findall(text.casefold())


def plain(text: str) -> str:
    return " ".join(words(text))


def count_words(text: str) -> int:
    """As a word processor counts, except that bullets and other lone symbols are free."""
    return sum(1 for token in text.split() if _WORD.search(token))


def runs_of(length: int, items: list[str]) -> list[tuple[str, ...]]:
    return [tuple(items[start : start + length]) for start in range(len(items) - length + 1)]


def shorten(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[: limit - 1].rstrip() + "…"


def sentences(text: str) -> list[str]:
    return re.split(r"(?<=[.!?])\s+(?=[A-Z“\"*`])", text.strip())


def stems(text: str) -> list[str]:
    """The words that carry meaning, with names in code split into theirs."""
    parts = name_parts(re.sub(r"n['’]t\b|['’]s\b", "", text))
    return [
        stem(part.replace("our", "or") if len(part) > 5 else part)
        for part in parts
        if part not in FUNCTION_WORDS and len(part) > 1 and not part.isdigit()
    ]
