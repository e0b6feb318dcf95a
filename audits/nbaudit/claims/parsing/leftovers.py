"""A reading has to account for its sentence. What it leaves over could change the meaning."""

from collections.abc import Iterator

from nbaudit.claims.english import lexicon
from nbaudit.claims.english.wording import pattern
from nbaudit.claims.english.words import LOOSE, SPELLED_OUT
from nbaudit.claims.meaning import Reading
from nbaudit.claims.parsing.figures import free_numbers
from nbaudit.claims.parsing.roles import DOUBTFUL
from nbaudit.claims.parsing.sentence import Parsed, Term, Unreadable

_OTHER_STATISTIC = pattern(r"""
    standard deviations?|variances?|variability|spread|skew\w*|interquartile|IQR|percentiles?
    (?:quart|quint|dec)iles?|(?:the|a) (?:maximum|minimum|mode|top|bottom|sum of)|ranges? from
    as a (?:percent|percentage|share|fraction) of
""")
_VAGUE_GROUP = pattern(r"""
    elderly|seniors?|teen\w*|toddlers?|infants?|middle-aged|retirees|millennials|obese|overweight
    underweight|(?:twen|thir|for|fif|six|seven|eigh|nine)ties|near|nearby
    except|excluding|apart from|aside from|other than|unless
""")
_WIDER = r"(?:is|was) (?:\w+ )?(?:larg|bigg|small|strong|weak|wid|narrow|steep)er"
_TWO_EFFECTS = pattern(rf"""
    (?:gap|difference|effect|correlation|link|relationship|association|slope) [^,;:]*{_WIDER}
    (?:more|less) (?:strongly|closely|weakly|important)|matters? (?:more|less)
""")
_PASSING = lexicon.ROW_NOUNS | lexicon.CALENDAR | lexicon.NEUTRAL | {"night"}
_HOLDING_FIXED = pattern(r"(?:controll|adjust)(?:ing|ed) for|held (?:fixed|constant)")
_MODEL = pattern(r"(?:my|our|the) (?:model|classifier|algorithm)")
_ANY_AMOUNT = lexicon.words("size length strength")
_YOUNG = lexicon.words("children kids adults")
_ADULT_AGE = 18


def require_accounted_for(parsed: Parsed, reading: Reading, terms: list[Term]) -> None:
    """`terms` are all that the sentence names, before any was set aside."""
    if problem := next(_leftovers(parsed, reading, terms), ""):
        raise Unreadable(problem)


def _leftovers(parsed: Parsed, reading: Reading, terms: list[Term]) -> Iterator[str]:
    for at in (parsed.find(_VAGUE_GROUP), _age_group(parsed)):
        if at is not None:
            yield f"it does not say which rows “{parsed.tokens[at].raw}” picks"
    if _HOLDING_FIXED.search(parsed.text) and not reading.adjusted_for:
        yield "what it holds fixed is not a column of its own"
    if reading.kind == "paired" and reading.adjusted_for:
        yield "it compares two columns row by row, so nothing else can be held fixed"
    for group in reading.groups:
        levels = parsed.vocabulary.columns[group.column].levels
        if group.op == "is" and levels and set(levels) <= set(group.values):
            yield f"it does not say which values of {group.column} it compares"
    yield from _one_sided_filters(parsed, reading, terms)
    if reading.kind == "score":
        if not reading.groups and reading.where and _sets_against(parsed, terms):
            yield "it compares a score between groups, and only one of them is in the data"
        return
    if parsed.find(_OTHER_STATISTIC) is not None:
        yield "it is about a statistic other than a mean, a median or a share"
    if parsed.find(_TWO_EFFECTS) is not None:
        yield "it compares two effects; state each one as a claim of its own"
    if reading.kind in ("mean", "proportion") and parsed.find(_MODEL) is not None:
        yield "it is about a model, but names no score"
    if reading.kind != "count":
        yield from _unplaced(parsed, reading, terms)


def _unplaced(parsed: Parsed, reading: Reading, terms: list[Term]) -> Iterator[str]:
    """Columns, adjectives and numbers that have no part in the reading."""
    for term in terms:
        if term.column.name not in reading.columns():
            if _is_surely_named(parsed, term):
                yield f"it names {term.column.name}, but not what part that plays"
        elif _has_stray_adjective(parsed, term):
            yield f"“{parsed.word(term.first - 1)}” matches no column of the data"
        elif _is_period(parsed, term):
            yield f"“{parsed.word(term.first)}” matches no column of the data"
    numbers = [parsed.tokens[at] for at in free_numbers(parsed)]
    exact = {token.text for token in numbers if token.figure and not token.figure.rough}
    is_step = reading.kind == "slope"
    if len(exact) > bool(reading.figure) + len(reading.group_figures) + is_step:
        yield "it quotes more numbers than one result has"


def _has_stray_adjective(parsed: Parsed, term: Term) -> bool:
    """As in "expensive wines" without a price column, where the noun is only part of a name."""
    nouns = set(lexicon.MEASURES.get(parsed.word(term.first - 1), []))
    is_stray = bool(nouns) and nouns.isdisjoint(_ANY_AMOUNT.union(term.column.parts))
    return is_stray and term.is_quantity and term.strength < LOOSE


def _is_period(parsed: Parsed, term: Term) -> bool:
    """A number of "months" is not `monthly_fee`."""
    said = parsed.words(term.first, term.last + 1)
    is_unit = term.is_quantity and len(said) == 1 and said[0] in lexicon.CALENDAR
    return is_unit and len(term.column.parts) > 1 and term.column.parts[0].endswith("ly")


def _is_surely_named(parsed: Parsed, term: Term) -> bool:
    words = set(parsed.words(term.first, term.last + 1))
    if words <= _PASSING or term.column.kind == "identifier":
        return False
    # "Price per bedroom", "upper-class" and "paid less" each put the word to work.
    is_compound = parsed.text[: parsed.tokens[term.first].start].endswith(("-", " per "))
    is_graded = parsed.word(term.last + 1) in ("more", "less")
    if term.is_quantity and not term.rivals and (is_compound or is_graded):
        return True
    return not term.incidental and term.strength >= (DOUBTFUL if term.is_quantity else SPELLED_OUT)


def _age_group(parsed: Parsed) -> int | None:
    """ "Children" are just the rows of a school's table, but only some rows of a mixed one."""
    columns = parsed.vocabulary.columns.values()
    spans = [column.span for column in columns if column.span and "age" in column.parts]
    is_mixed = any(low < _ADULT_AGE / 2 and high > 2 * _ADULT_AGE for low, high in spans)
    if not is_mixed or any("age" in term.column.parts for term in parsed.terms):
        return None
    said = (at for at, token in enumerate(parsed.tokens) if token.text in _YOUNG and not token.used)
    return next(said, None)


def _one_sided_filters(parsed: Parsed, reading: Reading, terms: list[Term]) -> Iterator[str]:
    """As in "women in Leeds earn more than men in York"."""
    than = parsed.comparison_at() or 0
    for column in dict.fromkeys(condition.column for condition in reading.where):
        own = [term for term in terms if term.column.name == column and term.condition]
        before = {str(term.condition) for term in own if term.first < than}
        after = {str(term.condition) for term in own if term.first > than}
        if before and after and before != after:
            yield f"the two sides that it compares also differ in {column}"


def _sets_against(parsed: Parsed, terms: list[Term]) -> bool:
    """Whether a value follows "than" or "the same as", which makes it one side of a comparison."""
    leading = (parsed.words(term.first - 2, term.first) for term in terms if term.condition)
    return any({"than", "as", "versus", "vs"}.intersection(words) for words in leading)
