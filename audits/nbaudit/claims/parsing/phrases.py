"""The runs of words that could have a role, each with its chances of roles and of meanings."""

from collections import defaultdict
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np
from scipy.special import softmax

from nbaudit.claims.parsing.vocabulary import Column, Name
from nbaudit.claims.tagging.labels import ROLES
from nbaudit.claims.tagging.tagger import Chances, Tags, likeliest

_FAINTEST_ROLE, _FAINTEST_LINK, _FAINTEST_CUT = 0.05, 0.001, 0.2
_NO_FILTER = 0.02


@dataclass(eq=False)
class Phrase:
    tags: Tags
    places: list[int]
    words: str

    @cached_property
    def form(self) -> Chances:
        return self.tags.chances("form", self.places)

    @cached_property
    def cuts(self) -> list[int]:
        """The places of the numbers that pick rows."""
        numbered = [at for at in self.places if self.tags.tokens[at].number is not None]
        return [at for at in numbered if self.tags.chances("use", [at])["cut"] > _FAINTEST_CUT]

    @cached_property
    def roles(self) -> Chances:
        """Its edges are always in doubt, so whether it has a role is judged by its core."""
        chances = self.tags.of_tokens["role"][self.places, 1:]
        has_one, shares = float(chances.sum(axis=1).max()), chances.sum(axis=0) / chances.sum()
        # What looks like a filter may be a name for all the rows, as in "Boston listings".
        has_one *= 1 - _NO_FILTER * float(shares[ROLES.index("w") - 1])
        return dict(zip(ROLES, [1 - has_one, *(has_one * shares).tolist()], strict=True))

    @cached_property
    def links(self) -> dict[Name | None, float]:
        """None stands for nothing in the table."""
        weights = self.tags.of_tokens["role"][self.places, 1:].sum(axis=1) + _FAINTEST_LINK
        chances = softmax(np.average(self.tags.links[self.places], 0, weights)).tolist()
        found = zip([None, *self.tags.names], chances, strict=True)
        return {name: chance for name, chance in found if chance > _FAINTEST_LINK}

    @cached_property
    def columns(self) -> dict[Column | None, float]:
        chances: dict[Column | None, float] = defaultdict(float)
        for name, chance in self.links.items():
            chances[name.column if name else None] += chance
        return dict(chances)

    @property
    def column(self) -> Column | None:
        """The likeliest, however unsure."""
        return likeliest(self.columns)


@dataclass
class Phrases:
    tags: Tags
    sentence: str
    _made: dict[tuple[int, ...], Phrase] = field(default_factory=dict)

    def at(self, places: list[int]) -> Phrase:
        if tuple(places) not in self._made:
            start, end = self.tags.tokens[places[0]].start, self.tags.tokens[places[-1]].end
            self._made[tuple(places)] = Phrase(self.tags, places, self.sentence[start:end])
        return self._made[tuple(places)]

    @cached_property
    def all(self) -> list[Phrase]:
        runs: list[list[int]] = []
        for at in np.flatnonzero(self.tags.of_tokens["role"][:, 0] < 1 - _FAINTEST_ROLE).tolist():
            if runs and runs[-1][-1] == at - 1 and self._goes_on(at):
                runs[-1].append(at)
            else:
                runs.append([at])
        return [self.at(run) for run in runs]

    def _goes_on(self, at: int) -> bool:
        """Whether a word is of one phrase with the word before it. Two of three signs say so."""
        roles, links = (
            self.tags.of_tokens["role"][at - 1 : at + 1],
            self.tags.links[at - 1 : at + 1],
        )
        has_same_role, has_same_link = (
            len({*one.argmax(axis=1)}) == 1 for one in (roles[:, 1:], links)
        )
        is_inside = self.tags.of_tokens["begins"][at, 1] < 0.5
        if has_same_link:
            return bool(has_same_role or is_inside)
        return bool(has_same_role and is_inside and roles[:, 0].max() < 0.5)
