"""What spelling and numbers say of a sentence's tokens and a table's names, as arrays."""

import itertools
import math
import re
from collections.abc import Callable, Iterable, Sequence, Set
from typing import Any

import numpy as np
from numpy.typing import NDArray
from rapidfuzz.distance import OSA, LCSseq, Prefix
from rapidfuzz.process import cdist

from nbaudit.claims.english import lexicon
from nbaudit.claims.english.tokens import Token
from nbaudit.claims.english.words import opposites, stem, synonyms
from nbaudit.claims.parsing.vocabulary import Name
from nbaudit.claims.tagging.pieces import Floats, Pieces

TOKEN_CLUES, NAME_CLUES, PAIR_CLUES = 11, 14, 23
_LONGEST_ACRONYM = 5
_NEARBY = 3


def token_clues(tokens: Sequence[Token]) -> Floats:
    rows, earlier = [], math.nan
    for token in tokens:
        value = token.figure.value if token.figure else math.nan
        scale = token.figure.scale if token.figure else ""
        polarity = lexicon.POLARITY.get(token.text, 0)
        rows.append(
            [
                *(bool(scale), scale == "percent", scale == "ratio", value < 0, abs(value) < 1),
                *(value > earlier, value < earlier, polarity > 0, polarity < 0),
                *(token.raw.istitle() and token.start > 0, token.raw.isupper()),
            ]
        )
        earlier = value if scale else earlier
    return np.array(rows, np.float32)


def name_clues(names: Sequence[Name]) -> Floats:
    rows = []
    for name in names:
        column, is_column = name.column, name.level is None
        low, high = column.span or (math.nan, math.nan)
        rows.append(
            [
                *(column.kind == kind for kind in ("quantity", "flag", "category", "identifier")),
                *(is_column, len(column.levels) == 2, 2 < len(column.levels) <= 8),
                not is_column and name.level == column.yes,
                not is_column and name.level == column.no,
                *(low >= 1800 and high <= 2100, low == 0, low < 0, high <= 1, high > 1000),
            ]
        )
    return np.array(rows, np.float32)


def pair_clues(tokens: Sequence[Token], names: Sequence[Name], pieces: Pieces) -> Floats:
    """For each token and each name, the ways in which the one could stand for the other."""
    words = [token.text for token in tokens]
    parts = list(dict.fromkeys(part for name in names for part in name.parts + name.column.parts))
    likeness = _likeness(words, parts)
    place = {part: at for at, part in enumerate(parts)}

    def by_name(lists: list[list[str]], reduce: np.ufunc, of: Floats) -> Floats:
        starts = np.cumsum([0, *map(len, lists[:-1])])
        found: Floats = reduce.reduceat(of[:, [place[p] for one in lists for p in one]], starts, 1)
        return found

    own, of_column = [name.parts for name in names], [name.column.parts for name in names]
    # Sharing a stem is sure; the other kinds of likeness, but for opposites, are less so.
    alike = np.maximum(likeness[..., 0], 0.7 * likeness[..., 1:-1].max(axis=2))
    distances = abs(np.subtract.outer(range(len(words)), range(len(words))))
    nearby = (alike * (distances <= _NEARBY)[..., None]).max(axis=1)
    anywhere = np.broadcast_to(alike.max(axis=0), alike.shape)
    sizes = np.array([len(one) for one in own])
    related = 2 * np.array([*map(pieces.vector, words)]) @ np.array([*map(pieces.vector, parts)]).T
    further = [
        by_name(own, np.maximum, related),
        by_name(own, np.add, related) / sizes,
        by_name(of_column, np.maximum, related),
        by_name(own, np.add, nearby) / sizes,
        by_name(own, np.add, anywhere) / sizes,
        by_name(of_column, np.maximum, alike),
        by_name(of_column, np.maximum, nearby),
        *_literal_clues(tokens, names),
        *_phrase_clues(alike, [[place[part] for part in one] for one in own]),
    ]
    return np.dstack([by_name(own, np.maximum, likeness), *further]).astype(np.float32)


