import csv
import io
import random
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest

from nbaudit.errors import ServiceFault
from nbaudit_api.sealed.models import SealedSet
from tests.support.course import CourseUnderTest, ok
from tests.support.servers import wait_until

_random = random.Random(0)
# Sorted by outcome, as exports often are. The rule `x > 0` is right in 54 rows of 60.
ROWS = [
    {
        "code": f"row{_random.getrandbits(48):x}",
        "x": (-1 if (number < 30) != (number % 10 == 0) else 1) * _random.uniform(1, 2),
        "note": f"note{_random.getrandbits(48):x}",
        "y": "no" if number < 30 else "yes",
    }
    for number in range(60)
]
RULE = "def predict(frame):\n    return frame.x.gt(0).map({True: 'yes', False: 'no'})"


def as_csv(rows):
    text = io.StringIO()
    writer = csv.DictWriter(text, rows[0])
    writer.writeheader()
    writer.writerows(rows)
    return text.getvalue().encode()


def seal(course, rows=ROWS, **form):
    path = f"{course.path}/assignments/hw/sealed"
    files = {"file": ("sealed.csv", as_csv(rows))}
    ok(course.instructor.put(path, files=files, data={"target": "y"} | form))
    return settled(course, course.instructor, path, "preparing")


def settled(course, client, path, waiting):
    def body():
        course.service.run_jobs()
        answer = ok(client.get(path))
        return answer["status"] != waiting and answer

    return wait_until(body, path)


def hand_in(course, *cells, client=None):
    submission = course.submit(client or course.student, list(cells))
    course.plant_report(submission)
    return submission


def register(client, submission, headers=None, **fields):
    body = {"metric": "accuracy", "pass_mark": 0.85} | fields
    return client.post(f"/submissions/{submission}/confirmations", json=body, headers=headers)


def confirm(course, submission, **fields):
    confirmation = ok(register(course.student, submission, **fields))
    return settled(course, course.student, f"/confirmations/{confirmation['id']}", "pending")


def attempts_left(course):
    return ok(course.student.get(f"{course.path}/assignments/hw/sealed"))["attempts_left"]


@pytest.fixture
def sealed(course):
    course.assignment()
    seal(course, withheld="note")
    return course


def test_one_confirmation_gives_the_score_with_its_interval(sealed):
    submission = hand_in(sealed, RULE)

    score = confirm(sealed, submission)["score"]

    estimate = score["estimate"]
    assert (estimate["value"], score["passed"]) == (pytest.approx(0.9), True)
    assert 0.75 < estimate["low"] < 0.85 < 0.93 < estimate["high"] < 1
    assert register(sealed.student, hand_in(sealed, RULE)).status_code == 409
    ok(sealed.instructor.patch(f"{sealed.path}/assignments/hw/sealed", json={"attempts": 2}))
    assert confirm(sealed, submission, pass_mark=0.95)["score"]["passed"] is False


def test_simultaneous_requests_spend_one_attempt(course_on_each_database):
    course = course_on_each_database
    course.assignment()
    seal(course)
    submissions = [hand_in(course, RULE) for _ in range(2)]

    with ThreadPoolExecutor(8) as pool:
        responses = pool.map(lambda each: register(course.student, each), submissions * 4)

    assert sorted(response.status_code for response in responses) == [202] + [409] * 7


def test_a_retry_with_the_same_key_is_the_same_confirmation(sealed):
    submission, key = hand_in(sealed, RULE), {"Idempotency-Key": "k"}

    first, second = (ok(register(sealed.student, submission, key)) for _ in range(2))

    assert first["id"] == second["id"]
    assert register(sealed.student, submission, key, pass_mark=0.1).status_code == 422


def test_the_function_sees_shuffled_features_and_nothing_else(sealed):
    codes = [row["code"] for row in ROWS]
    with sealed.site.transaction() as db:
        labels = sealed.site.files.path(db.query(SealedSet).one().labels_sha256)
    checks = f"""
        def predict(frame):
            try:
                open({str(labels)!r})
            except PermissionError:
                pass
            else:
                raise AssertionError("the labels can be read")
            assert list(frame.columns) == ['code', 'x']
            assert sorted(frame.code) == {sorted(codes)} and list(frame.code) != {codes}
            return ['yes'] * len(frame)
    """

    assert confirm(sealed, hand_in(sealed, checks))["score"]["estimate"]["value"] == 0.5


