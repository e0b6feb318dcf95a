"""Splitting a text into claims, each of which can be read against any table."""

import itertools
import re
from collections.abc import Callable
from dataclasses import dataclass, field

from nbaudit.claims.english.sentences import sentences
from nbaudit.claims.meaning import Reading
from nbaudit.claims.parsing.parse import LONGEST_SENTENCE, parse
from nbaudit.claims.parsing.statistics import metrics_in
from nbaudit.claims.parsing.vocabulary import Vocabulary
from nbaudit.claims.structured import checked_against, is_structured, structured_readings

MOST_CLAIMS = 20
_MOST_JOINTS = 4
_JOINT = re.compile(r"(?P<firm>; |, (?:and|but|while|whereas|yet) )| and |, | but | with (?=an? )")


@dataclass
class Statement:
    text: str
    # Given for a structured claim, which needs no parsing.
    given: Reading | None = None
    # The statement before it, from which "its AUC is 0.9" takes its model.
    previous: "Statement | None" = None

    _readings: dict[Vocabulary, Reading] = field(default_factory=dict)

    def read(self, vocabulary: Vocabulary) -> Reading:
        if vocabulary not in self._readings:
            self._readings[vocabulary] = self._parse(vocabulary)
        return self._readings[vocabulary]

    def _parse(self, vocabulary: Vocabulary) -> Reading:
        if self.given is not None:
            return checked_against(self.given, vocabulary)
        previous = self.previous.read(vocabulary) if self.previous else None
        return parse(self.text, vocabulary, previous)


def statements(text: str, read: Callable[[Statement], Reading]) -> list[Statement]:
    """`read` gives a statement's best reading, to tell whether a clause stands on its own."""
    if is_structured(text):
        return [Statement(*pair) for pair in structured_readings(text)[:MOST_CLAIMS]]
    clauses = [
        clause for sentence in sentences(text)[:MOST_CLAIMS] for clause in _clauses(sentence, read)
    ]
    found: list[Statement] = []
    for clause in clauses[:MOST_CLAIMS]:
        found.append(Statement(clause, previous=found[-1] if found else None))
    claims = [statement for statement in found if _claims_something(read(statement))]
    return claims or [Statement(" ".join(text.split()))] * bool(found)


def _clauses(sentence: str, read: Callable[[Statement], Reading]) -> list[str]:
    if len(sentence) > LONGEST_SENTENCE or not _JOINT.search(sentence):
        return [sentence]
    whole = read(Statement(sentence))
    two_metrics = len({name for _, name in metrics_in(sentence)}) > 1
    if whole.group_figures and not whole.problem and not two_metrics:
        return [sentence]
    for joint in itertools.islice(_JOINT.finditer(sentence), _MOST_JOINTS):
        if not (joint["firm"] or two_metrics or (whole.problem and joint[0] != " with ")):
            continue
        halves = [sentence[: joint.start()], sentence[joint.end() :]]
        if joint[0] == " and " and "between" in halves[0].split()[-4:]:
            continue
        first, second = (read(Statement(half)) for half in halves)
        if _stands_alone(first) and _stands_alone(second):
            return [halves[0], *_clauses(halves[1], read)]
    return [sentence]


def _stands_alone(reading: Reading) -> bool:
    return not reading.problem or bool(reading.metric and (reading.figure or reading.group_figures))


def _claims_something(reading: Reading) -> bool:
    """A sentence such as "The trial was randomised." is context for the claims beside it."""
    return not reading.problem or bool(
        reading.kind == "score"
        or reading.candidates
        or reading.figure
        or reading.p_value
        or reading.direction != "any"
        or reading.causal
    )
