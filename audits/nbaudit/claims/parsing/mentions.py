"""One way of giving a sentence's phrases their roles, and of settling what they name."""

import re
from collections.abc import Mapping
from typing import TypeVar

from nbaudit.claims.english.lexicon import FUNCTION_WORDS
from nbaudit.claims.english.words import name_parts
from nbaudit.claims.parsing.choices import Chooser, Incoherent, Unreadable
from nbaudit.claims.parsing.phrases import Phrase, Phrases
from nbaudit.claims.parsing.vocabulary import Column, Name
from nbaudit.claims.tagging.labels import ROLES

Meant = TypeVar("Meant", Column, Name)
# Against the likeliest meaning, the share that puts another one in play.
_CLOSE = 0.15
# What follows is a word for the rows, and not for some of them.
_EVERY_ROW = re.compile(r"\bacross (?:all )?(?:the )?$", re.IGNORECASE)


class Mentions:
    def __init__(self, phrases: Phrases, choose: Chooser) -> None:
        self.tags, self.sentence, self.choose = phrases.tags, phrases.sentence, choose
        self._phrases = phrases
        self._by_role: dict[str, list[Phrase]] = {role: [] for role in ROLES}
        for phrase in phrases.all:
            self._by_role[choose(phrase.roles)].append(phrase)

    def of(self, role: str) -> list[Phrase]:
        return self._by_role[role]

    def has_role(self, at: int) -> bool:
        return any(at in phrase.places for role in ROLES[1:] for phrase in self.of(role))

    def picking_rows(self, role: str) -> list[Phrase]:
        """In "older, meaning over 50", one phrase has the cut-off for both."""
        cut = {one.column for one in self.of(role) if one.cuts}
        return [one for one in self.of(role) if one.cuts or one.column not in cut]

    def likeliest(self, role: str) -> Phrase:
        """The word that would best fill a role, however poorly."""
        return self._phrases.at([int(self.tags.of_tokens["role"][:, ROLES.index(role)].argmax())])

    def whole(self, role: str) -> Phrase | None:
        """For a role that one thing fills, all the words that speak of it."""
        parts = self.of(role)
        if len(parts) < 2:
            return next(iter(parts), None)
        whole = self._phrases.at([at for phrase in parts for at in phrase.places])
        for part in parts:
            # Pieces that name different things were hardly both meant for this role.
            self.choose.weight *= max(part.columns.get(whole.column, 0), Incoherent.weight) ** 0.5
        return whole

    def columns(self, phrase: Phrase, several: bool = False) -> list[Column]:
        return self._pick(phrase, phrase.columns, several)

    def names(self, phrase: Phrase) -> list[Name]:
        """Of one column."""
        chosen = self._pick(phrase, phrase.links, several=True)
        if len({name.column for name in chosen}) > 1:
            raise Incoherent(f"“{phrase.words}” fits more than one column", list(map(str, chosen)))
        return chosen

    def _pick(
        self, phrase: Phrase, chances: Mapping[Meant | None, float], several: bool
    ) -> list[Meant]:
        least = _CLOSE * max(chances.values())
        close = [one for one, chance in chances.items() if one and chance > least]
        if len(close) > 1:
            unclear, plural = phrase.form["unclear"], phrase.form["several"] * several
            way = self.choose({"unclear": unclear, "all": plural, "one": 1 - unclear - plural})
            if way == "unclear":
                problem = f"“{phrase.words}” fits more than one column or value"
                raise Unreadable(problem, list(map(str, close)))
            if way == "all":
                self.choose.weight *= sum(chances[one] for one in close)
                return close
        if best := self.choose(chances):
            return [best]
        before = self.sentence[: self.tags.tokens[phrase.places[0]].start]
        is_idle = _EVERY_ROW.search(before) or set(name_parts(phrase.words)) <= FUNCTION_WORDS
        refusal = Incoherent if is_idle else Unreadable
        raise refusal(f"“{phrase.words}” matches no column or value of the data")
