"""Sealed features reach the student's function after the last cell, and only predictions return."""

import pytest

from nbaudit.auditor import Predictions
from nbaudit.options import AuditOptions, Limits
from tests.support.notebooks import write_notebook


@pytest.fixture
def predict(auditor, tmp_path):
    features = tmp_path / "sealed.csv"
    features.write_text("x,z\n7001,1\n7002,2\n7003,3\n")

    def run(*cells, **given):
        notebook = write_notebook(tmp_path / "nb.ipynb", *cells)
        return auditor.predict(notebook, features=features, **given)

    return run


@pytest.mark.parametrize(
    ("expression", "values"),
    [
        ("frame.x - offset", [1, 2, 3]),
        ("frame[['z']] / 2", [0.5, 1.0, 1.5]),
        ("frame.z.map({1: 'a', 2: 'b', 3: 'a'})", ["a", "b", "a"]),
        ("[frame.z.iloc[n] > 1 for n in range(3)]", [False, True, True]),
        ("[[0.25, 0.75]] * 3", [[0.25, 0.75]] * 3),
    ],
)
def test_the_function_runs_after_the_last_cell(predict, expression, values):
    result = predict(
        f"def guess(frame): return {expression}",
        "offset = 7000",
        function="guess",
    )
    assert result == Predictions(delivered=True, values=values)


def test_no_cell_can_find_the_features(predict, tmp_path):
    result = predict(
        f"""
        import glob, os
        seen = []
        inputs = os.path.expanduser('~/../../../inputs/*')
        for path in [*glob.glob(inputs), '{tmp_path}/sealed.csv']:
            try:
                seen.append(str(7000 + 2) in open(path).read())
            except OSError:
                seen.append(False)
        def predict(frame): return [len(seen), sum(seen), 0]
        """
    )
    assert result.values == [2, 0, 0]


@pytest.mark.parametrize(
    "body",
    [
        "raise ValueError(frame.to_csv())",
        "from nbaudit.errors import InputError; raise InputError(frame.to_csv())",
        "os.kill(os.getpid(), 9)",
        "return {'rows': frame.to_csv()}",
        "os.symlink('outputs.jsonl', os.path.expanduser('~/../result.json')); os._exit(0)",
        "import time; time.sleep(60)",
    ],
)
def test_any_failure_after_delivery_says_nothing_more(predict, body):
    options = AuditOptions(limits=Limits(seconds=4))
    result = predict(f"import os\ndef predict(frame): {body}", options=options)
    assert result == Predictions(delivered=True)


@pytest.mark.parametrize(
    ("cell", "reason"),
    [("predict = 1", "no function named predict"), ("import os; os._exit(1)", "in cell 1")],
)
def test_nothing_is_delivered_without_a_function_to_call(predict, cell, reason):
    result = predict(cell)
    assert not result.delivered and reason in result.reason
