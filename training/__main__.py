"""Train the claim reader's weights on corpus/."""

import argparse
import random
import time
from collections import Counter
from pathlib import Path

import torch
from safetensors.torch import load_file, save_file

from nbaudit.claims.tagging.tagger import OWN_WEIGHTS
from training.corpus_format import Table, read_tables
from training.learner import Learner
from training.lessons import lesson

CORPUS = Path(__file__).parent / "corpus"
_WARM_UP = 100
_HELD_OUT = 25


def train(
    learner: Learner,
    tables: list[Table],
    held_out: list[Table],
    epochs: int,
    rate: float,
    out: Path,
) -> None:
    chance, steps = random.Random(0), epochs * len(tables)
    weights = list(learner.learned.values())
    optimiser = torch.optim.AdamW(weights, rate, (0.9, 0.98), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: min((step + 1) / _WARM_UP, 1 - step / steps)
    )
    for epoch in range(1, epochs + 1):
        for table in chance.sample(tables, len(tables)):
            losses = learner.losses(lesson(table, learner.pieces, chance))
            torch.stack(list(losses.values())).sum().backward()
            torch.nn.utils.clip_grad_norm_(weights, 1.0)
            optimiser.step()
            optimiser.zero_grad()
            schedule.step()
        save_file({name: one.detach().half() for name, one in learner.learned.items()}, out)
        print(
            f"epoch {epoch}, {time.process_time():.0f} CPU s:",
            _losses(learner, held_out),
            flush=True,
        )


def _losses(learner: Learner, tables: list[Table]) -> str:
    totals: Counter[str] = Counter()
    with torch.no_grad():
        for table in tables:
            totals.update(learner.losses(lesson(table, learner.pieces, random.Random(1))))
    return ", ".join(f"{name} {total / len(tables):.3f}" for name, total in totals.items())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--epochs", type=int, default=6)
    parser.add_argument("--rate", type=float, default=1.2e-3, help="halve it with --start")
    parser.add_argument("--start", type=Path, help="weights to go on from")
    parser.add_argument("--out", type=Path, default=OWN_WEIGHTS)
    arguments = parser.parse_args()
    torch.manual_seed(0)
    tables = [one for path in sorted(CORPUS.glob("*.txt")) for one in read_tables(path)]
    tables = [table for table in tables if len(table.examples) > 5]
    random.Random(0).shuffle(tables)
    learner = Learner()
    for name, weight in (load_file(arguments.start) if arguments.start else {}).items():
        learner.learned[name].data.copy_(weight)
    held_out, taught = tables[:_HELD_OUT], tables[_HELD_OUT:]
    train(learner, taught, held_out, arguments.epochs, arguments.rate, arguments.out)


if __name__ == "__main__":
    main()
