"""Notices draws from NumPy's and Python's global generators before the notebook seeds them."""

import random

import numpy as np


class Randomness:
    def __init__(self) -> None:
        self.seeded: set[str] = set()
        self._states = _states()

    def drew_unseeded(self) -> bool:
        """Whether an unseeded generator has moved since this was last asked."""
        before, self._states = self._states, _states()
        return any(before[name] != self._states[name] for name in before.keys() - self.seeded)


def _states() -> dict[str, object]:
    state = np.random.get_state(legacy=False)["state"]
    return {"numpy": (state["pos"], state["key"][0]), "random": hash(random.getstate())}
