"""However a table was saved, it reads as the clean file does."""

import csv
import gzip
import io
from contextlib import suppress

import openpyxl
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from nbaudit.errors import InputError
from nbaudit.intake import limits
from nbaudit.intake.tables import read_table

CLEAN = """name,day,price,count
Zoë,2024-01-31,1200.5,3
"Lee, Jo",2024-02-01,,4
José,2024-02-15,-7.25,5
"""
EUROPEAN = """name;day;price;count
Zoë;31.01.2024;1.200,50;3
Lee, Jo;01.02.2024;;4
José;15.02.2024;-7,25;5
"""
HEADER, _, BODY = CLEAN.partition("\n")
EXPECTED = pd.DataFrame(
    {
        "name": ["Zoë", "Lee, Jo", "José"],
        "day": pd.to_datetime(["2024-01-31", "2024-02-01", "2024-02-15"]).as_unit("us"),
        "price": [1200.5, None, -7.25],
        "count": [3, 4, 5],
    }
)


def workbook(**sheets):
    book = openpyxl.Workbook()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append([None if pd.isna(cell) else cell for cell in row])
    data = io.BytesIO()
    book.save(data)
    return data.getvalue()


ROWS = [list(EXPECTED), *EXPECTED.itertuples(index=False)]
SAVED_AS = {
    "clean": CLEAN,
    "semicolons and decimal commas": EUROPEAN,
    "Windows-1252": EUROPEAN.replace("\n", "\r\n").encode("cp1252"),
    "UTF-16 with tabs": EUROPEAN.replace(";", "\t").encode("utf-16"),
    "byte-order mark": CLEAN.encode("utf-8-sig"),
    "old Mac line ends": CLEAN.replace("\n", "\r"),
    "separator line": "sep=;\n" + EUROPEAN,
    "title": "Sales, by day\n\n" + CLEAN,
    "padded title": "Sales,,,\nExported:,today,,\n,,,\n" + CLEAN,
    "comments": "# one, two, three\n" + CLEAN,
    "empty rows": CLEAN.replace("\n", "\n,,,\n\n"),
    "empty columns": "".join(f",{line},,\n" for line in CLEAN.splitlines()),
    "separator after each row": HEADER + "\n" + BODY.replace("\n", ",\n"),
    "spaces": CLEAN.replace(",2", ", 2").replace('\n"', '\n "').replace("day", " day "),
    "NUL padding": CLEAN.replace("Zoë", "Zoë\0\0"),
    "units": f"{HEADER}\n,,($),\n{BODY}",
    "header repeated": CLEAN.replace("José", f"{HEADER}\nJosé"),
    "total and note": CLEAN + "Total,,1193.25,12\n\nSource: the till\n",
    "gzip": gzip.compress(CLEAN.encode()),
    "xlsx": workbook(notes=[["Read me"]], sales=[["Sales"], [], *ROWS]),
}


@pytest.mark.parametrize("way", SAVED_AS)
def test_same_table(saved, way):
    pd.testing.assert_frame_equal(read_table(saved(SAVED_AS[way]), "t.csv"), EXPECTED)


@pytest.mark.parametrize(
    ("content", "columns"),
    [
        ("x\n1,5\n2,25\n", {"x": [1.5, 2.25]}),
        ("full name\nAnn Lee\n李明\n", {"full name": ["Ann Lee", "李明"]}),
        ("land,2019,2020\nA,1,2\nB,3,4\n", {"land": ["A", "B"], "2019": [1, 3], "2020": [2, 4]}),
        (",x\n0,5\n1,6\n", {"Unnamed: 0": [0, 1], "x": [5, 6]}),
        ("a,b\nx,1;2;3\ny,4;5;6\n", {"a": ["x", "y"], "b": ["1;2;3", "4;5;6"]}),
        ("Sales, all\nLyon, 2024\na;b\nx;1,5\ny;2,5\n", {"a": ["x", "y"], "b": [1.5, 2.5]}),
        ("x,x\n5,7\n6,8\n", {"x (column 1)": [5, 6], "x (column 2)": [7, 8]}),
        ('a,b\n"one\ntwo",1\n5\'10",2\n', {"a": ["one\ntwo", "5'10\""], "b": [1, 2]}),
        ("a,b\nx|y,1\nz|w,2\n", {"a": ["x|y", "z|w"], "b": [1, 2]}),
        ("a;b\nx,y,z;1\nz,w,v;2\n", {"a": ["x,y,z", "z,w,v"], "b": [1, 2]}),
        ("a,b\nGood,1\nAverage,2\n", {"a": ["Good", "Average"], "b": [1, 2]}),
        ("a,b\ntotal,1\npart,2\ntotal,3\n", {"a": ["total", "part", "total"], "b": [1, 2, 3]}),
    ],
)
def test_lookalikes_lose_nothing(saved, content, columns):
    assert read_table(saved(content), "t.csv").to_dict("list") == columns


def test_a_roster_stays_text(saved):
    roster = "ID,Name,Section\n007,Null,NA\n1.50, Student 2\n"
    assert read_table(saved(roster), "roster.csv", as_text=True).to_dict("records") == [
        {"ID": "007", "Name": "Null", "Section": "NA"},
        {"ID": "1.50", "Name": "Student 2", "Section": ""},
    ]


@pytest.mark.parametrize(
    ("content", "says"),
    [
        ("a,b\n", "header but no rows"),
        ("1.5,7\n2.5,8\n3.5,9\n", "no header: line 1"),
        ("a,b\nx,1\nLee, Jo,2\ny,3\nz,4\n", 'line 3: there are 3 cells.*"2"'),
        ('a,b\n1,"x\n2,y\n3,z\n', "line 2: the quote"),
        ("a,b,c\n1,2,3\n4,5,6\n7,8", "cut off: line 4"),
        (gzip.compress(CLEAN.encode())[:-9], "cut off"),
        (workbook(one=ROWS, two=ROWS), "several sheets with data: one, two"),
        (",".join(["a"] * (limits.MAX_COLUMNS + 1)), "limit of 5,000 columns"),
        ("a," * 999 + "a\n" + "1\n" * 60_000, "limit of 50,000,000 cells"),
    ],
    ids=lambda value: "",
)
def test_a_damaged_table_says_where(saved, content, says):
    with pytest.raises(InputError, match=says):
        read_table(saved(content), "t.csv")


TEXT = st.text('abé,;|\t" \n', max_size=6).map(lambda text: f"x{text}x")


@given(
    rows=st.lists(st.tuples(TEXT, st.integers(-999, 999), TEXT), min_size=1, max_size=6),
    separator=st.sampled_from(",;\t|"),
    quoting=st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
)
def test_what_a_csv_writer_wrote_comes_back(saved, rows, separator, quoting):
    text = io.StringIO()
    csv.writer(text, delimiter=separator, quoting=quoting).writerows([("a", "b", "c"), *rows])
    table = read_table(saved(text.getvalue()), "t.csv", as_text=True)
    assert table.to_numpy().tolist() == [[str(cell) for cell in row] for row in rows]


PIECES = [*',,,;\n\n\n\r"" -.%$(1210a', "NA", "1/2/2024", "2024-13-01", "1e999", "true", "٣"]


@given(st.lists(st.sampled_from(PIECES), max_size=25).map("".join), st.sampled_from(["", "a,b\n"]))
def test_any_text_gives_a_table_or_a_message(saved, body, header):
    with suppress(InputError):
        table = read_table(saved(header + body), "t.csv")
        assert len(table) and table.columns.is_unique
