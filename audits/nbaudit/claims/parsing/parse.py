"""One sentence and a table's vocabulary in, a Reading out."""

import re

from nbaudit.claims.english import lexicon, wording
from nbaudit.claims.english.figure import Figure
from nbaudit.claims.english.metrics import ERRORS
from nbaudit.claims.english.tokens import tokenise
from nbaudit.claims.english.wording import pattern
from nbaudit.claims.english.words import name_parts
from nbaudit.claims.meaning import Reading
from nbaudit.claims.parsing import predictive, roles
from nbaudit.claims.parsing.direction import has_polar_word, negate_terms, read_direction
from nbaudit.claims.parsing.figures import free_numbers, read_figures
from nbaudit.claims.parsing.mentions import find_mentions
from nbaudit.claims.parsing.sentence import Parsed
from nbaudit.claims.parsing.statistics import read_statistics
from nbaudit.claims.parsing.terms import build_terms
from nbaudit.claims.parsing.vocabulary import Vocabulary

LONGEST_SENTENCE = 600

_RELATING = pattern(r"""
    associat\w+|(?:un|anti-?)?correlat\w+|(?:un)?relat(?:ed|es?|ionship|ion)|link(?:ed|s)?|differ\w*
    (?:in)?depend\w*|var(?:y|ies|ied)|effects?|(?:un)?affect\w*|impact\w*|influenc\w+|matters?|gap
    slope|coefficient|tracks?|connect\w+|tied|go(?:es)? with|together|hand in hand|same|similar\w*
    equal(?:ly)?|comparable|identical|as \w+ as|(?:for|with) (?:each|every)|odds|r|rho|respond\w*
    change[sd]?|bearing|nothing to do
""")
_ADJUSTING = pattern(r"""
    (?:controll?|adjust|account|correct|allow)(?:ing|ed) for|holding|net of|conditional on
    (?:we|you) (?:control|adjust|account) for|(?:within|in) (?:each|every)|within the same
    stratif\w+ by|(?:after|once) taking|at (?:a|any) given|for (?:a|any) given
""")
_RESPONDING = pattern(r"""
    respond\w*|significant\w*|react\w*|sensitive|affected|effects?|differ\w*|benefit\w*|correlat\w+
    associat\w+|better|worse|more|less|fewer|improve\w*|linked|related|predict\w*
""")
_MEDIAN = pattern(r"median")
_MAJORITY = pattern(r"^most(?! of the time)|(?:the|a) majority|, most")
_MINORITY = pattern(r"a minority")
_SCOPE = re.compile(
    r"\b(?:for|among|across|in|of|to) (?:the )?(?P<scope>(?:[A-Za-z][\w.-]*\s?){1,4})\W*$"
    r"|^(?:for|among|across|in) (?:the )?(?P<opening>[^,]{1,40}),",
    re.IGNORECASE,
)


def parse(sentence: str, vocabulary: Vocabulary, previous: Reading | None = None) -> Reading:
    """Always gives a reading. Where the sentence does not fit the table, `problem` says why."""
    reading = Reading()
    if len(sentence) > LONGEST_SENTENCE:
        reading.problem = f"it is longer than {LONGEST_SENTENCE} characters"
        return reading
    sentence = wording.without_disclaimer(sentence)
    reading.hedged = wording.is_hedged(sentence)
    text, metric_at = read_statistics(sentence, reading)
    tokens = tokenise(text)
    mentions = find_mentions(tokens, vocabulary.names_for(text))
    parsed = Parsed(text, tokens, build_terms(tokens, mentions, vocabulary))
    try:
        _read(parsed, reading, metric_at, wording.is_causal(sentence))
        if reading.kind == "score":
            predictive.complete(reading, vocabulary, previous)
    except roles.Unreadable as unreadable:
        reading.problem, reading.candidates = unreadable.problem, unreadable.candidates
    reading.scope = _scope(parsed, reading)
    return reading


