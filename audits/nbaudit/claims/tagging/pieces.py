"""Words as the pretrained encoder knows them: numbered pieces, each with a vector."""

from functools import lru_cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

Floats = NDArray[np.float32]
EMBEDDINGS = "embeddings.word_embeddings.weight"
_MOST_PIECES = 5


class Pieces:
    def __init__(self, tokenizer: Path, embeddings: Floats) -> None:
        self._tokenizer = Tokenizer.from_file(tokenizer).compile()
        self._embeddings, self._centre = embeddings, embeddings[::16].mean(axis=0)
        self.split = lru_cache(maxsize=50_000)(self._split)
        self.vector = lru_cache(maxsize=20_000)(self._vector)

    def _split(self, word: str) -> list[int]:
        found = self._tokenizer.encode(word, add_special_tokens=False, padding=None).ids
        return found[:_MOST_PIECES] or self.split("[UNK]")

    def _vector(self, word: str) -> Floats:
        """Of length 1, and close to those of related words."""
        vector: Floats = self._embeddings[self.split(word)].mean(axis=0) - self._centre
        return vector / np.float32(np.linalg.norm(vector))
