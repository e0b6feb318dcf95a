"""The network: a pretrained encoder, whose upper layers are told what each word may name.

It is written for NumPy. Training runs the same code on PyTorch by replacing the first six methods.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
from scipy.special import softmax

from nbaudit.claims.tagging.batch import Packed, Places
from nbaudit.claims.tagging.labels import OF_SENTENCE, OF_TOKEN
from nbaudit.claims.tagging.pieces import EMBEDDINGS, Floats

# A NumPy array, or in training a tensor.
Array = Any
WIDTH, HEADS, LAYERS = 384, 12, 12
# The layers below this know nothing of the table, so a sentence passes them only once.
TABLE_ENTERS = 7


@dataclass
class Names:
    # What each name's own words mean, and all that is known of it, its column included.
    meanings: Array
    profiles: Array


@dataclass
class Scores:
    """Logits. A token's links are to nothing in the table, then to each name."""

    labels: dict[str, Array]
    links: Array
    first_links: Array


class Network:
    def __init__(self, weights: Mapping[str, Array]) -> None:
        self.weights = weights

    def array(self, values: np.ndarray) -> Array:
        return values

    def linear(self, name: str, x: Array) -> Array:
        return x @ self.weights[f"{name}.weight"].T + self.weights[f"{name}.bias"]

    def norm(self, name: str, x: Array) -> Array:
        x = x - x.mean(-1, keepdims=True)
        x /= np.sqrt((x * x).mean(-1, keepdims=True) + 1e-12)
        return x * self.weights[f"{name}.weight"] + self.weights[f"{name}.bias"]

    def gelu(self, x: Array) -> Array:
        return 0.5 * x * (1 + np.tanh(x * (0.79788456 + 0.03567741 * x * x)))

    def softmax(self, x: Array) -> Array:
        return softmax(x, axis=-1)

    def joined(self, blocks: list[Array]) -> Array:
        return np.hstack(blocks)

    def wordings(self, packed: Packed) -> Array:
        """One vector for each name's words."""
        states = self._layers(self._embedded(packed), packed, range(LAYERS))
        return self.array(packed.averaging) @ states

    def names(self, vectors: Array, own: Places, of_column: Places, clues: Floats) -> Names:
        hidden = self.linear("name.own", vectors[own]) + self.linear(
            "name.clues", self.array(clues)
        )
        hidden = hidden + self.linear("name.column", vectors[of_column])
        profiles = self.norm("name.norm", hidden + self.linear("name.mix", self.gelu(hidden)))
        return Names(self.norm("name.meaning", vectors[own]), profiles)

    def sentences(self, packed: Packed, clues: Floats) -> Array:
        told = self._spread(self.linear("token.clues", self.array(clues)), packed)
        return self._layers(self._embedded(packed) + told, packed, range(TABLE_ENTERS))

    def scores(self, states: Array, packed: Packed, names: Names, clues: Floats) -> Scores:
        pairs = self.linear("pair.clues", self.array(clues))
        pairs = self.gelu(pairs + self.linear("pair.name", names.profiles))
        first_links = self._links("first", states[packed.first_pieces], names, pairs)
        shares = self.softmax(first_links)[:, 1:]
        told = self.linear("tell.name", shares @ names.profiles)
        told = told + self.linear("tell.pair", (shares[:, None] @ pairs)[:, 0])
        states = states + self._spread(told, packed)
        states = self._layers(states, packed, range(TABLE_ENTERS, LAYERS))
        tokens, whole = states[packed.first_pieces], self.array(packed.averaging) @ states
        whole = whole + states[packed.openings]
        labels = {head: self.linear(f"head.{head}", tokens) for head in OF_TOKEN}
        labels |= {head: self.linear(f"head.{head}", whole) for head in OF_SENTENCE}
        return Scores(labels, self._links("last", tokens, names, pairs), first_links)

    def _links(self, stage: str, tokens: Array, names: Names, pairs: Array) -> Array:
        tokens = self.norm(f"{stage}.norm", tokens)
        links = tokens @ names.meanings.T / 40
        links = links + self.linear(f"{stage}.wanted", tokens) @ names.profiles.T / 12
        links = links + (pairs @ self.linear(f"{stage}.trust", tokens)[..., None])[..., 0]
        return self.joined([self.linear(f"{stage}.nothing", tokens), links])

    def _embedded(self, packed: Packed) -> Array:
        x = self.weights[EMBEDDINGS][packed.pieces]
        x = x + self.weights["embeddings.position_embeddings.weight"][packed.positions]
        x = x + self.weights["embeddings.token_type_embeddings.weight"][0]
        return self.norm("embeddings.LayerNorm", x)

    def _spread(self, by_word: Array, packed: Packed) -> Array:
        """Give each piece its word's row."""
        return by_word[packed.words] * self.array((packed.words >= 0)[:, None].astype(np.float32))

    def _layers(self, x: Array, packed: Packed, layers: range) -> Array:
        hidden = self.array(np.where(packed.visible, 0, -1e4).astype(np.float32))
        for layer in layers:
            at = f"encoder.layer.{layer}"
            attended = self._attention(f"{at}.attention", x, packed.width, hidden)
            x = self.norm(f"{at}.attention.output.LayerNorm", x + attended)
            inner = self.gelu(self.linear(f"{at}.intermediate.dense", x))
            x = self.norm(f"{at}.output.LayerNorm", x + self.linear(f"{at}.output.dense", inner))
        return x

    def _attention(self, at: str, x: Array, width: int, hidden: Array) -> Array:
        query, key, value = (
            self.linear(f"{at}.self.{part}", x)
            .reshape(-1, width, HEADS, WIDTH // HEADS)
            .swapaxes(1, 2)
            for part in ("query", "key", "value")
        )
        shares = self.softmax(query @ key.swapaxes(2, 3) * (WIDTH // HEADS) ** -0.5 + hidden)
        return self.linear(f"{at}.output.dense", (shares @ value).swapaxes(1, 2).reshape(-1, WIDTH))
