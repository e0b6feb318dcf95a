import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn import metrics

from nbaudit.errors import InputError
from nbaudit.sealed.messages import Labels, ScoreRequest, SealRequest
from nbaudit.sealed.scoring import score
from nbaudit.sealed.splitting import split

generator = np.random.default_rng(0)
TRUTH = generator.integers(0, 2, 80)
CHANCES = (TRUTH * 0.3 + generator.uniform(0, 0.7, 80)).round(3)
BINARY = Labels(values=TRUTH.astype(float).tolist(), positive=1)
WORDS = Labels(values=[["benign", "malignant"][value] for value in TRUTH], positive="malignant")


def scored(labels, predictions, metric, pass_mark=0.5):
    request = ScoreRequest(
        labels=labels, predictions=predictions, metric=metric, pass_mark=pass_mark
    )
    return score(ScoreRequest.model_validate_json(request.model_dump_json()))


@pytest.mark.parametrize("labels", [BINARY, WORDS])
def test_probabilities_may_be_one_column_or_two(labels):
    both = np.column_stack([1 - CHANCES, CHANCES])

    for predictions in (CHANCES, both):
        value = scored(labels, predictions.tolist(), "roc_auc").estimate.value
        assert value == pytest.approx(metrics.roc_auc_score(TRUTH, CHANCES))


def test_true_and_false_count_as_one_and_zero():
    value = scored(BINARY, (CHANCES > 0.5).tolist(), "f1").estimate.value

    assert value == pytest.approx(metrics.f1_score(TRUTH, CHANCES > 0.5))


def test_an_error_passes_by_being_small():
    error = metrics.mean_absolute_error(TRUTH, CHANCES)

    assert scored(BINARY, CHANCES.tolist(), "mae", error + 0.01).passed
    assert not scored(BINARY, CHANCES.tolist(), "mae", error - 0.01).passed


def test_predictions_of_the_wrong_kind_fail_and_are_not_scored_as_zero():
    assert scored(WORDS, TRUTH.tolist(), "accuracy") is None
    assert scored(BINARY, CHANCES.tolist(), "accuracy") is None


anything = st.booleans() | st.integers() | st.floats() | st.sampled_from(["a", "b", "1", ""])


@settings(max_examples=60)
@given(
    st.lists(anything, min_size=4, max_size=4)
    | st.lists(st.floats(), min_size=4, max_size=4)
    | st.lists(st.lists(st.floats(), max_size=3), min_size=4, max_size=4),
    st.sampled_from(["accuracy", "f1", "roc_auc", "log_loss", "mcc", "mse"]),
    st.booleans(),
)
def test_no_predictions_can_cause_a_fault(predictions, metric, as_text):
    text = as_text and metric != "mse"
    values = ["a", "b", "a", "b"] if text else [0.0, 1.0, 0.0, 1.0]

    result = scored(Labels(values=values, positive=values[1]), predictions, metric)

    assert result is None or type(result).model_validate_json(result.model_dump_json()) == result


def sealed_rows(tmp_path, lines, **fields):
    path = tmp_path / "sealed.csv"
    path.write_text("\n".join(lines))
    return split(SealRequest(path=path, name=path.name, target="y", **fields))


def test_a_european_table_is_split_with_rows_and_labels_still_paired(tmp_path):
    rows = sealed_rows(tmp_path, ["x;y", *(f"{n},5;{n},25" for n in range(20))])

    features = [float(line) for line in rows.features_csv.split()[1:]]
    assert [x - 0.25 for x in features] == rows.labels.values != sorted(rows.labels.values)
    assert "mae" in rows.metrics
    assert "accuracy" not in rows.metrics


@pytest.mark.parametrize(
    ("last", "fields", "cause"),
    [("3,", {}, "y is empty in 1 rows"), ("3,a", {"positive": "c"}, "positive class")],
)
def test_a_table_that_cannot_be_scored_is_refused(tmp_path, last, fields, cause):
    with pytest.raises(InputError, match=cause):
        sealed_rows(tmp_path, ["x,y", *["1,a", "2,b"] * 6, last], **fields)
