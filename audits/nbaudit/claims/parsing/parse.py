"""One sentence and a table's vocabulary in, a Reading out."""

import itertools
import re

from nbaudit.claims.english import lexicon, wording
from nbaudit.claims.english.figure import Figure
from nbaudit.claims.english.tokens import tokenise, with_plain_phrases
from nbaudit.claims.english.wording import pattern
from nbaudit.claims.english.words import SPELLED_OUT, likeness, name_parts
from nbaudit.claims.meaning import Reading
from nbaudit.claims.parsing import predictive
from nbaudit.claims.parsing.counts import take_count
from nbaudit.claims.parsing.direction import negate_terms, polar_words, set_direction
from nbaudit.claims.parsing.doubts import require_understood
from nbaudit.claims.parsing.figures import free_numbers, read_figures
from nbaudit.claims.parsing.groups import pair_of_groups
from nbaudit.claims.parsing.leftovers import require_accounted_for
from nbaudit.claims.parsing.mentions import find_mentions
from nbaudit.claims.parsing.relations import read_relation
from nbaudit.claims.parsing.sentence import Parsed, Unreadable
from nbaudit.claims.parsing.statistics import read_statistics
from nbaudit.claims.parsing.stored_predictions import complete
from nbaudit.claims.parsing.summaries import read_summary
from nbaudit.claims.parsing.terms import add_terms
from nbaudit.claims.parsing.vocabulary import Name, Vocabulary

LONGEST_SENTENCE = 600

_RELATING = pattern(r"""
    associat\w+|(?:un|anti-?)?correlat\w+|(?:un)?relat(?:ed|es?|ionship|ion)|link(?:ed|s)?|differ\w*
    (?:in)?depend\w*|var(?:y|ies|ied)|effects?|(?:un)?affect\w*|impact\w*|influenc\w+|matters?|gap
    slope|coefficient|tracks?|connect\w+|tied|go(?:es)? with|together|hand in hand|same|similar\w*
    equal(?:ly)?|comparable|identical|as \w+ as|(?:for|with) (?:each|every)|^(?:each|every)
    odds ratio|r|rho
    trend\w*
    respond(?:s|ed|ing)?|change[sd]?|bearing|nothing
    (?:something|anything) to do|scales?|times the|role|worth
""")
_ADJUSTING = pattern(r"""
    (?:controll?|adjust|account|correct|allow)(?:ing|ed) for|net of|conditional on
    (?:holding|keeping)(?= .*(?:constant|fixed|equal|the same))
    (?:we|you|I) (?:control|adjust|account) for|(?:at|of|for) (?:equal|similar)(?! (?:rate|level))
    with(?= (?:\w+ ){1,8}held)
    (?:once|after|when|with)(?= (?:\w+ ){1,5}(?:taken into|accounted for|controlled for|held))
    (?:within|in) (?:each|every)|^within(?: an?| any| one|(?= \w+s,))|stratif\w+ by
    (?:within|of|at|with|for) the same(?! (?:rate|level|time))|(?:after|once) taking
    (?:at|for) (?:a|any) given|^(?:regardless|independent(?:ly)?|irrespective) of
""")
_PLAIN_ADJECTIVES = lexicon.words(
    "long short tall deep wide old young high low big large small heavy"
)
_COULD_SUBTRACT = lexicon.words("off away cost costs lose loses lost loss sheds shaves saves")
_MAJORITY = pattern(r"(?:^|(?<=, )|(?<=that ))most(?! of the time)|(?:the|a) (?:\w+ )?majority")
_SCOPE = re.compile(
    r"\b(?:for|among|across|in|of) (?:the )?(?P<scope>(?:[A-Za-z][\w.-]* ){0,3}[A-Za-z]+)\W*$"
    r"|^(?:for|among|across|in) (?:the )?(?P<opening>[^,]{1,40}),",
    re.IGNORECASE,
)


def parse(sentence: str, vocabulary: Vocabulary, previous: Reading | None = None) -> Reading:
    """Always gives a reading. Where the sentence does not fit the table, `problem` says why."""
    if len(sentence) > LONGEST_SENTENCE:
        return Reading(problem=f"it is longer than {LONGEST_SENTENCE} characters")
    sentence = wording.without_disclaimer(sentence)
    names = vocabulary.names_for(sentence)
    likely = [name for name in names if not name.is_everyday or _is_meant(name, sentence)]
    reading = _attempt(sentence, vocabulary, likely, previous)
    if reading.problem and not reading.candidates and len(likely) < len(names):
        second = _attempt(sentence, vocabulary, names, previous)
        reading = reading if second.problem else second
    return reading


def _is_meant(name: Name, sentence: str) -> bool:
    """A value such as "Good" is meant if it has its capital, or if its column is named too."""
    label = re.escape(str(name.values[0]))
    is_capitalised = label.istitle() and re.search(rf"\w\W+{label}\b", sentence)
    as_class = rf"(?:rated|label+ed|classified as|marked|graded) {label}\b|\b{label} days"
    if is_capitalised or re.search(as_class, sentence, re.IGNORECASE):
        return True
    parts = [part for part in name.column.parts if part not in lexicon.GENERIC]
    said = name_parts(sentence)
    return any(likeness(word, part) >= SPELLED_OUT for word in said for part in parts)


