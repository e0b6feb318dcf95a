"""Scores audit-table marking against model-labelled rows about examples/hw5.

python -m benchmarks.marking [FILE.jsonl ...] [--misses] [--keys full short bare]

A row agrees if its outcome is its label and, where it counts, it is matched to the labelled flaw.
"""

import argparse
import json
import time
from collections import Counter
from pathlib import Path

from benchmarks.marking.analyses import KEYS, SETS, as_written, audited_work, labelled_rows, markers
from nbaudit.grading.audit_rows.marker import COUNTED

NEVER_CREDITED = ("vague", "invented")


def agrees(row, marked):
    if marked.outcome != row["label"]:
        return False
    return marked.outcome not in COUNTED or marked.matched.id == row["flaw"]


def score(path, by_analysis, show_misses):
    rows = labelled_rows(path)
    wall, cpu = time.perf_counter(), time.process_time()
    pairs = [(row, by_analysis[row["analysis"]].mark(as_written(row))) for row in rows]
    wall, cpu = time.perf_counter() - wall, time.process_time() - cpu
    misses = [(row, marked) for row, marked in pairs if not agrees(row, marked)]
    credited = sum(r["label"] in NEVER_CREDITED and m.outcome in COUNTED for r, m in pairs)
    denied = sum(r["label"] not in NEVER_CREDITED and m.outcome in NEVER_CREDITED for r, m in pairs)
    agreed = len(rows) - len(misses)
    print(f"\n{path.name}: {agreed} of {len(rows)} agree ({agreed / len(rows):.1%})")
    print(f"  vague or invented rows credited: {credited}; sound rows called so: {denied}")
    print(f"  {1000 * wall / len(rows):.1f} ms a row ({1000 * cpu / len(rows):.1f} ms of CPU)")
    kinds = Counter((row["label"], marked.outcome) for row, marked in misses)
    for (label, outcome), count in kinds.most_common():
        print(f"  {label} marked {'as another flaw' if label == outcome else outcome}: {count}")
    for row, marked in misses if show_misses else []:
        print(f"\n{json.dumps(row, ensure_ascii=False)}")
        print(f"  -> {marked.outcome} {marked.matched and marked.matched.id}: {marked.reason}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path)
    parser.add_argument("--misses", action="store_true", help="print each disagreement")
    parser.add_argument("--keys", nargs="+", choices=KEYS, default=list(KEYS))
    arguments = parser.parse_args()
    works = audited_work()
    for key in arguments.keys:
        print(f"\n== With the {key} key")
        by_analysis = markers(works, key)
        for path in arguments.files or SETS:
            score(path, by_analysis, arguments.misses)


if __name__ == "__main__":
    main()
