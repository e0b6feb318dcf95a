"""How often plain-English claims are read as their writers meant them."""

import argparse
import json
import time
from collections import Counter
from pathlib import Path

from benchmarks.claims.scoring import outcome, read
from benchmarks.claims.tables import table
from nbaudit.claims.describe import describe
from nbaudit.claims.parsing.vocabulary import Vocabulary

SETS = Path(__file__).parent / "sets"


def score(path: Path, show_misses: bool = False) -> Counter[str]:
    """Counts by outcome, and the CPU milliseconds spent reading."""
    counts: Counter[str] = Counter()
    vocabularies: dict[str, Vocabulary] = {}
    for case in map(json.loads, filter(str.strip, path.read_text().splitlines())):
        frame = table(case["table"])
        if frame is None:
            counts["skipped"] += 1
            continue
        if case["table"] not in vocabularies:
            vocabularies[case["table"]] = Vocabulary.of(frame)
        started = time.process_time()
        readings = read(case["text"], vocabularies[case["table"]])
        counts["microseconds"] += round((time.process_time() - started) * 1e6)
        result = outcome(case, readings, frame)
        counts[result] += 1
        if show_misses and result != "correct":
            seen = [
                f"{one.problem} {one.candidates}" if one.problem else describe(one)
                for one in readings
            ]
            print(f"{result} [{case['table']}] {case['text']}\n    {' | '.join(seen)}")
    return counts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, default=sorted(SETS.glob("*.jsonl")))
    parser.add_argument("--misses", action="store_true", help="print each claim that was missed")
    arguments = parser.parse_args()
    for path in arguments.files:
        counts = score(path, arguments.misses)
        total = counts["correct"] + counts["undetermined"] + counts["wrong"]
        skipped = f", {counts['skipped']} skipped for want of reference data" * bool(
            counts["skipped"]
        )
        print(
            f"{path.stem}: {total} claims, {counts['correct']} correct, "
            f"{counts['undetermined']} undetermined, {counts['wrong']} wrong{skipped}; "
            f"{counts['microseconds'] / 1000 / max(total, 1):.1f} CPU ms a claim"
        )


if __name__ == "__main__":
    main()
