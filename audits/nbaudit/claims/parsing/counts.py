"""Reading a count of significant results, such as "12 of the 40 stores sell more on Sundays"."""

from nbaudit.claims.english import lexicon
from nbaudit.claims.english.figure import Figure
from nbaudit.claims.english.wording import pattern
from nbaudit.claims.meaning import Reading
from nbaudit.claims.parsing.figures import free_numbers
from nbaudit.claims.parsing.sentence import Parsed

_RESPONDING = pattern(r"""
    respond\w*|significant\w*|react\w*|sensitive|affected|effects?|differ\w*|benefit\w*|correlat\w+
    associat\w+|better|worse|more|less|fewer|higher|lower|improve\w*|linked|related|predict\w*
    surviv\w+
    chang\w+
""")
_LEADS_IN = lexicon.words("""
    all only just exactly found find identified identify are were for in that , : and but gives gave
    leaves
""")


def take_count(parsed: Parsed, reading: Reading) -> bool:
    """Whether the sentence is such a count. If so, its number and unit are taken out."""
    if reading.metric or not (reading.significant or parsed.find(_RESPONDING) is not None):
        return False
    opens_with_all = reading.significant and parsed.word(0) == "all" and parsed.word(1).isdigit()
    return any(
        _take_at(parsed, reading, at) for at in [1] * opens_with_all + free_numbers(parsed)[:2]
    )


def _take_at(parsed: Parsed, reading: Reading, at: int) -> bool:
    token = parsed.tokens[at]
    if token.figure is None:
        return False
    is_whole = token.figure.scale == "plain" and token.figure.value.is_integer()
    noun = next((step for step in range(at + 1, at + 5) if _is_plural(parsed.word(step))), None)
    noun = at + 1 if token.figure.value == 1 and reading.significant else noun
    units = [term for term in parsed.terms if term.condition is None and not term.is_quantity]
    if (
        reading.significant
        and units
        and units[0].first < at
        and parsed.word(at + 1) in ("of", "show", "have", "had")
    ):
        # "I tested each store, and 5 of them differ."
        noun = units[0].first
    if noun is None or not (is_whole or token.numerator is not None) or "$" in token.raw:
        return False
    is_amount = parsed.word(noun + 1) in lexicon.POLARITY and parsed.word(noun + 1).endswith(
        ("er", "more", "less")
    )
    if is_amount or (at > 0 and parsed.word(at - 1) not in _LEADS_IN):
        return False
    unit = next((term for term in parsed.terms if term.first <= noun <= term.last), None)
    is_group = unit is not None and unit.condition is None and unit.column.kind != "quantity"
    # In "2 of the items are significant", each item may be a column.
    is_of_many = "of" in parsed.words(at, noun) or bool(unit and unit.column.levels)
    if unit is not None and not is_group and not (reading.significant and is_of_many):
        return False
    if not reading.significant and (
        parsed.word(noun) in lexicon.CALENDAR or (token.numerator and not is_group)
    ):
        return False
    count = token.figure if token.numerator is None else Figure(value=token.numerator)
    reading.figure, token.used = count.model_copy(update={"unit": 1.0}), True
    if unit is not None:
        # A player's id and a player's name are the same unit, so either will do.
        reading.unit = unit.column.name
        parsed.terms.remove(unit)
    return True


def _is_plural(word: str) -> bool:
    return len(word) > 3 and word.endswith("s") and word not in lexicon.FUNCTION_WORDS
