"""Finding the words of a sentence that name a column or some of its values."""

from dataclasses import dataclass, field

from nbaudit.claims.english import lexicon
from nbaudit.claims.english.tokens import Token
from nbaudit.claims.english.words import FAINT, SPELLED_OUT, SYNONYM, stem, synonyms
from nbaudit.claims.parsing.name_parts import MINOR, OPTIONAL, TELLING, NamePart, PartMatcher, Run
from nbaudit.claims.parsing.vocabulary import Name

# How far from the rest of a name each sort of part may stand, and the words that cannot intervene.
_REACH = {TELLING: 4, MINOR: 2, OPTIONAL: 1}
_BREAKS = lexicon.words("than , ; : vs versus compared")
_SAYS_LITTLE = lexicon.CALENDAR | lexicon.ROW_NOUNS | lexicon.NEUTRAL | lexicon.FUNCTION_WORDS
_COUNTING = lexicon.words("more fewer less")
_OWN_UNITS = lexicon.words("km kg lbs mph kph sqft kwh mmhg")
_WEAKEST = 0.36
_TIE = 0.02
_MOST_MENTIONS = 16


@dataclass(eq=False)
class Mention:
    name: Name
    # Each matched token's position, with how alike it is.
    matched: dict[int, float]
    strength: float
    complete: bool
    # How many of the name's parts appear anywhere in the sentence, which settles ties.
    echo: int
    rivals: list[Name] = field(default_factory=list)

    @property
    def rank(self) -> float:
        gaps = max(self.matched) - min(self.matched) + 1 - len(self.matched)
        firm = sum(alike > FAINT for alike in self.matched.values())
        return self.strength + 0.3 * max(firm - 1, 0) - 0.04 * gaps


def find_mentions(tokens: list[Token], names: list[Name]) -> list[Mention]:
    """The best reading of each word, taking the surest and longest matches first."""
    matcher = PartMatcher(tokens)
    options = {name: matcher.parts_of(name) for name in names}
    options = {name: parts for name, parts in options.items() if any(p.hits for p in parts)}
    mentions = []
    for _ in range(_MOST_MENTIONS):
        candidates = [one for name, parts in options.items() for one in _grow(name, parts, tokens)]
        if not candidates:
            break
        best = _settle(max(candidates, key=lambda mention: mention.rank), candidates)
        for position in best.matched:
            tokens[position].used = True
        mentions.append(best)
    return sorted(mentions, key=lambda mention: min(mention.matched))


def _grow(name: Name, parts: list[NamePart], tokens: list[Token]) -> list[Mention]:
    """Starting from each word that matches a telling part, gather the name's other parts."""
    mentions = []
    for anchor in parts:
        for run in anchor.hits:
            if not any(tokens[at].used for at in run) and _can_anchor(anchor, run, parts, tokens):
                mention = _mention(name, parts, _gather(run, anchor, parts, tokens))
                if mention.strength >= _WEAKEST and _says_enough(mention, tokens):
                    mentions.append(mention)
    return mentions


def _can_anchor(part: NamePart, run: Run, parts: list[NamePart], tokens: list[Token]) -> bool:
    """Besides telling parts: "score", and a column's unit, as in "45 days" or "fewer km"."""
    is_unit = part.text in _OWN_UNITS or (part is parts[0] and part.text in lexicon.CALENDAR)
    return (
        part.weight == TELLING or part.text == "score" or (is_unit and _is_counted(run[0], tokens))
    )


def _is_counted(at: int, tokens: list[Token]) -> bool:
    return at > 0 and (tokens[at - 1].figure is not None or tokens[at - 1].text in _COUNTING)


def _gather(start: Run, anchor: NamePart, parts: list[NamePart], tokens: list[Token]) -> list[Run]:
    runs = [start if part is anchor else () for part in parts]
    for index, part in sorted(enumerate(parts), key=lambda pair: -pair[1].weight):
        taken = {at for run in runs for at in run}
        reach = 2 if part.text[-1:].isdigit() or part.text in lexicon.NEGATIONS else 4
        free = [
            (gap, run)
            for run in part.hits
            if not any(tokens[at].used or at in taken for at in run)
            and (gap := min(abs(one - at) for one in run for at in taken)) <= reach
            and gap <= _REACH[part.weight]
            # "10 foods" does not name `food_10`.
            and not (index and run < start and tokens[run[0]].figure)
            # In "games where he scores", the games are the rows.
            and not (gap > 1 and _counts_rows(tokens[min(run[0], start[0])]))
            and not _is_broken(tokens, start[0], run[0])
        ]
        if free and part is not anchor:
            runs[index] = min(free)[1]
    return runs


