"""Fits the matcher's weights, and counts its errors on each set when that set is left out.

python -m benchmarks.marking.fit [--embedding]

The model is a choice among a row's topics and "none", fitted over all three lengths of key.
"""

import argparse
from collections import Counter
from typing import NamedTuple

import numpy as np
from scipy.optimize import minimize
from scipy.special import softmax

from benchmarks.marking.analyses import KEYS, SETS, as_written, audited_work, labelled_rows, markers
from nbaudit.grading.audit_rows.matcher import Signs

PENALTY = 0.02


class Choice(NamedTuple):
    set_name: str
    key: str
    # A line for each topic and a last one for "none", which alone has the last column.
    signs: np.ndarray
    is_right: np.ndarray


def choices(works, extra_signs):
    for key in KEYS:
        by_analysis = markers(works, key)
        for path in SETS:
            for row in labelled_rows(path):
                marker, written = by_analysis[row["analysis"]], as_written(row)
                if marker.mark(written).outcome in ("vague", "invented"):
                    continue
                statement, _ = marker.read(written)
                signs = [
                    [*found, *(sign(statement, topic) for sign in extra_signs), 0]
                    for topic, found in marker.matcher.signs(statement).items()
                ]
                signs.append([0] * (len(signs[0]) - 1) + [1])
                flaws = [topic.issue.id if topic.issue else "" for topic in marker.topics] + [""]
                if row["flaw"] in flaws and row["label"] != "invented":
                    is_right = np.array(flaws) == row["flaw"]
                    yield Choice(path.stem, key, np.array(signs, float), is_right)


def fit(examples):
    def loss(weights):
        total, slope = PENALTY * weights @ weights, 2 * PENALTY * weights
        for _, _, signs, is_right in examples:
            scores = signs @ weights
            total += np.logaddexp.reduce(scores) - np.logaddexp.reduce(scores[is_right])
            slope += softmax(scores) @ signs - softmax(scores[is_right]) @ signs[is_right]
        return total, slope

    return minimize(loss, np.zeros(examples[0].signs.shape[1]), jac=True).x


def report(examples):
    errors = Counter()
    for path in SETS:
        weights = fit([choice for choice in examples if choice.set_name != path.stem])
        for set_name, key, signs, is_right in examples:
            if set_name == path.stem:
                errors[key] += int(not is_right[np.argmax(signs @ weights)])
    print(f"Errors when left out, of {len(examples) // len(KEYS)} rows: {dict(errors)}")
    *weights, match_from = fit(examples).round(1).tolist()
    print(f"WEIGHTS = {Signs(*weights[: len(Signs._fields)])}\nMATCH_FROM = {match_from}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--embedding", action="store_true", help="add a sentence model's sign")
    extra_signs = []
    if parser.parse_args().embedding:
        from benchmarks.marking.embedding import embedded_likeness

        extra_signs.append(embedded_likeness)
    report(list(choices(audited_work(), extra_signs)))


if __name__ == "__main__":
    main()
