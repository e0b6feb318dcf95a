"""The rows that phrases pick: by a column's values, or by a cut-off such as "over 50"."""

from typing import cast

from nbaudit.claims.english.bounds import bound_on
from nbaudit.claims.meaning import Condition, Level, Op
from nbaudit.claims.parsing.choices import Incoherent, Unreadable
from nbaudit.claims.parsing.mentions import Mentions
from nbaudit.claims.parsing.phrases import Phrase
from nbaudit.claims.parsing.vocabulary import Column

_WHOLE_COLUMN = ("one", "several", "unclear")
_AFTERNOON = ("pm", "p")


def named_by(mentions: Mentions, phrase: Phrase) -> tuple[Column, Condition | None]:
    """Its column and, unless it names that as a whole, its rows. A bare flag means its yes."""
    names = mentions.names(phrase)
    column = names[0].column
    if column.span:
        return column, cut(mentions, phrase, column)
    given = [column.yes if name.level is None else name.level for name in names]
    levels = [level for level in dict.fromkeys(given) if level is not None]
    if not levels:
        return column, None
    picked = Condition(column=column.name, values=levels)
    return column, the_rest(picked, column) if mentions.choose.whether(
        phrase.form["!="]
    ) else picked


def conditions(mentions: Mentions, role: str) -> dict[Column, list[Condition]]:
    """Values of one column are alternatives; anything else narrows the rows in turn."""
    found: dict[Column, list[Condition]] = {}
    vague: dict[Column, Phrase] = {}
    for phrase in mentions.picking_rows(role):
        column, picked = named_by(mentions, phrase)
        earlier = found.setdefault(column, [])
        if picked is None:
            vague[column] = phrase
        elif earlier and earlier[0].op == picked.op and not picked.is_cut:
            earlier[0].values = list(dict.fromkeys(earlier[0].values + picked.values))
        elif picked not in earlier:
            earlier.append(picked)
    for column, phrase in vague.items():
        if not found[column]:
            raise Incoherent(f"it does not say which rows “{phrase.words}” picks")
    return found


def the_rest(picked: Condition, column: Column) -> Condition:
    others = [level for level in column.levels if level not in picked.values]
    if picked.values == [column.yes] and column.no is not None:
        # A third value, such as "does not apply", is on neither side.
        others = [column.no]
    is_named = picked.op == "is" and len(others) == 1
    return Condition(column=column.name, values=others) if is_named else picked.opposite()


def cut(mentions: Mentions, phrase: Phrase, column: Column) -> Condition | None:
    forms = phrase.tags.chances("form", phrase.cuts or phrase.places)
    forms["one"] = sum(forms.pop(form) for form in _WHOLE_COLUMN)
    form = _written_bound(phrase, mentions.sentence) or mentions.choose(forms)
    if form == "one":
        return None
    values = sorted({_in_own_units(phrase, at, column) for at in phrase.cuts})
    if form in ("=0", ">0"):
        form, values = form[0], values or [0]
    wanted = {"between": 2, "=": len(values), "!=": len(values)}.get(form, 1)
    if not values or len(values) != wanted:
        raise Incoherent(f"it does not say which rows “{phrase.words}” picks")
    op = cast(Op, {"=": "is", "!=": "is not"}.get(form, form))
    if op == "is" and column.levels and not set(values) <= set(column.levels):
        raise Unreadable(f"“{phrase.words}” is not a value of {column.name}")
    return Condition(column=column.name, op=op, values=cast(list[Level], values))


def _written_bound(phrase: Phrase, sentence: str) -> str:
    if len(phrase.cuts) != 1:
        return ""
    tokens = phrase.tags.tokens
    start, number = tokens[phrase.places[0]].start, tokens[phrase.cuts[0]]
    # In "more than 4-cylinder cars", the bound is no part of the phrase.
    after = phrase.words[number.end - start :]
    is_bounded = bound_on(sentence[start : number.start], after)
    return is_bounded and bound_on(sentence[: number.start], after)


def _in_own_units(phrase: Phrase, at: int, column: Column) -> float:
    """The column may be in percent, in thousands, or on the 24-hour clock."""
    token, *following = phrase.tags.tokens[at:]
    assert token.number is not None and column.span is not None
    value, (low, high) = token.number, column.span
    if token.figure and token.figure.scale == "percent" and high > 1:
        value = round(value * 100, 10)
    if following and following[0].text in _AFTERNOON and value < 12:
        value += 12
    if value > max(high, 1000) and low <= value / 1000 <= high:
        value /= 1000
    return int(value) if float(value).is_integer() else value