def _read(parsed: Parsed, reading: Reading, metric_at: int | None, causal: bool) -> None:
    _take_covariates(parsed, reading)
    counted = _take_count(parsed, reading)
    parsed.terms = [t for t in parsed.terms if t.column.kind != "identifier" or t.condition]
    _take_majority(parsed, reading)
    polar = has_polar_word(parsed)
    compares = polar or causal or parsed.comparison_at() is not None
    compares |= parsed.find(_RELATING) is not None
    negate_terms(parsed, compares)
    if not counted and _is_predictive(parsed, reading):
        _read_predictive(parsed, reading, metric_at)
        return
    if not counted:
        read_figures(parsed, reading, metric_at)
    reading.statistic = "mean" if parsed.find(_MEDIAN) is None else "median"
    if not (compares or counted or reading.group_figures or roles.pair_of_groups(parsed)):
        roles.read_summary(parsed, reading)
        if reading.figure is None:
            raise roles.Unreadable("it states no number, comparison or link to check")
        return
    named = {part for term in parsed.terms for part in name_parts(term.column.name)}
    _set_direction(parsed, reading, unwanted=bool(named & lexicon.UNWANTED))
    reading.causal = causal and reading.direction != "none"
    try:
        roles.read_relation(parsed, reading)
    finally:
        reading.kind = "count" if counted else reading.kind
    _finish_relation(parsed, reading)


def _take_covariates(parsed: Parsed, reading: Reading) -> None:
    start = parsed.find(_ADJUSTING)
    if start is None:
        return
    terms = [term for term in parsed.terms if term.first > start]
    listed = terms[:1]
    for previous, term in zip(terms, terms[1:], strict=False):
        between = [token.text for token in parsed.tokens[previous.last + 1 : term.first]]
        goes_on = "and" in [token.text for token in parsed.tokens[term.last + 1 : term.last + 3]]
        if "and" not in between[:2] and not (between == [","] and goes_on):
            break
        listed.append(term)
    if listed and listed[0].first - start <= 5:
        reading.adjusted_for = [roles.column_of(term) for term in listed]
        parsed.terms = [term for term in parsed.terms if term not in listed]
        for token in parsed.tokens[start : listed[0].first]:
            token.used = True


def _take_count(parsed: Parsed, reading: Reading) -> bool:
    """ "37 players respond to rest" counts significant results, one test for each player."""
    numbers = [
        at for at in free_numbers(parsed) if not parsed.word(at - 1) in ("by", "each", "every")
    ]
    if not numbers or reading.metric or parsed.find(_RESPONDING) is None:
        return False
    at, token = numbers[0], parsed.tokens[numbers[0]]
    opens = all(word in _BEFORE_COUNT for word in map(parsed.word, range(max(0, at - 2), at)))
    assert token.figure is not None
    whole = token.figure.scale == "plain" and token.figure.value.is_integer()
    noun = next((step for step in (at + 1, at + 2) if _is_plural(parsed.word(step))), None)
    if noun is None or not opens or not (whole or token.numerator is not None):
        return False
    unit = next((term for term in parsed.terms if term.first <= noun <= term.last), None)
    is_measure = unit is not None and (unit.column.kind == "quantity" or unit.condition is not None)
    if is_measure or parsed.word(noun) in lexicon.CALENDAR or len(numbers) > 2:
        return False
    if token.numerator is not None and not reading.significant and unit is None:
        return False
    count = token.figure if token.numerator is None else Figure(value=token.numerator)
    reading.figure, token.used = count.model_copy(update={"unit": 1.0}), True
    if unit is not None:
        reading.unit = unit.column.name
        parsed.terms.remove(unit)
    return True


_BEFORE_COUNT = lexicon.words("""
    only just exactly found find identified identify there are were for in that we i , : tested
""")


def _is_plural(word: str) -> bool:
    return len(word) > 3 and word.endswith("s") and word not in lexicon.FUNCTION_WORDS


