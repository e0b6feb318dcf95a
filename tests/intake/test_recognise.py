import gzip
import json
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from nbaudit.errors import InputError
from nbaudit.intake import limits
from nbaudit.intake.recognise import recognise
from tests.support.zips import zipped

CELL = {"cell_type": "code", "source": "print(1)", "outputs": []}


def notebook(cells=(CELL,), **metadata):
    return json.dumps({"cells": cells, "metadata": metadata, "nbformat": 4}, indent=1).encode()


def zip_of(*names):
    return zipped(dict.fromkeys(names, "x"))


@pytest.mark.parametrize(
    ("name", "data", "kind"),
    [
        ("hw (1).ipynb", notebook(), "notebook"),
        ("HW5 Zoë.IPYNB", notebook(), "notebook"),
        ("hw5.ipynb.json", notebook(), "notebook"),
        ("hw5.ipynb.txt", notebook(), "notebook"),
        ("download", b"\xef\xbb\xbf" + notebook(), "notebook"),
        ("hw.ipynb", notebook().decode().encode("utf-16"), "notebook"),
        ("hw.ipynb", notebook(kernelspec={"name": "conda-base-py"}), "notebook"),
        ("hw.py", b"print(1)", "script"),
        ("hw.py.txt", b"print(1)", "script"),
        ("hw.txt", b"import pandas as pd\nprint(1, 2)", "script"),
        ("hw.zip", zip_of("hw.ipynb", "data.xlsx"), "archive"),
        ("data.CSV", b"a\n1\n", "table"),
        ("data.txt", b"a\tb\n1\t2\n", "table"),
        ("data.csv.gz", gzip.compress(b"a,b\n1,2\n"), "table"),
        ("data.xlsx", zip_of("[Content_Types].xml", "xl/workbook.xml"), "table"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_files_are_known_whatever_they_are_called(saved, name, data, kind):
    assert recognise(saved(data), name) == kind


@pytest.mark.parametrize(
    ("name", "data", "says"),
    [
        ("hw.ipynb", notebook(kernelspec={"name": "ir"}), "notebook in R.*Send a Python"),
        ("hw.ipynb", notebook(language_info={"name": "julia"}), "notebook in Julia"),
        ("hw.Rmd", b"---\ntitle: x", "R Markdown.*Send"),
        ("hw.ipynb", b"%PDF-1.7\n", "a PDF.*ipynb"),
        ("hw.ipynb", b"\n<!DOCTYPE html><html>", "HTML export.*ipynb"),
        ("hw.ipynb", b"", "empty"),
        ("hw.csv", b"\xef\xbb\xbf\r\n", "empty"),
        ("hw.ipynb", notebook([]), "empty notebook"),
        ("hw.ipynb", notebook().replace(b" [", b"\n<<<<<<< HEAD\n[", 1), "merge conflict"),
        ("hw.ipynb", notebook()[:-1] + b",}", "damaged at line"),
        ("hw.zip", zip_of("hw.ipynb")[:-30], "cut off"),
        ("hw.docx", zip_of("[Content_Types].xml", "word/document.xml"), "Word"),
        ("hw.tar.gz", gzip.compress(b"x"), "zip"),
        ("data.json", b'[{"a": 1}]', "JSON, but not a notebook"),
        ("notes.txt", b"Dear TA, sorry.\nIt is late.\nThanks", "not a notebook, script, table"),
        ("hw.ipynb", notebook([CELL] * (limits.MAX_CELLS + 1)), "limit of 5,000 cells"),
        ("hw.ipynb", b'{"cells":' + b"[" * 200 + b"]" * 200 + b"}", "100 levels of nesting"),
        ("hw.ipynb", b'{"cells":' + b"[" * 100_000, "100 levels of nesting"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refusal_names_what_the_file_is(saved, name, data, says):
    with pytest.raises(InputError, match=says):
        recognise(saved(data), name)


def test_a_notebook_cut_anywhere_is_called_cut_off(saved):
    whole = notebook(author="Zoë", trusted=True, version=1.5)
    for length in range(1, len(whole)):
        with pytest.raises(InputError, match="cut off"):
            recognise(saved(whole[:length]), "hw.ipynb")


def test_an_oversized_file_is_refused_unread(saved):
    path = saved(b"")
    with path.open("wb") as file:
        file.truncate(limits.MAX_UPLOAD_BYTES + 1)
    with pytest.raises(InputError, match="limit of 256 MB"):
        recognise(path, "data.csv")


def test_recognising_loads_no_data_library():
    code = "import sys, nbaudit.intake.recognise; print({'pandas', 'numpy'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


@given(
    start=st.sampled_from([b"", b"{", b'{"cells":[', b"PK\x03\x04", b"\x1f\x8b", b"\xff\xfe{\0"]),
    rest=st.binary(max_size=60),
    name=st.sampled_from(["a.ipynb", "a.py", "a.csv", "a.zip", "a.txt", ""]),
)
def test_any_bytes_are_recognised_or_refused_by_name(saved, start, rest, name):
    try:
        assert recognise(saved(start + rest), name) in {"notebook", "script", "table", "archive"}
    except InputError as error:
        assert str(error).startswith(name)
