"""The parts under the claim reader: its search, its network, its model files and its corpus."""

import itertools
import math
import random
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

import training
from nbaudit.auditor import Auditor
from nbaudit.claims.english.tokens import tokenise
from nbaudit.claims.parsing.choices import likeliest_results
from nbaudit.claims.parsing.vocabulary import Vocabulary
from nbaudit.claims.tagging import pretrained
from nbaudit.claims.tagging.tagger import OWN_WEIGHTS, Tagger
from nbaudit.errors import ServiceFault
from training.corpus_format import read_tables
from training.opposites import opposite

CORPUS = sorted((Path(training.__file__).parent / "corpus").glob("*.txt"))
CHANCES = st.lists(st.integers(1, 20), min_size=1, max_size=3).map(
    lambda weights: {at: weight / sum(weights) for at, weight in enumerate(weights)}
)


@given(st.lists(CHANCES, max_size=3))
def test_every_way_of_choosing_is_followed_once_from_the_likeliest_down(choices):
    found = list(likeliest_results(lambda choose: tuple(map(choose, choices))))
    assert sorted(way for way, _ in found) == list(itertools.product(*choices))
    chances = [chooser.chance for _, chooser in found]
    assert chances == pytest.approx(sorted(chances, reverse=True))
    assert math.fsum(chances) == pytest.approx(1)


def test_a_name_means_the_same_whatever_it_is_packed_with():
    table = pd.DataFrame({"annual_pay": range(50), "sex": ["F", "M"] * 25})
    wide = table.assign(**{f"the_reading_of_sensor_{at}": 0.5 for at in range(30)})
    tokens = tuple(tokenise("Women earn less."))
    alone, among = (Tagger(pretrained.pretrained_folder(), OWN_WEIGHTS) for _ in range(2))
    among.tag(tokens, tuple(Vocabulary.of(wide).names_for("")))
    names = tuple(Vocabulary.of(table).names_for(""))
    assert np.allclose(alone.tag(tokens, names).links, among.tag(tokens, names).links, atol=1e-3)


def test_a_folder_without_the_model_stops_an_auditor_with_advice(tmp_path, monkeypatch):
    monkeypatch.setenv(pretrained.SETTING, str(tmp_path))
    with pytest.raises(ServiceFault, match=r"model\.safetensors .* NBAUDIT_LANGUAGE_MODEL"):
        Auditor(tmp_path / "jobs")


def test_an_operators_folder_takes_the_place_of_the_download(tmp_path, monkeypatch, staff_file):
    for name in (pretrained.WEIGHTS, pretrained.TOKENIZER):
        (tmp_path / name).symlink_to(pretrained.pretrained_folder() / name)
    monkeypatch.setenv(pretrained.SETTING, str(tmp_path))
    monkeypatch.setattr(pretrained, "_downloaded", None)
    with Auditor(tmp_path / "jobs", purpose="one table") as auditor:
        report = auditor.audit(staff_file, claim="Engineers earn more than sales staff.").report
    assert report.claims[0].verdict == "supported"


@pytest.mark.parametrize("path", CORPUS, ids=lambda path: path.stem)
def test_the_corpus_is_well_formed_and_stays_so_when_turned_round(path):
    tables, chance = list(read_tables(path)), random.Random(0)
    assert [error for table in tables for error in table.errors] == []
    for example in tables[0].examples:
        turned = opposite(example, chance)
        assert (turned == example) == (turned.text == example.text)
        assert all(turned.text[span.start : span.end].strip() for span in turned.spans)
