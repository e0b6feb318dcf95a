"""Whether a claim that only its number ties to a test also points the way that the test does."""

from nbaudit.analysis.effects.inference import Inference
from nbaudit.claims.claim import Claim
from nbaudit.claims.english.wording import pattern
from nbaudit.claims.english.words import stems_of
from nbaudit.claims.judging.reproduction import SIGNS

_REFERENCE = pattern(r"than|compared (?:with|to)|relative to|versus|vs|against")
_LACK = pattern(r"non?|not|without|never|un\w+ed|\w+n't")
_YES = ("1", "yes", "true")


def doubt_about_direction(claim: Claim) -> str:
    """Empty if the claim's direction is confirmed, or if it has none to confirm."""
    test, way = claim.analysis, SIGNS.get(claim.reading.direction)
    if not (claim.by_number_alone and way and isinstance(test, Inference)):
        return ""
    # A mean has a direction only against a stated value.
    if test.kind not in ("difference", "paired", "slope", "correlation") and not test.null:
        return ""
    order = _order_of(test, claim.text) if test.levels else 1
    if not order:
        return "its number fits, but it is not clear which group it says is higher"
    if way * order * ((test.value or 0) - test.null) < 0:
        return "its number fits, but its words seem to point the other way"
    return ""


def _order_of(test: Inference, sentence: str) -> int:
    """1 if the sentence is about the first group against the second, -1 if the reverse, else 0."""
    subject, reference = (*_REFERENCE.split(sentence, maxsplit=1), "")[:2]
    first, second = map(_stems, test.levels)
    if test.levels[0].lower() in _YES and test.exposure is not None:
        # "Tutoring raised scores" speaks of the rows where `tutored` is 1.
        return int(_stems(str(test.exposure.name)) <= _stems(subject) and not _LACK.search(subject))
    ahead = [
        bool(own & _stems(subject)) - bool(own & _stems(reference))
        for own in (first - second, second - first)
    ]
    return (ahead[0] > ahead[1]) - (ahead[0] < ahead[1])


def _stems(text: str) -> set[str]:
    """Without numbers, since a code such as 1 is too easily some other number."""
    return set(filter(str.isalpha, stems_of(text)))
