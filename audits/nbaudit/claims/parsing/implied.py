"""Columns that a sentence implies without naming: by a year, a sum of money, or "how long"."""

import re

from nbaudit.claims.english import lexicon
from nbaudit.claims.english.words import SYNONYM, stem
from nbaudit.claims.meaning import Condition
from nbaudit.claims.parsing.roles import DOUBTFUL
from nbaudit.claims.parsing.sentence import Parsed, Term
from nbaudit.claims.parsing.thresholds import is_result
from nbaudit.claims.parsing.vocabulary import Column

PERIODS = lexicon.words("in during for from and than vs versus with between")
# An older house has a lower year.
_AGES = {"newer": "higher", "recent": "higher", "older": "lower"}
_MONEY = frozenset(
    map(
        stem,
        lexicon.words("""
        price cost fare fee charge rent bill tip income earnings salary wage pay revenue sales spend
        spending debt balance usd eur gbp dollars gdp profit amount value
        """),
    )
)
_DURATION = frozenset(map(stem, lexicon.words("days duration tenure minutes seconds")))


def add_implied(parsed: Parsed) -> None:
    columns = parsed.vocabulary.columns.values()
    dated = [one for one in columns if one.span and 1800 <= one.span[0] <= one.span[1] <= 2100]
    _add_years(parsed, dated[0] if len(dated) == 1 else None)
    if len(dated) == 1:
        _add_age_of_things(parsed, dated[0])
    free = [(at, token) for at, token in enumerate(parsed.tokens) if not token.used]
    _add_measure(parsed, [at for at, token in free if re.search("[$€£]", token.raw)], _MONEY)
    asked = [at for at, _ in free if parsed.words(at - 1, at + 1) == ["how", "long"]]
    _add_measure(parsed, asked, _DURATION)


def _add_years(parsed: Parsed, column: Column | None) -> None:
    low, high = column.span if column and column.span else (0, 0)
    for at, token in enumerate(parsed.tokens):
        if token.used or not re.fullmatch(r"(19|20)[0-9]{2}", token.raw):
            continue
        token.used = parsed.word(at - 1) in PERIODS
        if column and low <= int(token.raw) <= high and (token.used or not is_result(parsed, at)):
            condition = Condition(column=column.name, values=[int(token.raw)])
            parsed.terms.append(Term(column, at, at, condition=condition))
            token.used = True


def _add_age_of_things(parsed: Parsed, column: Column) -> None:
    for at, token in enumerate(parsed.tokens[: parsed.comparison_at()]):
        # A bare `year` is when the row was recorded, not how old its subject is.
        fits = token.text in _AGES and (token.text != "older" or len(column.parts) > 1)
        if fits and not any(term.first <= at <= term.last for term in parsed.terms):
            token.text = _AGES[token.text]
            parsed.terms.append(Term(column, at, at, SYNONYM))


def _add_measure(parsed: Parsed, cues: list[int], names: frozenset[str]) -> None:
    """Where a cue stands, add the table's one column of that sort, in place of doubtful ones."""
    columns = [
        column
        for column in parsed.vocabulary.columns.values()
        if column.kind == "quantity" and names.intersection(map(stem, column.parts))
    ]
    if not cues or len(columns) != 1 or any(term.column is columns[0] for term in parsed.terms):
        return
    for term in parsed.terms:
        term.incidental |= term.is_quantity and term.strength < DOUBTFUL
    parsed.terms.append(Term(columns[0], cues[0], cues[0], SYNONYM))