def _take_majority(parsed: Parsed, reading: Reading) -> None:
    at = parsed.find(_MAJORITY)
    bound = ">"
    if at is None:
        at, bound = parsed.find(_MINORITY), "<"
    if at is not None and not free_numbers(parsed):
        reading.figure = Figure.model_validate({"value": 0.5, "scale": "percent", "bound": bound})
        for token in parsed.tokens[at : at + 2]:
            token.used |= token.text == "most"


def _is_predictive(parsed: Parsed, reading: Reading) -> bool:
    if reading.metric:
        return True
    if parsed.find(predictive.PREDICTING) is None:
        return False
    # "Higher income predicts lower debt" is a trend; "predicts better than chance" is not.
    praise = lexicon.JUDGEMENTS | {"high", "low", "most", "above", "beat", "beats"}
    polar = [
        token.text
        for token in parsed.tokens
        if not token.used and token.text in lexicon.POLARITY and token.text not in praise
    ]
    signed = any(token.text.startswith(("negativ", "positiv")) for token in parsed.tokens)
    return not (polar or signed) or len(parsed.terms) < 2


def _read_predictive(parsed: Parsed, reading: Reading, metric_at: int | None) -> None:
    than = parsed.comparison_at()
    has_two_numbers = len(free_numbers(parsed)) > 1
    compares = than is not None or has_polar_word(parsed) or parsed.find(_RELATING) is not None
    if reading.metric and (compares or has_two_numbers):
        if roles.pair_of_groups(parsed) or (compares and not free_numbers(parsed)):
            predictive.read_score_groups(parsed, reading)
    reading.kind = None if reading.groups else "score"
    read_figures(parsed, reading, metric_at)
    if reading.groups:
        _set_direction(parsed, reading, unwanted=reading.metric in ERRORS)
    else:
        denied = any(
            t.text in ("not", "cannot", "no", "fails", "unable") and not t.used
            for t in parsed.tokens
        )
        reading.direction = "none" if denied and not reading.figure else "any"
    predictive.read_score(parsed, reading)


def _set_direction(parsed: Parsed, reading: Reading, unwanted: bool) -> None:
    reading.direction = read_direction(parsed, reading, unwanted)
    figure = reading.figure
    if reading.group_figures and reading.direction in ("any", "none"):
        first, second = reading.group_figures
        if reading.direction == "any":
            reading.direction = "higher" if first.value > second.value else "lower"
    elif figure is not None and reading.direction != "none":
        if figure.value < 0:
            reading.direction = "lower"
        elif figure.scale in ("ratio", "odds ratio") and reading.direction == "any":
            reading.direction = "higher" if figure.value > 1 else "lower"
        elif figure.scale == "r" and reading.direction == "any":
            reading.direction = "higher"


def _finish_relation(parsed: Parsed, reading: Reading) -> None:
    if reading.kind == "count":
        return
    if reading.direction == "any" and (reading.causal or reading.kind == "slope"):
        # To cause an event is to make it more frequent; to affect it could be either.
        if reading.event and reading.groups and parsed.find(_RELATING) is None:
            reading.direction = "higher"
        elif reading.kind == "slope" and reading.figure:
            reading.direction = "higher"
    if reading.kind == "difference" and not reading.groups and reading.direction != "none":
        if reading.direction != "any" and not reading.causal:
            raise roles.Unreadable(
                f"it does not say which values of {reading.exposure} it compares"
            )
        reading.direction = "any"
    reading.superlative = len(reading.groups) == 1 and any(
        token.text in lexicon.POLARITY and token.text.endswith(("est", "most", "least", "worst"))
        for token in parsed.tokens
        if not token.used
    )


def _scope(parsed: Parsed, reading: Reading) -> str:
    found = _SCOPE.search(" ".join(parsed.text.split()))
    scope = (found["scope"] or found["opening"]).strip(" .") if found else ""
    said = {parsed.word(at) for term in parsed.terms for at in range(term.first, term.last + 1)}
    words = set(name_parts(scope))
    is_population = _is_plural(scope.lower().rpartition(" ")[2]) or "people" in words
    return scope if is_population and not words & (said | set(lexicon.POLARITY)) else ""
