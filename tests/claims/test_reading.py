import sys
from concurrent.futures import ThreadPoolExecutor

import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.claims.__main__ import SETS, score
from nbaudit.claims.describe import describe
from nbaudit.claims.english.numbers import quoted_numbers
from nbaudit.claims.english.randomisation import says_randomised
from nbaudit.claims.english.wording import is_causal
from nbaudit.claims.english.words import stem
from nbaudit.claims.parsing.parse import parse
from nbaudit.claims.parsing.vocabulary import Vocabulary
from nbaudit.claims.statements import MOST_CLAIMS, statements


@pytest.mark.parametrize("name", ["blind-13", "blind-14"])
def test_the_benchmarks_claims_are_still_read(name, shared_data):
    counts = score(SETS / f"{name}.jsonl")
    total = counts["correct"] + counts["undetermined"] + counts["wrong"]
    assert counts["correct"] >= 0.88 * total
    assert counts["wrong"] <= 0.03 * total


@pytest.mark.parametrize(
    ("written", "fitting", "other"),
    [
        ("0.91", 0.9149, 0.921),
        ("97%", 0.9733, 0.96),
        ("97.3 percent", 0.9739, 0.975),
        ("$1,200", 1230, 1320),
        ("30k", 30_400, 32_000),
        ("157/171", 0.9181, 0.924),
        ("two thirds", 0.66, 0.6),
        ("−2.06", -2.0566, 2.06),
        ("7.8e-93", 7.78e-93, 7.8e-92),
    ],
)
def test_a_number_is_as_precise_as_it_was_written(written, fitting, other):
    (quoted,) = quoted_numbers(written)
    assert quoted.figure.fits(fitting)
    assert not quoted.figure.fits(other)


@given(st.floats(-1e6, 1e6), st.integers(0, 4))
def test_any_rounding_of_a_value_fits_it(value, decimals):
    for written in (f"{value:.{decimals}f}", f"{value:,.{decimals}f}", f"{value:.{decimals}%}"):
        (quoted,) = quoted_numbers(written)
        assert quoted.figure.fits(value)


@pytest.mark.parametrize(
    ("sentence", "causal"),
    [
        ("Rest lowers scoring.", True),
        ("Smoking leads to cancer.", True),
        ("Scoring decreases with rest.", False),
        ("Rest is associated with reduced scoring.", False),
        ("Each extra room adds $50.", False),
        ("Older patients have increased risk.", False),
    ],
)
def test_causal_wording(sentence, causal):
    assert is_causal(sentence) == causal


@pytest.mark.parametrize(
    ("text", "randomised"),
    [
        ("Users were randomly assigned to a page.", True),
        ("This is an A/B test.", True),
        ("A randomized trial would be needed.", False),
        ("The study was not randomised.", False),
        ("I tuned it with a randomized search.", False),
    ],
)
def test_a_wish_for_randomisation_is_not_one(text, randomised):
    assert says_randomised(text) == randomised


@pytest.mark.parametrize(
    "name", ["body_mass_g", "bodyMassG", "Body mass (g)", "BODY.MASS", "wt_kg", "weight"]
)
@pytest.mark.parametrize("sexes", [["female", "male"], ["F", "M"], ["Woman", "Man"]])
def test_spelling_does_not_change_the_reading(name, sexes):
    table = pd.DataFrame({name: range(50), "Sex": sexes * 25, "height": range(50)})
    reading = parse("Women are lighter than men.", Vocabulary.of(table))
    assert (reading.outcome, reading.direction) == (name, "lower")
    assert [group.values for group in reading.groups] == [[sex] for sex in sexes]


WORDS = (
    "a b_1 yes no high Up 2 5 2007 over under than more less not non of to and or , ( ) = from per "
    "each before after predicts accuracy rate likely between aged 50% twice older most among half"
)
PHRASES = st.lists(st.sampled_from(WORDS.split()), max_size=14).map(" ".join)
CELLS = st.sampled_from(
    [[0, 1], [1, 2, 5], ["yes", "no"], ["high", "Up", "a"], [None], [2007, 2008]]
)


