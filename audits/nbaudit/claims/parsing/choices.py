"""Reading a sentence is a series of choices. This follows the likeliest ways of making them."""

import heapq
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import TypeVar

Option = TypeVar("Option")
Result = TypeVar("Result")
_MOST_PATHS = 40
# Against the likeliest option of its choice.
_FAINTEST = 0.01


class Unreadable(Exception):
    """The sentence cannot be checked against the table."""

    weight = 1.0

    def __init__(self, problem: str, candidates: list[str] | None = None) -> None:
        self.problem, self.candidates = problem, candidates or []


class Incoherent(Unreadable):
    """The choices do not fit together, which is more often their fault than the sentence's."""

    weight = 0.05


@dataclass
class Chooser:
    """Takes the given ranks at its first choices, and the likeliest option from then on."""

    ranks: list[int]
    chance: float = 1.0
    # How much of that chance counts, given how well the choices fit together.
    weight: float = 1.0
    # For each choice that was made freely: its place, and its other options against the best.
    passed_over: list[tuple[int, list[float]]] = field(default_factory=list)
    _made: int = 0

    def __call__(self, chances: Mapping[Option, float]) -> Option:
        ranked = sorted(chances, key=chances.__getitem__, reverse=True)
        if self._made == len(self.ranks):
            self.ranks.append(0)
            odds = [chances[one] / chances[ranked[0]] for one in ranked[1:5]]
            self.passed_over.append((self._made, [one for one in odds if one > _FAINTEST]))
        chosen = ranked[self.ranks[self._made]]
        self._made += 1
        self.chance *= chances[chosen]
        return chosen

    def whether(self, chance: float) -> bool:
        return self({True: chance, False: 1 - chance})


def likeliest_results(read: Callable[[Chooser], Result]) -> Iterator[tuple[Result, Chooser]]:
    """Each with the choices that led to it, from about the likeliest down."""
    waiting: list[tuple[float, list[int]]] = [(-1.0, [])]
    for _ in range(_MOST_PATHS):
        if not waiting:
            return
        odds, ranks = heapq.heappop(waiting)
        chooser = Chooser(ranks)
        yield read(chooser), chooser
        for place, others in chooser.passed_over:
            for rank, other in enumerate(others, 1):
                heapq.heappush(waiting, (odds * other, [*chooser.ranks[:place], rank]))