def _attempt(
    sentence: str, vocabulary: Vocabulary, names: list[Name], previous: Reading | None
) -> Reading:
    reading = Reading(hedged=wording.is_hedged(sentence), causal=wording.is_causal(sentence))
    text, metric_at = read_statistics(with_plain_phrases(sentence), reading)
    parsed = Parsed(text, tokenise(text), vocabulary)
    adjusts_at = _take_adjusting_words(parsed)
    add_terms(parsed, find_mentions(parsed.tokens, names))
    reading.mentioned = [term.column.name for term in parsed.terms if not term.incidental]
    try:
        _take_covariates(parsed, reading, adjusts_at)
        terms = list(parsed.terms)
        _read(parsed, reading, metric_at)
        require_accounted_for(parsed, reading, terms)
        if reading.kind == "score":
            complete(reading, vocabulary, previous)
    except Unreadable as unreadable:
        reading.problem, reading.candidates = unreadable.problem, unreadable.candidates
    reading.causal &= reading.kind not in ("score", "mean", "proportion")
    reading.causal &= reading.direction != "none"
    reading.scope = _scope(sentence, parsed)
    return reading


def _read(parsed: Parsed, reading: Reading, metric_at: int | None) -> None:
    counted = take_count(parsed, reading)
    parsed.terms = [t for t in parsed.terms if t.column.kind != "identifier" or t.condition]
    _take_majority(parsed, reading)
    compares = _has_comparative(parsed) or reading.causal or parsed.comparison_at() is not None
    compares |= parsed.find(_RELATING) is not None
    negate_terms(parsed, compares)
    if not counted and predictive.is_predictive(parsed, reading):
        predictive.read_score(parsed, reading, metric_at)
        return
    if not counted:
        read_figures(parsed, reading, metric_at)
    reading.statistic = "median" if "median" in parsed.free_words() else "mean"
    is_ratio = reading.figure is not None and reading.figure.scale not in ("plain", "percent")
    if not (compares or counted or is_ratio or reading.group_figures or pair_of_groups(parsed)):
        read_summary(parsed, reading)
        return
    named = {part for term in parsed.terms for part in term.column.parts}
    set_direction(parsed, reading, unwanted=bool(lexicon.UNWANTED & {*named, *parsed.words()}))
    try:
        read_relation(parsed, reading)
    finally:
        reading.kind = "count" if counted else reading.kind
    if not counted:
        _finish_relation(parsed, reading)


def _has_comparative(parsed: Parsed) -> bool:
    """With a number, "long" and "high" only describe: "the average bill is 44 mm long"."""
    describing = _PLAIN_ADJECTIVES if free_numbers(parsed) else frozenset()
    return not describing.issuperset(polar_words(parsed))


def _take_adjusting_words(parsed: Parsed) -> int | None:
    """Where "controlling for" begins. Its words must not be read as naming a control group."""
    found = _ADJUSTING.search(parsed.text)
    if found is None:
        return None
    for token in parsed.tokens:
        token.used |= found.start() <= token.start < found.end()
    return parsed.position(found.start())


def _take_covariates(parsed: Parsed, reading: Reading, start: int | None) -> None:
    terms = [term for term in parsed.terms if start is not None and term.first > start]
    if start is None or not terms or terms[0].first - start > 5:
        return
    if parsed.word(start) == "within" and terms[0].condition and terms[0].column.kind != "flag":
        # Within one value is a filter; within a column's values is an adjustment.
        return
    listed = terms[:1]
    for previous, term in itertools.pairwise(terms):
        between = parsed.words(previous.last + 1, term.first)
        goes_on = between == [","] and "and" in parsed.words(term.last + 1, term.last + 3)
        # In "controlling for age, men and women ...", the groups begin the main clause.
        goes_on &= term.condition is None or term.column.kind == "flag"
        if "and" not in between[:2] and not goes_on:
            break
        listed.append(term)
    reading.adjusted_for = [term.certain_column() for term in listed]
    parsed.terms = [term for term in parsed.terms if term not in listed]
    for token in parsed.tokens[start : listed[0].first]:
        token.used = True


def _take_majority(parsed: Parsed, reading: Reading) -> None:
    at = parsed.find(_MAJORITY)
    if at is None or parsed.word(at + 2) in ("class", "baseline"):
        return
    parsed.tokens[at].used = True
    if not free_numbers(parsed) and not polar_words(parsed):
        reading.figure = Figure(value=0.5, scale="percent", bound=">")


def _finish_relation(parsed: Parsed, reading: Reading) -> None:
    if reading.direction == "any":
        # To cause an event is to make it more frequent; to affect it could be either.
        brings_about = reading.causal and reading.event and parsed.find(_RELATING) is None
        is_slope = reading.kind == "slope" and reading.figure
        if is_slope and _COULD_SUBTRACT.intersection(parsed.words()):
            raise Unreadable("it does not say whether its number is a rise or a fall")
        if brings_about or is_slope:
            reading.direction = "higher"
    require_understood(parsed, reading, parsed.find(_RELATING) is not None)
    is_extreme = any(
        word.endswith(("est", "most", "least", "worst")) for word in polar_words(parsed)
    )
    is_extreme |= "than any" in parsed.text
    reading.superlative = is_extreme and len(reading.groups) == 1


def _scope(sentence: str, parsed: Parsed) -> str:
    found = _SCOPE.search(sentence)
    scope = (found["scope"] or found["opening"]) if found else ""
    named = {word for term in parsed.terms for word in parsed.words(term.first, term.last + 1)}
    words = name_parts(scope)
    is_plural = bool(words) and (words[-1] in lexicon.ROW_NOUNS or words[-1].endswith("s"))
    return scope if is_plural and not (named | lexicon.POLARITY.keys()).intersection(words) else ""
