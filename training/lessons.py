"""One table's claims as the network's inputs, with the answers that it should give."""

import math
import random
from dataclasses import dataclass

import numpy as np

from nbaudit.claims.english.tokens import Token, tokenise
from nbaudit.claims.parsing.statistics import without_method
from nbaudit.claims.parsing.vocabulary import Column, Name, Vocabulary
from nbaudit.claims.tagging.clues import pair_clues
from nbaudit.claims.tagging.labels import FLAGS, METRICS, OF_SENTENCE, OF_TOKEN, USES
from nbaudit.claims.tagging.pieces import Floats, Pieces
from training.corpus_format import Example, Span, Table
from training.variations import narrowed, reworded, varied_columns, varied_examples

IGNORED = -100
Answers = dict[str, str]


@dataclass
class Lesson:
    sentences: list[list[Token]]
    names: list[Name]
    clues: Floats
    labels: dict[str, list[int]]
    # For each mention: its tokens, and the share of its link that each name should get.
    mentions: Floats
    links: Floats
    # The tokens that name nothing.
    plain: list[int]


def lesson(table: Table, pieces: Pieces, chance: random.Random) -> Lesson:
    table = reworded(narrowed(table, chance), chance)
    columns = varied_columns(table, chance)
    vocabulary = Vocabulary(list(columns.values()))
    examples = varied_examples(table, chance)
    names = list(dict.fromkeys(n for one in examples for n in vocabulary.names_for(one.text)))
    sentences = [tokenise(without_method(example.text)) for example in examples]
    of_tokens: list[Answers] = []
    mentions: list[tuple[list[int], list[int]]] = []
    for example, tokens in zip(examples, sentences, strict=True):
        answers = [{} if example.kind in ("several", "other") else _plain(one) for one in tokens]
        for span in example.spans:
            inside = [
                at for at, one in enumerate(tokens) if span.start < one.end and one.start < span.end
            ]
            marked = [(tokens[at], answers[at]) for at in inside]
            if span.role in USES:
                _mark_number(span, marked)
            elif inside:
                meant = _meant(span, columns, names)
                _mark_mention(span, marked, meant)
                links = [names.index(name) + 1 for name in meant] or [0]
                mentions.append(([len(of_tokens) + at for at in inside], links))
        of_tokens += answers
    of_sentences = [_of_sentence(example) for example in examples]
    return Lesson(
        sentences,
        names,
        np.concatenate([pair_clues(tokens, names, pieces) for tokens in sentences]),
        _numbered(OF_TOKEN, of_tokens) | _numbered(OF_SENTENCE, of_sentences),
        _shares([tokens for tokens, _ in mentions], len(of_tokens)),
        _shares([links for _, links in mentions], len(names) + 1),
        [at for at, answers in enumerate(of_tokens) if answers.get("role") == ""],
    )


def _plain(token: Token) -> Answers:
    return {"role": ""} if token.number is None else {"role": "", "use": ""}


def _of_sentence(example: Example) -> Answers:
    answers = {"kind": example.kind}
    if example.kind in ("link", "paired", "count") or "a" in {s.role for s in example.spans}:
        answers["direction"] = example.direction
    if example.kind == "score":
        answers["metric"] = next((name for name in METRICS if name in example.flags), "")
    if example.kind not in ("several", "other", "none"):
        answers |= {flag: flag * (flag in example.flags) for flag in FLAGS}
    return answers


def _meant(span: Span, columns: dict[str, Column], names: list[Name]) -> list[Name]:
    meant = [columns[name] for name in span.columns if name in columns]
    own = [name for name in names if name.column in meant]
    if not span.op or not meant or meant[0].span:
        return [name for name in own if name.level is None]
    if span.op not in ("=", "!="):
        return [name for name in own if name.level is not None and name.level == meant[0].yes]
    return [name for name in own if name.level is not None and str(name.level) in span.values]


def _mark_number(span: Span, marked: list[tuple[Token, Answers]]) -> None:
    for token, answers in marked:
        if token.figure:
            answers["use"] = span.role


def _mark_mention(span: Span, marked: list[tuple[Token, Answers]], meant: list[Name]) -> None:
    is_cut = bool(span.op and meant and meant[0].column.span)
    cuts = [answers for token, answers in marked if is_cut and _is_cut(token, span.values)]
    for answers in cuts:
        answers["use"] = "cut"
    for at, (_, answers) in enumerate(marked):
        answers |= {"role": span.role[0], "begins": "begins" * (at == 0)}
        if meant:
            answers["form"] = _cut_form(span, bool(cuts)) if is_cut else _form(span, len(meant))
        if meant and span.role[0] == "x":
            answers["sense"] = "less" * (span.role == "x-")


def _is_cut(token: Token, values: list[str]) -> bool:
    said = token.number
    if said is None:
        return False
    # In percent, in thousands, or in the afternoon.
    meanings = (said, said * 100, said / 1000, said * 1000, said / 1e6, said + 12)
    return any(math.isclose(one, float(value)) for one in meanings for value in values)


def _cut_form(span: Span, has_number: bool) -> str:
    unspoken = {"=0": "=0", ">0": ">0", ">=1": ">0", "<1": "=0"}
    return span.op if has_number else unspoken.get(span.op + span.values[0], span.op)


def _form(span: Span, meanings: int) -> str:
    if span.op == "!=":
        return "!="
    return "one" if meanings == 1 else "unclear" if span.is_unclear else "several"


def _numbered(heads: dict[str, tuple[str, ...]], answers: list[Answers]) -> dict[str, list[int]]:
    return {
        head: [labels.index(one[head]) if head in one else IGNORED for one in answers]
        for head, labels in heads.items()
    }


def _shares(places: list[list[int]], width: int) -> Floats:
    shares = np.zeros((len(places), width), np.float32)
    for row, some in zip(shares, places, strict=True):
        row[some] = 1 / len(some)
    return shares
