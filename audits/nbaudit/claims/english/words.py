"""Words, and how alike a sentence's word is to one part of a name."""

import re
from functools import lru_cache

import snowballstemmer
from rapidfuzz.distance import OSA, LCSseq

from nbaudit.claims.english import lexicon

EXACT, SAME_STEM, SPELLED_OUT, SYNONYM, LOOSE, FAINT = 1.0, 0.95, 0.9, 0.78, 0.7, 0.55

_STEMMER = snowballstemmer.stemmer("english")
_NAME_PART = re.compile(r"[A-Z]{2,}s\b|[A-Z]+(?![a-z])|[A-Z]?[^\W\dA-Z_]+|\d+")


@lru_cache(maxsize=50_000)
def stem(word: str) -> str:
    return str(_STEMMER.stemWord(word))


def name_parts(name: str) -> list[str]:
    """`bill_length_mm`, `billLengthMM` and `Bill length (mm)` all give bill, length, mm."""
    return [part.lower() for part in _NAME_PART.findall(name)]


def _index(groups: list[list[str]]) -> dict[str, set[str]]:
    related: dict[str, set[str]] = {}
    for group in groups:
        stems = {stem(word) for word in group}
        for member in stems:
            related.setdefault(member, set()).update(stems)
    return related


_SYNONYMS = _index(lexicon.SYNONYMS)
_KNOWN = lexicon.UNITS | lexicon.GENERIC | set(lexicon.ABBREVIATIONS)


def synonyms(word: str) -> set[str]:
    """The stems of words that can stand for this one, its own included."""
    return _SYNONYMS.get(stem(word), {stem(word)})


def is_known(part: str) -> bool:
    """Whether this could be one half of a run-together name such as `wtkg`."""
    return part in _KNOWN or stem(part) in _SYNONYMS


@lru_cache(maxsize=10_000)
def opposites(word: str) -> tuple[str, ...]:
    found = []
    for first, second in lexicon.OPPOSITES:
        if stem(first) in synonyms(word):
            found.append(second)
        if stem(second) in synonyms(word):
            found.append(first)
    return tuple(found)


@lru_cache(maxsize=200_000)
def likeness(word: str, part: str) -> float:
    """From 0 to 1: how surely `word`, in a sentence, means `part` of a column's or value's name."""
    if word == part:
        return EXACT
    if word in lexicon.FUNCTION_WORDS or not (word.isalpha() and part.isalpha()):
        return 0.0
    if stem(word) == stem(part):
        return SAME_STEM
    full_forms = {stem(full) for full in lexicon.ABBREVIATIONS.get(part, [])}
    short_for = {stem(full) for full in lexicon.ABBREVIATIONS.get(word, [])}
    if stem(word) in full_forms or stem(part) in short_for:
        return SPELLED_OUT
    meanings = {stem(noun) for noun in lexicon.MEASURES.get(word, [])} | synonyms(word)
    if meanings & (full_forms | {stem(part)}):
        return SYNONYM
    if word in lexicon.POLARITY and word not in lexicon.MEASURES:
        return 0.0
    spelling = _spelling_likeness(word, part)
    if not spelling and len(part) >= 4 and any(other.startswith(part) for other in meanings):
        return FAINT
    return spelling


def _spelling_likeness(word: str, part: str) -> float:
    if len(part) < 3 or len(word) < 4 or word[0] != part[0] or part in lexicon.FUNCTION_WORDS:
        return 0.0
    if word.startswith(part) or (len(part) > 4 and word.startswith(stem(part))):
        return LOOSE if len(part) > 3 else FAINT
    if len(stem(word)) >= 4 and part.startswith(stem(word)):
        return LOOSE
    if len(word) >= 6 and OSA.distance(word, part) <= 1:
        return LOOSE
    lost_its_vowels = not set(part[1:]) & set("aeiou")
    return FAINT if lost_its_vowels and LCSseq.similarity(word, part) == len(part) else 0.0
