"""Finds the true outcomes of predicted rows when no metric call names them."""

import numpy as np
import pandas as pd

from nbaudit.analysis.arrays import take, variety
from nbaudit.analysis.column_versions import Placed
from nbaudit.analysis.lineage import Lineage
from nbaudit.evidence.reader import Evidence


def outcome_name(evidence: Evidence, lineage: Lineage, outcome: int, features: int) -> str:
    names = evidence[outcome].names
    if names:
        return names[0]
    known = evidence[outcome].column().head(200)
    columns = lineage.origin_columns(features).items()
    same = (name for name, (column, rows) in columns if _same(take(column, rows[:200]), known))
    return str(
        next(same, None) or lineage.name(lineage.chain(outcome)[-1].snapshot) or "the outcome"
    )


def unseen_outcome(
    evidence: Evidence, lineage: Lineage, trained: int, outcome: int, predicted: int
) -> np.ndarray | None:
    """Whatever gave the training rows their outcomes gives the predicted rows theirs."""
    known = evidence[outcome].column()
    if predicted == trained:
        return np.asarray(known)
    for split in evidence.of("split"):
        outputs = split["outputs"]
        if outcome in outputs[::2] and outputs[1] in [
            link.snapshot for link in lineage.chain(predicted)
        ]:
            other = evidence[outputs[outputs.index(outcome) + 1]]
            if other.rows == evidence[predicted].rows:
                return np.asarray(other.column())
    pairs: list[tuple[Placed, Placed]] = []
    test_links = {link.snapshot: link.positions for link in lineage.chain(predicted)}
    for link in (link for link in lineage.chain(trained) if link.snapshot in test_links):
        for vector in lineage.vectors(evidence[link.snapshot].rows):
            column = vector.column()
            pairs.append(((column, link.positions), (column, test_links[link.snapshot])))
    train, test = lineage.origin_columns(trained), lineage.origin_columns(predicted)
    pairs += [(train[name], test[name]) for name in train if name in test]
    for derive in (_copied, _recoded):
        for for_training, for_test in pairs:
            found = derive(for_training, for_test, known)
            if found is not None and not found.hasnans:
                return np.asarray(found)
    return None


def _same(column: pd.Series, known: pd.Series) -> bool:
    placed = column.notna().to_numpy()
    ours, theirs = column.to_numpy()[placed], known.to_numpy()[placed]
    return bool(placed.mean() > 0.3 and np.array_equal(ours, theirs))


def _copied(for_training: Placed, for_test: Placed, known: pd.Series) -> pd.Series | None:
    column, rows = for_training
    return take(*for_test) if _same(take(column, rows[:2000]), known.head(2000)) else None


def _recoded(for_training: Placed, for_test: Placed, known: pd.Series) -> pd.Series | None:
    """The outcome may be a column's labels as numbers, such as "Yes" as 1."""
    labels = take(*for_training)
    if not 2 <= variety(labels, 200) <= 10:
        return None
    coding = pd.DataFrame({"label": labels, "code": known}).dropna().drop_duplicates()
    if coding["label"].duplicated().any():
        return None
    codes = dict(zip(coding["label"], coding["code"], strict=True))
    return take(*for_test).astype(object).map(codes)
