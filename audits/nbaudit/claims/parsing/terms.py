"""Turning mentions into terms: a column as a whole, or the rows that some of its values pick."""

from dataclasses import dataclass, field, replace
from typing import Literal

from nbaudit.claims.english import lexicon
from nbaudit.claims.english.tokens import Token
from nbaudit.claims.english.words import SPELLED_OUT, likeness, name_parts
from nbaudit.claims.meaning import Condition, Level
from nbaudit.claims.parsing.mentions import Mention
from nbaudit.claims.parsing.vocabulary import Column, Name, Vocabulary

COMPARING = lexicon.words("than vs versus compared against relative")
_COPULAS = lexicon.words("is was are were be averages averaged average by")
_CLAUSE_WORDS = lexicon.words("who whose that which those with when if where among for")
_PERIODS = lexicon.words("in during for since from of and than vs versus to with between")


@dataclass(eq=False)
class Term:
    column: Column
    first: int
    last: int
    strength: float = 1.0
    condition: Condition | None = None
    # The other things that its words could mean.
    rivals: list[Name] = field(default_factory=list)
    # A word such as "days" or "points" that is more likely a unit than a column.
    incidental: bool = False

    def meanings(self) -> list[str]:
        own = str(self.condition or self.column.name)
        return [own] + [
            name.column.name + ("" if name.level is None else f" is {name.level}")
            for name in self.rivals
        ]


def build_terms(tokens: list[Token], mentions: list[Mention], vocabulary: Vocabulary) -> list[Term]:
    terms = [_term(mention, tokens) for mention in mentions]
    for term in list(terms):
        _settle_rivals(term, terms)
        terms += _written_values(term, tokens)
    terms += _thresholds(terms, tokens, vocabulary) + _years(tokens, vocabulary)
    terms.sort(key=lambda term: term.first)
    return _without_repeats(terms)


def _term(mention: Mention, tokens: list[Token]) -> Term:
    name, column = mention.name, mention.name.column
    first, last = min(mention.matched), max(mention.matched)
    term = Term(column, first, last, mention.strength, rivals=mention.rivals)
    level = column.yes if column.kind == "flag" and name.level is None else name.level
    if level is not None:
        term.condition = Condition(column=column.name, values=[level])
    words = {tokens[at].text for at in mention.matched}
    after_number = first > 0 and tokens[first - 1].figure is not None
    in_passing = words <= lexicon.CALENDAR and (
        not mention.complete or tokens[last].text[-1] == "s"
    )
    term.incidental = level is None and (in_passing or (after_number and first == last))
    for at, alike in mention.matched.items():
        # "Longer" both names a length and says which way it goes; "Low" as a value does not.
        if tokens[at].text in lexicon.MEASURES and alike < SPELLED_OUT:
            tokens[at].used = False
    return term


def _settle_rivals(term: Term, terms: list[Term]) -> None:
    """A value that several columns share belongs to the one that the sentence also names."""
    named = {other.column for other in terms if other is not term and not other.rivals}
    if not term.rivals or term.condition is None:
        return
    if term.column in named:
        term.rivals = [name for name in term.rivals if name.column in named]
    elif rival := next((name for name in term.rivals if name.column in named), None):
        level = rival.column.yes if rival.level is None else rival.level
        term.column, term.rivals = rival.column, []
        term.condition = None if level is None else _is(rival.column, level)


def _is(column: Column, level: Level) -> Condition:
    return Condition(column=column.name, values=[level])


def _level_at(column: Column, tokens: list[Token], at: int) -> Level | None:
    if not 0 <= at < len(tokens) or tokens[at].used:
        return None
    token = tokens[at]
    if token.figure and (token.figure.bound or token.figure.scale != "plain"):
        return None
    for level in column.levels:
        text = f"{level:g}" if isinstance(level, float) else str(level)
        is_article = token.raw == "a" and text == "A"
        if text.lower() == token.text and not is_article:
            return level
    return None


