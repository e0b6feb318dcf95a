"""The names that a table offers to a sentence: its columns and the values of its categories."""

import re
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

import pandas as pd

from nbaudit.claims.english import lexicon
from nbaudit.claims.english.numbers import CARDINALS, ORDINALS
from nbaudit.claims.english.synonyms import COLLECTIVES, OPPOSITES
from nbaudit.claims.english.tokens import tokenise
from nbaudit.claims.english.words import SYNONYM, likeness, name_parts, opposites, unaccented
from nbaudit.claims.meaning import Level

# Above this many values, one is recognised only when written out in full.
FEW_LEVELS = 40
MOST_LEVELS = 20_000
_LONGEST_NAME = 80
# A numeric id with more values than this numbers units; with fewer it codes groups.
_MOST_CODED_GROUPS = 8
_YES = lexicon.words("yes y true t 1 1.0")
_NO = lexicon.words("no n false f 0 0.0")
_EVERYDAY = lexicon.FUNCTION_WORDS | lexicon.NEUTRAL | lexicon.POLARITY.keys()
_EVERYDAY |= lexicon.words("good fair poor moderate medium none")


@dataclass(eq=False)
class Column:
    name: str
    kind: Literal["quantity", "flag", "category", "identifier"]
    levels: list[Level] = field(default_factory=list)
    # For a flag: the values that mean yes and no.
    yes: Level | None = None
    no: Level | None = None
    span: tuple[float, float] | None = None

    @cached_property
    def parts(self) -> list[str]:
        """The words of its name, without a unit in brackets."""
        parts = name_parts(re.sub(r"\s[(\[].*[)\]]$", "", self.name)) or name_parts(self.name)
        return [str(CARDINALS.get(part, ORDINALS.get(part, part))) for part in parts]

    @property
    def is_binary(self) -> bool:
        return self.kind == "flag" or len(self.levels) == 2


@dataclass(eq=False)
class Name:
    """One way to refer to a column, or to some values of it."""

    column: Column
    parts: list[str]
    values: list[Level] = field(default_factory=list)
    # Set for a word that is not the table's own, such as "died" for a 0 in `survived`.
    indirect: bool = False

    @property
    def is_everyday(self) -> bool:
        """A value such as "High" or "Up", which a sentence mostly uses for something else."""
        return bool(self.values) and set(self.parts) <= _EVERYDAY


class Vocabulary:
    def __init__(self, table: pd.DataFrame) -> None:
        self.columns = {
            name: _describe(name, values)
            for name, values in table.items()
            if isinstance(name, str) and name_parts(name) and len(name) <= 3 * _LONGEST_NAME
        }
        self._names = [name for column in self.columns.values() for name in _names(column)]

    def names_for(self, sentence: str) -> list[Name]:
        lowered = unaccented(sentence).lower()
        spelled_out = [
            Name(column, _parts(level), [level])
            for column in self.columns.values()
            if len(column.levels) > FEW_LEVELS and column.kind != "quantity"
            for level in column.levels
            if isinstance(level, str) and len(level) > 1 and unaccented(level).lower() in lowered
        ]
        return [name for name in self._names + spelled_out if name.parts]


def _describe(name: str, values: pd.Series) -> Column:
    numeric = pd.api.types.is_numeric_dtype(values)
    parts = name_parts(name)
    # A column called `customer` numbers the customers; one called `customers` counts them.
    is_key = parts[-1] in ("id", "name", "uuid") or (
        parts[0] + "s" in lexicon.ROW_NOUNS and len(parts) == 1
    )
    if pd.api.types.is_datetime64_any_dtype(values):
        return Column(name, "identifier")
    if numeric and values.head(500).nunique() > FEW_LEVELS:
        span = (float(values.min()), float(values.max()))
        return Column(name, "identifier" if is_key else "quantity", span=span)
    levels = values.dropna().drop_duplicates().head(MOST_LEVELS).tolist()
    levels = [level for level in levels if isinstance(level, bool | int | float | str)]
    yes = next((level for level in levels if str(level).lower() in _YES), None)
    no = next((level for level in levels if str(level).lower() in _NO), None)
    if yes is not None and no is not None and (len(levels) == 2 or str(yes).lower() == "yes"):
        return Column(name, "flag", levels, yes, no)
    is_text = len(levels) > FEW_LEVELS and not (numeric or _mostly_numbers(levels))
    if is_text or (is_key and len(levels) > (_MOST_CODED_GROUPS if numeric else FEW_LEVELS)):
        return Column(name, "identifier", levels)
    if numeric and levels:
        return Column(name, "quantity", levels, span=(float(min(levels)), float(max(levels))))
    return Column(name, "quantity" if len(levels) > FEW_LEVELS else "category", levels)


def _mostly_numbers(levels: list[Level]) -> bool:
    return bool(pd.to_numeric(pd.Series(levels[:200]), errors="coerce").notna().mean() > 0.9)


def _parts(level: str) -> list[str]:
    # A leading rank, as in "1_Good", is for sorting and is not said aloud.
    tokens = tokenise(level[:_LONGEST_NAME].replace("_", " "))
    ranked = level.partition("_")[0].isdigit() and len(tokens) > 1
    return [token.text for token in tokens[ranked:] if token.text[-1:].isalnum()]


def _names(column: Column) -> list[Name]:
    names = [Name(column, column.parts)]
    if column.no is not None:
        sides = [opposite for part in column.parts for opposite in opposites(part)]
        return names + [Name(column, [side], [column.no], indirect=True) for side in sides]
    if column.parts[-2:] == ["lag", "1"]:
        names += [Name(column, [word], indirect=True) for word in ("yesterday", "previous")]
    if column.kind != "category":
        return names
    labels = [level for level in column.levels if isinstance(level, str)]
    names += [name for label in labels for name in _level_names(column, label)]
    for word, members in COLLECTIVES.items():
        if meant := [one for one in labels if any(_means(member, one) for member in members)]:
            names.append(Name(column, [word], list(meant), indirect=True))
    return names


def _means(word: str, label: str) -> bool:
    return likeness(word, label.lower()) >= SYNONYM


def _level_names(column: Column, level: str) -> list[Name]:
    words = _parts(level)
    if len(words) == 1 and len(words[0]) == 1 and (spelled := _spelled(column, words[0])):
        return [Name(column, [word], [level], indirect=True) for word in spelled]
    if words in (["no"], ["none"]):
        return [Name(column, ["no", *column.parts], [level])]
    names = [Name(column, words, [level])]
    # "Entire home/apt" and "Bank transfer (automatic)" are mostly called by their first words.
    if (start := _parts(re.split(r"[/(]", level)[0])) != words:
        names.append(Name(column, start, [level], indirect=True))
        if "/" in level and len(start) == 1:
            names.append(Name(column, _parts(level.partition("/")[2]), [level], indirect=True))
    return names


def _spelled(column: Column, initial: str) -> list[str]:
    """M and F stand for male and female, W and L for win and lose."""
    initials = {str(level).lower() for level in column.levels}
    pairs = [pair for pair in OPPOSITES if {pair[0][0], pair[1][0]} == initials]
    # F and M have other meanings, so the column's name has to agree.
    is_sex = bool({"sex", "gender"} & set(column.parts))
    pairs = [pair for pair in pairs if ("male" in pair) == is_sex]
    return [word for pair in pairs for word in pair if word[0] == initial]
