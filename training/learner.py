"""The network on PyTorch. The encoder stays as it is, and learns low-rank corrections."""

import numpy as np
import torch
from safetensors.torch import load_file
from torch.nn import functional

from nbaudit.claims.tagging.batch import pack, pack_sentences, wordings
from nbaudit.claims.tagging.clues import NAME_CLUES, PAIR_CLUES, TOKEN_CLUES, name_clues
from nbaudit.claims.tagging.labels import OF_SENTENCE, OF_TOKEN
from nbaudit.claims.tagging.network import WIDTH, Network, Scores
from nbaudit.claims.tagging.pieces import EMBEDDINGS, Pieces
from nbaudit.claims.tagging.pretrained import TOKENIZER, WEIGHTS, pretrained_folder
from training.lessons import IGNORED, Lesson

RANK = 24
PROFILE, PAIR = 160, 32
_LINEAR = {
    "name.own": (WIDTH, PROFILE),
    "name.column": (WIDTH, PROFILE),
    "name.clues": (NAME_CLUES, PROFILE),
    "name.mix": (PROFILE, PROFILE),
    "token.clues": (TOKEN_CLUES, WIDTH),
    "pair.clues": (PAIR_CLUES, PAIR),
    "pair.name": (PROFILE, PAIR),
    "tell.name": (PROFILE, WIDTH),
    "tell.pair": (PAIR, WIDTH),
    **{f"{stage}.wanted": (WIDTH, PROFILE) for stage in ("first", "last")},
    **{f"{stage}.trust": (WIDTH, PAIR) for stage in ("first", "last")},
    **{f"{stage}.nothing": (WIDTH, 1) for stage in ("first", "last")},
    **{f"head.{head}": (WIDTH, len(labels)) for head, labels in (OF_TOKEN | OF_SENTENCE).items()},
}
_NORMS = {"name.norm": PROFILE, "name.meaning": WIDTH, "first.norm": WIDTH, "last.norm": WIDTH}
# These add to the encoder's states, so they start by changing nothing.
_SILENT = ("token.clues", "tell.name", "tell.pair")
_FORGETFUL = ("name.own", "name.column", "first.wanted", "last.wanted", "tell.name", "head")
_IMPORTANCE = {"role": 3.0, "begins": 0.3, "form": 0.5, "metric": 0.5, "top": 0.3, "useless": 0.3}


class Learner(Network):
    def __init__(self) -> None:
        base = load_file(pretrained_folder() / WEIGHTS)
        self.learned = _initial(base)
        self.pieces = Pieces(pretrained_folder() / TOKENIZER, base[EMBEDDINGS].numpy())
        super().__init__({name: one.bfloat16() for name, one in base.items()} | self.learned)

    def array(self, values: np.ndarray) -> torch.Tensor:
        return torch.from_numpy(values).bfloat16()

    def linear(self, name: str, x: torch.Tensor) -> torch.Tensor:
        if name.startswith(_FORGETFUL):
            x = functional.dropout(x, 0.15, torch.is_grad_enabled())
        y = functional.linear(x, self.weights[f"{name}.weight"], self.weights[f"{name}.bias"])
        if f"{name}.up" not in self.weights:
            return y
        return torch.addmm(y, x @ self.weights[f"{name}.down"].T, self.weights[f"{name}.up"].T)

    def norm(self, name: str, x: torch.Tensor) -> torch.Tensor:
        weight, bias = self.weights[f"{name}.weight"], self.weights[f"{name}.bias"]
        return functional.layer_norm(x, x.shape[-1:], weight, bias, 1e-12)

    def gelu(self, x: torch.Tensor) -> torch.Tensor:
        return functional.gelu(x)

    def softmax(self, x: torch.Tensor) -> torch.Tensor:
        return x.softmax(-1)

    def joined(self, blocks: list[torch.Tensor]) -> torch.Tensor:
        return torch.hstack([block.float() for block in blocks])

    def losses(self, lesson: Lesson) -> dict[str, torch.Tensor]:
        with torch.autocast("cpu", torch.bfloat16):
            scores = self._scores(lesson)
        losses = {}
        for head, labels in lesson.labels.items():
            wanted = torch.tensor(labels)
            loss = functional.cross_entropy(scores.labels[head].float(), wanted, reduction="sum")
            counted = max(int((wanted != IGNORED).sum()), len(lesson.sentences))
            losses[head] = _IMPORTANCE.get(head, 1) * loss / counted
        mentions, links = torch.from_numpy(lesson.mentions), torch.from_numpy(lesson.links)
        whose, inside = mentions.nonzero(as_tuple=True)
        losses["link"] = 1.5 * functional.cross_entropy(mentions @ scores.links, links)
        losses["token link"] = 0.5 * functional.cross_entropy(scores.links[inside], links[whose])
        losses["first link"] = 0.5 * functional.cross_entropy(
            scores.first_links[inside], links[whose]
        )
        losses["plain"] = -0.1 * scores.first_links[lesson.plain].log_softmax(1)[:, 0].mean()
        return losses

    def _scores(self, lesson: Lesson) -> Scores:
        worded, own, of_column = wordings(lesson.names)
        vectors = self.wordings(pack(worded, self.pieces))
        names = self.names(vectors, own, of_column, name_clues(lesson.names))
        packed, clues = pack_sentences(lesson.sentences, self.pieces)
        return self.scores(self.sentences(packed, clues), packed, names, lesson.clues)


def _initial(base: dict[str, torch.Tensor]) -> dict[str, torch.Tensor]:
    learned = {}
    for name, weight in base.items():
        if name.startswith("encoder") and weight.dim() == 2:
            outputs, inputs = weight.shape
            learned[name.replace("weight", "down")] = torch.randn(RANK, inputs) / inputs**0.5
            learned[name.replace("weight", "up")] = torch.zeros(outputs, RANK)
    for name, (inputs, outputs) in _LINEAR.items():
        size = 0 if name in _SILENT else 1 if "clues" in name else 0.3
        learned[f"{name}.weight"] = size * torch.randn(outputs, inputs) / inputs**0.5
        learned[f"{name}.bias"] = torch.zeros(outputs)
    for name, width in _NORMS.items():
        learned[f"{name}.weight"], learned[f"{name}.bias"] = torch.ones(width), torch.zeros(width)
    return {name: one.requires_grad_() for name, one in learned.items()}