def _counts_rows(token: Token) -> bool:
    return token.text in lexicon.ROW_NOUNS and token.text.endswith("s")


def _is_broken(tokens: list[Token], one: int, other: int) -> bool:
    return any(token.text in _BREAKS for token in tokens[min(one, other) : max(one, other)])


def _mention(name: Name, parts: list[NamePart], runs: list[Run]) -> Mention:
    found = [(part, run) for part, run in zip(parts, runs, strict=True) if run]
    total = sum(part.weight for part in parts)
    covered = sum(part.weight for part, _ in found)
    weighted = [(max(part.weight, 0.01), part.hits[run]) for part, run in found]
    alike = sum(weight * hit for weight, hit in weighted) / sum(weight for weight, _ in weighted)
    floor = 0.3 if name.values else 0.45
    strength = alike * (floor + (1 - floor) * covered / total) * (0.9 if name.indirect else 1)
    matched = {at: part.hits[run] for part, run in found for at in run}
    echo = sum(max(part.hits.values(), default=0) >= SYNONYM for part in parts if part.weight)
    return Mention(name, matched, strength, covered == total, echo)


def _says_enough(mention: Mention, tokens: list[Token]) -> bool:
    """A bare number, a "no" or a word such as "customers" does not name part of a longer name."""
    words = [tokens[at].text for at in mention.matched]
    name = mention.name
    if name.values and lexicon.NEGATIONS.intersection(name.parts) - set(words):
        return False
    # "2 items" does not name `item_2`.
    if not name.values and name.parts[-1].isdigit() and tokens[min(mention.matched)].figure:
        return False
    if name.values and mention.complete:
        return len(words) > 1 or not words[0][0].isdigit()
    if mention.complete:
        return any(word not in lexicon.FUNCTION_WORDS and not word.isdigit() for word in words)
    telling = [word for word in words if word.isalpha() and len(word) > 1]
    if name.values:
        is_literal = (
            len(telling) > 1
            or max(mention.matched.values()) != SYNONYM
            or stem(name.parts[0]) in synonyms(words[0])
        )
        return is_literal and not set(telling) <= _SAYS_LITTLE | lexicon.POLARITY.keys()
    # "Graduation rate" is not a column of graduates' debt.
    following = tokens[max(mention.matched) + 1 :][:1]
    is_amount = name.column.span is not None and name.column.span[1] > 100
    if (
        is_amount
        and following
        and following[0].text in ("rate", "rates")
        and mention.strength < 0.6
    ):
        return False
    sure = min(mention.matched.values()) >= SPELLED_OUT
    is_unit = name.column.kind == "identifier" or set(name.parts[1:]) <= lexicon.GENERIC
    is_own_word = sure and (len(telling) > 1 or (is_unit and name.column.kind != "quantity"))
    first = min(mention.matched)
    is_counted = any(token.text in _COUNTING for token in tokens[max(first - 3, 0) : first])
    is_counted |= _is_counted(first, tokens) and words[0] == name.parts[0]
    is_own_word |= is_counted and name.column.kind == "quantity"
    return is_own_word or not set(telling) <= _SAYS_LITTLE


def _settle(best: Mention, candidates: list[Mention]) -> Mention:
    """Among names that fit the same words equally, prefer what the rest of the sentence echoes."""
    tied = [other for other in candidates if other is best or _as_good(other, best)]
    values = [one for one in tied if one.name.values and one.complete]
    if values and len({one.name.column for one in tied}) == 1:
        # "Admitted" is the value in a column called Admit, not the column.
        tied = values
    echo = max(one.echo for one in tied)
    leaders = [one for one in tied if one.echo == echo]
    best = max(leaders, key=lambda one: one.rank)
    meanings = {(one.name.column, *one.name.values): one.name for one in leaders}
    del meanings[best.name.column, *best.name.values]
    best.rivals = list(meanings.values())
    return best


def _as_good(other: Mention, best: Mention) -> bool:
    if other.matched.keys() != best.matched.keys():
        return False
    if other.name.column is best.name.column and other.complete:
        return best.rank - other.rank < 0.2 and bool(other.name.values) != bool(best.name.values)
    if other.complete or best.complete:
        return best.rank - other.rank < _TIE
    same_sort = bool(other.name.values) == bool(best.name.values)
    return same_sort and sum(best.matched.values()) - sum(other.matched.values()) < _TIE
