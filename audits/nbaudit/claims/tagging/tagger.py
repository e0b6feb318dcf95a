"""A sentence and a table's names in; the chance of each label and each link out."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import TypeVar

import numpy as np
from safetensors.numpy import load_file
from scipy.special import softmax

from nbaudit.claims.english.tokens import Token
from nbaudit.claims.parsing.vocabulary import Column, Name
from nbaudit.claims.tagging.batch import Packed, pack, pack_sentences, wordings
from nbaudit.claims.tagging.clues import name_clues, pair_clues
from nbaudit.claims.tagging.labels import OF_SENTENCE, OF_TOKEN
from nbaudit.claims.tagging.network import Network
from nbaudit.claims.tagging.pieces import EMBEDDINGS, Floats, Pieces
from nbaudit.claims.tagging.pretrained import TOKENIZER, WEIGHTS, pretrained_folder

OWN_WEIGHTS = Path(__file__).with_name("weights.safetensors")
# The network cannot do without a name.
_STAND_IN = (Name(Column("row", "identifier")),)
_LEAST_CLAIM = 0.1
Option = TypeVar("Option")
Chances = dict[str, float]


@dataclass
class Tags:
    tokens: Sequence[Token]
    names: Sequence[Name]
    of_sentence: dict[str, Chances]
    of_tokens: dict[str, Floats]
    # Logits, by token: for nothing in the table, then for each name.
    links: Floats

    def has(self, flag: str) -> bool:
        return self.of_sentence[flag][flag] > 0.5

    def chances(self, head: str, places: list[int]) -> Chances:
        """Averaged over these tokens."""
        means = self.of_tokens[head][places].mean(axis=0).tolist()
        return dict(zip(OF_TOKEN[head], means, strict=True))


def likeliest(chances: Mapping[Option, float]) -> Option:
    return max(chances, key=chances.__getitem__)


class Tagger:
    def __init__(self, pretrained: Path, own: Path) -> None:
        self._network = Network(_corrected(pretrained / WEIGHTS, own))
        self._pieces = Pieces(pretrained / TOKENIZER, self._network.weights[EMBEDDINGS])
        self._vectors: dict[tuple[str, ...], Floats] = {}
        self._encoded = lru_cache(maxsize=64)(self._encode)
        self.tag = lru_cache(maxsize=64)(self._tag)

    def _tag(self, tokens: tuple[Token, ...], given: tuple[Name, ...]) -> Tags:
        names = given or _STAND_IN
        worded, own, of_column = wordings(names)
        known = self._network.names(self._meanings(worded), own, of_column, name_clues(names))
        clues = pair_clues(tokens, names, self._pieces)
        scores = self._network.scores(*self._encoded(tokens), known, clues)
        chances = {head: softmax(logits, axis=1) for head, logits in scores.labels.items()}
        of_sentence = {
            head: dict(zip(labels, chances.pop(head)[0].tolist(), strict=True))
            for head, labels in OF_SENTENCE.items()
        }
        # Words have roles only in a claim, so these are their chances given that it is one.
        roles = chances["role"]
        roles[:, 1:] /= np.maximum(
            roles[:, 1:].sum(1, keepdims=True), max(1 - of_sentence["kind"]["none"], _LEAST_CLAIM)
        )
        roles[:, 0] = (1 - roles[:, 1:].sum(axis=1)).clip(0)
        return Tags(tokens, given, of_sentence, chances, scores.links[:, : 1 + len(given)])

    def _encode(self, tokens: tuple[Token, ...]) -> tuple[Floats, Packed]:
        packed, clues = pack_sentences([tokens], self._pieces)
        return self._network.sentences(packed, clues), packed

    def _meanings(self, worded: list[tuple[str, ...]]) -> Floats:
        if new := [parts for parts in worded if parts not in self._vectors]:
            vectors = self._network.wordings(pack(new, self._pieces))
            self._vectors.update(zip(new, vectors, strict=True))
        return np.array([self._vectors[parts] for parts in worded])


@cache
def tagger() -> Tagger:
    return Tagger(pretrained_folder(), OWN_WEIGHTS)


def _corrected(pretrained: Path, own: Path) -> dict[str, Floats]:
    weights = load_file(pretrained)
    weights |= {name: one.astype(np.float32) for name, one in load_file(own).items()}
    for name in [name.removesuffix(".up") for name in weights if name.endswith(".up")]:
        weights[f"{name}.weight"] += weights.pop(f"{name}.up") @ weights.pop(f"{name}.down")
    return weights
