"""The names that a table offers to a sentence: its columns and the values of its categories."""

from dataclasses import dataclass, field
from typing import Literal

import pandas as pd

from nbaudit.claims.english import lexicon
from nbaudit.claims.english.tokens import tokenise
from nbaudit.claims.english.words import name_parts, opposites
from nbaudit.claims.meaning import Level

# Above this many values, one is recognised only when written out in full.
FEW_LEVELS = 40
MOST_LEVELS = 20_000
_YES = lexicon.words("yes y true t 1 1.0 positive pos")
_NO = lexicon.words("no n false f 0 0.0 negative neg")


@dataclass(eq=False)
class Column:
    name: str
    kind: Literal["quantity", "flag", "category", "identifier"]
    levels: list[Level] = field(default_factory=list)
    # For a flag, or a category that has them: the values that mean yes and no.
    yes: Level | None = None
    no: Level | None = None
    span: tuple[float, float] | None = None

    def other_than(self, level: Level) -> list[Level]:
        return [other for other in self.levels if other != level]


@dataclass(eq=False)
class Name:
    """One way to refer to a column, or to one value of it."""

    column: Column
    parts: list[str]
    level: Level | None = None
    # Set for a word that is not the table's own, such as "died" for a 0 in `survived`.
    indirect: bool = False


class Vocabulary:
    def __init__(self, table: pd.DataFrame) -> None:
        self.columns = {
            name: _describe(name, values)
            for name, values in table.items()
            if isinstance(name, str) and name_parts(name)
        }
        self._names = [name for column in self.columns.values() for name in _names(column)]

    def names_for(self, sentence: str) -> list[Name]:
        lowered = sentence.lower()
        spelled_out = [
            Name(column, _parts(level), level)
            for column in self.columns.values()
            if len(column.levels) > FEW_LEVELS
            for level in column.levels
            if isinstance(level, str) and level.lower() in lowered and _is_nameable(level, sentence)
        ]
        return self._names + spelled_out


def _describe(name: str, values: pd.Series) -> Column:
    numeric = pd.api.types.is_numeric_dtype(values)
    is_key = name_parts(name)[-1] in ("id", "name", "uuid")
    if pd.api.types.is_datetime64_any_dtype(values):
        return Column(name, "identifier")
    if numeric and values.head(500).nunique() > FEW_LEVELS:
        span = (float(values.min()), float(values.max()))
        return Column(name, "identifier" if is_key else "quantity", span=span)
    try:
        levels = values.dropna().drop_duplicates().head(MOST_LEVELS).tolist()
    except TypeError:  # Cells that hold lists have no levels.
        return Column(name, "identifier")
    levels = [level for level in levels if isinstance(level, bool | int | float | str)]
    column = Column(name, "category", levels)
    column.yes = next((level for level in levels if str(level).lower() in _YES), None)
    column.no = next((level for level in levels if str(level).lower() in _NO), None)
    answers = column.yes is not None and column.no is not None
    if answers and (len(levels) == 2 or (not numeric and isinstance(column.yes, str))):
        column.kind = "flag"
    elif is_key and len(levels) > FEW_LEVELS:
        column.kind = "identifier"
    elif numeric and levels:
        column.kind, column.span = "quantity", (min(levels), max(levels))
    elif len(levels) > FEW_LEVELS:
        column.kind = "quantity" if _mostly_numbers(levels) else "identifier"
    return column


def _mostly_numbers(levels: list[Level]) -> bool:
    return bool(pd.to_numeric(pd.Series(levels[:200]), errors="coerce").notna().mean() > 0.9)


def _parts(level: str) -> list[str]:
    # A leading rank, as in "1_Good", is for sorting and is not said aloud.
    tokens = tokenise(level.replace("_", " "))
    ranked = level.partition("_")[0].isdigit() and len(tokens) > 1
    return [token.text for token in tokens[ranked:] if token.text[-1:].isalnum()]


def _is_nameable(level: str, sentence: str) -> bool:
    # A short code such as "OR" or "IN" counts only in its own letter case.
    return len(level) > 3 or (len(level) > 1 and level in sentence)


def _names(column: Column) -> list[Name]:
    parts = name_parts(column.name)
    names = [Name(column, parts)]
    if column.kind == "flag":
        return names + [
            Name(column, [opposite], column.no, indirect=True)
            for part in parts
            for opposite in opposites(part)
        ]
    if column.kind != "category":
        return names
    for level in column.levels:
        if isinstance(level, str) and (words := _parts(level)):
            names += _level_names(column, level, words)
    return names


def _level_names(column: Column, level: str, words: list[str]) -> list[Name]:
    if len(words) == 1 and len(words[0]) == 1:
        return [Name(column, [word], level, indirect=True) for word in _spelled(column, words[0])]
    if len(words) == 1 and (words[0] in _NO or words[0] in _YES):
        return []
    return [Name(column, words, level)]


def _spelled(column: Column, initial: str) -> list[str]:
    """M and F stand for male and female, W and L for win and lose."""
    initials = {str(level).lower() for level in column.levels}
    pairs = [pair for pair in lexicon.OPPOSITES if {pair[0][0], pair[1][0]} == initials]
    words = [word for pair in pairs for word in pair if word[0] == initial]
    # A charge's degree may be F or M too, so the column's name has to agree.
    about_sex = {"sex", "gender"} & set(name_parts(column.name))
    return words if about_sex or initials != {"m", "f"} else []
