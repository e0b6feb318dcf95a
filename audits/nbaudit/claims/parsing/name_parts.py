"""Which words of a sentence could stand for each part of a name."""

from collections import defaultdict
from dataclasses import dataclass

from nbaudit.claims.english import lexicon
from nbaudit.claims.english.tokens import Token
from nbaudit.claims.english.words import (
    EXACT,
    FAINT,
    LOOSE,
    SPELLED_OUT,
    SYNONYM,
    is_known,
    likeness,
)
from nbaudit.claims.parsing.vocabulary import Name

# A run of tokens: one word, or several for an acronym.
Run = tuple[int, ...]
TELLING, MINOR, OPTIONAL = 1.0, 0.3, 0.0
_NOT_AN_INITIAL = (lexicon.FUNCTION_WORDS | lexicon.NEUTRAL | lexicon.POLARITY.keys()) - {"per"}


@dataclass
class NamePart:
    text: str
    weight: float
    # Each run that can stand for it, with how surely.
    hits: dict[Run, float]


class PartMatcher:
    def __init__(self, tokens: list[Token]) -> None:
        self._tokens = tokens
        self._words = [token.text for token in tokens]
        self._starts = {word[:2] for word in self._words}
        self._initials = _abbreviations(self._words)
        self._known: dict[str, dict[Run, float]] = {}

    def parts_of(self, name: Name) -> list[NamePart]:
        if acronyms := self._written_as_acronym(name):
            return [NamePart("", TELLING, dict.fromkeys(acronyms, SPELLED_OUT))]
        texts = name.parts if name.values else [h for p in name.parts for h in self._halves(p)]
        weights = [_weight(text, name) for text in texts]
        if TELLING not in weights:
            weights = [TELLING if weight == max(weights) else weight for weight in weights]
        return [
            NamePart(text, weight, self._sure_hits(text, weight, name))
            for text, weight in zip(texts, weights, strict=True)
        ]

    def _written_as_acronym(self, name: Name) -> list[Run]:
        initials = "".join(part[0] for part in name.parts).upper()
        if len(initials) < (2 if name.values else 3) or not initials.isalpha():
            return []
        return [(at,) for at, token in enumerate(self._tokens) if token.raw == initials]

    def _sure_hits(self, text: str, weight: float, name: Name) -> dict[Run, float]:
        hits = self._hits(text)
        if not hits:
            return hits
        # A table has many values, so a faint likeness to one of them is usually chance.
        least = 0.0 if not name.values else SYNONYM if name.indirect else LOOSE
        if weight != TELLING:
            least = SPELLED_OUT
        if name.values and name.column.kind == "identifier" and len(name.parts) > 1:
            least = EXACT
        label = str(name.values[0]) if name.values and not name.indirect else ""
        if label.isupper() and len(label) <= 3:
            # A code such as "OR" or "MIN" counts only in its own letter case.
            written = {run for run in hits if self._tokens[run[0]].raw.upper() == label}
            wanted = {run for run in written if self._tokens[run[0]].raw == label}
            if (
                len(label) > 1
                and text not in lexicon.FUNCTION_WORDS
                and len(name.column.levels) < 9
            ):
                wanted = set(hits)
            hits = {run: hits[run] for run in wanted}
        return {run: alike for run, alike in hits.items() if alike >= least}

    def _hits(self, part: str) -> dict[Run, float]:
        if part not in self._known:
            hits: dict[Run, float] = {
                (at,): alike
                for at, word in enumerate(self._words)
                if (alike := likeness(word, part))
            }
            self._known[part] = hits | self._initials.get(part, {})
        return self._known[part]

    def _halves(self, part: str) -> list[str]:
        """`windspeed` is wind and speed, if the sentence has them apart."""
        if len(part) < 4 or self._is_said(part, SPELLED_OUT):
            return [part]
        for cut in range(2, len(part) - 1):
            halves = [part[:cut], part[cut:]]
            said = [self._is_said(half, SYNONYM) for half in halves]
            known = [is_known(half) for half in halves]
            is_long_head = cut >= 6 and self._is_said(halves[0], SPELLED_OUT)
            if all(said) or (said[0] and known[1]) or (known[0] and said[1]) or is_long_head:
                return halves
        return [part]

    def _is_said(self, part: str, least: float) -> bool:
        # Most halves are no word at all, and this spares comparing them with each word.
        could_be = part[:2] in self._starts or is_known(part) or part in self._initials
        return could_be and max(self._hits(part).values(), default=0) >= least


def _abbreviations(words: list[str]) -> dict[str, dict[Run, float]]:
    """What runs of words could be shortened to: `bmi`, or `oreb` for offensive rebounds."""
    found: dict[str, dict[Run, float]] = defaultdict(dict)
    for first, word in enumerate(words):
        for size in range(2, 6):
            run = words[first : first + size]
            if len(run) < size or min(map(len, run)) <= 2 or _NOT_AN_INITIAL.intersection(run):
                break
            if (initials := "".join(one[0] for one in run)) not in lexicon.UNITS:
                found[initials][tuple(range(first, first + size))] = SYNONYM if size > 2 else FAINT
        following = "".join(words[first + 1 : first + 2])
        for end in range(3, len(following) + 1) if word and word not in _NOT_AN_INITIAL else ():
            if not likeness(following, clipped := word[0] + following[:end]):
                found[clipped][first, first + 1] = SYNONYM
    return found


def _weight(part: str, name: Name) -> float:
    if name.values:
        is_filler = part in lexicon.FUNCTION_WORDS - lexicon.NEGATIONS - {"one"}
        return OPTIONAL if is_filler else TELLING
    if part in lexicon.UNITS:
        return OPTIONAL
    names_row = (
        part in lexicon.ROW_NOUNS and not part.endswith("s") and name.column.kind != "identifier"
    )
    is_minor = part in lexicon.GENERIC or part in lexicon.FUNCTION_WORDS or names_row
    return MINOR if is_minor else TELLING
