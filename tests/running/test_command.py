"""`nbaudit audit` and `nbaudit.audit`, as a person uses them."""

import json

import nbformat
import pytest
from click.testing import CliRunner
from rich.console import Console

import nbaudit
from nbaudit.errors import InputError
from nbaudit.local import files_by_name
from nbaudit.report import CellError, ClaimResult, Estimate, Execution, Finding, Report
from nbaudit.terminal import render
from nbaudit_api.cli import main
from tests.support.notebooks import write_notebook


def command(*arguments):
    return CliRunner().invoke(main, ["audit", *map(str, arguments)])


def test_the_command_prints_json_and_saves_the_page_and_the_notebook(tmp_path, table):
    notebook = write_notebook(
        tmp_path / "nb.ipynb", "import pandas as pd", f"print(len(pd.read_csv('{table.name}')))"
    )
    page, rerun = tmp_path / "report.html", tmp_path / "rerun.ipynb"
    outputs = ("--json", "--html", page, "--notebook", rerun)
    result = command(notebook, "--data", table, "--claim", "Cats can fly.", *outputs)
    assert result.exit_code == 0, result.output
    report = json.loads(result.stdout)
    assert report["execution"]["status"] == "ok"
    assert report["claims"][0]["text"] == "Cats can fly."
    assert "Cats can fly." in page.read_text()
    assert nbformat.read(rerun, 4).cells[1].outputs[0].text == "2\n"


def test_one_call_from_python(tmp_path):
    report = nbaudit.audit(str(write_notebook(tmp_path / "nb.ipynb", "1/0")))
    assert report.execution.errors[0].name == "ZeroDivisionError"


def test_mistakes_are_named_before_anything_runs(tmp_path):
    notebook = write_notebook(tmp_path / "nb.ipynb", "1")
    (tmp_path / "hw.pdf").write_bytes(b"%PDF-1.7\n")
    for arguments, message in (
        ([tmp_path / "hw.pdf"], "PDF"),
        ([notebook, "--notebook", notebook], "is an input"),
        ([notebook, "--html", tmp_path / "no" / "r.html"], "does not exist"),
        ([notebook, "--env", "absent"], "nbaudit env build absent"),
    ):
        result = command(*arguments)
        assert result.exit_code != 0 and message in result.stderr


def test_a_data_folder_keeps_its_paths(tmp_path):
    for name in ("hw/sets/a/t.csv", "hw/sets/.git/config", "other/b/t.csv", "other/t.csv"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(name)
    files = files_by_name([tmp_path / "hw/sets", tmp_path / "other"], beside=tmp_path / "hw")
    assert sorted(files) == ["b/t.csv", "sets/a/t.csv", "t.csv"]
    with pytest.raises(InputError, match=r"Two data files are named t\.csv"):
        files_by_name([tmp_path / "other/t.csv", tmp_path / "other/b/t.csv"], beside=tmp_path)


def test_a_table_without_a_claim_is_told_to_bring_one():
    console = Console(width=100)
    with console.capture() as shown:
        console.print(render(Report(execution=Execution(status="not_run")), "visits.csv"))
    assert "Give one with --claim" in shown.get()


def test_the_terminal_report_puts_the_worst_first_and_keeps_text_as_text():
    errors = [
        CellError(cell=2, line=1, name="KeyError", message="[red]\x1b[2J'x'"),
        CellError(cell=4, name="NameError", message="y", follows_from=2),
    ]
    sound = Estimate(value=0.74, low=0.69, high=0.79, method="unseen patients")
    report = Report(
        execution=Execution(status="cell_errors", reason="Cell 2 raised.", errors=errors),
        claims=[ClaimResult(text="0.91", read_as="score", verdict="overstated", corrected=sound)],
        findings=[
            Finding(rule="fine", cluster="model", status="pass", summary="Nothing to say."),
            Finding(rule="leak", cluster="model", status="fail", cell=7, summary="It leaks."),
        ],
    )
    console = Console(width=100, record=True)
    console.print(render(report, "nb.ipynb"))
    text = console.export_text()
    assert "[red] [2J'x'" in text and "It also broke: cell 4" in text and "NameError" not in text
    assert "0.740 (0.690 to 0.790)" in text
    assert text.index("leak  cell 7") < text.index("fine")
    assert text.strip().endswith("1 fail, 1 pass")