@pytest.mark.parametrize(
    "body",
    [
        "print(frame.to_csv()); raise ValueError(frame.to_csv())",
        "return frame.code",
        "return ['yes']",
        "return [float('nan')] * len(frame)",
        "return [[0.5] * number for number in range(len(frame))]",
        "import os; os._exit(1)",
    ],
)
def test_whatever_goes_wrong_after_delivery_is_only_failed(sealed, body, caplog):
    submission = hand_in(sealed, f"def predict(frame):\n    {body}")
    files_before = set(sealed.site.files.folder.iterdir())

    result = confirm(sealed, submission)

    assert (result["status"], result["score"], result["reason"]) == ("failed", None, "")
    assert attempts_left(sealed) == 0
    assert set(sealed.site.files.folder.iterdir()) == files_before
    assignment = f"{sealed.path}/assignments/hw"
    paths = [assignment, f"{assignment}/sealed", f"{assignment}/sealed/confirmations"]
    paths += [f"/submissions/{submission}{part}" for part in ("", "/report", "/notebook")]
    seen = caplog.text + "".join(sealed.student.get(path).text for path in paths)
    assert not any(row[column] in seen for row in ROWS for column in ("code", "note"))


def test_a_notebook_without_the_function_keeps_its_attempt(sealed):
    result = confirm(sealed, hand_in(sealed, RULE), function="forecast")

    assert result["status"] == "not_started"
    assert "forecast" in result["reason"]
    assert attempts_left(sealed) == 1


def test_a_fault_of_ours_returns_the_attempt_for_good(sealed, auditor, monkeypatch):
    def fail(*_, **__):
        raise ServiceFault("The warm process stopped.")

    confirmation = ok(register(sealed.student, hand_in(sealed, RULE)))
    with monkeypatch.context() as patch:
        patch.setattr(auditor, "predict", fail)
        for _ in range(3):
            sealed.service.run_jobs(skip_ahead=timedelta(minutes=1))
    [job] = ok(sealed.ta.get(f"{sealed.path}/jobs?status=parked"))["items"]
    ok(sealed.ta.post(f"{sealed.path}/jobs/{job['id']}/retry"))
    sealed.service.run_jobs()

    result = ok(sealed.student.get(f"/confirmations/{confirmation['id']}"))
    assert (result["status"], attempts_left(sealed)) == ("service_fault", 1)


def test_a_mistaken_or_foreign_registration_spends_nothing(sealed, service):
    submission = hand_in(sealed, RULE)
    classmate = sealed.client("student", "student2@example.edu")

    assert "accuracy" in register(sealed.student, submission, metric="r2").json()["detail"]
    assert "0.9" in register(sealed.student, submission, pass_mark=90).json()["detail"]
    assert register(classmate, submission).status_code == 404
    assert register(sealed.ta, submission).status_code == 403
    assert attempts_left(sealed) == 1
    confirmation = f"/confirmations/{ok(register(sealed.portal, submission))['id']}"
    assert classmate.get(confirmation).status_code == 404
    assert CourseUnderTest(service).ta.get(confirmation).status_code == 404


def test_rows_can_be_replaced_until_a_student_has_used_them(sealed):
    ok(register(sealed.ta, hand_in(sealed, RULE, client=sealed.ta)))
    refused = seal(sealed, target="outcome")
    assert refused["status"] == "refused"
    assert "It has: code, x, note, y" in refused["reason"]
    assert seal(sealed, ROWS[10:])["rows"] == 50

    ok(register(sealed.student, hand_in(sealed, RULE)))

    path, files = f"{sealed.path}/assignments/hw/sealed", {"file": ("s.csv", as_csv(ROWS))}
    assert sealed.instructor.put(path, files=files, data={"target": "y"}).status_code == 409


BEST_CUT = """
import pandas as pd

biopsies = pd.read_csv("biopsies.csv")
malignant = biopsies.diagnosis == "malignant"
cuts = []
for column in biopsies.columns.drop("diagnosis"):
    values = biopsies[column].drop_duplicates().sort_values().to_numpy()
    right = ((biopsies[column].to_numpy() > values[:, None]) == malignant.to_numpy()).sum(axis=1)
    cuts.append((right.max(), column, values[right.argmax()]))
_, feature, cut = max(cuts, key=lambda each: each[0])

def predict(frame):
    return frame[feature].gt(cut).map({True: "malignant", False: "benign"})
"""


def test_the_best_cut_on_the_open_biopsies_scores_157_of_171_sealed(live_course, shared_data):
    course, rows = live_course, {"train": [], "test": []}
    with (shared_data / "breast_cancer_split.csv").open() as file:
        for row in csv.DictReader(file):
            rows[row.pop("split")].append(row)
    path = course.assignment(options={"comparison": "off"})
    open_rows = {"file": ("biopsies.csv", as_csv(rows["train"]))}
    ok(course.instructor.post(f"{path}/data", files=open_rows))
    assert seal(course, rows["test"], target="diagnosis")["positive"] == "malignant"

    score = confirm(course, course.submit(course.student, [BEST_CUT]), pass_mark=0.95)["score"]

    assert score["estimate"]["value"] == pytest.approx(157 / 171)
    assert not score["passed"]
