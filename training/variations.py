"""A corpus table as nbaudit would see it, changed a little each time so that none is memorised."""

import copy
import random
import re
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

import numpy as np
import pandas as pd

from nbaudit.claims.english import lexicon
from nbaudit.claims.english.words import name_parts, stem
from nbaudit.claims.parsing.vocabulary import FEW_LEVELS, Column, describe_column
from training.corpus_format import Example, Span, Table, listed_values, value_range
from training.opposites import opposite

_JOINTS = (" and ", ", and ", ", but ", "; ", ", while ", ", whereas ", ", ")


def narrowed(table: Table, chance: random.Random) -> Table:
    """Now and then only a few columns, with the claims that they can bear."""
    if len(table.columns) < 7 or chance.random() > 0.08:
        return table
    kept = {
        name
        for one in chance.sample(table.examples, 2)
        for span in one.spans
        for name in span.columns
    }
    examples = [one for one in table.examples if all({*span.columns} <= kept for span in one.spans)]
    is_enough = len(kept) > 1 and sum(bool(one.spans) for one in examples) > 3
    return (
        Table({name: table.columns[name] for name in sorted(kept)}, examples=examples)
        if is_enough
        else table
    )


def reworded(table: Table, chance: random.Random) -> Table:
    """Some columns and values take the words of one mention, for the other mentions to find."""
    table, share = copy.deepcopy(table), chance.choice([0, 0.3, 0.6])
    spans = [(example, span) for example in table.examples for span in example.spans]
    for name in table.columns:
        own = [(e, span) for e, span in spans if span.columns == [name] and _is_a_name(e, span)]
        if own and chance.random() < share:
            example, span = chance.choice(own)
            mentions = [span for _, span in spans if span.columns == [name]]
            _reword(table, span, example.text[span.start : span.end].lower(), mentions)
    return table


def _is_a_name(example: Example, span: Span) -> bool:
    """Not a comparative, and not where "speed" could stand for a time."""
    words = name_parts(example.text[span.start : span.end])
    is_plain = 0 < len(words) <= 3 and lexicon.POLARITY.keys().isdisjoint(words)
    is_signed = example.direction != "any" and span.role in ("x", "x-", "y") and not span.op
    is_alone = (
        sum(other.columns == span.columns and other.role == span.role for other in example.spans)
        == 1
    )
    return is_plain and is_alone and not (is_signed or span.is_unclear) and span.op in ("", "=")


def _reword(table: Table, span: Span, words: str, mentions: list[Span]) -> None:
    (name,) = span.columns
    column, values = _column(name, table.columns[name]), listed_values(table.columns[name])
    renamed: dict[str, str] = {}
    if column.kind == "flag" and span.values == [str(column.no)]:
        # The flag turns over: `booked` becomes `walk in`.
        if lexicon.NEGATIONS.isdisjoint(name_parts(words)) and "'" not in words:
            table.headers[name] = words
            renamed = {str(column.no): str(column.yes), str(column.yes): str(column.no)}
    elif not span.op or span.values == [str(column.yes)]:
        table.headers[name] = words
    elif column.kind == "category" and len(span.values) == 1 and words not in values:
        renamed = {span.values[0]: words}
        table.columns[name] = " | ".join(renamed.get(value, value) for value in values)
    for mention in mentions:
        mention.values = [renamed.get(value, value) for value in mention.values]


def varied_columns(table: Table, chance: random.Random) -> dict[str, Column]:
    """By their names in the corpus. One may be missing, so that its mentions name nothing."""
    columns = {
        name: _column(table.headers.get(name, name), written)
        for name, written in table.columns.items()
    }
    if chance.random() < 0.35:
        del columns[chance.choice(list(columns))]
    if chance.random() < 0.4:
        columns |= {twin.name: twin for twin in _twins(table, columns, chance)}
    clipping = chance.choice([0, 0, 0.15, 0.4])
    return {
        name: replace(column, name=_clipped(column.name, chance))
        if chance.random() < clipping
        else column
        for name, column in columns.items()
    }


def _twins(table: Table, columns: dict[str, Column], chance: random.Random) -> Iterator[Column]:
    """Columns that differ from a real one in a word that all of its mentions use."""
    taken = [set(column.parts) for column in columns.values()]
    for name, column in columns.items():
        mentions = [
            {stem(word) for word in name_parts(example.text[span.start : span.end])}
            for example in table.examples
            for span in example.spans
            if name in span.columns
        ]
        said = [part for part in column.parts if all(stem(part) in one for one in mentions)]
        for _ in range(2 * bool(said and column.span and len(column.parts) > 1)):
            old, new = chance.choice(said), chance.choice(chance.choice([*columns.values()]).parts)
            parts = [new if part == old else part for part in column.parts]
            if new not in column.parts and set(parts) not in taken:
                yield replace(column, name=" ".join(parts))


def varied_examples(table: Table, chance: random.Random) -> list[Example]:
    """With one more that joins two claims."""
    examples = [_retyped(opposite(example, chance), chance) for example in table.examples]
    claims = [one.text for one in examples if one.kind not in ("other", "none")]
    short = [text for text in claims if len(text) < 90]
    if len(short) > 1 and chance.random() < 0.7:
        first, second = chance.sample(short, 2)
        text = first.rstrip(".!") + chance.choice(_JOINTS) + second[0].lower() + second[1:]
        examples.append(Example(text, "several", "any", set(), []))
    return examples


def _retyped(example: Example, chance: random.Random) -> Example:
    return replace(example, text=example.text.lower()) if chance.random() < 0.05 else example


@lru_cache(maxsize=50_000)
def _column(name: str, written: str) -> Column:
    return describe_column(name if name_parts(name) else "column", _values(written))


def _values(written: str) -> pd.Series:
    if ends := value_range(written):
        spread = pd.Series(np.linspace(float(ends[0]), float(ends[1]), 2 * FEW_LEVELS))
        return spread if "." in "".join(ends) else spread.round()
    if written == "id":
        return pd.Series(range(1000, 1100))
    if written == "date":
        return pd.Series(pd.date_range("2020", periods=100))
    if written.startswith("*"):
        return pd.Series([*listed_values(written), *(f"qq{at}" for at in range(FEW_LEVELS))])
    values = pd.Series(listed_values(written))
    numbers = pd.to_numeric(values, errors="coerce")
    return values if numbers.isna().any() else numbers


def _clipped(name: str, chance: random.Random) -> str:
    def clip(part: str) -> str:
        if len(part) < 5:
            return part
        bare = part[0] + re.sub("[aeiou]", "", part[1:])
        return chance.choice([part, part[:3], part[:4], part[:5], bare[:5]])

    parts = name_parts(name) or ["column"]
    joint = "" if len(parts) == 2 and chance.random() < 0.3 else "_"
    return joint.join(map(clip, parts))
