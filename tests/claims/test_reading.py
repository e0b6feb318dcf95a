import sys
from concurrent.futures import ThreadPoolExecutor

import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.claims.__main__ import SETS, score
from nbaudit.claims.describe import describe
from nbaudit.claims.english.numbers import quoted_numbers
from nbaudit.claims.english.wording import is_causal, says_randomised
from nbaudit.claims.english.words import stem
from nbaudit.claims.parsing.parse import parse
from nbaudit.claims.parsing.vocabulary import Vocabulary


@pytest.mark.parametrize("name", ["development", "blind-1", "blind-9"])
def test_the_benchmarks_claims_are_still_read(name, shared_data):
    counts = score(SETS / f"{name}.jsonl")
    total = counts["correct"] + counts["undetermined"] + counts["wrong"]
    assert counts["correct"] >= 0.9 * total
    assert counts["wrong"] <= 0.02 * total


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
    reading = parse("Women are lighter than men.", Vocabulary(table))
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


@settings(max_examples=400)
@given(PHRASES | st.text(), st.dictionaries(PHRASES | st.text(max_size=5), CELLS, max_size=4))
def test_no_sentence_or_header_raises(sentence, columns):
    table = pd.DataFrame({name: (cells * 6)[:6] for name, cells in columns.items()})
    reading = parse(sentence, Vocabulary(table))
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


STAFF = Vocabulary(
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
        ("The salary gap between men and women is larger in York.", "two effects"),
        ("Women in Leeds earn more than men in York.", "also differ"),
        ("York accounts for 40% of salary.", "names salary"),
        ("Women earn more than men, controlling for rank.", "holds fixed"),
        ("In York, salary rises with seniority.", "two amounts"),
        ("Each year of age knocks 3 off salary.", "rise or a fall"),
    ],
)
def test_a_reading_that_leaves_part_of_its_sentence_over_is_refused(sentence, cause):
    assert cause in parse(sentence, STAFF).problem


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
