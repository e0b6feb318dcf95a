"""A sentence with its terms found: the questions that assigning their roles has to ask."""

import re
from dataclasses import dataclass

from nbaudit.claims.english import lexicon
from nbaudit.claims.english.tokens import Token
from nbaudit.claims.parsing.terms import COMPARING, Term

# Words between a preposition and its term that change nothing: "among the people who smoke".
_PREPOSITIONS = lexicon.words("among amongst within for in on at during inside across")
_PHRASE_ENDS = lexicon.words("""
    , ; : ( ) is are was were be been has have had do does did to than and but ends end
""")
_RELATIVE = lexicon.words("who that which whose those with without")
_RATES = lexicon.words("""
    rate rates risk risks probability chance chances odds likelihood prevalence incidence
""")


@dataclass
class Parsed:
    # The sentence without its technical phrases.
    text: str
    tokens: list[Token]
    terms: list[Term]

    def word(self, at: int) -> str:
        return self.tokens[at].text if 0 <= at < len(self.tokens) else ""

    def find(self, phrase: re.Pattern[str]) -> int | None:
        """The position of the first token of a phrase that is not part of a name."""
        for match in phrase.finditer(self.text):
            at = self.position(match.start())
            if at < len(self.tokens) and not self.tokens[at].used:
                return at
        return None

    def position(self, offset: int) -> int:
        return sum(token.end <= offset for token in self.tokens)

    def comparison_at(self) -> int | None:
        """Where "than" or "compared with" introduces the other side."""
        free = (at for at, token in enumerate(self.tokens) if not token.used)
        return next((at for at in free if self.word(at) in COMPARING), None)

    def lead_in(self, term: Term) -> list[str]:
        """The words of the phrase that leads up to a term, nearest first."""
        others = {at for other in self.terms for at in range(other.first, other.last + 1)}
        words: list[str] = []
        for at in range(term.first - 1, max(term.first - 6, -1), -1):
            if at in others or self.word(at) in _PHRASE_ENDS:
                break
            words.append(self.word(at))
        return words

    def preposition(self, term: Term) -> str:
        """The preposition that makes the term a setting, as in "among women"; else nothing."""
        for word in self.lead_in(term):
            if word in _PREPOSITIONS:
                return word
            if word in lexicon.POLARITY or word == "of":
                return ""
        previous = next((other for other in self.terms if other.last == term.first - 1), None)
        return self.preposition(previous) if previous and previous.condition else ""

    def is_relative(self, term: Term) -> bool:
        """Whether the term says which rows are meant: "those who smoke", "homes with a pool"."""
        return any(self.word(at) in _RELATIVE for at in range(term.first - 4, term.first))

    def is_rate(self, term: Term) -> bool:
        """Whether the term's frequency is what is measured: "churn rate", "likely to churn"."""
        before = [self.word(at) for at in range(term.first - 1, term.first - 6, -1)]
        before = [word for word in before if word not in ("be", "a", "an", "the", "have", "being")]
        return (
            self.word(term.last + 1) in _RATES
            or (before[0] == "of" and before[1] in _RATES)
            or (before[0] == "to" and before[1] in ("likely", "likelier", "prone"))
            or (before[0] == "to" and before[2] in ("likely", "likelier"))
        )

    def opens(self, term: Term) -> bool:
        """Whether the term lies in an opening phrase such as "Among women,"."""
        words = [token.text for token in self.tokens]
        if words[0] not in _PREPOSITIONS | {"of", "looking", "considering", "restricting"}:
            return False
        return "," in words and term.last < words.index(",")