@settings(max_examples=150)
@given(PHRASES | st.text(), st.dictionaries(PHRASES | st.text(max_size=5), CELLS, max_size=4))
def test_no_sentence_or_header_raises(sentence, columns):
    table = pd.DataFrame({name: (cells * 6)[:6] for name, cells in columns.items()})
    reading = parse(sentence, Vocabulary.of(table))
    assert describe(reading)
    assert set(reading.columns()) <= set(columns)
    assert reading.problem or reading.kind


def test_threads_get_the_same_stems():
    words = [
        f"{start}{end}"
        for start in ("nation", "relat", "condition")
        for end in ("al", "ing", "ally", "s")
    ] * 40
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-6)
    try:
        with ThreadPoolExecutor(8) as pool:
            stems = list(pool.map(stem.__wrapped__, words))
    finally:
        sys.setswitchinterval(interval)
    assert stems == [stem(word) for word in words]


STAFF = Vocabulary.of(
    pd.DataFrame(
        {
            "salary": range(300, 360),
            "age": range(5, 65),
            "sex": ["female", "male"] * 30,
            "city": ["Leeds", "York", "Bath"] * 20,
        }
    )
)


@pytest.mark.parametrize(
    ("sentence", "cause"),
    [
        ("Elderly women earn more than men.", "Elderly"),
        ("The standard deviation of salary is 320.", "statistic"),
        ("The salary gap between men and women is larger in York.", "statistic"),
        ("Women in Leeds earn more than men in York.", "more than one way"),
        ("York accounts for 40% of salary.", ""),
        ("Women earn more than men, controlling for rank.", "“rank”"),
        ("In York, salary rises with rainfall.", "“rainfall”"),
    ],
)
def test_a_sentence_that_the_table_cannot_bear_is_refused(sentence, cause):
    problem = parse(sentence, STAFF).problem
    assert problem
    assert cause in problem


def test_a_value_of_a_vast_table_is_found_among_its_names():
    table = pd.DataFrame({f"gene_{at}": range(100) for at in range(400)})
    table["salary"], table["town"] = range(100), [f"Town {at}" for at in range(99)] + ["Whitby"]
    reading = parse("The mean salary in Whitby is 99.", Vocabulary.of(table))
    assert describe(reading) == "the mean salary is 99; among rows where town is Whitby"


@pytest.mark.parametrize(
    ("sentence", "read_as"),
    [
        ("Outside York, women earn more than men.", "among rows where city is not York"),
        ("Women do not earn as much as men.", "lower where sex is female"),
        ("Women are 45% of the York office.", "share of rows where sex is female"),
    ],
)
def test_exclusions_denied_equality_and_the_whole_of_a_share(sentence, read_as):
    assert read_as in describe(parse(sentence, STAFF))


@pytest.mark.parametrize(
    ("sentence", "read_as"),
    [
        ("Among people not over 50, women earn more.", "age <= 50"),
        (
            "Women earn more than men, with no evidence of outliers.",
            "is higher where sex is female",
        ),
        ("Overall, we found no evidence that age causes higher salary.", "does not vary"),
        ("Women earn more (p = 1.2 × 10^-5).", "p = 1.2e-05"),
        ("Under 50% of the staff are women.", "is under 50%"),
    ],
)
def test_small_words_that_change_a_claim(sentence, read_as):
    assert read_as in describe(parse(sentence, STAFF))


def test_an_opening_filter_holds_for_every_clause():
    text = "In York, women earn more than men, and older people earn more."
    found = statements(text, lambda statement: statement.read(STAFF))
    assert [str(*one.read(STAFF).where) for one in found] == ["city is York"] * 2


def test_sentences_past_the_limit_are_named_as_unread():
    *read, unread = statements("Women earn more. " * 25, lambda statement: statement.read(STAFF))
    assert len(read) == MOST_CLAIMS
    assert "only the first 20" in unread.read(STAFF).problem


def test_a_median_in_a_columns_name_is_not_the_statistic():
    table = Vocabulary.of(pd.DataFrame({"median_income": range(100), "rooms": range(100)}))
    assert parse("The average median income is 43.6.", table).statistic == "mean"
    assert parse("The median number of rooms is 40.", table).statistic == "median"
