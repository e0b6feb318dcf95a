"""Finds the topic that a student's words are about, by TF-IDF over stems and pairs of stems.

It needs no model to download, and docs/assignments.md compares it with one.
"""

import math
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from nbaudit.claims.english.words import name_parts, stem
from nbaudit.grading.audit_rows.source import Passage
from nbaudit.grading.audit_rows.topics import Topic
from nbaudit.grading.audit_rows.vocabulary import GENERAL, meanings
from nbaudit.report import Cluster

Vector = dict[str, float]

MATCH_FROM = 0.3
# Likeness grows by these shares if the row cites the topic's lines, if it names its cluster, and
# if the flaw is really there.
CITED_BONUS = 1.0
CLUSTER_BONUS = 0.25
PRESENT_BONUS = 0.3
CUE_BONUS = 0.06
MOST_CUES = 3
UNCUED_SHARE = 0.2
PAIR_WEIGHT = 0.6
GENERAL_WEIGHT = 0.5
CONTEXT_WEIGHT = 0.6


class Matcher:
    def __init__(self, topics: list[Topic]) -> None:
        counts = [_terms(tuple(topic.wordings)) for topic in topics]
        spread = Counter(term for terms in counts for term in terms)
        self._rarity = {term: math.log(1 + len(topics) / n) for term, n in spread.items()}
        self._unknown_rarity = math.log(1 + len(topics))
        self._vectors = {t: self._unit(terms) for t, terms in zip(topics, counts, strict=True)}
        self.match_from = MATCH_FROM

    def best(
        self,
        text: str,
        context: str = "",
        cited: Sequence[Passage] = (),
        cluster: Cluster | None = None,
    ) -> Topic | None:
        """`context`, such as why the issue matters, counts for less than `text`."""
        scores = {
            topic: _with_cues(likeness, topic, _stemmed(text), _stemmed(context))
            * (1 + CITED_BONUS * any(topic.shows_in(passage) for passage in cited))
            * (1 + CLUSTER_BONUS * (cluster in topic.clusters))
            * (1 + PRESENT_BONUS * (topic.issue is not None))
            for topic, likeness in self.likeness(text, context).items()
        }
        topic = max(scores, key=lambda topic: scores[topic])
        return topic if scores[topic] >= self.match_from else None

    def likeness(self, text: str, context: str) -> dict[Topic, float]:
        terms = {term: CONTEXT_WEIGHT * weight for term, weight in _terms((context,)).items()}
        for term, weight in _terms((text,)).items():
            terms[term] = terms.get(term, 0) + weight
        said = self._unit(terms)
        return {
            topic: sum(weight * vector.get(term, 0) for term, weight in said.items())
            for topic, vector in self._vectors.items()
        }

    def _unit(self, terms: Vector) -> Vector:
        weights = {
            term: weight * self._rarity.get(term, self._unknown_rarity)
            for term, weight in terms.items()
            # Most pairs are new, so a new one says nothing of how strange the text is.
            if term in self._rarity or " " not in term
        }
        length = math.hypot(*weights.values())
        return {term: weight / length for term, weight in weights.items()}


def _with_cues(likeness: float, topic: Topic, text: str, context: str) -> float:
    """Naming the step is not seeing its flaw: without a cue, likeness counts for little."""
    cues = {_stemmed(cue) for cue in topic.cues}
    heard = sum(1 if cue in text else CONTEXT_WEIGHT * (cue in context) for cue in cues)
    if cues and not heard:
        return likeness * UNCUED_SHARE
    return likeness + CUE_BONUS * min(heard, MOST_CUES)


@lru_cache(maxsize=4096)
def _stemmed(text: str) -> str:
    return f" {' '.join(stem(word) for word in name_parts(text))} "


@lru_cache(maxsize=1024)
def _terms(texts: tuple[str, ...]) -> Vector:
    counts: Counter[str] = Counter()
    for text in texts:
        found = meanings(text)
        counts.update(dict.fromkeys([*found, *map(" ".join, pairwise(found))], 1))
    return {term: (1 + math.log(count)) * _weight(term) for term, count in counts.items()}


def _weight(term: str) -> float:
    return PAIR_WEIGHT if " " in term else GENERAL_WEIGHT if term in GENERAL else 1
