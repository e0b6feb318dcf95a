"""Make unseeded code give the same result on every run."""

import itertools
import random

import numpy as np
import numpy.random.bit_generator


def seed_everything() -> None:
    random.seed(0)
    np.random.seed(0)
    # Every unseeded default_rng(), RandomState() and SeedSequence() draws its entropy here.
    draws = itertools.count(2**64)
    vars(numpy.random.bit_generator)["randbits"] = lambda _: next(draws)
