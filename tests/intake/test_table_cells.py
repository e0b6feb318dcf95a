"""What the cells of one column are taken to mean."""

import csv
import io

import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from nbaudit.errors import InputError
from nbaudit.intake.tables import read_table

T = pd.Timestamp
MANY = [f"{n}.5" for n in range(20)]


@pytest.fixture(scope="session")
def column(saved):
    def read(cells, name="x", separator=",", beside="1"):
        text = io.StringIO()
        rows = [("row", name, "other"), *((n, cell, beside) for n, cell in enumerate(cells))]
        csv.writer(text, delimiter=separator).writerows([*rows[:-1], (*rows[-1][:2], "1")])
        values = read_table(saved(text.getvalue()), "t.csv")[name]
        return [None if pd.isna(value) else value for value in values]

    return read


@pytest.mark.parametrize(
    ("cells", "values"),
    [
        (["$1,200", "$-3.50", "(40)", "7-", "−2"], [1200, -3.5, -40, -7, -2]),
        (["1 200,50 €", "3,25 €"], [1200.5, 3.25]),
        (["12%", "12.3 %", "0"], [0.12, 0.123, 0]),
        (["39.1 mm", "40 mm"], [39.1, 40]),
        (["1", "NULL", "n/a", "#DIV/0!", "None", "Suppressed"], [1, *[None] * 5]),
        (["07", "12"], [7, 12]),
        (["TRUE", "false", ""], [True, False, None]),
        (["1/31/24", "2/1/24"], [T("2024-01-31"), T("2024-02-01")]),
        (["31/01/1999 1:30 PM", "01/02/2024", ""], [T("1999-01-31 13:30"), T("2024-02-01"), None]),
        (
            ["Jan 5, 2024", "6-Feb-24", "7 March 2024"],
            [*map(T, ["2024-1-5", "2024-2-6", "2024-3-7"])],
        ),
        (["2024-01-01T23:00:00-05:00"], [T("2024-01-01 23:00")]),
        (
            ["2024-01-01 12:00Z", "2024-01-01 12:00+01:00"],
            [T("2024-1-1 12:00"), T("2024-1-1 11:00")],
        ),
        (["male", "NA", "NULL", "female"], ["male", None, None, "female"]),
        (["male", "male", "Male", "male."], ["male"] * 4),
    ],
)
def test_spellings_are_understood(column, cells, values):
    assert column(cells) == values


@pytest.mark.parametrize(
    "cells",
    [
        ["0022100471", "22100471"],
        ["12345678901234567890", "12345678901234567891"],
        ["0x1F", "0x20"],
        ["None", "Mild", "Unknown"],
        ["EU", "NA", "APAC"],
        ["2021-22", "2022-23"],
        ["1.2.3", "1.10.0"],
        ["3 months", "2 years"],
        ["AA", "Aa", "aa"],
        ["1", "2", "3+"],
    ],
)
def test_identifiers_and_categories_stay_as_written(column, cells):
    assert column(cells) == cells


def test_a_long_identifier_keeps_its_digits_beside_a_gap(column):
    assert column(["9007199254740993", ""]) == ["9007199254740993", None]


def test_na_is_a_word_in_a_file_that_leaves_its_gaps_empty(column):
    assert column(["Europe", "NA"], beside="") == ["Europe", "NA"]
    assert column(["Europe", "NA"], beside="NA") == ["Europe", None]


def test_day_counts_are_dates_only_in_a_column_named_so(column):
    assert column(["45292"], name="order_date") == column(["20240101"], name="Date")
    assert column(["45292"], name="OrderDate") == [T("2024-01-01")]
    assert column(["45292"], name="candidates") == [45292]


def test_other_columns_settle_the_decimal_mark(column):
    assert column(["1.234", "5"], separator=";", beside="0,5") == [1234, 5]
    assert column(["1.234", "5"], separator=";", beside="0.5") == [1.234, 5]


@pytest.mark.parametrize(
    ("cells", "says"),
    [
        (["01/01/2024", "01/02/2024"], 'line 3, column "x": "01/02/2024" could.*YYYY-MM-DD'),
        (["13/01/2024", "01/13/2024"], "line 2.*day first.*month first"),
        (["2024-02-28", "2024-02-30"], 'line 3.*"2024-02-30" is not a real date'),
        (["5", "1.234"], 'line 3.*"1.234" could have a decimal mark.*Save'),
        (["1.5", "2,5"], 'line 3.*"2,5" has a decimal comma'),
        (["12%", "0.5"], 'line 3.*"0.5" is not in the same unit'),
        (["$5", "€5"], 'line 3.*"€5" is not in the same unit'),
        ([*MANY, "about 4"], 'line 22.*"about 4" is not a number.*Correct'),
    ],
)
def test_an_ambiguity_names_the_line_the_value_and_the_fix(column, cells, says):
    with pytest.raises(InputError, match=says):
        column(cells, separator=";")


@given(st.lists(st.integers(-(10**11), 10**11), min_size=1, max_size=5), st.booleans())
def test_amounts_come_back_in_either_convention(column, cents, european):
    cells = [f"{amount / 100:,.2f}" for amount in cents]
    if european:
        cells = [cell.translate(str.maketrans(",.", ".,")) for cell in cells]
    assert column(cells, separator=";") == [amount / 100 for amount in cents]


@given(
    st.lists(st.dates(T("1969-01-01").date(), T("2068-12-31").date()), min_size=1, max_size=4),
    st.sampled_from(["%d/%m/%Y", "%m/%d/%y", "%d.%m.%Y", "%Y/%m/%d", "%d %b %Y", "%B %d, %Y"]),
)
def test_dates_are_read_rightly_or_not_at_all(column, days, spelling):
    try:
        assert column([day.strftime(spelling) for day in days]) == [T(day) for day in days]
    except InputError:
        assert all(day.day <= 12 for day in days)
