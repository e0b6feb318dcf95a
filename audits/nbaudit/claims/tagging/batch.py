"""Sentences and names as the encoder takes them: word pieces, packed into rows."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from nbaudit.claims.english.tokens import Token
from nbaudit.claims.parsing.vocabulary import Name
from nbaudit.claims.tagging.clues import token_clues
from nbaudit.claims.tagging.pieces import Floats, Pieces

Places = NDArray[np.int64]
_ROW = 64


@dataclass
class Packed:
    """Pieces lie flat, in rows of equal width. A text's pieces see only each other."""

    pieces: Places
    positions: Places
    # Which text each piece is of, or -1 for padding.
    texts: Places
    width: int
    # Where each text starts.
    openings: Places
    # Each word's first piece, and each piece's word, or -1 if it has none.
    first_pieces: Places
    words: Places

    @property
    def visible(self) -> NDArray[np.bool_]:
        rows = self.texts.reshape(-1, 1, 1, self.width)
        same: NDArray[np.bool_] = rows == rows.swapaxes(2, 3)
        return same

    @property
    def averaging(self) -> Floats:
        """The matrix that takes the mean over each text's pieces."""
        members = self.texts == np.arange(self.texts.max() + 1)[:, None]
        return np.array(members / members.sum(axis=1, keepdims=True), np.float32)


def pack(texts: Sequence[Sequence[str]], known: Pieces) -> Packed:
    spelled = [[known.split(word) for word in ("[CLS]", *text, "[SEP]")] for text in texts]
    sizes = [sum(map(len, text)) for text in spelled]
    width = max(*sizes, min(sum(sizes), _ROW))
    filled: list[int] = []
    starts = {}
    for text in np.argsort(sizes)[::-1]:
        row = next(
            (at for at, used in enumerate(filled) if used + sizes[text] <= width), len(filled)
        )
        filled += [0] * (row == len(filled))
        starts[text] = row * width + filled[row]
        filled[row] += sizes[text]
    pieces, positions = np.zeros((2, len(filled) * width), np.int64)
    owners, words = np.full((2, len(pieces)), -1)
    first_pieces: list[int] = []
    for text, (opening, *inner, closing) in enumerate(spelled):
        places = slice(starts[text], starts[text] + sizes[text])
        pieces[places] = [piece for word in (opening, *inner, closing) for piece in word]
        positions[places], owners[places] = range(sizes[text]), text
        at = starts[text] + 1
        for word in inner:
            words[at : at + len(word)] = len(first_pieces)
            first_pieces.append(at)
            at += len(word)
    openings = np.array([starts[text] for text in range(len(texts))])
    return Packed(
        pieces, positions, owners, width, openings, np.array(first_pieces, np.int64), words
    )


def pack_sentences(sentences: Sequence[Sequence[Token]], known: Pieces) -> tuple[Packed, Floats]:
    """With the clues of their tokens."""
    packed = pack([[token.text for token in tokens] for tokens in sentences], known)
    return packed, np.concatenate([token_clues(tokens) for tokens in sentences])


def wordings(names: Sequence[Name]) -> tuple[list[tuple[str, ...]], Places, Places]:
    """The distinct wordings, and which of them each name and each name's column has."""
    own = [tuple(name.parts) for name in names]
    of_column = [tuple(name.column.parts) for name in names]
    place = {parts: at for at, parts in enumerate(dict.fromkeys(own + of_column))}
    return list(place), np.array([*map(place.get, own)]), np.array([*map(place.get, of_column)])
