"""One sentence and a table's vocabulary in, a Reading out."""

import re

from nbaudit.claims.english import lexicon, wording
from nbaudit.claims.english.tokens import tokenise
from nbaudit.claims.english.words import name_parts
from nbaudit.claims.meaning import Reading
from nbaudit.claims.parsing.assembly import NO_CLAIM, NOT_CHECKED, SEVERAL, assemble
from nbaudit.claims.parsing.choices import Chooser, Unreadable, likeliest_results
from nbaudit.claims.parsing.confidence import surest
from nbaudit.claims.parsing.phrases import Phrases
from nbaudit.claims.parsing.statistics import in_e_notation, read_statistics, without_method
from nbaudit.claims.parsing.stored_predictions import complete
from nbaudit.claims.parsing.vocabulary import Vocabulary
from nbaudit.claims.tagging.tagger import tagger

LONGEST_SENTENCE = 600
_MOST_TOKENS = 100
# What someone hands in as a claim is more often a checkable one than the corpus would suggest.
_IF_OFFERED = {NO_CLAIM: 0.03, NOT_CHECKED["other"]: 0.4}
_SCOPE = re.compile(
    r"\b(?:for|among|across|in|of) (?:the )?(?P<scope>(?:[A-Za-z][\w.-]* ){0,3}[A-Za-z]+)\W*$"
    r"|^(?:for|among|across|in) (?:the )?(?P<opening>[^,]{1,40}),",
    re.IGNORECASE,
)


def parse(
    sentence: str, vocabulary: Vocabulary, previous: Reading | None = None, is_prose: bool = False
) -> Reading:
    """Always gives a reading. Where the sentence does not fit the table, `problem` says why.

    A notebook's prose is read several times faster, by missing columns that are only hinted at.
    """
    if len(sentence) > LONGEST_SENTENCE:
        return Reading(problem=f"it is longer than {LONGEST_SENTENCE} characters")
    sentence = in_e_notation(wording.without_disclaimer(sentence))
    known = Reading(hedged=wording.is_hedged(sentence), causal=wording.is_causal(sentence))
    read_statistics(sentence, known)
    tokens = tokenise(without_method(sentence))
    if not 0 < len(tokens) <= _MOST_TOKENS:
        return known.model_copy(update={"problem": SEVERAL if tokens else NO_CLAIM})
    names = vocabulary.names_in(sentence) if is_prose else vocabulary.names_for(sentence)
    phrases = Phrases(tagger().tag(tuple(tokens), tuple(names)), sentence)

    def attempt(choose: Chooser) -> Reading:
        reading = known.model_copy()
        try:
            assemble(phrases, choose, reading, lambda score: complete(score, vocabulary, previous))
        except Unreadable as unreadable:
            reading.problem, reading.candidates = unreadable.problem, unreadable.candidates
            choose.weight *= unreadable.weight
            choose.weight *= 1 if is_prose else _IF_OFFERED.get(reading.problem, 1)
        return reading

    reading = surest(likeliest_results(attempt))
    if reading.metric and not known.metric:
        reading.rivals.append(reading.model_copy(update={"metric": None, "rivals": []}))
    named = [phrase for phrase in phrases.all if phrase.roles[""] < 0.5]
    columns = dict.fromkeys(phrase.column.name for phrase in named if phrase.column)
    scope = _scope(sentence, [phrase.words for phrase in named if phrase.column])
    for one in (reading, *reading.rivals):
        one.mentioned, one.scope = list(columns), scope
    return reading


def _scope(sentence: str, phrases: list[str]) -> str:
    found = _SCOPE.search(sentence)
    scope = (found["scope"] or found["opening"]) if found else ""
    named = {part for words in phrases for part in name_parts(words)}
    words = name_parts(scope)
    is_plural = bool(words) and (words[-1] in lexicon.ROW_NOUNS or words[-1].endswith("s"))
    return scope if is_plural and not (named | lexicon.POLARITY.keys()).intersection(words) else ""
