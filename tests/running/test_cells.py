"""Cells behave as they do in Jupyter, and their errors are explained."""

import nbformat
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.support.notebooks import write_notebook


def saved(path, *cells):
    """A notebook of (source, saved execution count) pairs."""
    notebook = nbformat.v4.new_notebook()
    notebook.cells = [nbformat.v4.new_code_cell(code, execution_count=n) for code, n in cells]
    nbformat.write(notebook, path)
    return path


def test_magics_plots_and_rich_output_give_a_valid_notebook(run):
    ran = run(
        "# md\n# Title",
        "%matplotlib inline\n%config InlineBackend.figure_format = 'retina'\n"
        "%load_ext autoreload\n%autoreload 2\n%load_ext not_installed",
        "import pandas as pd, matplotlib.pyplot as plt\nplt.plot([1, 2]);",
        "%%time\nframe = pd.DataFrame({'x': [1.5]})\nframe",
        "%%capture\nprint('hidden')",
        "!echo shell | tr a-z A-Z",
        "display(frame.style.format('{:.0%}'))",
        "frame.to_excel('f.xlsx'); frame.to_markdown(); print(pd.read_excel('f.xlsx').x[0])",
        "from tqdm.notebook import tqdm\nprint(sum(tqdm(range(4))))",
        "import plotly.graph_objects as go\ngo.Figure(go.Bar(y=[1])).show()",
        "len?",
        "lines = !echo a\n%time print(lines)",
    ).ok()
    nbformat.validate(ran.notebook)
    assert "image/png" in ran.outputs(3)[0]["data"]
    assert "<table" in ran.outputs(4)[0]["data"]["text/html"]
    assert ran.outputs(5) == []
    assert "150%" in ran.outputs(7)[0]["data"]["text/html"]
    assert [ran.printed(cell) for cell in (6, 8, 9)] == ["SHELL", "1.5", "6"]
    assert "application/vnd.plotly.v1+json" in ran.outputs(10)[0]["data"]
    assert ran.printed().startswith("['a']")


def test_a_wide_table_prints_as_it_does_in_jupyter(run):
    ran = run("import pandas as pd\npd.DataFrame({f'column_{n}': [n] for n in range(15)})")
    assert "column_7" in ran.printed()


def test_installing_packages_is_skipped_and_a_missing_one_is_named(run):
    ran = run(
        "!pip install --no-index absent && echo done\n%pip install --no-index absent",
        "%conda install --offline absent",
        "import subprocess, sys\n"
        "subprocess.check_call([sys.executable, '-m', 'pip', 'install', '--no-index', 'other'])",
        "import absent",
    )
    (error,) = ran.execution.errors
    assert error.cell == 4 and "absent is not installed" in error.explanation
    assert ran.printed(1) == "done"
    assert "`pip install --no-index absent` was skipped" in ran.notes
    assert "`pip install --no-index other` was skipped" in ran.notes


def test_errors_keep_the_cells_own_line_numbers(run_file, tmp_path):
    sources = ["\n\n1/0", "%%time\nx = 1\n1/0", "\n%%capture\n1/0", "%pwd\n\n1/0", "\nx = 1\nx x"]
    ran = run_file(saved(tmp_path / "nb.ipynb", *((source, None) for source in sources)))
    assert [(error.cell, error.line) for error in ran.execution.errors] == [
        (cell, 3) for cell in range(1, 6)
    ]


def test_input_and_exit_never_hang_and_later_cells_run(run):
    ran = run("name = input('Name?')", "while True: exit()", "import sys; sys.exit(2)", "print(1)")
    assert [(e.cell, e.name) for e in ran.execution.errors] == [
        (1, "NoKeyboard"),
        (3, "SystemExit"),
    ]
    assert ran.printed() == "1"


def test_tags_neither_skip_a_cell_nor_excuse_it(run_file, tmp_path):
    notebook = nbformat.v4.new_notebook()
    for tag in ("skip-execution", "raises-exception"):
        notebook.cells.append(nbformat.v4.new_code_cell("1/0", metadata={"tags": [tag]}))
    nbformat.write(notebook, tmp_path / "nb.ipynb")
    assert [error.cell for error in run_file(tmp_path / "nb.ipynb").execution.errors] == [1, 2]


def test_a_first_error_is_told_from_those_that_follow(run):
    ran = run(
        "import pandas as pd\nframe = pd.DataFrame({'x': [1]})",
        "early = 1\nframe['z'] = frame['missing']\nlate = 2",
        "doubled = frame['z'] * 2",
        "print(doubled, late)",
        "early / 0",
        "total = (",
        "print(total)",
        "frame = pd.DataFrame()\nframe['q']",
    )
    assert (ran.execution.status, ran.execution.cell) == ("cell_errors", 2)
    follows = {error.cell: error.follows_from for error in ran.execution.errors}
    assert follows == {2: None, 3: 2, 4: 2, 5: None, 6: None, 7: 6, 8: None}
    assert ran.execution.errors[0].explanation.startswith("No column or key")
    assert "pandas " in ran.execution.errors[0].explanation


