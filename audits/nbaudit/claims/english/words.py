"""Words, and how alike a sentence's word is to one part of a name."""

import re
import unicodedata
from functools import lru_cache

import snowballstemmer
from rapidfuzz.distance import OSA, LCSseq, Prefix

from nbaudit.claims.english import lexicon
from nbaudit.claims.english.synonyms import ABBREVIATIONS, OPPOSITES, SYNONYMS

EXACT, SAME_STEM, SPELLED_OUT, SYNONYM, LOOSE, FAINT = 1.0, 0.95, 0.9, 0.78, 0.7, 0.55

_NAME_PART = re.compile(r"[A-Z]{2,}s\b|[A-Z]+(?![a-z])|[A-Z]?[^\W\dA-Z_]+|\d+")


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
    return [part.lower() for part in _NAME_PART.findall(unaccented(name))]


def _index(groups: list[list[str]]) -> dict[str, set[str]]:
    related: dict[str, set[str]] = {}
    for group in groups:
        stems = {stem(word) for word in group}
        for member in stems:
            related.setdefault(member, set()).update(stems)
    return related


_SYNONYMS = _index(SYNONYMS)
_KNOWN = lexicon.UNITS | lexicon.GENERIC | set(ABBREVIATIONS)


def synonyms(word: str) -> set[str]:
    """The stems of words that can stand for this one, its own included."""
    doer = re.sub(r"(?<=\w{4})[eo]rs?$", "", word)
    return _SYNONYMS.get(stem(word)) or _SYNONYMS.get(stem(doer + "ed"), set()) | {stem(word)}


def is_known(part: str) -> bool:
    """Whether this could be one half of a run-together name such as `wtkg`."""
    return part not in ("to", "on", "in") and (part in _KNOWN or stem(part) in _SYNONYMS)


@lru_cache(maxsize=10_000)
def opposites(word: str) -> tuple[str, ...]:
    pairs = [*OPPOSITES, *(pair[::-1] for pair in OPPOSITES)]
    return tuple(other for one, other in pairs if stem(one) in synonyms(word))


@lru_cache(maxsize=200_000)
def likeness(word: str, part: str) -> float:
    """From 0 to 1: how surely `word`, in a sentence, means `part` of a column's or value's name."""
    if word == part:
        return EXACT
    if word in lexicon.FUNCTION_WORDS or not (word.isalpha() and part.isalpha()):
        return 0.0
    # "Depends" does not name a column of dependents.
    is_derived = word in lexicon.NEUTRAL and word.removesuffix("s") != part.removesuffix("s")
    if stem(word) == stem(part):
        return 0.0 if is_derived else SAME_STEM
    full_forms = {stem(full) for full in ABBREVIATIONS.get(part, [])}
    if stem(word) in full_forms or stem(part) in map(stem, ABBREVIATIONS.get(word, [])):
        return SPELLED_OUT
    if word in ("rate", "rates") or (word in lexicon.POLARITY and word not in _ALSO_NAMES):
        return 0.0
    meanings = {stem(noun) for noun in lexicon.MEASURES.get(word, [])} or synonyms(word)
    if meanings & (full_forms | {stem(part)}):
        return SYNONYM
    if word in lexicon.NEUTRAL or word in lexicon.POLARITY:
        return 0.0
    if word in lexicon.ROW_NOUNS:
        return LOOSE * word.startswith(part) * (len(part) > 3)
    is_clipped_synonym = len(part) >= 5 and any(other.startswith(part) for other in meanings)
    return _spelling_likeness(word, part) or LOOSE * is_clipped_synonym


_ALSO_NAMES = lexicon.MEASURES.keys() | {"fall"}


def _spelling_likeness(word: str, part: str) -> float:
    if len(part) < 3 or len(word) < 4 or word[0] != part[0] or part in lexicon.FUNCTION_WORDS:
        return 0.0
    if word.startswith(part):
        return LOOSE if len(part) > 3 or len(word) < 7 else FAINT
    # Conversion and converted, Europe and European, flavonoids and flavanoids.
    shared, shorter = Prefix.similarity(word, part), min(len(stem(word)), len(stem(part)))
    if (shared >= 4 and shared >= shorter) or (shared >= 6 and shared >= shorter - 2):
        return LOOSE
    if len(word) >= 6 and OSA.distance(stem(word), stem(part)) <= 1 < len(stem(part)) - 4:
        return LOOSE
    could_be_clipped = len(part) == 3 or not set(part[1:]) & set("aeiou")
    is_word = stem(part) in _SYNONYMS or part in ABBREVIATIONS or part[-1] in "aeiouy"
    fits = could_be_clipped and not is_word and LCSseq.similarity(word, part) == len(part)
    return FAINT if fits else 0.0
