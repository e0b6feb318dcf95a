"""A sentence with its terms, and the questions that assigning their roles has to ask of it."""

import itertools
import re
from dataclasses import dataclass, field

from nbaudit.claims.english import lexicon
from nbaudit.claims.english.tokens import Token
from nbaudit.claims.meaning import Condition
from nbaudit.claims.parsing.vocabulary import Column, Name, Vocabulary

COMPARING = lexicon.words("than vs versus compared against relative unlike")
_PREPOSITIONS = lexicon.words("among amongst within for in on at during inside across")
_PHRASE_ENDS = lexicon.words(
    ", ; : ( ) is are was were be been has have had do does did to than but"
)
_RELATIVE = lexicon.words("who that which whose those with without")
_FREQUENT = lexicon.words("common commoner frequent prevalent rare rarer")
_RATES = lexicon.words("""
    rate rates risk risks probability chance chances odds likelihood prevalence incidence
""")


class Unreadable(Exception):
    def __init__(self, problem: str, candidates: list[str] | None = None) -> None:
        self.problem, self.candidates = problem, candidates or []


@dataclass(eq=False)
class Term:
    """A column as a whole or, with a condition, the rows that some of its values pick."""

    column: Column
    first: int
    last: int
    strength: float = 1.0
    condition: Condition | None = None
    # The other things that its words could mean.
    rivals: list[Name] = field(default_factory=list)
    # A word such as "days" or "points" that is more likely a unit than a column.
    incidental: bool = False

    @property
    def is_quantity(self) -> bool:
        return self.condition is None and self.column.kind == "quantity"

    @property
    def is_factor(self) -> bool:
        return self.condition is None and self.column.kind == "category"

    def certain_column(self) -> str:
        if self.rivals:
            others = [
                str(Condition(column=name.column.name, values=name.values))
                if name.values
                else name.column.name
                for name in self.rivals
            ]
            meanings = [str(self.condition or self.column.name), *others]
            raise Unreadable("its wording fits more than one column or value", meanings)
        return self.column.name

    def certain_condition(self) -> Condition:
        self.certain_column()
        assert self.condition is not None
        return self.condition


@dataclass
class Parsed:
    # The sentence without its technical phrases.
    text: str
    tokens: list[Token]
    vocabulary: Vocabulary
    terms: list[Term] = field(default_factory=list)

    def word(self, at: int) -> str:
        return self.tokens[at].text if 0 <= at < len(self.tokens) else ""

    def words(self, start: int = 0, end: int | None = None) -> list[str]:
        return [token.text for token in self.tokens[max(start, 0) : end]]

    def free_words(self, start: int = 0, end: int | None = None) -> list[str]:
        """Those that are not part of a name."""
        return [token.text for token in self.tokens[max(start, 0) : end] if not token.used]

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

    def preposition(self, term: Term) -> str:
        """The preposition that makes the term a setting, as in "among women"; else nothing."""
        if (
            self.word(term.first).endswith("ed")
            and self.word(term.first - 1) not in lexicon.FUNCTION_WORDS
        ):
            # A verb: "those on board survived".
            return ""
        ends = {other.last: other for other in self.terms if other is not term}
        for at in range(term.first - 1, term.first - 6, -1):
            word = self.word(at)
            if at in ends:
                is_same_phrase = at == term.first - 1 and ends[at].condition is not None
                return self.preposition(ends[at]) if is_same_phrase else ""
            if word in _PREPOSITIONS:
                return word
            if word in _PHRASE_ENDS or word in lexicon.POLARITY or (word == "of" and at > 0):
                break
        return ""

    def is_relative(self, term: Term) -> bool:
        """Whether the term says which rows are meant: "those who smoke", "homes with a pool"."""
        words = self.words(term.first - 4, term.first)
        linked = {"associated", "correlated", "linked", "goes", "go"} & set(words)
        return bool(_RELATIVE.intersection(words)) and not linked

    def is_rate(self, term: Term) -> bool:
        """Whether the term's frequency is what is measured: "churn rate", "likely to churn"."""
        fillers = ("be", "a", "an", "the", "have", "being", "having", "get", "end", "up", "not")
        before = [self.word(at) for at in range(term.first - 1, term.first - 8, -1)]
        nearest, next_nearest, *_ = [word for word in before if word not in fillers] + ["", ""]
        after = self.words(term.last + 1, term.last + 6)
        return (
            self.word(term.last + 1) in _RATES
            or (
                after[:1] in (["is"], ["are"], ["was"], ["were"])
                and bool(_FREQUENT.intersection(after))
            )
            or (nearest == "of" and next_nearest in _RATES)
            or any(one in _RATES and other == "that" for other, one in itertools.pairwise(before))
            or (nearest == "to" and bool({"likely", "likelier", "prone"} & set(before)))
        )

    def opens(self, term: Term) -> bool:
        """Whether the term lies in an opening phrase such as "Among women,"."""
        words = self.words()
        starts = _PREPOSITIONS | {"of", "looking", "considering", "restricting", "focusing", "just"}
        return words[0] in starts and "," in words and term.last < words.index(",")

    def is_repeated(self, term: Term) -> bool:
        """Whether both sides of a comparison have it: "male smokers than female smokers"."""
        than = self.comparison_at()
        same = [one.first for one in self.terms if one.condition == term.condition]
        return bool(than and term.condition and min(same) < than < max(same))
