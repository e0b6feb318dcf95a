"""Finding the words of a sentence that name a column or one of its values."""

from dataclasses import dataclass, field

from nbaudit.claims.english import lexicon
from nbaudit.claims.english.tokens import Token
from nbaudit.claims.english.words import LOOSE, SPELLED_OUT, SYNONYM, is_known, likeness
from nbaudit.claims.parsing.vocabulary import Name

# How far apart two words of one name may stand, and the words that cannot lie between them.
_REACH = 4
_BREAKS = lexicon.words("than , ; : vs versus compared")
_WEAKEST = 0.36
_TIE = 0.02


@dataclass(eq=False)
class Mention:
    name: Name
    # Each matched token's position, with how alike it is.
    matched: dict[int, float]
    strength: float
    complete: bool
    # The share of the name's parts that appear anywhere in the sentence, which settles ties.
    echo: float = 0.0
    rivals: list[Name] = field(default_factory=list)

    @property
    def rank(self) -> float:
        gaps = max(self.matched) - min(self.matched) + 1 - len(self.matched)
        return self.strength + 0.3 * (len(self.matched) - 1) - 0.04 * gaps


@dataclass
class _Part:
    weight: float
    # Runs of tokens that can stand for it: one word, or several for an acronym.
    hits: dict[tuple[int, ...], float]


def find_mentions(tokens: list[Token], names: list[Name]) -> list[Mention]:
    """The best reading of each word, taking the surest and longest matches first."""
    hits: dict[str, dict[tuple[int, ...], float]] = {}
    options = {name: _match_parts(name, tokens, hits) for name in names}
    options = {name: parts for name, parts in options.items() if any(p.hits for p in parts)}
    mentions = []
    while candidates := [
        mention for name, parts in options.items() for mention in _grow(name, parts, tokens)
    ]:
        best = _settle(max(candidates, key=lambda mention: mention.rank), candidates)
        for position in best.matched:
            tokens[position].used = True
        mentions.append(best)
    return sorted(mentions, key=lambda mention: min(mention.matched))


def _match_parts(
    name: Name, tokens: list[Token], known: dict[str, dict[tuple[int, ...], float]]
) -> list[_Part]:
    texts = [half for part in name.parts for half in _split_run_together(part, tokens)]
    for text in texts:
        if text not in known:
            known[text] = _hits(text, tokens)
    parts = [_Part(_weight(text, name), known[text]) for text in texts]
    if not any(part.weight == 1 for part in parts):
        parts = [_Part(1.0, part.hits) for part in parts]
    if name.level is not None:
        return [_Part(part.weight, _sure_hits(part, name)) for part in parts]
    initials = "".join(part[0] for part in name.parts).upper()
    acronyms = [(at,) for at, token in enumerate(tokens) if token.raw == initials]
    if len(initials) > 2 and acronyms:
        return [_Part(1.0, dict.fromkeys(acronyms, SPELLED_OUT))]
    return parts


def _sure_hits(part: _Part, name: Name) -> dict[tuple[int, ...], float]:
    """A table has many values, so a faint likeness to one of them is usually chance."""
    least = SYNONYM if name.indirect else LOOSE
    return {run: alike for run, alike in part.hits.items() if alike >= least}


def _weight(part: str, name: Name) -> float:
    if name.level is not None:
        return 0.0 if part in lexicon.FUNCTION_WORDS - lexicon.NEGATIONS else 1.0
    if part in lexicon.UNITS:
        return 0.0
    return 0.3 if part in lexicon.GENERIC or part in lexicon.FUNCTION_WORDS else 1.0


def _split_run_together(part: str, tokens: list[Token]) -> list[str]:
    """`windspeed` is wind and speed, if the sentence has them apart."""
    said = {token.text for token in tokens}
    if len(part) < 4 or any(likeness(word, part) >= SPELLED_OUT for word in said):
        return [part]

    def is_said(half: str) -> bool:
        return any(likeness(word, half) >= SYNONYM for word in said)

    for cut in range(2, len(part) - 1):
        head, tail = part[:cut], part[cut:]
        if is_said(head) and (is_said(tail) or is_known(tail)):
            return [head, tail]
        if is_known(head) and is_said(tail):
            return [head, tail]
    return [part]


def _hits(part: str, tokens: list[Token]) -> dict[tuple[int, ...], float]:
    hits: dict[tuple[int, ...], float] = {
        (at,): alike for at, token in enumerate(tokens) if (alike := likeness(token.text, part))
    }
    if 2 <= len(part) <= 5:
        for first in range(len(tokens) - len(part) + 1):
            words = [token.text for token in tokens[first : first + len(part)]]
            plain = not lexicon.FUNCTION_WORDS & set(words) - {"per"} and all(words)
            if plain and "".join(word[0] for word in words) == part and min(map(len, words)) > 2:
                hits[tuple(range(first, first + len(part)))] = SYNONYM if len(part) > 2 else 0.37
    return hits


