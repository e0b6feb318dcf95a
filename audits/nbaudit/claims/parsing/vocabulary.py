"""The names that a table offers to a sentence: its columns and the values of its categories."""

import re
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Literal, Self

import pandas as pd

from nbaudit.claims.english import lexicon
from nbaudit.claims.english.synonyms import OPPOSITES
from nbaudit.claims.english.words import name_parts, stem, synonyms
from nbaudit.claims.meaning import Level

# Above this many values, one is recognised only by its own words.
FEW_LEVELS = 40
MOST_LEVELS = 20_000
_MOST_NAMES = 150
_MOST_PARTS = 10
_SAYS_LITTLE = lexicon.words("day month year number name good mean total averag rate model test")
_YES = lexicon.words("yes y true t 1 1.0")
_NO = lexicon.words("no n false f 0 0.0")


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
        return name_parts(self.name)[:_MOST_PARTS]

    @cached_property
    def spelled_out(self) -> dict[str, str]:
        """For two values that are initials: W and L are win and lose."""
        initials = {str(level).lower() for level in self.levels[:3]}
        # F and M have other meanings, so the column's name has to agree.
        is_sex = not {"sex", "gender"}.isdisjoint(self.parts)
        pairs = (
            {word[0]: word for word in pair} for pair in OPPOSITES if ("male" in pair) == is_sex
        )
        return next((pair for pair in pairs if len(pair) == 2 and pair.keys() == initials), {})

    def __str__(self) -> str:
        return self.name


@dataclass(eq=False)
class Name:
    """A column or, with a level, one of its values."""

    column: Column
    level: Level | None = None

    @cached_property
    def parts(self) -> list[str]:
        """Its own words. Yes and no go by those of their column."""
        if self.level in (None, self.column.yes, self.column.no):
            return self.column.parts
        if spelled := self.column.spelled_out.get(str(self.level).lower()):
            return [spelled]
        # A leading rank, as in "1_Good", is for sorting and is not said aloud.
        label = re.sub(r"^\d_(?=.)", "", str(self.level))
        return name_parts(label)[:_MOST_PARTS] or [label.strip()[:1] or "none"]

    def share_in(self, stems: frozenset[str]) -> float:
        return sum(stem(part) in stems for part in self.parts) / len(self.parts)

    def __str__(self) -> str:
        return self.column.name + f" is {self.level}" * (self.level is not None)


class Vocabulary:
    def __init__(self, columns: list[Column]) -> None:
        self.columns = {column.name: column for column in columns}
        self._names = [Name(column) for column in columns]
        # The values of many-valued columns, by their last word.
        self._rare: dict[str, list[Name]] = {}
        for column in columns:
            for name in [Name(column, level) for level in column.levels if not column.span]:
                is_rare = len(column.levels) > FEW_LEVELS
                (self._rare.setdefault(name.parts[-1], []) if is_rare else self._names).append(name)

    @classmethod
    def of(cls, table: pd.DataFrame) -> Self:
        named = ((name, values) for name, values in table.items() if isinstance(name, str))
        return cls([describe_column(name, values) for name, values in named if name_parts(name)])

    def names_for(self, sentence: str) -> list[Name]:
        """All the names of an ordinary table, and of a vast one those nearest the sentence."""
        said = name_parts(sentence)
        capitalised = set(name_parts(" ".join(re.findall(r"\b[A-Z]\w+", sentence))))
        rare = [
            name
            for word in dict.fromkeys(said)
            for name in self._rare.get(word, [])
            if word in capitalised or set(name.parts) <= set(said)
        ]
        rare.sort(key=lambda name: -len(set(said).intersection(name.parts)) / len(name.parts))
        names = self._names + rare[:8]
        if len(names) <= _MOST_NAMES:
            return names
        meant = meant_by(sentence)
        names.sort(key=lambda name: (name.share_in(meant), name.level is None), reverse=True)
        return names[:_MOST_NAMES]

    def names_in(self, sentence: str) -> list[Name]:
        """Of the columns that it names by their own words, their values' or a listed synonym.

        Two-valued columns come along, since they are often named by an opposite, as in "died".
        """
        names, meant = self.names_for(sentence), meant_by(sentence)
        said = {name.column for name in names if name.share_in(meant)}
        return [
            one for one in names if one.column in said or (said and len(one.column.levels) == 2)
        ]


@lru_cache(maxsize=64)
def meant_by(sentence: str) -> frozenset[str]:
    words = set(name_parts(sentence)) - lexicon.FUNCTION_WORDS
    clipped = {word[:size] for word in words for size in (4, 5, 6) if len(word) < size + 7}
    return frozenset(clipped.union(*map(synonyms, words))) - _SAYS_LITTLE


def describe_column(name: str, values: pd.Series) -> Column:
    numeric = pd.api.types.is_numeric_dtype(values)
    if pd.api.types.is_datetime64_any_dtype(values):
        return Column(name, "identifier")
    if values.dtype == object:
        values = values[values.map(pd.api.types.is_scalar)]
    is_id = name_parts(name)[-1] == "id"
    if numeric and values.head(len(values) if is_id else 500).nunique() > FEW_LEVELS:
        span = (float(values.min()), float(values.max()))
        return Column(name, "identifier" if is_id else "quantity", span=span)
    levels = pd.Series(values.unique()).dropna().head(MOST_LEVELS).tolist()
    levels = [level for level in levels if isinstance(level, bool | int | float | str)]
    yes = next((level for level in levels if str(level).lower() in _YES), None)
    no = next((level for level in levels if str(level).lower() in _NO), None)
    if yes is not None and no is not None and (len(levels) == 2 or str(yes).lower() == "yes"):
        return Column(name, "flag", levels, yes, no)
    if len(levels) <= FEW_LEVELS and not (numeric and levels):
        return Column(name, "category", levels)
    numbers = pd.to_numeric(pd.Series(levels), errors="coerce")
    if numbers.notna().mean() <= 0.9:
        return Column(name, "identifier", levels)
    return Column(name, "quantity", levels, span=(float(numbers.min()), float(numbers.max())))
