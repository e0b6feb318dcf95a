"""Notes when the notebook seeds a global generator."""

import random

import numpy as np

from nbaudit.tracing.hooks import EVERY_CALL, Call, Observer, hook


def _seeds(generator: str) -> Observer:
    def observe(call: Call) -> None:
        if call.argument(0, "seed", "a") is not None:
            call.recorder.randomness.seeded.add(generator)

    return observe


hook(np.random, "seed", _seeds("numpy"), direct=True, calls=EVERY_CALL)
hook(random, "seed", _seeds("random"), direct=True, calls=EVERY_CALL)