def _grow(name: Name, parts: list[_Part], tokens: list[Token]) -> list[Mention]:
    """Starting from each word that matches a telling part, gather the name's other parts."""
    mentions = []
    for anchor in parts:
        for run in anchor.hits if anchor.weight == 1 else ():
            if any(tokens[at].used for at in run):
                continue
            runs = _gather(run, anchor, parts, tokens)
            mention = _score(name, parts, runs)
            if mention.strength >= _WEAKEST and _stands_alone(mention, tokens):
                mentions.append(mention)
    return mentions


def _gather(
    start: tuple[int, ...], anchor: _Part, parts: list[_Part], tokens: list[Token]
) -> list[tuple[int, ...]]:
    runs = [start if part is anchor else () for part in parts]
    for index, part in enumerate(parts):
        taken = {at for run in runs for at in run}
        reach = _REACH if part.weight == 1 else 1 if part.weight == 0 else 2
        free = [
            (gap, run)
            for run in part.hits
            if not any(tokens[at].used or at in taken for at in run)
            and (gap := min(abs(run[0] - at) for at in taken)) <= _reach(run, reach, tokens)
            and not _broken(tokens, start[0], run[0])
        ]
        if free and part is not anchor:
            runs[index] = min(free)[1]
    return runs


def _reach(run: tuple[int, ...], reach: int, tokens: list[Token]) -> int:
    return min(reach, 2) if tokens[run[0]].text[-1].isdigit() else reach


def _broken(tokens: list[Token], one: int, other: int) -> bool:
    return any(token.text in _BREAKS for token in tokens[min(one, other) : max(one, other)])


def _score(name: Name, parts: list[_Part], runs: list[tuple[int, ...]]) -> Mention:
    found = [(part, run) for part, run in zip(parts, runs, strict=True) if run]
    total = sum(part.weight for part in parts)
    covered = sum(part.weight for part, _ in found)
    alike = sum(part.weight * part.hits[run] for part, run in found) / covered
    floor = 0.45 if name.level is None else 0.25
    strength = alike * (floor + (1 - floor) * covered / total) * (0.9 if name.indirect else 1)
    matched = {at: part.hits[run] for part, run in found for at in run}
    echo = sum(part.weight for part in parts if part.hits and part.weight == 1)
    echo /= sum(part.weight for part in parts if part.weight == 1)
    return Mention(name, matched, strength, covered == total, echo)


def _stands_alone(mention: Mention, tokens: list[Token]) -> bool:
    """Whether the matched words say enough: a bare number or "no" names nothing."""
    matched = [tokens[at] for at in mention.matched]
    words = [token.text for token in matched]
    if mention.name.level is not None:
        if (lexicon.NEGATIONS & set(mention.name.parts)) - set(words):
            return False
        if mention.complete and any(token.figure for token in matched):
            return len(words) > 1 or not words[0][0].isdigit()
        if not mention.complete and set(words) <= lexicon.CALENDAR | set(lexicon.POLARITY):
            return False
    return any(
        word.isalpha()
        and (word not in lexicon.FUNCTION_WORDS or token.raw.istitle())
        and (len(word) > 1 or mention.complete)
        and (word not in lexicon.FUNCTION_WORDS or token.start > 0)
        for word, token in zip(words, matched, strict=True)
    )


def _settle(best: Mention, candidates: list[Mention]) -> Mention:
    """Among names that fit the same words equally, prefer what the rest of the sentence echoes."""
    tied = {
        other.name: other for other in candidates if _as_good(other, best) or other is best
    }.values()
    own_values = [one for one in tied if one.name.level is not None and one.complete]
    echo = max(one.echo for one in tied)
    leaders = [one for one in tied if one.echo == echo or echo < 1]
    # "Admitted" is the value in a column called Admit, not the column.
    if own_values and len({one.name.column for one in tied}) == 1:
        leaders = own_values
    best = max(leaders, key=lambda one: one.rank)
    meanings = {(one.name.column, one.name.level): one.name for one in leaders}
    del meanings[best.name.column, best.name.level]
    best.rivals = list(meanings.values())
    return best


def _as_good(other: Mention, best: Mention) -> bool:
    if other.matched.keys() != best.matched.keys():
        return False
    if other.name.column is best.name.column and other.complete:
        return best.rank - other.rank < 0.2
    if other.complete or best.complete:
        return best.rank - other.rank < _TIE
    same_sort = (other.name.level is None) == (best.name.level is None)
    return same_sort and sum(best.matched.values()) - sum(other.matched.values()) < _TIE