def _written_values(term: Term, tokens: list[Token]) -> list[Term]:
    """Values that mean nothing without their column: "department A", "third class", "treat = 0"."""
    if term.condition is not None and term.column.kind != "flag":
        return []
    after = term.last + 1 + (_text(tokens, term.last + 1) == "=")
    for at in (after, term.first - 1):
        if (level := _level_at(term.column, tokens, at)) is None:
            continue
        is_label = at == after or not tokens[at].figure
        is_amount = _text(tokens, at - 1) in _COPULAS or _text(tokens, at + 1) in lexicon.POLARITY
        if term.column.kind == "flag" and at != term.last + 2:
            continue
        if (is_label or not _is_result(tokens, at)) and not (is_amount and not is_label):
            tokens[at].used, term.incidental = True, False
            term.condition = _is(term.column, level)
            term.first, term.last = min(term.first, at), max(term.last, at)
            return _second_value(term, tokens)
    return []


def _second_value(term: Term, tokens: list[Token]) -> list[Term]:
    """The "B" of "department A than in B", and the "first" of "first and second class"."""
    places = [term.first - 2] if _text(tokens, term.first - 1) in ("and", "or") else []
    for at in range(term.last + 1, len(tokens)):
        if tokens[at].text in COMPARING or (
            at == term.last + 1 and tokens[at].text in ("and", "or")
        ):
            places += [at + 1, at + 2, at + 3][: 1 if tokens[at].text in ("and", "or") else 3]
    for at in places:
        if (level := _level_at(term.column, tokens, at)) is not None:
            tokens[at].used = True
            return [Term(term.column, at, at, condition=_is(term.column, level))]
    return []


def _text(tokens: list[Token], at: int) -> str:
    return tokens[at].text if 0 <= at < len(tokens) else ""


def _is_result(tokens: list[Token], at: int) -> bool:
    """Whether the number at `at` is what the sentence reports, as in "the mean is over 150"."""
    figure = tokens[at].figure
    before = [token.text for token in tokens[:at]]
    following = [_text(tokens, at + step) for step in (1, 2)]
    if figure is None or figure.scale in ("points", "ratio") or before[-1:] == ["by"]:
        return True
    if figure.scale == "percent" and (following[0] == "of" or at == 0):
        return True
    amounts = lexicon.POLARITY.keys() - {"up", "down", "earlier", "later"}
    if following[0] in amounts or (following[1] in amounts and following[0] not in _COPULAS):
        is_plain_word = following[0] not in lexicon.FUNCTION_WORDS or following[0] in amounts
        is_verb_phrase = bool(_CLAUSE_WORDS & set(before[-4:])) or bool({"aged"} & set(before))
        if is_plain_word and (following[0] in amounts or not is_verb_phrase):
            return True
    said = {token.text for token in tokens}
    summarises = bool(
        said & {"average", "averages", "averaged", "mean", "median", "typical", "rate"}
    )
    is_last = not any(token.figure and not token.used for token in tokens[at + 1 :])
    compares = bool(said & COMPARING) or any(word in amounts for word in said)
    return summarises and is_last and not compares


def _thresholds(terms: list[Term], tokens: list[Token], vocabulary: Vocabulary) -> list[Term]:
    """Give each cut-off to the quantity beside it, or failing that to the one already cut."""
    added: list[Term] = []
    latest: Term | None = None
    for at, token in enumerate(tokens):
        op, values, last = _cut_at(tokens, at)
        if token.used or op is None or (op != "between" and _is_result(tokens, at)):
            continue
        owner = _owner(terms, tokens, at, last)
        if owner is None and latest is not None and not latest.incidental:
            owner = replace(latest, first=at, last=last)
            added.append(owner)
        elif owner is None and (age := _age_column(vocabulary, values[0])):
            owner = Term(age, at, last)
            added.append(owner)
        elif owner is None:
            continue
        elif latest is not None and owner.strength < latest.strength and owner.incidental:
            owner.column, owner.rivals = latest.column, []
        if (
            token.figure
            and token.figure.scale == "percent"
            and (owner.column.span or (0, 1))[1] > 1
        ):
            values = [value * 100 for value in values]
        owner.condition = Condition(column=owner.column.name, op=op, values=list(values))
        owner.first, owner.last = min(owner.first, at), max(owner.last, last)
        owner.incidental, latest = False, owner
        for used in tokens[at : last + 1]:
            used.used = True
        if _text(tokens, at - 2) in lexicon.MEASURES and not _text(tokens, at - 1):
            tokens[at - 2].used = True
    return added


