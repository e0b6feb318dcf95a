import textwrap

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nbaudit.errors import InputError
from nbaudit.grading.answers import check_parts, locate, unanswered
from nbaudit.grading.ipynb import parse_ipynb
from tests.grading.builders import notebook, rubric_of
from tests.support.hw5_submissions import DAMAGE, write_submission

PROMPT_A = "# md\n## Problem 1: tides\n\n**a)** Estimate the mean height of the tide at the pier."
PROMPT_B = (
    "# md\n**b)** Read the harbour master's note and say what is wrong with it.\n\n"
    "> ## 3. Results\n> The moon has no bearing on the tide, as 14 readings show."
)
PROMPT_2 = "# md\n## Problem 2: reflection\n\nWhat surprised you?"
BLANK = "# md\n*Your answer here.*"
CELLS = ["import numpy", PROMPT_A, "# your code", PROMPT_B, BLANK, PROMPT_2, BLANK]
STARTER = notebook(*CELLS)
RUBRIC = rubric_of("1a", "1b", "2")
B, TWO = "Too few readings.", "The size of the range."


def said(*cells, rubric=RUBRIC, starter=STARTER):
    answers = locate(rubric, starter, notebook(*cells)).by_part
    return {
        part: [cell.source for cell in answer.code] + [line.text for line in answer.prose]
        for part, answer in answers.items()
    }


def md(text):
    return f"# md\n{text}"


HEAD = ["import numpy", PROMPT_A, "mean = 2"]
LAYOUTS = {
    "tidy": [*HEAD, PROMPT_B, md(B), PROMPT_2, md(TWO)],
    "placeholders kept": [*HEAD, PROMPT_B, BLANK, md(B), PROMPT_2, f"{BLANK}\n\n{TWO}"],
    "after the placeholder": [*HEAD, PROMPT_B, f"{BLANK} {B}", PROMPT_2, md(TWO)],
    "in the prompt": [*HEAD, f"{PROMPT_B}\n\n{B}", BLANK, f"{PROMPT_2} {TWO}"],
    "copied cells": [*HEAD, PROMPT_B, PROMPT_B, md(B), md(B), PROMPT_2, md(TWO)],
    "reordered": [PROMPT_2, md(TWO), PROMPT_B, md(B), *HEAD[1:]],
    "retyped": [*HEAD, md("b) read the harbor masters note and say whats wrong with it"), md(B),
                PROMPT_2, md(TWO)],
    "re-wrapped": [*HEAD, md(textwrap.fill(PROMPT_B[5:], 40)), md(B), PROMPT_2, md(TWO)],
    "prompt made code": [*HEAD, PROMPT_B[5:], md(B), PROMPT_2, md(TWO)],
    "first line deleted": [*HEAD, md(PROMPT_B.split("\n\n")[1]), md(B), PROMPT_2, md(TWO)],
    "own headings": [*HEAD, md(f"### Part (b)\n{B}"), md(f"**Q2**\n{TWO}")],
    "report quoted": [*HEAD, PROMPT_B, md(B), PROMPT_2,
                      md(f"{TWO}\n> The moon has no bearing on the tide")],
}  # fmt: skip


@pytest.mark.parametrize("layout", LAYOUTS)
def test_answers_are_found_without_the_starters_text(layout):
    assert said(*LAYOUTS[layout]) == {"1a": ["mean = 2"], "1b": [B], "2": [TWO]}


def test_a_students_own_lettered_list_stays_in_its_part():
    assert said(*HEAD, PROMPT_B, md(B), PROMPT_2, md("**a)** One.\n**b)** Two."))["1b"] == [B]


def test_a_deleted_prompt_is_not_found_and_the_part_before_may_hold_its_answer():
    answers = locate(RUBRIC, STARTER, notebook(*HEAD, PROMPT_B, md(B), md(TWO))).by_part
    assert (answers["1b"].runs_on, answers["2"].found) == (True, False)


