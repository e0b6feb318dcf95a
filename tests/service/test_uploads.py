import errno
import hashlib
import socket
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from nbaudit_api.submissions import limits
from tests.support.course import notebook_bytes, ok

NOTEBOOK = notebook_bytes("print(1)")


def stored_files(course):
    return {path for path in course.site.files.folder.rglob("*") if path.is_file()}


def count(course):
    return ok(course.ta.get(f"{course.path}/assignments/hw/submissions"))["total"]


def test_the_receipt_has_the_time_and_the_hash_of_what_is_stored(course_on_each_database):
    course = course_on_each_database
    course.assignment()
    before = datetime.now(UTC)

    response = course.upload(
        course.student, NOTEBOOK, name="HW5 Zoë.IPYNB", data=[("a b.csv", b"x\r\n\xff")]
    )

    receipt = response.json()
    assert (response.status_code, receipt["status"], receipt["version"]) == (202, "queued", 1)
    assert receipt["sha256"] == hashlib.sha256(NOTEBOOK).hexdigest()
    assert before <= datetime.fromisoformat(receipt["received_at"]) <= datetime.now(UTC)
    address = f"/submissions/{receipt['id']}"
    assert ok(course.student.get(address)) == receipt
    download = course.student.get(f"{address}/file")
    assert download.content == NOTEBOOK
    assert download.headers["content-disposition"].startswith("attachment")
    assert course.student.get(f"{address}/data/a b.csv").content == b"x\r\n\xff"


def test_simultaneous_retries_make_one_submission(course_on_each_database):
    course = course_on_each_database
    course.assignment()
    student = course.student

    with ThreadPoolExecutor(8) as pool:
        ids = set(pool.map(lambda _: course.submit(student, NOTEBOOK, key="k"), range(8)))

    assert len(ids) == count(course) == 1
    assert course.upload(student, NOTEBOOK, key="k", claim="Other").status_code == 422
    classmate = course.client("student", "student2@example.edu")
    assert course.submit(classmate, NOTEBOOK, key="k") not in ids


def test_fifty_clients_at_once_all_get_a_receipt(course_on_each_database):
    course = course_on_each_database
    course.assignment()
    students = [course.client("student", f"student{n}@example.edu") for n in range(25)]

    with ThreadPoolExecutor(50) as pool:
        receipts = [*pool.map(lambda each: ok(course.upload(each, NOTEBOOK)), students * 2)]

    assert sorted(receipt["version"] for receipt in receipts) == [1] * 25 + [2] * 25


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("hw.pdf", b"%PDF-1.7 ...", "PDF"),
        ("hw.ipynb", b"", "empty"),
        ("hw.ipynb", NOTEBOOK[:60], "cut off"),
        ("x" * 300 + ".ipynb", NOTEBOOK, "255 bytes"),
    ],
    ids=["pdf", "empty", "cut off", "long name"],
)
def test_a_refusal_names_the_cause_and_stores_nothing(course, name, content, cause):
    course.assignment()
    before = stored_files(course)

    response = course.upload(course.student, content, name=name, data=[("d.csv", b"a,b\n9,9")])

    assert response.status_code == 422
    assert response.headers["content-type"] == "application/problem+json"
    assert cause in response.json()["detail"]
    assert (count(course), stored_files(course)) == (0, before)


def test_the_hourly_limit_holds_in_a_race_and_spares_retries_and_staff(
    course_on_each_database, monkeypatch
):
    course = course_on_each_database
    monkeypatch.setattr(course.site.settings, "submissions_per_hour", 3)
    course.assignment()
    first = course.submit(course.student, NOTEBOOK, key="first")

    with ThreadPoolExecutor(6) as pool:
        responses = [*pool.map(lambda _: course.upload(course.student, NOTEBOOK), range(6))]

    refused = [response for response in responses if response.status_code == 429]
    assert (len(refused), count(course)) == (4, 3)
    assert "3 submissions an hour" in refused[0].json()["detail"]
    assert 0 < int(refused[0].headers["retry-after"]) <= 3600
    assert course.submit(course.student, NOTEBOOK, key="first") == first
    assert all(ok(course.upload(course.ta, NOTEBOOK))["trial"] for _ in range(4))


def answer_to_headers_alone(course, client, path, megabytes):
    """Declare a large body, send none of it, and return the status."""
    head = (
        f"POST /api/v1{path} HTTP/1.1\r\nHost: localhost\r\n"
        f"Authorization: {client.headers['Authorization']}\r\n"
        f"Content-Type: multipart/form-data; boundary=b\r\n"
        f"Content-Length: {megabytes << 20}\r\n\r\n"
    )
    with socket.create_connection(("127.0.0.1", client.base_url.port), timeout=60) as connection:
        connection.sendall(head.encode())
        return int(connection.recv(1000).split()[1])