def _likeness(words: list[str], parts: list[str]) -> Floats:
    stems = [stem(part) for part in parts]
    known = set(stems)

    def has_stem(meant: Iterable[Set[str]]) -> NDArray[np.bool_]:
        none = [False] * len(stems)
        return np.array(
            [none if some.isdisjoint(known) else [one in some for one in stems] for some in meant]
        )

    def measured(scorer: Callable[..., float]) -> Floats:
        return cdist(words, parts, scorer=scorer, dtype=np.float32)

    of_word, of_part = np.array([[len(word)] for word in words]), np.array([*map(len, parts)])
    shorter = np.minimum(of_word, of_part)
    is_telling = np.array([[w.isalpha() and w not in lexicon.FUNCTION_WORDS] for w in words])
    prefix = measured(Prefix.similarity)
    kinds = [
        has_stem({stem(word)} for word in words),
        is_telling & has_stem(map(synonyms, words)),
        # A clipped word, a word without its vowels, a typo, and half of a run-together name.
        is_telling * (prefix >= 3) * prefix / shorter,
        is_telling
        & (prefix >= 1)
        & (of_word < 4 * of_part)
        & (measured(LCSseq.similarity) == of_part),
        (shorter >= 5) & (measured(OSA.distance) <= 1),
        is_telling & np.array([[stem(word)[:4] in part[1:] for part in parts] for word in words]),
        has_stem(_acronyms(words)),
        has_stem(map(opposites, words)),
    ]
    return np.dstack(kinds).astype(np.float32)


def _phrase_clues(alike: Floats, names: list[list[int]]) -> list[NDArray[Any]]:
    """How much of each name runs on through a token, in order, and whether another has more."""
    runs = np.zeros((len(alike), len(names)), np.float32)
    is_hit = (alike > 0.5).T.tolist()
    for at, parts in enumerate(names):
        lengths = [0] * (len(alike) + 1)
        for hits in (is_hit[part] for part in parts):
            lengths = [0, *(hit * (before + 1) for hit, before in zip(hits, lengths, strict=False))]
            for end, length in enumerate(lengths):
                if length:
                    runs[end - length : end, at] = np.maximum(runs[end - length : end, at], length)
    is_longest = (runs > 0) & (runs == runs.max(axis=1, keepdims=True))
    return [
        runs / [*map(len, names)],
        is_longest,
        is_longest / is_longest.sum(1, keepdims=True).clip(1),
    ]


def _acronyms(words: list[str]) -> list[set[str]]:
    """For each word, the initials of the runs of words that it stands in."""
    found: list[set[str]] = [set() for _ in words]
    telling = [at for at, word in enumerate(words) if word.isalpha() and len(word) > 2]
    for first, size in itertools.product(range(len(telling)), range(2, _LONGEST_ACRONYM + 1)):
        if len(run := telling[first : first + size]) == size:
            initials = "".join(words[at][0] for at in run)
            for at in run:
                found[at] |= {initials, initials.removesuffix("s")}
    return found


def _literal_clues(tokens: Sequence[Token], names: Sequence[Name]) -> list[NDArray[np.bool_]]:
    raw, text = (np.array([[getattr(one, form)] for one in tokens]) for form in ("raw", "text"))
    numbers = np.array([[token.number] for token in tokens], float)
    low, high = np.array([name.column.span or (None, None) for name in names], float).T
    is_value = np.zeros((len(tokens), len(names)), bool)
    for at in np.flatnonzero(~np.isnan(numbers)):
        is_value[at] = [_is_value(float(numbers[at, 0]), name) for name in names]
    return [
        raw == np.array([str(name.level)[:20] for name in names]),
        text == np.array(["".join(part[0] for part in name.parts) for name in names]),
        np.array([one[0][0] for one in text])[:, None] == np.array([n.parts[0][0] for n in names]),
        (low <= numbers) & (numbers <= high),
        is_value,
    ]


def _is_value(number: float, name: Name) -> bool:
    if name.level is None:
        return len(name.column.levels) <= 12 and number in name.column.levels
    return name.level == number or f"{number:g}" in re.findall(r"\d+", str(name.level))