@pytest.mark.parametrize(
    ("problem", "letter"),
    [
        ("## Problem {}", "**{})**"),
        ("# Question {}: title", "### Part {}"),
        ("## {}. Title", "**({}) Title.** Do something."),
        ("**Exercise {}**", "**Part ({}):**"),
    ],
)
def test_other_ways_of_numbering_a_starter(problem, letter):
    prompts = [md(f"{problem.format(n)}\n\n{letter.format('a')}") for n in (1, 2)]
    second = md(letter.format("b"))
    starter = notebook(prompts[0], BLANK, second, BLANK, prompts[1], BLANK, second, BLANK)
    cells = [prompts[0], md("w"), second, BLANK, prompts[1], md("y"), second, md("z")]
    found = said(*cells, rubric=rubric_of("1a", "1b", "2a", "2b"), starter=starter)
    assert found == {"1a": ["w"], "1b": [], "2a": ["y"], "2b": ["z"]}


def test_a_blank_filled_in_and_an_operator_changed_are_answers():
    sentence = "Over the whole of the year that was measured, the mean height was {} metres."
    starter = notebook(PROMPT_A, "late = hours < limit", md(sentence.format("____")))
    cells = [PROMPT_A, "late = hours > limit", md(sentence.format(2))]
    assert said(*cells, rubric=rubric_of("1a"), starter=starter)["1a"] == [cells[1], cells[2][5:]]


def test_a_problem_takes_in_its_letters():
    assert said(*LAYOUTS["tidy"], rubric=rubric_of("1", "2"))["1"] == ["mean = 2", B]


def test_only_filled_rows_of_a_table_in_a_prompt_count():
    table = "\n\n| Step | Choice |\n|---|---|\n| Units | {} |\n| Window | |\n| Example | metres |"
    starter = notebook(PROMPT_A + table.format(""))
    filled = notebook(PROMPT_A + table.format("feet, `a | b`\nand inches"))
    answer = locate(rubric_of("1a"), starter, filled).by_part["1a"]
    assert [row.entries for row in answer.rows] == [["Units", "feet, `a | b` and inches"]]
    assert (answer.words, answer.prose) == (0, [])


@pytest.mark.parametrize(
    ("part", "message"),
    [
        ("3", r"no part '3' \(it has: 1, 1a, 1b, 2\)"),
        ({"id": "x", "starts_at": "never said"}, "on 0 lines"),
        ({"id": "x", "starts_at": "your answer"}, "on 2 lines"),
    ],
)
def test_a_part_with_no_one_place_in_the_starter_is_refused(part, message):
    with pytest.raises(InputError, match=message):
        check_parts(rubric_of(part), STARTER)


@given(st.lists(st.sampled_from(CELLS), max_size=14))
@settings(max_examples=50)
def test_no_arrangement_of_the_starters_cells_is_an_answer(cells):
    assert unanswered(RUBRIC, STARTER, notebook(*cells)) == ["1a", "1b", "2"]


@given(st.lists(st.text("|-:*`#> \nab2)(", max_size=60), max_size=4))
@settings(max_examples=60)
def test_stray_markup_does_not_disturb_earlier_answers(junk):
    found = said(*LAYOUTS["tidy"], *map(md, junk))
    assert (found["1a"], found["1b"]) == (["mean = 2"], [B])


@pytest.mark.parametrize("seed", range(3 * len(DAMAGE)))
def test_hw5_is_read_alike_however_it_is_damaged(hw5, tmp_path, seed):
    rubric, starter = hw5.assignment.rubric, hw5.materials.starter

    def missing(kind):
        work = parse_ipynb(write_submission(tmp_path / "hw.ipynb", kind, seed).read_bytes())
        return unanswered(rubric, starter, work)

    assert (missing("strong"), missing("weak")) == ([], ["3c"])
    assert missing("blank") == [part.id for part in rubric.parts]
