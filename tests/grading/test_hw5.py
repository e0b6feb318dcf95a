"""examples/, through the real sandbox."""

import gzip
import shutil

import nbformat
import pytest

from nbaudit.grading.examples import examples_folder
from nbaudit.grading.folder import load_assignment
from nbaudit.grading.grade import grade
from nbaudit.notebook import printed_text
from tests.support.hw5_submissions import HW5, KINDS, audit, with_reference, write_submission


@pytest.fixture(scope="module")
def marks_of(auditor, hw5):
    materials = with_reference(auditor, hw5)

    def marks(kind):
        report, notebook = audit(auditor, hw5, HW5 / "samples" / f"{kind}.ipynb")
        result = grade(hw5.assignment.rubric, report, notebook=notebook, materials=materials)
        return {mark.criterion: mark for mark in result.marks}

    return marks


def test_strong_work_leaves_a_ta_only_the_manual_items(marks_of):
    marks = marks_of("strong").values()
    assert {mark.kind for mark in marks if mark.points != mark.maximum} == {"manual"}


def test_weak_work(marks_of):
    marks = marks_of("weak")
    for name in ("1a-mae", "2b-forward", "2c-length", "3c-remedy"):
        assert (marks[name].state, marks[name].points) == ("suggested", 0)
    assert "target-leak" in marks["1a-leaks"].reason
    assert [row.outcome for row in marks["2b-own"].rows] == ["credit", "vague", "invented"]
    outcomes = [row.outcome for row in marks["2b-reference"].rows]
    assert outcomes == ["credit", "wrong_cluster", "needs_ta"]


def test_a_crash_costs_only_its_own_part(marks_of):
    marks = marks_of("crashed")
    assert [marks[name].points for name in ("1a-runs", "2a-runs", "2b-forward")] == [4, 0, 3]
    assert "invented" not in {row.outcome for row in marks["2b-own"].rows}


def test_a_number_from_the_students_own_run_is_not_called_wrong(auditor, hw5, tmp_path):
    content = nbformat.read(HW5 / "samples" / "weak.ipynb", as_version=4)
    forecast = next(cell for cell in content.cells if "Naive MAE" in cell.source)
    forecast.outputs = [nbformat.v4.new_output("stream", text="MAE: 4.20\n")]
    nbformat.write(content, tmp_path / "saved.ipynb")
    report, notebook = audit(auditor, hw5, tmp_path / "saved.ipynb")
    result = grade(hw5.assignment.rubric, report, notebook=notebook, materials=hw5.materials)
    assert next(m.state for m in result.marks if m.criterion == "1a-mae") == "needs_ta"


def test_the_blank_starter_is_unanswered_throughout(marks_of):
    assert all(m.points == 0 and "Unanswered" in m.reason for m in marks_of("blank").values())


@pytest.mark.parametrize("kind", KINDS)
def test_the_demos_samples_follow_the_starter(tmp_path, kind):
    built = write_submission(tmp_path / "sample.ipynb", kind)
    assert built.read_bytes() == (HW5 / "samples" / f"{kind}.ipynb").read_bytes()


def test_on_the_real_data_the_reference_prints_what_the_starter_quotes(
    auditor, shared_data, tmp_path
):
    folder = shutil.copytree(HW5, tmp_path / "hw5")
    games = gzip.decompress((shared_data / "nba_load_management.csv.gz").read_bytes())
    for name in (name for name in load_assignment(folder).shared if name.startswith("data/")):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(games if "nba" in name else b"AQI\n")
    real = load_assignment(folder)
    _, notebook = audit(auditor, real, real.reference, real.reference_claim)
    printed = "".join(printed_text(cell.outputs) for cell in notebook.cells)
    quoted = "".join(real.assignment.audit.starter_text)
    assert not real.simulated
    for figure in ("7,284", "0.608 ± 0.012", "4.7e-76", "565", "0.704", "+34.48%"):
        assert figure in printed and figure in quoted


def test_the_quickstart_reproduces_and_is_flawed(auditor):
    report = auditor.audit(examples_folder() / "quickstart.ipynb").report
    assert report.claims[0].verdict == "overstated"
    assert [f.rule for f in report.findings if f.status == "fail"] == ["group-leak"]
