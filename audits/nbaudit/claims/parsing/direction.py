"""Which way a claim points, and what its negations negate."""

from nbaudit.claims.english import lexicon
from nbaudit.claims.english.wording import pattern
from nbaudit.claims.meaning import Condition, Direction, Reading
from nbaudit.claims.parsing.groups import negated
from nbaudit.claims.parsing.sentence import Parsed

_SAME = pattern(r"""
    unrelated|uncorrelated|unaffected|independent of|indistinguishable|equal(?:ly)?|identical
    (?<!on )(?<!for )the same(?! (?:student|people|person|patient|subject|row))|similar(?:ly)?
    comparable|alike
    nothing (?:to do|about)|regardless|irrelevant
    (?<!times )(?<!twice )(?<!half )(?<!x )as (?!well)(?:\w+ ){1,4}as|insignificant
    little (?:to|or) no
    non-?significant|negligible|hardly|barely
    (?:very )?little (?:effect|difference|impact|to do|relationship)|flat
""")
_SIGNED = {
    "lower": pattern(r"negative(?:ly)?|inverse(?:ly)?|anti-?correlated|opposite directions?"),
    "higher": pattern(r"positive(?:ly)?|hand in hand|(?:move|go|rise|increase)s? together"),
}
# "Not at all" words that come between a negation and the value that it negates.
_SKIPPED = lexicon.words("""
    a an the any have has had get got be been use using receive take hold own on in to ever of from
""")
_EXCLUDING = lexicon.words("outside except excluding")
_DEGREES = lexicon.words("correlation correlated association associated significant significantly")
_PARTICLE_VERBS = lexicon.words("""
    make makes made making rack racks run runs ran pick picks put puts show shows sign signed turn
""")
_AUXILIARIES = lexicon.words("do did does are were")
_SECOND_CLAUSE = lexicon.words(
    "; but which because while whereas although though so meaning suggesting"
)


def negate_terms(parsed: Parsed, compares: bool) -> None:
    """Apply "non-", "without" and "who did not" to the values that follow them."""
    for term in parsed.terms:
        at = term.first - 1
        while parsed.word(at) in _SKIPPED and term.first - at < 4:
            at -= 1
        word = parsed.word(at)
        if word in _EXCLUDING and term.condition is not None and not parsed.tokens[at].used:
            term.condition, parsed.tokens[at].used = negated(term), True
        if word not in lexicon.NEGATIONS or parsed.tokens[at].used:
            continue
        if parsed.word(at - 1) == "almost":
            parsed.tokens[at].used = True
            continue
        of_the_rows = parsed.is_relative(term) or "to" in (parsed.word(at - 1), parsed.word(at + 1))
        if word in ("not", "never") and compares and not of_the_rows:
            continue
        if term.condition is not None:
            term.condition = negated(term)
        elif term.column.span and term.column.span[0] == 0 and word in ("no", "without"):
            if not of_the_rows:
                continue
            term.condition = Condition(column=term.column.name, values=[0])
        else:
            continue
        parsed.tokens[at].used, term.first = True, at


def set_direction(parsed: Parsed, reading: Reading, unwanted: bool) -> None:
    """`unwanted` says that less of the outcome is better."""
    worded, figure = _worded(parsed, reading, unwanted), reading.figure
    if worded == "any" and reading.group_figures:
        first, second = reading.group_figures
        worded = "higher" if first.value > second.value else "lower"
    elif worded != "none" and figure is not None:
        is_ratio = figure.scale in ("ratio", "odds ratio")
        if figure.value < 0 or (is_ratio and figure.value < 1):
            worded = "lower"
        elif worded == "any" and (is_ratio or figure.scale == "r"):
            worded = "higher"
    reading.direction = worded
    if worded == "none" and parsed.find(_SAME) is None:
        reading.denied = _product(
            _polarities(parsed, parsed.comparison_at() or len(parsed.tokens), unwanted)
        )


def _worded(parsed: Parsed, reading: Reading, unwanted: bool) -> Direction:
    clause_end = _end_of_main_clause(parsed)
    end = min(parsed.comparison_at() or clause_end, clause_end)
    if parsed.word(end) != "than" and not _polarities(parsed, end, unwanted):
        end = clause_end
    is_denied = any(_denies(parsed, at) for at in range(end))
    is_multiple = reading.figure is not None and reading.figure.scale in ("ratio", "odds ratio")
    same = parsed.find(_SAME)
    if same is not None and same < clause_end and not is_multiple:
        # In "alike: no difference", the denial says the same thing again.
        is_denied = any(_denies(parsed, at) for at in range(min(same, end)))
        if is_denied and parsed.word(same) == "as":
            # "Not as heavy as" is lighter, and "not as often as" is less often.
            return _product([-1, *_polarities(parsed, end, unwanted)])
        return "any" if is_denied else "none"
    if is_denied:
        return "none"
    if parsed.find(_SIGNED["lower"]) is not None:
        return "lower"
    if parsed.find(_SIGNED["higher"]) is not None:
        return "higher"
    return _product(_polarities(parsed, end, unwanted))


def _end_of_main_clause(parsed: Parsed) -> int:
    """In "men earn more, and it is not close", what follows the comma is a remark."""
    last_term = max((term.last for term in parsed.terms), default=0)
    for at in range(last_term, len(parsed.tokens)):
        is_remark = parsed.words(at, at + 2) in ([",", "and"], [",", "so"], [",", "which"])
        if is_remark and any(points(parsed, before) for before in range(at)):
            return at
    return len(parsed.tokens)


def _denies(parsed: Parsed, at: int) -> bool:
    token = parsed.tokens[at]
    # The "not" of "those who do not" names the other group.
    is_ellipsis = (
        parsed.word(at - 2) in ("who", "that", "which") and parsed.word(at - 1) in _AUXILIARIES
    )
    return (
        token.text in lexicon.NEGATIONS - {"non", "without"} and not token.used and not is_ellipsis
    )


def _product(signs: list[int]) -> Direction:
    if not signs:
        return "any"
    return "lower" if signs.count(-1) % 2 else "higher"


def _polarities(parsed: Parsed, end: int, unwanted: bool) -> list[int]:
    """One sign for each word of more or less: their product is the direction."""
    signs: list[int] = []
    for at, token in enumerate(parsed.tokens[:end]):
        is_new_clause = token.text != "which" or parsed.word(at - 1) == ","
        restates = (token.text in _SECOND_CLAUSE and is_new_clause) or (
            token.text in (":", "(") and len(signs) > 1
        )
        if signs and restates:
            break
        if not points(parsed, at):
            continue
        flipped = unwanted and token.text in lexicon.JUDGEMENTS
        signs.append(lexicon.POLARITY[token.text] * (-1 if flipped else 1))
    return signs


def points(parsed: Parsed, at: int) -> bool:
    """Whether a word says more or less: not "how long", "make up" or "highly correlated"."""
    token, before = parsed.tokens[at], parsed.word(at - 1)
    is_particle = token.text in ("up", "down") and before in _PARTICLE_VERBS
    is_particle &= parsed.word(at + 1) not in ("as", "when", "with")
    is_idle = is_particle or before == "how" or parsed.word(at + 1) in _DEGREES
    return token.text in lexicon.POLARITY and not token.used and not is_idle


def polar_words(parsed: Parsed) -> list[str]:
    return [token.text for at, token in enumerate(parsed.tokens) if points(parsed, at)]