def test_code_for_older_libraries_is_told_the_cause_the_remedy_and_the_versions(run):
    remedies = {
        "df.corr()": "corr(numeric_only=True)",
        "df.mean()": "mean(numeric_only=True)",
        "df.astype(object).std()": "std(numeric_only=True)",
        "df.quantile(0.5)": "quantile(numeric_only=True)",
        "df.groupby('x').mean()": "mean(numeric_only=True)",
        "df.groupby('x').agg('median')": "median(numeric_only=True)",
        "df.drop(columns=['x'], axis=1)": "Leave `axis` out",
        "df.fillna(method='ffill')": "ffill()",
        "df.applymap(str)": "Use `map`",
        "np.NaN": "older NumPy",
        "df.append(df)": "pd.concat",
    }
    setup = "import numpy as np, pandas as pd\ndf = pd.DataFrame({'x': [1, 2], 'g': ['a', 'b']})"

    own, *outdated = run(setup, "df['g'].mean()", *remedies).execution.errors

    assert not own.needs_other_packages
    for error, remedy in zip(outdated, remedies.values(), strict=True):
        assert error.needs_other_packages, error
        assert remedy in error.explanation
        assert "with pandas 3." in error.explanation


def test_cells_that_only_worked_out_of_order_say_so(run_file, tmp_path):
    cells = [
        ("print(rate)", 5),
        ("rate = 2", 7),
        ("import pandas as pd\nframe = pd.DataFrame({'x': [1]})", 2),
        ("frame['z']", 6),
        ("frame['z'] = 1", 3),
        ("print(gone)", 9),
    ]
    first, second, third = run_file(saved(tmp_path / "nb.ipynb", *cells)).execution.errors
    assert "out of order: cell 2" in first.explanation
    assert "out of order: cell 5" in second.explanation
    assert "changed or deleted" in third.explanation


def test_chained_assignment_is_noted_unless_the_author_had_pandas_3_too(run_file, tmp_path):
    code = "import pandas as pd\ndf = pd.DataFrame({'x': [None]})\ndf.x.fillna(1, inplace=True)"
    for shown, noted in (("dtype: object", True), ("dtype: str", False)):
        cell = nbformat.v4.new_code_cell(
            code, outputs=[nbformat.v4.new_output("stream", text=shown)]
        )
        nbformat.write(nbformat.v4.new_notebook(cells=[cell]), tmp_path / "nb.ipynb")
        assert ("does nothing in pandas 3" in run_file(tmp_path / "nb.ipynb").notes) == noted


def test_parallel_code_runs(run):
    ran = run(
        """
        from sklearn.datasets import load_iris
        from sklearn.ensemble import RandomForestClassifier
        from sklearn.model_selection import cross_val_score
        forest = RandomForestClassifier(3, n_jobs=4, random_state=0)
        print(len(cross_val_score(forest, *load_iris(return_X_y=True), cv=2, n_jobs=-1)))
        """,
        """
        from concurrent.futures import ProcessPoolExecutor
        from multiprocessing import Pool
        with Pool(2) as pool, ProcessPoolExecutor(2) as executor:
            print(pool.map(abs, [-1]), list(executor.map(abs, [-2])))
        """,
    ).ok()
    assert [ran.printed(1), ran.printed(2)] == ["2", "[1] [2]"]


def test_the_same_upload_gives_the_same_report_even_unseeded(run):
    cells = (
        "import os, random, numpy as np\n"
        "print(random.random(), np.random.rand(), np.random.default_rng().random(), set('abcdef'))",
        "assert np.random.default_rng().random() != np.random.default_rng().random()",
        "raise ValueError(os.path.abspath('x'), object())",
    )
    first, second = run(*cells), run(*cells)
    assert first.printed(1) == second.printed(1)
    assert first.report == second.report
    assert [error.cell for error in first.execution.errors] == [3]


def test_progress_names_each_cell(auditor, tmp_path):
    seen = []
    auditor.audit(write_notebook(tmp_path / "nb.ipynb", "1", "# md\nx", "2"), progress=seen.append)
    assert list(dict.fromkeys((p.cell, p.cells) for p in seen if p.cell)) == [(1, 3), (3, 3)]
    assert seen[-1].stage == "auditing"


FRAGMENTS = [
    *("%%time", "%%capture", "%%nothing", "%nothing", "!", "?", "x?", "  ", "\n", "\\", "\x00"),
    *("x = 1", "del x", "(", "'''", "é", "print('\\ud800')", "raise BaseException('\\udc00')"),
    *("import sys; sys.stdout.close()", "display({'a/b': 1}, raw=True)", "await x", "%reset -f"),
]


@settings(max_examples=10, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.lists(st.sampled_from(FRAGMENTS), max_size=4), min_size=8, max_size=8))
def test_any_cells_give_a_report_and_a_valid_notebook(run_file, tmp_path, cells):
    sources = [("\n".join(lines), None) for lines in [*cells, ["print('end')"]]]
    ran = run_file(saved(tmp_path / "nb.ipynb", *sources))
    nbformat.validate(ran.notebook)
    assert ran.printed() == "end"


@pytest.mark.parametrize("marker", ["", "# %%\n"])
def test_a_script_runs_as_the_main_program(run_file, tmp_path, marker):
    script = tmp_path / "analysis.py"
    script.write_text(
        f"{marker}import argparse, os, sys\n"
        "if __name__ == '__main__':\n"
        "    argparse.ArgumentParser().parse_args()\n"
        "    sys.exit(print(os.path.basename(__file__)))\n"
    )
    assert run_file(script).ok().printed() == "analysis.py"
