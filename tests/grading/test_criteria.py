import pytest

from nbaudit.grading.grade import grade
from nbaudit.grading.materials import Materials
from nbaudit.report import CellError
from tests.grading.builders import criterion, finding, notebook, report, rubric_of

QUOTED = "model = fit(everything)\nprint(model.score(everything))"
FIRST = f"# md\n## Problem 1: fit a model of the tides\n```python\n{QUOTED}\n```"
SECOND = "# md\n## Problem 2: say what you have learned"
STARTER = notebook("import tides", FIRST, "# your code", SECOND)


def mark(item, *answer, audit=None, reference=None, last=SECOND):
    """Marks an answer to problem 1, whose first cell is number 3."""
    result = grade(
        rubric_of({"id": "1", "criteria": [item]}, "2"),
        audit or report(),
        notebook=notebook("import tides", FIRST, *answer, last, "later = 1"),
        materials=Materials(starter=STARTER, reference_notebook=reference),
    ).marks[0]
    return result.state, result.points


def raising(cell, **fields):
    error = CellError(cell=cell, name="KeyError", message="'x'", **fields)
    return report(status="cell_errors", cell=cell, errors=[error])


@pytest.mark.parametrize(
    ("audit", "expected"),
    [
        (report(), ("automatic", 10)),
        (raising(3), ("suggested", 0)),
        (raising(3, needs_other_packages=True), ("needs_ta", None)),
        (raising(5), ("automatic", 10)),
        (raising(3, follows_from=1), ("needs_ta", None)),
        (report(status="timeout", cell=3), ("suggested", 0)),
        (report(status="timeout", cell=1), ("needs_ta", None)),
        (report(status="timeout", cell=5), ("automatic", 10)),
    ],
)
def test_a_part_answers_only_for_its_own_cells(audit, expected):
    assert mark(criterion("runs"), "x = 1", audit=audit) == expected


def test_an_unanswered_part_neither_runs_nor_is_free_of_flaws():
    for item in (criterion("runs"), criterion("flaws", clusters=["model"])):
        assert mark(item, "# your code") == ("suggested", 0)


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        ("The accuracy is 0.91.", ("automatic", 10)),
        ("I get 91% accuracy, against 50% by chance.", ("automatic", 10)),
        ("Accuracy in 2024, by 5-fold validation, was 91.2%.", ("automatic", 10)),
        ("Accuracy is 0.95.", ("suggested", 0)),
        ("The accuracy is 0.55, like the recall.", ("suggested", 0)),
        ("It does well.", ("needs_ta", None)),
    ],
)
def test_a_stated_number_against_the_rerun(sentence, expected):
    code = ("run()", "accuracy: 0.9123\nrecall: 0.55\n")
    assert mark(criterion("number", labels=["accuracy"]), code, f"# md\n{sentence}") == expected


def test_a_printed_number_against_the_reference_or_a_constant():
    code, reference = ("run()", "MAE 11.2\n"), notebook(("run()", "n = 40, MAE = 11.06\n"))
    item = criterion("number", labels=["MAE"], matches="reference")
    assert mark(item, code, reference=reference) == ("suggested", 0)
    assert mark(item | {"tolerance": 0.2}, code, reference=reference) == ("automatic", 10)
    assert mark(item, code) == ("needs_ta", None)
    assert mark(item | {"matches": 11, "tolerance": 0.5}, code) == ("automatic", 10)


def test_a_flaw_costs_nothing_once_explained():
    item = criterion("flaws", rules=["preprocessing-leak"], or_acknowledged=True)
    audit = report(finding("preprocessing-leak", cell=3))
    admitted = "# md\nI standardised the whole data set before splitting, which leaks a little."
    assert mark(item, "x = 1", admitted, audit=audit) == ("suggested", 10)
    assert mark(item, "x = 1", "# md\nThe tide is highest in March.", audit=audit) == (
        "suggested",
        0,
    )
    assert mark(item | {"or_acknowledged": False}, "x = 1", admitted, audit=audit)[1] == 0


def test_flaws_of_quoted_code_and_of_other_parts_are_not_charged():
    item = criterion("flaws", clusters=["model"])
    for cell, points in [(3, 10), (4, 0), (6, 10)]:
        audit = report(finding("train-test-overlap", cell=cell))
        assert mark(item, QUOTED, "mine = fit(rows)", audit=audit) == ("automatic", points)


def test_a_flaw_that_shows_in_staffs_code_is_neither_charged_nor_passed():
    item, audit = criterion("flaws", clusters=["model"]), report(finding("target-leak", cell=4))
    assert mark(item, "mine = fit(rows)", "import tides", audit=audit) == ("needs_ta", None)


@pytest.mark.parametrize(
    ("count", "expected"),
    [
        (5, ("needs_ta", None)),
        (100, ("suggested", 10)),
        (102, ("suggested", 10)),
        (103, ("suggested", 0)),
    ],
)
def test_word_limits(count, expected):
    item = criterion("answered", min_words=10, max_words=100)
    assert mark(item, "# md\n- " + "word " * count) == expected


def test_a_notebook_too_long_to_search_goes_to_a_ta():
    assert mark(criterion("answered"), "# md\n" + "word " * 250_000) == ("needs_ta", None)


def test_an_overrun_is_not_charged_when_the_next_prompt_is_gone():
    item = criterion("answered", max_words=10)
    assert mark(item, "# md\nShort.", last="# md\n" + "word " * 50) == ("needs_ta", None)