def test_a_large_upload_is_refused_before_its_body_arrives(course, monkeypatch):
    monkeypatch.setattr(course.site.settings, "submissions_per_hour", 1)
    path = f"{course.assignment()}/submissions"

    assert answer_to_headers_alone(course, course.student, path, 300) == 413
    assert answer_to_headers_alone(course, course.instructor, f"{course.path}/users", 5) == 413
    course.submit(course.student)
    assert answer_to_headers_alone(course, course.student, path, 100) == 429
    ok(course.ta.delete(f"{course.path}/users/{course.student.user_id}/tokens"))
    assert answer_to_headers_alone(course, course.student, path, 100) == 401


def test_a_body_of_undeclared_length_is_cut_off_at_the_limit(course, monkeypatch):
    monkeypatch.setattr(course.site.settings, "max_upload_mb", 1)
    start = b'--b\r\nContent-Disposition: form-data; name="file"; filename="t.csv"\r\n\r\n'

    response = course.student.post(
        f"{course.assignment()}/submissions",
        content=iter([start, *[b"1,2\n" * 100_000] * 4]),
        headers={"Content-Type": "multipart/form-data; boundary=b"},
    )

    assert response.status_code == 413
    assert "limit of 1 MB" in response.json()["detail"]


def test_too_many_or_clashing_data_files_are_refused(course):
    course.assignment()
    many = course.upload(course.student, data=[(f"{n}.csv", b"x") for n in range(51)])
    twins = course.upload(course.student, data=[("a/x.csv", b"1"), ("b/x.csv", b"2")])

    assert "50 data files" in many.json()["detail"]
    assert "Two data files are called x.csv" in twins.json()["detail"]


@pytest.mark.parametrize(
    ("parts", "advice"),
    [
        ([("file", ("a.ipynb", NOTEBOOK)), ("file", ("t.csv", b"a,b\n1,2"))], "as `data`"),
        ([("file", ("a.ipynb", NOTEBOOK)), ("files", ("t.csv", b"a,b\n1,2"))], "no such field"),
        ([("file", (None, "a.ipynb"))], "not its name"),
    ],
)
def test_no_file_is_silently_dropped(course, parts, advice):
    response = course.student.post(f"{course.assignment()}/submissions", files=parts)

    assert (response.status_code, count(course)) == (422, 0)
    assert advice in response.json()["detail"]


def test_a_file_input_left_blank_is_no_file(course):
    body = (
        b'--b\r\nContent-Disposition: form-data; name="file"; filename="t.csv"\r\n\r\na,b\n1,2\r\n'
        b'--b\r\nContent-Disposition: form-data; name="data"; filename=""\r\n\r\n\r\n--b--\r\n'
    )
    headers = {"Content-Type": "multipart/form-data; boundary=b"}

    receipt = ok(
        course.student.post(f"{course.assignment()}/submissions", content=body, headers=headers)
    )

    assert (receipt["kind"], receipt["data"]) == ("table", [])


@pytest.mark.parametrize("when", ["reserve reached", "while writing"])
def test_a_full_disk_refuses_cleanly(course, monkeypatch, when):
    def no_space(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    course.assignment()
    before = stored_files(course)
    if when == "reserve reached":
        monkeypatch.setattr(course.site.settings, "min_free_disk_mb", 10**12)
    else:
        monkeypatch.setattr("os.fsync", no_space)

    response = course.upload(course.student, [f"print({when!r})"])

    assert (response.status_code, count(course), stored_files(course)) == (507, 0, before)
    assert "disk is full" in response.json()["detail"]


def test_without_confinement_tables_are_taken_and_notebooks_refused(course, monkeypatch):
    monkeypatch.setattr(limits, "confinement_problem", lambda: "this kernel has no Landlock")
    monkeypatch.setattr(course.site.settings, "broker_url", None)
    course.assignment()

    assert "no Landlock" in course.upload(course.student).json()["detail"]
    assert course.upload(course.student, b"a,b\n1,2\n", name="t.csv").status_code == 202
    monkeypatch.setattr(course.site.settings, "trusted", True)
    assert course.upload(course.student).status_code == 202


damaged = st.builds(
    lambda at, junk, cut: NOTEBOOK[:at] + junk + NOTEBOOK[at + cut :],
    st.integers(0, len(NOTEBOOK)),
    st.binary(max_size=4),
    st.integers(0, 20),
)
names = st.builds(
    str.__add__, st.text(min_size=1), st.sampled_from(["", ".ipynb", ".csv", ".py", ".zip", "/.."])
)


@settings(max_examples=60, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.just(NOTEBOOK) | damaged | st.binary(), names, st.text(), st.lists(names, max_size=2))
def test_any_upload_is_stored_exactly_or_refused_with_a_reason(
    course_on_each_database, content, name, claim, data_names
):
    course = course_on_each_database
    course.instructor.post(f"{course.path}/assignments", json={"slug": "hw", "title": "Homework"})
    before = count(course)

    data = [(data_name, b"x") for data_name in data_names]
    response = course.upload(course.ta, content, name=name, claim=claim, data=data)

    if response.status_code == 202:
        assert course.ta.get(f"/submissions/{response.json()['id']}/file").content == content
        assert "/" not in response.json()["file_name"]
    else:
        assert 400 <= response.status_code < 500
        assert response.json()["detail"]
        assert count(course) == before
