import pytest

from nbaudit.claims.linking.neighbours import neighbours
from nbaudit.claims.meaning import Condition, Reading

COLUMNS = ["FlexionPre", "FlexionPost", "bill_length_mm", "bill_depth_mm", "carrier"]


@pytest.mark.parametrize(
    ("sentence", "outcome", "others"),
    [
        ("Flexion on day one averages 93.", "FlexionPost", ["FlexionPre"]),
        ("Flexion after therapy averages 93.", "FlexionPost", []),
        ("The mean bill length is 44.", "bill_length_mm", []),
        ("Knees bend by 93 degrees.", "FlexionPost", []),
    ],
)
def test_a_column_has_neighbours_only_if_they_fit_its_words_as_well(sentence, outcome, others):
    found = neighbours(Reading(kind="mean", outcome=outcome), sentence, COLUMNS)
    assert [one.outcome for one in found] == others


@pytest.mark.parametrize(
    ("sentence", "filters"), [("Parcels weigh 2 kg.", [[]]), ("ParcelGo's weigh 2 kg.", [])]
)
def test_only_a_filter_that_is_half_named_may_be_dropped(sentence, filters):
    where = [Condition(column="carrier", values=["ParcelGo"])]
    found = neighbours(Reading(kind="mean", outcome="kg", where=where), sentence, COLUMNS)
    assert [one.where for one in found] == filters
