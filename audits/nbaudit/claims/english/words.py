"""Words: their stems, their relatives, and those that make up a name."""

import re
import unicodedata
from functools import lru_cache

import snowballstemmer

from nbaudit.claims.english import lexicon
from nbaudit.claims.english.synonyms import ABBREVIATIONS, COLLECTIVES, OPPOSITES, SYNONYMS

NAME_PART = re.compile(r"[A-Z]{2,}s\b|[A-Z]+(?![a-z])|[A-Z]?[^\W\dA-Z_]+|\d+")


@lru_cache(maxsize=50_000)
def stem(word: str) -> str:
    # A stemmer holds state, so threads cannot share one.
    return str(snowballstemmer.stemmer("english").stemWord(word))


def unaccented(text: str) -> str:
    if text.isascii():
        return text
    return "".join(c for c in unicodedata.normalize("NFD", text) if not unicodedata.combining(c))


def name_parts(name: str) -> list[str]:
    """`bill_length_mm`, `billLengthMM` and `Bill length (mm)` all give bill, length, mm."""
    return [part.lower() for part in NAME_PART.findall(unaccented(name))]


def stems_of(name: str) -> set[str]:
    return set(map(stem, name_parts(name)))


def _index(groups: list[list[str]]) -> dict[str, set[str]]:
    related: dict[str, set[str]] = {}
    for group in groups:
        stems = {stem(word) for word in group}
        for member in stems:
            related.setdefault(member, set()).update(stems)
    return related


_SYNONYMS = _index(SYNONYMS)
_SHORT_FORMS = _index([[short, full] for short, fulls in ABBREVIATIONS.items() for full in fulls])


@lru_cache(maxsize=50_000)
def synonyms(word: str) -> frozenset[str]:
    """The stems of words and abbreviations that can stand for this one, its own included."""
    nouns = [stem(noun) for noun in lexicon.MEASURES.get(word, [])]
    nouns += [one for member in COLLECTIVES.get(stem(word), []) for one in synonyms(member)]
    stems = {stem(word), *nouns, *_SYNONYMS.get(stem(word), ())}
    return frozenset(stems.union(*(_SHORT_FORMS.get(one, ()) for one in stems)))


@lru_cache(maxsize=50_000)
def opposites(word: str) -> frozenset[str]:
    """Their stems."""
    pairs = [*OPPOSITES, *(pair[::-1] for pair in OPPOSITES)]
    return frozenset().union(
        *(synonyms(other) for one, other in pairs if stem(one) in synonyms(word))
    )
