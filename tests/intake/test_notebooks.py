import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from nbaudit.errors import InputError
from nbaudit.intake.notebooks import read_notebook
from nbaudit.notebook import printed_text


def outline(notebook):
    return [(cell.number, cell.kind, cell.source) for cell in notebook.cells]


def test_damage_that_jupyter_tolerates_changes_nothing(saved):
    printed = {"output_type": "stream", "name": "stdout", "text": ["0.9", "1\n"]}
    cells = [
        {"cell_type": "markdown", "id": "same", "source": "Zoë", "outputs": [printed]},
        {"cell_type": "code", "id": "same", "source": ["a = 1\r\n", "a"], "execution_count": 7},
        {"cell_type": "code", "source": "print(a)", "outputs": [printed], "execution_count": 2},
        {"cell_type": "code", "source": None, "outputs": None, "execution_count": "*"},
    ]
    widgets = {"application/vnd.jupyter.widget-state+json": {"a1": {"model_name": "HBoxModel"}}}
    text = "\ufeff" + json.dumps({"cells": cells, "metadata": {"widgets": widgets}})

    notebook = read_notebook(saved(text), "hw (1).ipynb")

    assert outline(notebook) == [
        (1, "markdown", "Zoë"),
        (2, "code", "a = 1\na"),
        (3, "code", "print(a)"),
        (4, "code", ""),
    ]
    assert [cell.saved_count for cell in notebook.cells] == [None, 7, 2, None]
    assert [printed_text(cell.saved_outputs) for cell in notebook.cells] == ["", "", "0.91\n", ""]


def test_nbformat_3_keeps_its_code_and_saved_outputs(saved):
    outputs = [
        {"output_type": "stream", "stream": "stdout", "text": ["hello\n"]},
        {"output_type": "pyout", "prompt_number": 3, "text": ["2"]},
    ]
    cells = [
        {"cell_type": "heading", "level": 1, "source": ["Title"]},
        {"cell_type": "code", "input": ["1 + 1"], "prompt_number": 3, "outputs": outputs},
    ]
    notebook = read_notebook(
        saved(json.dumps({"nbformat": 3, "worksheets": [{"cells": cells}]})), "old.ipynb"
    )

    assert outline(notebook) == [(1, "markdown", "# Title"), (2, "code", "1 + 1")]
    assert printed_text(notebook.cells[1].saved_outputs) == "hello\n2\n"
    assert notebook.cells[1].saved_count == 3


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_plain_script_is_one_cell_with_the_lines_of_the_file(saved, encoding):
    script = "\r\nprint('Zoë')\r\n".encode(encoding)
    assert outline(read_notebook(saved(script), "hw.py")) == [(1, "code", "\nprint('Zoë')")]


def test_a_script_splits_at_its_markers(saved):
    script = "# %% [markdown]\n# # Title\n# Words\n\n#%%\n%matplotlib inline\n# In[2]:\nb = 2\n"
    assert outline(read_notebook(saved(script), "hw.py")) == [
        (1, "markdown", "# Title\nWords"),
        (2, "code", "%matplotlib inline"),
        (3, "code", "b = 2"),
    ]


def test_a_marker_inside_a_function_does_not_break_it(saved):
    script = "def f():\n    a = 1\n# %%\n    return a\n# %%\nf()"
    assert [cell.source for cell in read_notebook(saved(script), "hw.py").cells] == [
        "def f():\n    a = 1\n# %%\n    return a",
        "f()",
    ]


KEYS = "cell_type source input outputs output_type text data text/plain name execution_count"
JSON = st.recursive(
    st.none() | st.integers() | st.sampled_from(["code", "stream", "pyout", "error", "\ud83d\0"]),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from(KEYS.split()), inner, max_size=5)
    ),
    max_leaves=12,
)


@given(cell=JSON, output=JSON, metadata=JSON)
def test_no_damage_to_other_cells_loses_a_sound_one(saved, cell, output, metadata):
    sound = {"cell_type": "code", "source": "x = 1", "outputs": [output]}
    text = json.dumps({"cells": [cell, sound], "metadata": metadata})

    notebook = read_notebook(saved(text), "hw.ipynb")

    assert notebook.cells[-1].source == "x = 1"
    for each in notebook.cells:
        assert b"\0" not in (each.source + printed_text(each.saved_outputs)).encode()


def test_a_table_is_not_read_as_a_notebook(saved):
    with pytest.raises(InputError, match="not a notebook"):
        read_notebook(saved("a,b\n1,2\n"), "data.csv")
