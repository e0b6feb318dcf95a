"""Rows are followed back to their table from values alone, however they were picked."""

import tempfile
from pathlib import Path

import numpy as np
import pandas as pd
from hypothesis import given, settings
from hypothesis import strategies as st

from nbaudit.analysis.lineage import Lineage
from nbaudit.evidence.events import Site
from nbaudit.evidence.reader import Evidence
from nbaudit.evidence.writer import EvidenceWriter

NUMBERS = ["a", "b", "c"]
PICKS = {
    "sample": lambda frame: frame.sample(frac=0.8, random_state=1),
    "filter": lambda frame: frame[frame["a"] > frame["a"].quantile(0.2)],
    "sort": lambda frame: frame.sort_values("b"),
    "tail": lambda frame: frame.iloc[len(frame) // 5 :],
    "renumber": lambda frame: frame.sort_values("c").reset_index(drop=True),
    "scale": lambda frame: frame.assign(b=(frame["b"] - frame["b"].mean()) / frame["b"].std()),
    "dummies": lambda frame: pd.get_dummies(frame),
}


def recorded(folder, values):
    """Evidence in which each value was made from the one before it."""
    writer, reads = EvidenceWriter(folder), []
    for value in values:
        snapshot = writer.snapshot(value)
        if snapshot not in reads:
            fields = {"snapshot": snapshot, "reads": reads}
            writer.event("made", Site(1, 1), 1, fields)
        reads = [snapshot]
    writer.flush()
    return Evidence(folder), snapshot


@settings(max_examples=40)
@given(st.integers(0, 1000), st.lists(st.sampled_from(sorted(PICKS)), min_size=1, max_size=5))
def test_a_hidden_column_is_recovered_through_any_steps(seed, steps):
    rng = np.random.default_rng(seed)
    table = pd.DataFrame(rng.normal(size=(200, 3)), columns=NUMBERS)
    table = table.assign(kind=rng.choice(list("xyz"), 200), hidden=rng.permutation(200))
    versions = [table]
    for step in steps:
        versions.append(PICKS[step](versions[-1]))
    seen = [table] + [version.drop(columns="hidden") for version in versions]

    with tempfile.TemporaryDirectory() as folder:
        evidence, last = recorded(Path(folder), [*seen, versions[-1][NUMBERS].to_numpy()])
        context = Lineage(evidence).context(last)

    assert context["hidden"].tolist() == versions[-1]["hidden"].tolist()


def test_rows_of_a_lookup_table_are_not_mistaken_for_their_matches(tmp_path):
    rng = np.random.default_rng(0)
    lookup = pd.DataFrame({"key": range(30), "size": rng.normal(size=30)})
    joined = pd.DataFrame({"key": rng.integers(30, size=200), "x": rng.normal(size=200)}).merge(
        lookup
    )
    evidence, last = recorded(tmp_path, [lookup, joined])

    assert len(set(Lineage(evidence).ids(last))) == 200


def test_damaged_evidence_is_not_trusted(tmp_path):
    recorded(tmp_path, [np.arange(9)])
    with (tmp_path / "events.jsonl").open("a") as events:
        events.write("{not json}\n")

    assert not Evidence(tmp_path).intact


def test_a_loops_later_turn_is_followed_to_the_table_that_its_first_turn_read(tmp_path):
    rng, writer = np.random.default_rng(0), EvidenceWriter(tmp_path)

    def made(value, step, reads):
        snapshot = writer.snapshot(value)
        writer.event("made", Site(1, step), step, {"snapshot": snapshot, "reads": reads})
        return snapshot

    table = pd.DataFrame(rng.normal(size=(200, 3)), columns=NUMBERS)
    source = made(table.iloc[1:], 2, [made(table.assign(a=0, b=0), 1, [])])
    made(table.a.iloc[1:50], 3, [source])
    for _ in range(10):
        made(pd.DataFrame(rng.normal(size=(200, 2))), 3, [])
    last = made(table.a.iloc[1:150], 3, [])
    writer.flush()

    assert Lineage(Evidence(tmp_path)).chain(last)[1].snapshot == source
