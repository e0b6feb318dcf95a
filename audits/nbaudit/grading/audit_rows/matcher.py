"""Finds the topic that a student's words are about, from what they say, cite and file it under.

Words are compared by TF-IDF over stems and pairs of stems. That needs no model to download, and
docs/assignments.md compares it with one.
"""

import math
from collections import Counter
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from nbaudit.claims.english.words import name_parts, stem
from nbaudit.grading.audit_rows.source import Passage
from nbaudit.grading.audit_rows.topics import Topic
from nbaudit.grading.audit_rows.vocabulary import (
    GENERAL,
    gist_of,
    meaning,
    meanings,
    telling_numbers,
)
from nbaudit.report import Cluster

Vector = dict[str, float]


@dataclass(frozen=True)
class Statement:
    text: str
    # Such as why the issue matters. It counts for less than `text`.
    context: str = ""
    cited: list[Passage] = field(default_factory=list)
    cluster: Cluster | None = None


class Signs(NamedTuple):
    """The reasons to think that a row is about one topic."""

    wording: float
    # Naming a step is not seeing its flaw, so this leaves out the words of the cited code.
    own_words: float
    cues: float
    lacks_cue: float
    cites_its_lines: float
    cites_like_lines: float
    in_its_cluster: float
    is_there: float
    # Nothing says where it shows, so the lines that the row cites may be the ones.
    has_no_lines: float

    @property
    def score(self) -> float:
        """Lines and a cluster alone are never enough: the row must say something of the flaw."""
        if not (self.own_words or self.cues):
            return 0
        return sum(weight * sign for weight, sign in zip(WEIGHTS, self, strict=True))


# Log-odds, from `python -m benchmarks.marking.fit`.
WEIGHTS = Signs(
    wording=10.8,
    own_words=0.9,
    cues=2.5,
    lacks_cue=-1.3,
    cites_its_lines=2.5,
    cites_like_lines=5.5,
    in_its_cluster=2.0,
    is_there=0.3,
    has_no_lines=2.4,
)
MATCH_FROM = 10.2
# Lower, since a key's summary cites no lines.
MERGE_FROM = MATCH_FROM - 1
MOST_CUES = 3
PAIR_WEIGHT = 0.6
GENERAL_WEIGHT = 0.5
CONTEXT_WEIGHT = 0.6


class _Space:
    """The TF-IDF vector of each topic's wordings."""

    def __init__(self, wordings: tuple[tuple[str, ...], ...]) -> None:
        counts = [*map(_terms, wordings)]
        spread = Counter(term for terms in counts for term in terms)
        self.rarity = {term: math.log(1 + len(counts) / n) for term, n in spread.items()}
        self._unknown_rarity = math.log(1 + len(counts))
        self.vectors = [*map(self.unit, counts)]

    def unit(self, terms: Vector) -> Vector:
        weights = {
            term: weight * self.rarity.get(term, self._unknown_rarity)
            for term, weight in terms.items()
            # Most pairs are new, so a new one says nothing of how strange the text is.
            if term in self.rarity or " " not in term
        }
        length = math.hypot(*weights.values())
        return {term: weight / length for term, weight in weights.items()}


# The reference's topics are the same for a whole class.
_space_of = lru_cache(maxsize=16)(_Space)


class Matcher:
    def __init__(self, topics: list[Topic]) -> None:
        self._space = _space_of(tuple(tuple(topic.wordings) for topic in topics))
        self._vectors = dict(zip(topics, self._space.vectors, strict=True))

    def best(self, statement: Statement, least: float = MATCH_FROM) -> Topic | None:
        signs = self.signs(statement)
        topic = max(signs, key=lambda topic: signs[topic].score)
        return topic if signs[topic].score >= least else None

    def signs(self, statement: Statement) -> dict[Topic, Signs]:
        text, context, cited = statement.text, statement.context, statement.cited
        cited_text = " ".join(passage.text for passage in cited)
        like_cited = self._likeness(cited_text)
        code = " ".join(passage.text for passage in cited if passage.kind == "code")
        own = gist_of(f"{text} {context}") - gist_of(code) - GENERAL
        signs, stemmed = {}, (_stemmed(text), _stemmed(context))
        for topic, likeness in self._likeness(text, context).items():
            heard = _cues_heard(topic, *stemmed)
            shared = (own & self._vectors[topic].keys()) - _terms(tuple(topic.evidence)).keys()
            signs[topic] = Signs(
                wording=math.sqrt(likeness),
                own_words=math.sqrt(sum(self._space.rarity[term] for term in shared)),
                cues=math.sqrt(min(heard, MOST_CUES)),
                lacks_cue=bool(topic.cues) and not heard,
                cites_its_lines=any(topic.shows_in(passage) for passage in cited),
                cites_like_lines=math.sqrt(like_cited[topic]),
                in_its_cluster=statement.cluster in topic.clusters if statement.cluster else 0.5,
                is_there=topic.issue is not None,
                has_no_lines=bool(cited) and not (topic.evidence or topic.findings),
            )
        return signs

    def _likeness(self, text: str, context: str = "") -> dict[Topic, float]:
        terms = {term: CONTEXT_WEIGHT * weight for term, weight in _terms((context,)).items()}
        for term, weight in _terms((text,)).items():
            terms[term] = terms.get(term, 0) + weight
        said = self._space.unit(terms)
        return {
            topic: sum(weight * vector.get(term, 0) for term, weight in said.items())
            for topic, vector in self._vectors.items()
        }


def with_lookalikes_merged(topics: list[Topic]) -> list[Topic]:
    """An issue of the key takes over the general topic that says the same, and its wordings.

    Otherwise that topic, with its many wordings, would draw the issue's rows away to a TA.
    """
    general = Matcher([topic for topic in topics if topic.issue is None])
    alike = {}
    for topic in topics:
        if topic.issue and not topic.rule:
            summary = Statement(topic.issue.summary, cluster=topic.issue.cluster)
            if other := general.best(summary, MERGE_FROM):
                alike[topic] = other
    return [
        replace(topic, wordings=topic.wordings + alike[topic].wordings) if topic in alike else topic
        for topic in topics
        if topic not in alike.values()
    ]


def _cues_heard(topic: Topic, text: str, context: str) -> float:
    cues = {_stemmed(cue) for cue in topic.cues}
    return sum(1 if cue in text else CONTEXT_WEIGHT * (cue in context) for cue in cues)


@lru_cache(maxsize=4096)
def _stemmed(text: str) -> str:
    return f" {' '.join(meaning(stem(word)) for word in name_parts(text))} "


@lru_cache(maxsize=1024)
def _terms(texts: tuple[str, ...]) -> Vector:
    counts: Counter[str] = Counter()
    for text in texts:
        found = meanings(text)
        counts.update({*found, *map(" ".join, pairwise(found)), *telling_numbers(text)})
    return {term: (1 + math.log(count)) * _weight(term) for term, count in counts.items()}


def _weight(term: str) -> float:
    return PAIR_WEIGHT if " " in term else GENERAL_WEIGHT if term in GENERAL else 1
