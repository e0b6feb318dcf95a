"""Splitting a text into claims, each of which can be read against any table."""

import itertools
import re
from collections.abc import Callable
from dataclasses import dataclass, field

from nbaudit.claims.english.numbers import quoted_numbers
from nbaudit.claims.english.sentences import sentences
from nbaudit.claims.meaning import Reading
from nbaudit.claims.parsing.assembly import NO_CLAIM, SEVERAL
from nbaudit.claims.parsing.parse import LONGEST_SENTENCE, parse
from nbaudit.claims.parsing.statistics import metrics_in, without_method
from nbaudit.claims.parsing.vocabulary import Vocabulary
from nbaudit.claims.structured import checked_against, is_structured, structured_readings

MOST_CLAIMS = 20
_MOST_JOINTS = 4
_JOINT = re.compile(r"(?P<firm>; |, (?:and|but|while|whereas|yet) )| and |, | but | with (?=an? )")
# It holds for every clause of its sentence.
_OPENING = re.compile(
    r"(?:among|for|in|on|at|within|across|outside|excluding|controlling|adjusting) [^,;]{1,60}, ",
    re.IGNORECASE,
)


@dataclass
class Statement:
    text: str
    # Given for a structured claim, which needs no parsing.
    given: Reading | None = None
    # The statement before it, from which "its AUC is 0.9" takes its model.
    previous: "Statement | None" = None
    # Nobody offered it as a claim: it is one of the many sentences of a notebook's prose.
    is_prose: bool = False

    _readings: dict[Vocabulary, Reading] = field(default_factory=dict)

    def read(self, vocabulary: Vocabulary) -> Reading:
        if vocabulary not in self._readings:
            self._readings[vocabulary] = self._parse(vocabulary)
        return self._readings[vocabulary]

    def _parse(self, vocabulary: Vocabulary) -> Reading:
        if self.given is not None:
            return checked_against(self.given, vocabulary)
        previous = self.previous.read(vocabulary) if self.previous else None
        return parse(self.text, vocabulary, previous, self.is_prose)


def statements(
    text: str, read: Callable[[Statement], Reading], is_prose: bool = False
) -> list[Statement]:
    """`read` gives a statement's best reading, to tell whether a clause stands on its own."""
    if is_structured(text):
        return [Statement(*pair) for pair in structured_readings(text)[:MOST_CLAIMS]]

    def read_alone(clause: str) -> Reading:
        return read(Statement(clause, is_prose=is_prose))

    clauses = (one for whole in sentences(text) for one in _clauses(whole, read_alone))
    found: list[Statement] = []
    for clause in itertools.islice(clauses, MOST_CLAIMS):
        found.append(Statement(clause, previous=found[-1] if found else None, is_prose=is_prose))
    claims = [statement for statement in found if _claims_something(read(statement))]
    if unread := next(clauses, None):
        problem = f"only the first {MOST_CLAIMS} sentences and clauses are read"
        claims.append(Statement(unread, Reading(problem=problem)))
    return claims or [Statement(" ".join(text.split()), is_prose=is_prose)] * bool(found)


def _clauses(sentence: str, read: Callable[[str], Reading]) -> list[str]:
    if len(sentence) > LONGEST_SENTENCE or not _JOINT.search(sentence):
        return [sentence]
    opening = found[0] if (found := _OPENING.match(sentence)) else ""
    for joint in itertools.islice(_JOINT.finditer(sentence, len(opening)), _MOST_JOINTS):
        halves = [sentence[: joint.start()], sentence[joint.end() :]]
        halves[1] = opening * (not _OPENING.match(halves[1])) + halves[1]
        is_in_brackets = halves[0].count("(") > halves[0].count(")")
        if _are_two_scores(halves) or (
            not is_in_brackets and _are_two_claims(read(sentence), halves, joint, read)
        ):
            return [halves[0], *_clauses(halves[1], read)]
    return [sentence]


def _are_two_scores(halves: list[str]) -> bool:
    first, second = ({name for _, name in metrics_in(half)} for half in halves)
    has_numbers = all(any(quoted_numbers(without_method(half))) for half in halves)
    return bool(first and second and first != second and has_numbers)


def _are_two_claims(
    whole: Reading, halves: list[str], joint: re.Match[str], read: Callable[[str], Reading]
) -> bool:
    standing = (_stands_alone(read(half)) for half in sorted(halves, key=len))
    if whole.problem == SEVERAL:
        return any(standing) if joint["firm"] else all(standing)
    is_one = not _claims_something(whole) or (whole.group_figures and not whole.problem)
    return bool(joint["firm"]) and not is_one and all(standing)


def _stands_alone(reading: Reading) -> bool:
    return not reading.problem or bool(reading.metric and reading.figure)


def _claims_something(reading: Reading) -> bool:
    """A sentence such as "The trial was randomised." is context for the claims beside it."""
    asserts_cause = reading.causal and not reading.hedged
    return reading.problem != NO_CLAIM or bool(reading.p_value or reading.metric or asserts_cause)
