"""Finds the topic that a student's words are about, by TF-IDF over stems and pairs of stems.

It needs no model to download, and docs/assignments.md compares it with one.
"""

import math
from collections import Counter
from functools import lru_cache
from itertools import pairwise

from nbaudit.grading.audit_rows.topics import Topic
from nbaudit.grading.text import stems

Vector = dict[str, float]

MATCH_FROM = 0.13
PAIR_WEIGHT = 0.6
CONTEXT_WEIGHT = 0.5


class Matcher:
    def __init__(self, topics: list[Topic]) -> None:
        counts = [_terms(tuple(topic.wordings)) for topic in topics]
        spread = Counter(term for terms in counts for term in terms)
        self._rarity = {term: math.log(1 + len(topics) / n) for term, n in spread.items()}
        self._unknown_rarity = math.log(1 + len(topics))
        self._vectors = {t: self._unit(terms) for t, terms in zip(topics, counts, strict=True)}

    def best(self, text: str, context: str = "") -> Topic | None:
        topic, score = self.ranked(text, context)[0]
        return topic if score >= MATCH_FROM else None

    def ranked(self, text: str, context: str = "") -> list[tuple[Topic, float]]:
        """`context`, such as why the issue matters, counts for less than `text`."""
        terms = {term: CONTEXT_WEIGHT * weight for term, weight in _terms((context,)).items()}
        for term, weight in _terms((text,)).items():
            terms[term] = terms.get(term, 0) + weight
        said = self._unit(terms)
        scores = {
            topic: sum(weight * vector.get(term, 0) for term, weight in said.items())
            for topic, vector in self._vectors.items()
        }
        return sorted(scores.items(), key=lambda item: -item[1])

    def _unit(self, terms: Vector) -> Vector:
        weights = {
            term: weight * self._rarity.get(term, self._unknown_rarity)
            for term, weight in terms.items()
            # Most pairs are new, so a new one says nothing of how strange the text is.
            if term in self._rarity or " " not in term
        }
        length = math.hypot(*weights.values())
        return {term: weight / length for term, weight in weights.items()}


@lru_cache(maxsize=1024)
def _terms(texts: tuple[str, ...]) -> Vector:
    counts: Counter[str] = Counter()
    for text in texts:
        found = stems(text)
        counts.update({*found, *(" ".join(pair) for pair in pairwise(found))})
    return {
        term: (1 + math.log(count)) * (PAIR_WEIGHT if " " in term else 1)
        for term, count in counts.items()
    }