Op = Literal[">", ">=", "<", "<=", "between"]


def _cut_at(tokens: list[Token], at: int) -> tuple[Op | None, list[float], int]:
    figure = tokens[at].figure
    if figure is None:
        return None, [], at
    if figure.bound:
        return figure.bound, [figure.value], at
    if _text(tokens, at - 1) in ("between", "aged", "ages"):
        last = at + 1 + (_text(tokens, at + 1) in ("and", "to"))
        if last < len(tokens) and (upper := tokens[last].figure):
            return "between", [figure.value, upper.value], last
    return None, [], at


def _owner(terms: list[Term], tokens: list[Token], first: int, last: int) -> Term | None:
    def distance(term: Term) -> float:
        between = tokens[term.last + 1 : first] + tokens[last + 1 : term.first]
        words = [token.text for token in between]
        if COMPARING & set(words) or {",", ";"} & set(words):
            return 99
        # After the number comes a unit, never a verb: "over 50 have higher incomes".
        if term.first > last and (lexicon.FUNCTION_WORDS - {"of"}) & set(words):
            return 99
        is_verb = term.first == last + 1 and tokens[term.first].text in lexicon.MEASURE_VERBS
        return 99 if is_verb else len(words) + 1.5 * term.incidental * (term.strength < 0.8)

    free = [term for term in terms if term.column.kind == "quantity" and term.condition is None]
    nearest = min(free, key=distance, default=None)
    return nearest if nearest is not None and distance(nearest) <= 3 else None


def _age_column(vocabulary: Vocabulary, value: float) -> Column | None:
    """ "Patients over 50" leaves the age unsaid."""
    ages = [
        column
        for column in vocabulary.columns.values()
        if column.span
        and any(likeness("age", part) >= SPELLED_OUT for part in name_parts(column.name))
    ]
    return ages[0] if len(ages) == 1 and value < 120 else None


def _years(tokens: list[Token], vocabulary: Vocabulary) -> list[Term]:
    terms = []
    for at, token in enumerate(tokens):
        if token.figure is None or not (token.raw.isdigit() and 1900 <= token.figure.value <= 2100):
            continue
        holders = [column for column in vocabulary.columns.values() if _holds_years(column)]
        level = _level_at(holders[0], tokens, at) if len(holders) == 1 else None
        if level is not None:
            terms.append(Term(holders[0], at, at, condition=_is(holders[0], level)))
        token.used |= level is not None or _text(tokens, at - 1) in _PERIODS - {"of", "to"}
    return terms


def _holds_years(column: Column) -> bool:
    return column.span is not None and 1800 <= column.span[0] <= column.span[1] <= 2100


def _without_repeats(terms: list[Term]) -> list[Term]:
    """One term for "two-year contracts", and for a column that is named twice."""
    picked = {term.column for term in terms if term.condition is not None}
    kept: dict[object, Term] = {}
    for term in sorted(terms, key=lambda term: (bool(term.rivals), term.incidental)):
        if term.condition is None and term.column in picked:
            continue
        is_flag = term.column.kind == "flag"
        echoes = any(name.column in kept or name.column in picked for name in term.rivals)
        if term.condition is not None or not echoes:
            key = (
                term.column
                if term.condition is None
                else (str(term.condition), is_flag and term.first)
            )
            kept.setdefault(key, term)
    return sorted(kept.values(), key=lambda term: term.first)
