"""Scores audit-table marking against model-labelled rows about examples/hw5.

python -m benchmarks.marking [FILE.jsonl ...] [--misses] [--matcher embedding|both]

A row agrees if its outcome is its label and, where it counts, it is matched to the labelled flaw.
"""

import argparse
import json
import tempfile
import time
from collections import Counter
from pathlib import Path

from benchmarks.marking.analyses import audited_work, markers
from nbaudit.auditor import Auditor
from nbaudit.grading.audit_rows.marker import COUNTED
from nbaudit.grading.marks import AuditRow

NEVER_CREDITED = ("vague", "invented")


def mark(marker, row):
    report = "reference" if row["analysis"] == "reference" else "own"
    entries = {name: row[name] for name in ("cluster", "issue", "evidence", "why")}
    return marker.mark(AuditRow(report=report, **entries))


def agrees(row, marked):
    if marked.outcome != row["label"]:
        return False
    return marked.outcome not in COUNTED or marked.matched.id == row["flaw"]


def score(path, by_analysis, show_misses):
    rows = [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]
    wall, cpu = time.perf_counter(), time.process_time()
    pairs = [(row, mark(by_analysis[row["analysis"]], row)) for row in rows]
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
    parser.add_argument("--matcher", choices=["words", "embedding", "both"], default="words")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch, Auditor(Path(scratch) / "jobs") as auditor:
        by_analysis = markers(audited_work(auditor, Path(scratch)))
    if arguments.matcher != "words":
        from benchmarks.marking.embedding import EmbeddingMatcher

        for marker in by_analysis.values():
            marker.matcher = EmbeddingMatcher(marker.topics, blend=arguments.matcher == "both")
    for path in arguments.files or sorted(Path(__file__).parent.glob("*.jsonl")):
        score(path, by_analysis, arguments.misses)


if __name__ == "__main__":
    main()
