import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from functools import cache

import pytest
from bs4 import BeautifulSoup
from hypothesis import given, settings
from hypothesis import strategies as st

from nbaudit.report import CellError, Execution, Mark, MarksPicture, Report
from nbaudit.rules import catalogue
from nbaudit_api.reports.code import numbered_lines
from nbaudit_api.reports.html import standalone_html
from nbaudit_api.reports.scale import scale_over
from tests.support.sample_report import (
    code_cell,
    finding,
    ipynb,
    markdown_cell,
    printed,
    sample_notebook,
    sample_report,
    series_picture,
    shown,
)

RAN = Execution(status="ok")


def parsed(report=None, notebook=None):
    return BeautifulSoup(standalone_html(report or Report(execution=RAN), notebook), "html.parser")


def texts(elements):
    return [" ".join(element.get_text().split()) for element in elements]


@pytest.fixture(scope="module")
def page():
    return parsed(sample_report(), sample_notebook())


def test_the_three_numbers_share_one_axis(page):
    plot = page.select_one(".headline .plot")
    assert texts(plot.select(".value")) == ["0.910", "0.908", "0.740 0.690 to 0.790"]
    ticks = {float(tick.text): float(tick["x"][:-1]) for tick in plot.select(".ticks text")}
    (low, left), *_, (high, right) = ticks.items()
    for circle, value in zip(plot.select("circle"), [0.91, 0.908, 0.74], strict=True):
        expected = left + (right - left) * (value - low) / (high - low)
        assert float(circle["cx"][:-1]) == pytest.approx(expected, abs=0.01)


def test_the_worst_comes_first_and_passes_are_folded(page):
    order = [section["id"] for section in page.select(".question")]
    assert order == ["model", "data", "signal", "claim", "incentives", "comparison", "notebook"]
    assert texts(page.select("#model .finding .badge")) == ["Fails", "Warning", "Warning"]
    assert texts(page.select("#data details:not([open]) .badge")) == ["Passes"]


def test_a_finding_has_its_line_repair_and_prompt(page):
    card = page.select_one("#model .finding")
    assert texts(card.select(".marked"))[0].startswith("X_train, X_test")
    assert "0.740 (0.690 to 0.790)" in card.select_one(".repair").text
    assert card.select_one("[data-copy]")["data-copy"] == "Redo my split by `patient_id`."
    assert page.select_one(card.select_one(".place")["href"]).select(".marked")


def test_what_was_not_checked_is_neither_green_nor_folded():
    findings = [finding("base-rate", "signal", "not_checked"), finding("other", "signal", "pass")]
    page = parsed(Report(execution=RAN, findings=findings))
    assert texts(page.select(".overview .badge")) == ["Not checked"] * 5
    assert "This is not a pass" in page.select_one("#signal > .finding.unknown").text


def test_a_rule_that_passed_is_not_named_by_its_flaw():
    page = parsed(Report(execution=RAN, findings=[finding("confounding", "claim", "pass")]))
    assert texts(page.select(".checks p")) == ["confounding What confounding found."]


def test_the_first_error_is_told_from_those_that_follow():
    errors = [
        CellError(cell=1, line=1, name="FileNotFoundError", message="x", explanation="Attach `x`."),
        CellError(cell=2, name="NameError", message="df", follows_from=1),
    ]
    report = Report(execution=Execution(status="cell_errors", errors=errors))
    page = parsed(report, ipynb(code_cell("df = read('x')"), code_cell("df", ran=False)))
    assert texts(page.select(".run-error h3")) == ["FileNotFoundError in cell 1, line 1"]
    assert "It also broke cell 2" in page.text
    assert "never reached" in page.select_one("#cell-2").text


def test_outputs_read_as_they_do_in_jupyter():
    outputs = [
        printed("\x1b[31m 10%\r100%\x1b[0m\r\ndone\n"),
        shown("text/html", "<style>td {}</style><table><tr><td>1</td></tr></table>"),
        shown("application/vnd.plotly.v1+json", {"data": []}),
        printed("x" * 100_000),
    ]
    bar, table, plotly, flood = texts(
        parsed(None, ipynb(code_cell("f()", *outputs))).select(".output")
    )
    assert (bar, table) == ("100% done", "1")
    assert "not shown" in plotly
    assert "80,000 characters are left out" in flood


def test_a_cell_too_long_to_show_is_named_and_the_rest_are_kept():
    pasted = markdown_cell(f"![](data:image/png;base64,{'A' * 200_000})")
    page = parsed(None, ipynb(code_cell("x = 1\n" * 50_000), pasted, code_cell("y = 2")))
    assert "left out" in page.select_one("#cell-1").text
    assert page.select("#cell-2 img[src]") and texts(page.select("#cell-3 .line")) == ["y = 2"]


def test_a_pasted_image_stays_and_one_from_elsewhere_goes():
    source = "![](data:image/png;base64,AAAA) ![](https://example.edu/a.png) [a](/account)"
    prose = parsed(None, ipynb(markdown_cell(source))).select_one(".prose")
    assert [image.get("src") for image in prose.select("img")] == [
        "data:image/png;base64,AAAA",
        None,
    ]
    assert not prose.select("a[href]")


@given(st.lists(st.text("ab =#'\"<&>(){}f1\\", max_size=12), min_size=1, max_size=6))
def test_colouring_keeps_every_line_as_it_was(lines):
    lines.append("end")
    assert [line.html.striptags() for line in numbered_lines("\n".join(lines))] == [
        " ".join(line.split()) for line in lines
    ]


@given(st.lists(st.floats(-1e12, 1e12), min_size=1, max_size=5))
def test_an_axis_covers_its_values_in_a_few_ticks(values):
    scale = scale_over(values)
    slack = (scale.high - scale.low) * 1e-6
    assert all(scale.low - slack <= value <= scale.high + slack for value in values)
    assert 2 <= len(scale.ticks) <= 8


@settings(max_examples=40)
@given(st.lists(st.floats(), max_size=4), st.lists(st.floats(), max_size=4), st.floats())
def test_any_numbers_can_be_drawn(xs, ys, reference):
    marks = [Mark(label="a", value=x, low=y, high=reference) for x, y in zip(xs, ys, strict=False)]
    pictures = [MarksPicture(kind=k, title="", axis="", marks=marks) for k in ("bars", "intervals")]
    pictures += [
        series_picture(kind, [("a", xs, ys)], reference=reference, x_labels=["first"])
        for kind in ("timeline", "p_values", "calibration", "folds")
    ]
    findings = [finding("rule", "data", "warn", picture=picture) for picture in pictures]
    html = standalone_html(Report(execution=RAN, findings=findings), None)
    assert html.count("<figure") == 6
    assert "nan%" not in html


def test_it_loads_without_the_service_or_pandas():
    heavy = "{'fastapi', 'sqlalchemy', 'pandas', 'numpy'}"
    code = f"import sys, nbaudit_api.reports.html; print({heavy} & sys.modules.keys())"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


def test_the_first_pages_that_come_together_read_the_rules_once_and_in_turn(monkeypatch):
    parsed = []
    monkeypatch.setattr(catalogue, "_read", lambda *rule: parsed.append(rule) or time.sleep(0.001))
    monkeypatch.setattr(catalogue, "_read_all", cache(catalogue._read_all.__wrapped__))

    with ThreadPoolExecutor(4) as pool:
        [*pool.map(lambda _: catalogue.catalogue(), range(4))]

    assert len(parsed) == len(set(parsed)) > 0
